#include "ui/widgets/StreakPanel.h"

#include "ui/widgets/Canvas.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr QSizeF streakDesignSize(420, 270);
constexpr qreal streakMargin = 32;
} // namespace

StreakPanel::StreakPanel(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void StreakPanel::setView(const MemberView &view)
{
    const MemberStats &stats = view.stats;
    const Week &week = stats.currentWeek;
    const bool isWeekly = view.site.rules.getRulesOn(stats.attendance.today).isWeekStreakPrimary();
    const int streak = isWeekly ? week.streak : stats.streak;
    const int longest = isWeekly ? stats.longestWeekStreak : stats.longestStreak;

    Content content{.streak = QLocale().toString(streak),
                    .unit = isWeekly ? tr("week streak") : tr("day streak"),
                    .month = tr("%n visit(s)", nullptr, stats.monthVisits),
                    .weekVisits = week.visits,
                    .weekRequiredVisits = week.requiredVisits};
    if (longest == 0)
        content.longest = tr("Just getting started");
    else if (streak == longest)
        content.longest = tr("Longest yet");
    else if (isWeekly)
        content.longest = tr("Longest: %n week(s)", nullptr, longest);
    else
        content.longest = tr("Longest: %n day(s)", nullptr, longest);

    content.week = week.requiredVisits == 0 || week.visits > week.requiredVisits
                       ? tr("%n visit(s)", nullptr, week.visits)
                       : tr("%1 of %2").arg(week.visits).arg(week.requiredVisits);
    if (!isWeekly && week.streak > 1)
        content.week += u" · "_s + tr("%n week(s) running", nullptr, week.streak);

    setAccessibleName(content.streak + u' ' + content.unit);
    setAccessibleDescription(
        tr("%1. This month: %2. This week: %3.").arg(content.longest, content.month, content.week));
    m_content = content;
    update();
}

void StreakPanel::clear()
{
    m_content.reset();
    setAccessibleName({});
    setAccessibleDescription({});
    update();
}

void StreakPanel::paintEvent(QPaintEvent *)
{
    Canvas canvas(this, Canvas::computeFitScale(this, streakDesignSize));
    canvas.drawCard();
    if (!m_content)
        return;
    const theme::Colors &colors = theme::getColors();
    const qreal width = canvas.getBounds().width() - 2 * streakMargin;
    const qreal bottom = canvas.getBounds().bottom();
    const qreal middle = (bottom - 120) / 2 + 2;

    const qreal streakWidth =
        canvas.drawText({streakMargin, middle - 60, width * 0.54, 120}, m_content->streak,
                        {m_content->streak.size() > 3 ? 80. : 116., QFont::Bold, colors.accent})
        + 16;
    canvas.drawText({streakMargin + streakWidth, middle - 30, width - streakWidth, 40},
                    m_content->unit, {31, QFont::Bold});
    canvas.drawText({streakMargin + streakWidth, middle + 14, width - streakWidth, 30},
                    m_content->longest, {.color = colors.muted});

    canvas.drawLabeledValue({streakMargin, bottom - 118, width, 30}, tr("This month"),
                            m_content->month);
    canvas.drawLabeledValue({streakMargin, bottom - 82, width, 30}, tr("This week"),
                            m_content->week);
    canvas.drawProgressBar({streakMargin, bottom - 44, width, 15}, m_content->weekVisits,
                           m_content->weekRequiredVisits);
}

} // namespace daymark
