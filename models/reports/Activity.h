#pragma once

#include "models/reports/Periods.h"
#include "models/reports/ReportContext.h"

/// Reports that count members. Erased members are included, and merged ids count once.
namespace daymark {

/// Counts the visitors in each period that overlaps @p filter, including zeros: `day`, `week` or
/// `month`, and `visitors`. RelativeRange::AllTime starts at the first visit.
Result<ReportTable> buildActiveMembersReport(const Context &context, const ReportFilter &filter,
                                             Periods::Length length);

inline constexpr int retentionMonths = 12;

/// Reports, for each `month` of @p filter, how many members `joined`, and in `after1` to `after12`
/// the percentage of them who visited that many months later. Unfinished months are empty. A first
/// visit before the join day is used as the join day.
Result<ReportTable> buildRetentionReport(const Context &context, const ReportFilter &filter);

} // namespace daymark
