#include "ui/admin/members/calendar/CalendarTab.h"

#include "models/rules/StreakExplanation.h"
#include "ui/admin/members/calendar/DayCard.h"
#include "ui/theme/Accent.h"
#include "ui/widgets/MonthHeatmap.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/widgets/YearHeatmap.h"

#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace daymark {

CalendarTab::CalendarTab(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_month(new MonthHeatmap)
    , m_dayCard(new DayCard(session))
    , m_streak(widgets::createParagraph(u"streak"_s, Label::Role::Heading))
    , m_streakExplanation(widgets::createParagraph(u"story"_s, Label::Role::Caption))
    , m_secondaryStreak(widgets::createParagraph(u"otherStreak"_s, Label::Role::Strong))
    , m_secondaryStreakExplanation(widgets::createParagraph(u"otherStory"_s, Label::Role::Caption))
    , m_year(new YearHeatmap)
{
    auto *streaks = new Card;
    QVBoxLayout *streakLayout = widgets::createColumnLayout(streaks);
    streakLayout->setSpacing(3);
    for (Label *label :
         {m_streak, m_streakExplanation, m_secondaryStreak, m_secondaryStreakExplanation})
        streakLayout->addWidget(label);
    streakLayout->insertSpacing(2, 4);

    m_month->setObjectName(u"month"_s);
    m_month->setMinimumSize(320, 340);
    m_month->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_year->setObjectName(u"year"_s);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(14);
    grid->addWidget(m_month, 0, 0, 2, 1);
    grid->addWidget(streaks, 0, 1);
    grid->addWidget(m_dayCard, 1, 1);
    grid->addWidget(m_year, 2, 0, 1, 2);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    grid->setRowStretch(1, 1);
    setFocusProxy(m_month);

    for (DayGrid *heatmap : std::initializer_list<DayGrid *>{m_month, m_year}) {
        heatmap->setSelectable(true);
        connect(heatmap, &DayGrid::selectionChanged, this, &CalendarTab::selectDays);
    }
    connect(m_dayCard, &DayCard::correctionRequested, m_month, [this] { m_month->setFocus(); });
}

void CalendarTab::clear()
{
    m_view.reset();
    m_month->clear();
    m_year->clear();
    m_dayCard->clear();
    for (Label *label :
         {m_streak, m_streakExplanation, m_secondaryStreak, m_secondaryStreakExplanation})
        label->clear();
}

void CalendarTab::setView(const MemberView &view)
{
    const bool isFirstView = !m_view;
    m_view = view;
    m_month->setView(view);
    showYear(view);
    showStreakExplanation(view);
    if (isFirstView)
        selectDays({view.stats.attendance.today, view.stats.attendance.today});
    else
        m_dayCard->showDays(view, m_selection);
}

void CalendarTab::selectDays(DayRange days)
{
    if (!m_view)
        return;
    m_selection = days;
    m_month->setSelection(days);
    m_year->setSelection(days);
    m_dayCard->showDays(*m_view, days);
}

void CalendarTab::showStreakExplanation(const MemberView &view)
{
    const MemberStats &stats = view.stats;
    const auto explanation = StreakExplanation::fromStats(stats, view.member.history, view.site);
    QStringList primaryLines = explanation.describeDayStreak();
    QStringList secondaryLines = explanation.describeWeekStreak();
    if (stats.longestStreak > stats.streak)
        primaryLines += tr("Longest: %n day(s).", nullptr, stats.longestStreak);
    if (view.site.rules.getRulesOn(stats.attendance.today).isWeekStreakPrimary())
        std::swap(primaryLines, secondaryLines);
    m_streak->setText(primaryLines.takeFirst());
    m_streakExplanation->setText(primaryLines.join(u' '));
    m_secondaryStreak->setText(secondaryLines.takeFirst());
    m_secondaryStreakExplanation->setText(secondaryLines.join(u' '));
}

void CalendarTab::showYear(const MemberView &view)
{
    const Day today = view.stats.attendance.today;
    const Qt::DayOfWeek firstWeekday = view.site.settings.firstWeekday;
    const Day yearAgo = (today - 52 * daysPerWeek).getWeekStart(firstWeekday);
    const Day firstVisitDay =
        view.stats.totalVisits > 0 ? view.stats.attendance.getBounds().first : today;
    m_year->setDays(
        {std::min(firstVisitDay, yearAgo), today}, firstWeekday, [view, today](Day day) {
            const CalendarDay cell =
                buildCalendarDays({day, day}, view.stats, view.member.history, view.site).first();
            const bool isVisited = cell.kind == CalendarDay::Kind::Visited;
            return YearHeatmap::Cell{
                isVisited ? static_cast<int>(theme::getHeatLevel(cell.streak)) + 1 : 0,
                describeDay(cell, today), cell.kind};
        });
}

} // namespace daymark
