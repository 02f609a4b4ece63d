#include "models/rules/Weeks.h"

namespace daymark {

QList<Week> computeWeeks(const Attendance &attendance, const Site &site)
{
    constexpr quint64 weekMask = 0x7f;
    const Day currentWeekStart = attendance.today.getWeekStart(site.settings.firstWeekday);
    const Day firstWeekStart = std::min(attendance.getBounds().first, currentWeekStart)
                                   .getWeekStart(site.settings.firstWeekday);

    QList<Week> weeks;
    weeks.reserve((currentWeekStart - firstWeekStart) / daysPerWeek + 1);
    int streak = 0;
    const VersionedRules::Version *version = &site.rules.getVersionOn(firstWeekStart);
    for (Day start = firstWeekStart; start <= currentWeekStart; start = start + daysPerWeek) {
        if (version->days.last < start)
            version = &site.rules.getVersionOn(start);
        const quint64 visited = attendance.visited.getWordStartingAt(start) & weekMask;
        const int openDays =
            std::popcount(~attendance.excusable.getWordStartingAt(start) & weekMask);
        Week week{.start = start,
                  .visits = std::popcount(visited),
                  .requiredVisits = std::min(version->rules.weeklyGoal, openDays)};
        if (const int visitThreshold = std::max(week.requiredVisits, 1);
            week.visits >= visitThreshold) {
            week.goalMetDay = start + DaySet::findNthSetBit(visited, visitThreshold);
            ++streak;
        } else if (week.requiredVisits > 0 && start != currentWeekStart) {
            streak = 0;
        }
        week.streak = streak;
        weeks.append(week);
    }
    return weeks;
}

} // namespace daymark
