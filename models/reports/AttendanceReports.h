#pragma once

#include "models/reports/ReportContext.h"

/// Reports that list the members who meet a condition. Each row starts with `number` and `name`.
namespace daymark {

struct AttendanceFilter
{
    bool requireEveryDay = false; ///< If false, a visit on any one of the days matches.
    /// A subset of the report filter's days. Empty means all; requireEveryDay then ignores the days
    /// on which the site was closed.
    DaySet days;
};

/// Lists the members who visited, most visits first: `visits` on the requested days, and the
/// `lastVisit` among them.
Result<ReportTable> buildAttendanceReport(const Context &context, const ReportFilter &filter,
                                          const AttendanceFilter &attendanceFilter);

/// Returns the visit count that earns a monthly reward or, if there is none, four times the weekly
/// goal.
[[nodiscard]] int computeMonthlyGoal(const Rules &rules);

/// Lists the members who reached @p goal, by default computeMonthlyGoal(), in each month that
/// overlaps @p filter: `month`, `visits` and `goal`. Sorted by month, then by visits, both
/// descending.
Result<ReportTable> buildMonthlyGoalReport(const Context &context, const ReportFilter &filter,
                                           std::optional<int> goal = {});

struct InactivityCriteria
{
    static constexpr int activityWindowDays = 56;

    int minAbsentDays = 14;  ///< Counted up to yesterday, excluding days of a hold or a closure.
    int minWindowVisits = 6; ///< Required visits in the activityWindowDays up to the last visit.
};

/// Lists the members whose last visit is within @p filter and who meet @p criteria, latest visit
/// first: `phone`, `email`, `lastVisit` and `habit`. Omits members who are on hold today, suspended
/// or archived.
Result<ReportTable> buildCallListReport(const Context &context, const ReportFilter &filter,
                                        const InactivityCriteria &criteria = {});

} // namespace daymark
