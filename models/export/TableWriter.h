#pragma once

#include "models/reports/ReportTable.h"

#include <functional>

namespace daymark {

/// A table whose rows are generated while it is written, so that it can be of any length.
struct Sheet
{
    using Cells = QList<ReportTable::Cell>;
    using AddRow = std::function<Result<>(const Cells &)>;

    QList<ReportTable::Column> columns;
    /// Stops at the first failure, and returns it.
    std::function<Result<>(const AddRow &)> generateRows;
};

/// Writes spreadsheet files. Thread-safe.
class TableWriter
{
public:
    virtual ~TableWriter() = default;

    /// Atomically replaces @p path, as CSV or xlsx by its extension. No cell is interpreted as a
    /// formula. Returns the number of rows below the header.
    virtual Result<qint64> writeSheet(const QString &path, const Sheet &sheet) const = 0;
};

} // namespace daymark
