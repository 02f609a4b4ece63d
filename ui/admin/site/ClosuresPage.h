#pragma once

#include "models/site/Sites.h"
#include "ui/widgets/Page.h"

class QDateEdit;
class QTableView;

namespace daymark {

class AsyncQuery;
class Form;
class Session;
class TextTableModel;

/// Lists and edits the days on which the site is closed, in addition to its closed weekdays.
class ClosuresPage : public Page
{
    Q_OBJECT

public:
    explicit ClosuresPage(Session &session, QWidget *parent = nullptr);

signals:
    void changeRequested(daymark::DayRange days, bool isAddition, const QString &rangeText);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showClosures(const SiteToday &today);
    void requestAddClosure();

    Session &m_session;
    std::optional<Day> m_today;
    QList<Absence> m_closures; ///< Latest first.
    Form *m_form;
    QDateEdit *m_firstDayEdit;
    QDateEdit *m_lastDayEdit;
    TextTableModel *m_model;
    QTableView *m_table;
    AsyncQuery *m_query;
};

} // namespace daymark
