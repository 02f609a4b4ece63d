#include "ui/admin/site/RulesSection.h"

#include "models/members/Absences.h"
#include "models/rules/RulesText.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/site/ClosuresPage.h"
#include "ui/admin/site/ReviewPage.h"
#include "ui/admin/site/RulesPage.h"

namespace daymark {

namespace {

ReviewPage::ChangeSummary buildRulesChangeSummary(const RulesPreview &preview,
                                                  const RulesDraft &draft)
{
    const RulesChange &change = preview.change;
    const auto formatDay = [](Day day) { return QLocale().toString(day.toDate()); };
    QStringList changes = summarizeChanges(change.replaced, draft.rules);
    if (change.rewritesHistory)
        changes += RulesSection::tr("The closed weekdays apply to all history.");
    return {change.days.last == Day::getMaxDay()
                ? RulesSection::tr("From %1").arg(formatDay(change.days.first))
                : RulesSection::tr("From %1 to %2, when later rules take over")
                      .arg(formatDay(change.days.first), formatDay(change.days.last)),
            changes, preview.impact};
}

} // namespace

RulesSection::RulesSection(Session &session, QWidget *parent)
    : PageStack(parent)
    , m_rules(new RulesPage(session))
    , m_closures(new ClosuresPage(session))
    , m_review(new ReviewPage(session))
{
    addPages({m_rules, m_closures, m_review});

    connect(m_rules, &RulesPage::reviewRequested, this, &RulesSection::openRulesReview);
    connect(m_rules, &RulesPage::closuresRequested, this, [this] { switchToPage(m_closures); });
    connect(m_closures, &ClosuresPage::changeRequested, this, &RulesSection::openClosureReview);
    connect(m_closures, &Page::backRequested, this, [this] { switchToPage(m_rules); });
    connect(m_review, &Page::backRequested, this, [this] { switchToPage(m_returnPage); });
    connect(m_review, &ReviewPage::changeSaved, this, [this] {
        if (m_returnPage == m_rules)
            m_rules->discardEdits();
        switchToPage(m_returnPage);
    });
    connect(&session, &Session::sessionStarted, this, [this] {
        m_rules->discardEdits();
        switchToPage(m_rules);
    });
}

void RulesSection::openRulesReview(const RulesDraft &draft)
{
    m_review->openReview(
        [draft](const Context &context) -> Result<ReviewPage::ChangeSummary> {
            return previewRules(context, draft.rules, draft.from, draft.weekdayScope)
                .map([&](const RulesPreview &preview) {
                    return buildRulesChangeSummary(preview, draft);
                });
        },
        {tr("change of rules"), tr("Saved the rules."),
         [draft](const Context &context) -> Result<UndoableChange> {
             return setRules(context, draft.rules, draft.from, draft.weekdayScope)
                 .map([](const RulesChange &change) { return change.undoableChange; });
         }});
    m_returnPage = m_rules;
    switchToPage(m_review);
}

void RulesSection::openClosureReview(DayRange days, bool isAddition, const QString &rangeText)
{
    const QString change =
        (isAddition ? tr("Closed: %1.") : tr("No longer closed: %1.")).arg(rangeText);
    m_review->openReview(
        [=](const Context &context) -> Result<ReviewPage::ChangeSummary> {
            return previewClosure(context, days,
                                  isAddition ? ClosureAction::Add : ClosureAction::Remove)
                .map([&](const ChangeImpact &impact) {
                    return ReviewPage::ChangeSummary{{}, {change}, impact};
                });
        },
        {isAddition ? tr("add closure") : tr("remove closure"), change,
         [=](const Context &context) {
             return isAddition ? addClosure(context, days) : removeClosure(context, days);
         }});
    m_returnPage = m_closures;
    switchToPage(m_review);
}

} // namespace daymark
