#pragma once

#include "models/reports/ReportContext.h"

/// Reports based on the visit log. An arrival is a member's first real scan of a day: not a repeat,
/// a staff entry or an import, and not on a voided day.
namespace daymark {

/// Lists arrivals, newest first: `number`, `name`, `day`, `time`, `method`.
Result<ReportTable> buildArrivalsReport(const Context &context, const ReportFilter &filter);

/// Reports, for each `hour` of the site's day, the total `arrivals` and those on `mon` to `sun`, in
/// the order of the site's week.
Result<ReportTable> buildBusyHoursReport(const Context &context, const ReportFilter &filter);

} // namespace daymark
