#pragma once

#include "models/reports/ReportContext.h"

namespace daymark {

struct LeaderboardOptions
{
    enum class Metric {
        Streak,        ///< The day streak as of the filter's last day.
        LongestStreak, ///< The longest streak reached on any day of the filter.
        Visits,
        /// The balance if the filter covers all time up to its last day; otherwise the points
        /// earned on its days.
        Points,
    };

    Metric metric = Metric::Streak;
    bool excludeZeroScores = false; ///< Omits members whose score is not positive.
};

/// Lists members by descending score, ties by number: `number`, `name`, `value`.
Result<ReportTable> buildLeaderboardReport(const Context &context, const ReportFilter &filter,
                                           const LeaderboardOptions &options);

} // namespace daymark
