#pragma once

#include "models/import/Columns.h"

namespace daymark {

/// The layout of a visit file: one row per visit, with or without a header, or a grid.
struct LogLayout
{
    /// Fails only if a heading of @p explicitMapping is missing. Check isComplete() for the other
    /// columns.
    static Result<LogLayout> detectLayout(const QList<TableRow> &leadingRows,
                                          const ColumnMapping &explicitMapping);

    /// Returns whether the table is more likely a log than a roster, which may also have a date
    /// column.
    [[nodiscard]] static bool isLikelyLog(const QList<TableRow> &leadingRows);

    [[nodiscard]] bool hasIdentityColumn() const;
    [[nodiscard]] bool isGrid() const { return !dayColumns.isEmpty(); }
    [[nodiscard]] bool isComplete() const
    {
        return hasIdentityColumn() && (isGrid() || columns.hasField(ImportField::Date));
    }

    /// A file without a header gets a synthetic one at line 0.
    Columns columns;
    QList<qsizetype> dayColumns;
    /// In a time clock's log, where 1 means a check-out.
    std::optional<qsizetype> punchStateColumn;
};

} // namespace daymark
