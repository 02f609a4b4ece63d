#pragma once

#include "models/import/ImportOptions.h"

namespace daymark {

/// Returns the indexes of the columns of @p header whose heading is a day: "2026-03-09", "Mon 9
/// Mar", "3月9日" or "9".
[[nodiscard]] QList<qsizetype> findDayColumns(const TableRow &header);

/// Returns the day of each of @p headings. If they omit the year or month, the first is in the
/// month given by @p options or @p titles, and the others follow it.
Result<QList<Day>> readGridDays(const QStringList &headings, const QStringList &titles,
                                const ImportOptions &options);

} // namespace daymark
