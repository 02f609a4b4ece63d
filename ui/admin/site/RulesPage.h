#pragma once

#include "models/site/Sites.h"
#include "ui/widgets/Page.h"

class QCheckBox;
class QDateEdit;
class QLineEdit;
class QSpinBox;

namespace daymark {

class AsyncQuery;
class Form;
class RewardList;
class Session;
class WeekdayPicker;

struct RulesDraft
{
    Rules rules;
    Day from;
    ClosedWeekdayScope weekdayScope = ClosedWeekdayScope::FromDate;
};

/// Edits the rules in effect today. A change is saved only after review.
class RulesPage : public Page
{
    Q_OBJECT

public:
    explicit RulesPage(Session &session, QWidget *parent = nullptr);

    void discardEdits();
    void showError(const Error &error);

signals:
    void reviewRequested(const daymark::RulesDraft &draft);
    void closuresRequested();

private:
    void populateForm(const SiteToday &today);
    Result<Rules> getEditedRules() const;
    void requestReview();

    Session &m_session;
    std::optional<Rules> m_loadedRules; ///< The rules that the fields were last populated with.
    Day m_loadedDay;
    Form *m_form;
    WeekdayPicker *m_closedWeekdays;
    QCheckBox *m_allHistory;
    QSpinBox *m_weeklyGoal;
    QLineEdit *m_ladder = nullptr;
    RewardList *m_rewards;
    QSpinBox *m_makeUpWithinDays;
    QDateEdit *m_effectiveDate;
    AsyncQuery *m_query;
};

} // namespace daymark
