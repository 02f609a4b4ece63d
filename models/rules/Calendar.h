#pragma once

#include "models/rules/MemberStats.h"

namespace daymark {

/// The display state of one calendar day.
struct CalendarDay
{
    enum class Kind {
        Visited,
        MadeUp,
        Closed,
        OnHold,
        Missed,
        Blank, ///< Today without a visit, a later day, or a day before the first visit.
    };

    Day day;
    Kind kind = Kind::Blank;
    int streak = 0; ///< The streak reached on a visited or made-up day.
    bool hasEarnedReward = false;
};

[[nodiscard]] QList<CalendarDay> buildCalendarDays(DayRange range, const MemberStats &stats,
                                                   const History &history, const Site &site);

} // namespace daymark
