#pragma once

#include "models/reports/Overview.h"
#include "ui/admin/reports/ReportCatalogue.h"
#include "ui/widgets/Page.h"

class QGridLayout;
class QStackedWidget;

namespace daymark {

class AsyncQuery;
class BarChart;
class GroupFilter;
class Placeholder;
class ReportView;
class Session;
class Tile;

/// The console's first page: today's arrivals, and visitor counts by day, week and month.
class DashboardPage : public Page
{
    Q_OBJECT

public:
    explicit DashboardPage(Session &session, QWidget *parent = nullptr);

signals:
    void reportRequested(const daymark::ReportRequest &request);
    /// Emitted by the placeholder's button when the site has no members.
    void membersRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    class Panel;

    Tile *addTile(const QString &name, const QString &title, const ReportRequest &report);
    void requestReport(ReportRequest report);
    void queryOverview();
    void handleOverviewResult(const Result<Overview> &overview);
    void showOverview(const Overview &overview);
    void updateDailyChart();
    void showLoading();

    AsyncQuery *m_query;
    AsyncQuery *m_groupQuery;
    GroupFilter *m_group;
    Placeholder *m_placeholder;
    QStackedWidget *m_states;
    QWidget *m_tiles;
    QGridLayout *m_panels;
    Tile *m_todayTile;
    Tile *m_weekTile;
    Tile *m_monthTile;
    Tile *m_callListTile;
    BarChart *m_dailyChart;
    BarChart *m_hourlyChart;
    ReportView *m_arrivals;
    ReportView *m_streaks;
    Panel *m_dailyPanel;
    Panel *m_hoursPanel;
    Panel *m_arrivalsPanel;
    Panel *m_streaksPanel;
    ReportTable m_dailyTable;
    bool m_hasLoadFailed = false;
};

} // namespace daymark
