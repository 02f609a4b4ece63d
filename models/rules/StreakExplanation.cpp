#include "models/rules/StreakExplanation.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"

namespace daymark {

namespace {

void populateDayStreakDetails(StreakExplanation &explanation, const Attendance &attendance,
                              const History &history, const Site &site)
{
    const int earlierDayCount = attendance.attended.count() - explanation.streak;
    explanation.startDay =
        attendance.attended.findNthDay(attendance.getBounds(), earlierDayCount + 1);
    if (explanation.startDay) {
        const DayRange streakRange{*explanation.startDay, attendance.today};
        const DaySet excused =
            attendance.excusable.getIntersection(streakRange) - attendance.attended;
        explanation.madeUp = attendance.madeUp.getIntersection(streakRange);
        explanation.onHold = (collectAbsenceDays(history.holds, streakRange) - attendance.attended)
                             - site.getClosedDays(streakRange);
        explanation.closed = excused - explanation.onHold;
    }
    if (const std::optional<Day> previousStreakEnd =
            earlierDayCount > 0
                ? attendance.attended.findNthDay(attendance.getBounds(), earlierDayCount)
                : std::nullopt) {
        explanation.endedStreak = attendance.computeStreakOn(*previousStreakEnd);
        explanation.missed.insert(
            {*previousStreakEnd + 1, explanation.startDay.value_or(attendance.today) - 1});
        explanation.missed -= attendance.excusable;
    }
}

void populateWeekStreakDetails(StreakExplanation &explanation, const QList<Week> &weeks)
{
    for (qsizetype index = weeks.size() - 1; index > 0 && !explanation.brokenWeek; --index) {
        if (weeks.at(index).streak == 0 && weeks.at(index - 1).streak > 0) {
            explanation.brokenWeek = weeks.at(index);
            explanation.endedWeekStreak = weeks.at(index - 1).streak;
        }
    }
}

} // namespace

StreakExplanation StreakExplanation::fromStats(const MemberStats &stats, const History &history,
                                               const Site &site)
{
    StreakExplanation explanation{.today = stats.attendance.today,
                                  .streak = stats.streak,
                                  .weekStreak = stats.currentWeek.streak,
                                  .currentWeek = stats.currentWeek};
    populateDayStreakDetails(explanation, stats.attendance, history, site);
    populateWeekStreakDetails(explanation, computeWeeks(stats.attendance, site));
    return explanation;
}

QStringList StreakExplanation::describeDayStreak() const
{
    QStringList lines{streak > 0 ? Tr::tr("%1-day streak").arg(streak) : Tr::tr("No day streak")};
    if (startDay)
        lines += Tr::tr("Running since %1.").arg(formatDays(*startDay, today));
    for (const auto &[days, sentence] : {std::pair(closed, Tr::tr("Excused, closed: %1.")),
                                         std::pair(onHold, Tr::tr("Excused, on hold: %1.")),
                                         std::pair(madeUp, Tr::tr("Made up: %1."))}) {
        if (!days.isEmpty())
            lines += sentence.arg(formatDays(days, today));
    }
    if (const std::optional<Day> day = getBreakDay()) {
        const QString sentence =
            missed.count() == 1
                ? Tr::tr("Missing %1 broke a streak of %2.")
                : Tr::tr("Missing %1 broke a streak of %2, and %n more day(s) went by.", nullptr,
                         missed.count() - 1);
        lines += sentence.arg(formatDays(*day, today), QString::number(endedStreak));
    } else if (!startDay) {
        lines += Tr::tr("It starts with the first visit.");
    }
    return lines;
}

QStringList StreakExplanation::describeWeekStreak() const
{
    QStringList lines{weekStreak > 0 ? Tr::tr("%1-week streak").arg(weekStreak)
                                     : Tr::tr("No week streak")};
    lines += currentWeek.requiredVisits == 0
                 ? Tr::tr("This week is excused.")
                 : Tr::tr("This week: %n visit(s), of %1 needed.", nullptr, currentWeek.visits)
                       .arg(currentWeek.requiredVisits);
    if (brokenWeek) {
        lines += Tr::tr("The week of %1 broke a streak of %2, with %n visit(s) of %3.", nullptr,
                        brokenWeek->visits)
                     .arg(formatDays(brokenWeek->start, today), QString::number(endedWeekStreak),
                          QString::number(brokenWeek->requiredVisits));
    }
    return lines;
}

} // namespace daymark
