#include "models/rules/Calendar.h"

namespace daymark {

QList<CalendarDay> buildCalendarDays(DayRange range, const MemberStats &stats,
                                     const History &history, const Site &site)
{
    using enum CalendarDay::Kind;
    const Attendance &attendance = stats.attendance;
    const DaySet closedDays = site.getClosedDays(range);
    const DaySet holdDays = collectAbsenceDays(history.holds, range);
    const auto classifyDay = [&](Day day) {
        if (attendance.attended.contains(day))
            return attendance.visited.contains(day) ? Visited : MadeUp;
        if (closedDays.contains(day))
            return Closed;
        if (holdDays.contains(day))
            return OnHold;
        return day > attendance.getBounds().first && day < attendance.today ? Missed : Blank;
    };

    QList<CalendarDay> calendarDays;
    calendarDays.reserve(range.getLength());
    for (Day day = range.first; day <= range.last; ++day) {
        calendarDays.append(
            {.day = day,
             .kind = classifyDay(day),
             .streak = attendance.attended.contains(day) ? attendance.computeStreakOn(day) : 0,
             .hasEarnedReward = std::ranges::binary_search(stats.awards, day, {}, &Award::day)});
    }
    return calendarDays;
}

} // namespace daymark
