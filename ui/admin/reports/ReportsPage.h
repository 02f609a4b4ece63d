#pragma once

#include "ui/admin/reports/ReportCatalogue.h"
#include "ui/widgets/Page.h"

class QStackedWidget;

namespace daymark {

class AsyncQuery;
class Placeholder;
class ReportControls;
class ReportDisplay;
class Session;

/// Shows one report at a time, and refreshes it when the store changes.
class ReportsPage : public Page
{
    Q_OBJECT

public:
    explicit ReportsPage(Session &session, QWidget *parent = nullptr);

    void openReport(const ReportRequest &request);

private:
    struct QueryResult;

    void queryReport();
    void showQueryResult(const Result<QueryResult> &result);
    void showLoading();
    void saveReport(Session &session);

    AsyncQuery *m_query;
    ReportControls *m_controls;
    ReportDisplay *m_display;
    Placeholder *m_placeholder;
    QStackedWidget *m_states;
    bool m_hasContactDetails = false; ///< Of the displayed report.
};

} // namespace daymark
