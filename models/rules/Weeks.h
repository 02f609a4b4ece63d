#pragma once

#include "models/rules/Attendance.h"

namespace daymark {

struct Week
{
    Day start;
    int visits = 0;
    /// The weekly goal, limited to the number of days that are not closed or on hold.
    int requiredVisits = 0;
    std::optional<Day> goalMetDay;
    int streak = 0; ///< The week streak, including this week if its goal is met.
};

/// Returns every week from the member's first to the current one, which is always included.
[[nodiscard]] QList<Week> computeWeeks(const Attendance &attendance, const Site &site);

} // namespace daymark
