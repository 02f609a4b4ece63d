#pragma once

#include "models/reports/ReportTable.h"
#include "ui/widgets/BarChart.h"

namespace daymark {

/// Returns the days counted by row @p row of @p activeMembers, a result of
/// buildActiveMembersReport().
[[nodiscard]] DayRange getRowPeriod(const ReportTable &activeMembers, qsizetype row);
[[nodiscard]] QList<BarChart::Bar> buildActiveMemberBars(const ReportTable &activeMembers,
                                                         Day today);

/// Removes the rows of @p hours before the first arrival and after the last, but keeps at least 10.
[[nodiscard]] ReportTable trimEmptyHours(ReportTable hours);
[[nodiscard]] QList<BarChart::Bar> buildHourBars(const ReportTable &hours);

} // namespace daymark
