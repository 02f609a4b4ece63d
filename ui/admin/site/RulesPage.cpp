#include "ui/admin/site/RulesPage.h"

#include "models/core/DateFormatting.h"
#include "models/rules/RulesJson.h"
#include "models/rules/RulesText.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/site/RewardList.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/WeekdayPicker.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace daymark {

RulesPage::RulesPage(Session &session, QWidget *parent)
    : Page(tr("Rules"), parent)
    , m_session(session)
    , m_form(new Form)
    , m_closedWeekdays(new WeekdayPicker)
    , m_allHistory(new QCheckBox(tr("Apply these closed weekdays to all history")))
    , m_weeklyGoal(widgets::createSpinBox(1, daysPerWeek))
    , m_rewards(new RewardList)
    , m_makeUpWithinDays(widgets::createSpinBox(0, 1'000'000))
    , m_effectiveDate(widgets::createDateEdit())
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    Button *closuresButton =
        addButton(u"closures"_s, tr("Closures"), Button::Variant::Plain, u"calendar"_s);
    Button *reviewButton = addButton(u"review"_s, tr("Review changes"), Button::Variant::Primary);
    reviewButton->setShortcut(QKeySequence::Save);
    m_form->addField(u"closedWeekdays"_s, tr("Closed every"), m_closedWeekdays,
                     tr("A closed day breaks nobody's streak."));
    m_form->addField(u"allHistory"_s, {}, m_allHistory);
    m_form->addField(u"weeklyGoal"_s, tr("Visits a week"), m_weeklyGoal,
                     tr("So many keep a week streak going."));
    m_ladder =
        m_form->addLineEdit(u"pointsLadder"_s, tr("Points ladder"),
                            tr("The points for the first, second, third… day of a streak. The "
                               "last number goes on."));
    m_form->addField(u"rewards"_s, tr("Rewards"), m_rewards);
    m_form->addField(u"makeUpWithinDays"_s, tr("Days that a make-up reaches back"),
                     m_makeUpWithinDays);
    m_form->addField(u"from"_s, tr("Changes apply from"), m_effectiveDate,
                     tr("Earlier days keep the rules that they had."));
    setScrollingBody(m_form);

    connect(closuresButton, &Button::clicked, this, &RulesPage::closuresRequested);
    connect(reviewButton, &Button::clicked, this, &RulesPage::requestReview);
    connect(m_form, &Form::formSubmitted, this, &RulesPage::requestReview);
    m_query->setQuery(loadToday, [this](const Result<SiteToday> &today) {
        today ? populateForm(*today) : showError(today.error());
    });
}

void RulesPage::discardEdits()
{
    m_loadedRules.reset();
    m_form->clearError();
    m_query->refreshResult();
}

void RulesPage::showError(const Error &error)
{
    m_form->showError(error);
}

void RulesPage::populateForm(const SiteToday &today)
{
    const VersionedRules::Version &version = today.site.rules.getVersionOn(today.day);
    QString subtitle = version.days.first.isSupported()
                           ? tr("In force since %1").arg(formatDays(version.days.first, today.day))
                           : tr("In force from the start");
    if (version.days.last.isSupported())
        subtitle =
            tr("Other rules take over on %1").arg(formatDays(version.days.last + 1, today.day));
    setSubtitle(subtitle);

    if (!m_loadedRules || Day(m_effectiveDate->date()) == m_loadedDay)
        m_effectiveDate->setDate(today.day.toDate());
    m_loadedDay = today.day;
    // Keep unsaved edits; the review compares them with the rules in effect at that time.
    if (m_loadedRules
        && (m_loadedRules == version.rules || m_loadedRules != getEditedRules().value_or(Rules())))
        return;
    m_loadedRules = version.rules;
    m_closedWeekdays->setWeekdays(version.rules.closedWeekdays);
    m_allHistory->setChecked(false);
    m_weeklyGoal->setValue(version.rules.weeklyGoal);
    m_ladder->setText(formatLadder(version.rules.pointsLadder));
    m_rewards->setRewards(version.rules.rewards, today.site.rules.getAllRewards(today.day));
    m_makeUpWithinDays->setValue(version.rules.makeUpWithinDays);
}

Result<Rules> RulesPage::getEditedRules() const
{
    const Result<QList<int>> ladder = parseLadder(m_ladder->text());
    DAYMARK_CHECK(ladder);
    const Result<QList<Reward>> rewards = m_rewards->getRewards();
    DAYMARK_CHECK(rewards);
    Rules editedRules{m_closedWeekdays->getWeekdays(), m_weeklyGoal->value(), *ladder,
                      m_makeUpWithinDays->value(), *rewards};
    DAYMARK_CHECK(validateRules(editedRules));
    return editedRules;
}

void RulesPage::requestReview()
{
    const Result<Rules> editedRules = getEditedRules();
    if (!editedRules)
        return showError(editedRules.error());
    m_form->clearError();
    emit reviewRequested({*editedRules, Day(m_effectiveDate->date()),
                          m_allHistory->isChecked() ? ClosedWeekdayScope::AllHistory
                                                    : ClosedWeekdayScope::FromDate});
}

} // namespace daymark
