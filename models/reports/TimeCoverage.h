#pragma once

#include "models/reports/ReportContext.h"

/// The visit log lacks the times of imported visits, and of those from before this kiosk joined a
/// shared site.
namespace daymark {

/// Records that this kiosk's visit log starts today.
void recordVisitLogStart(Writer &writer, const Clock &clock);

/// The day from which this kiosk has arrival times, if @p reportContext covers visits up to that
/// day that have no time. Otherwise nullopt.
[[nodiscard]] std::optional<Day> findFirstTimedDay(const ReportContext &reportContext);

/// The explanation for a report that has a ReportTable::firstTimedDay.
[[nodiscard]] QString formatTimeCoverageNote(const QString &firstTimedDayText);

} // namespace daymark
