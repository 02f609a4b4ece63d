#pragma once

#include "models/context/Context.h"
#include "models/reports/ReportFilter.h"
#include "models/reports/ReportTable.h"

namespace daymark {

/// The input of a report: one snapshot of the site, restricted by the report's filter.
struct ReportContext
{
    Reader &reader;
    BulkReader &bulkReader;
    const Site &site;
    Day today;
    DayRange days;
    int limit = 0;

    using ReportBuilder = std::function<ReportTable(const ReportContext &)>;

    /// Validates the role, @p filter and, for a relative range, the clock; then calls @p
    /// buildReport.
    static Result<ReportTable> runReport(const Context &context, const ReportFilter &filter,
                                         const ReportBuilder &buildReport);
};

} // namespace daymark
