#pragma once

#include "models/import/Columns.h"

// Cell parsing shared by rosters and logs. A failure is the reason for skipping one row.
namespace daymark {

/// Returns the name in @p row, joined from one or two columns.
[[nodiscard]] QString readFullName(const TableRow &row, const Columns &columns);

/// Splits @p cells at commas, semicolons, vertical bars and line breaks.
[[nodiscard]] QStringList parseListCells(const QStringList &cells);
/// Returns the cell that parseListCells() parses as @p items. An item that contains a separator is
/// quoted.
[[nodiscard]] QString formatListCell(QStringList items);
[[nodiscard]] QString getFirstListItem(const QString &cell);

/// Strips the ="0012" wrapper that exports use to preserve leading zeros in spreadsheets.
Result<QString> parseCodeCell(const QString &cell);
/// Strips the zero fraction that some programs add to a column of integers, as in 1001.0. Not for
/// columns in which only some cells have it: there it is part of the code.
[[nodiscard]] QString stripDecimalZeros(const QString &cell);

Result<> validateRowWidth(const TableRow &row, const Columns &columns);
/// Fails if @p row is a report's summary row, such as "Total: 86".
Result<> rejectTotalRow(const TableRow &row);

[[nodiscard]] Error makeTooManyRowsError(const QString &path, qint64 limit);

} // namespace daymark
