#pragma once

#include "models/import/Progress.h"

#include <QStringList>

#include <functional>

namespace daymark {

struct TableSource
{
    QString path;
    /// The encoding of a text file, such as "GBK". Empty means UTF-8. A byte order mark overrides
    /// it.
    QString encoding;
    QString sheet; ///< The workbook sheet. Empty means the first.
    Progress progress;
};

struct TableRow
{
    int line = 0; ///< The 1-based line on which the row starts.
    QStringList cells;
};

/// Reads the rows of a file in any supported format. Thread-safe.
class TableReader
{
public:
    using RowHandler = std::function<Result<>(const TableRow &)>;

    virtual ~TableReader() = default;

    /// Returns the visible sheets of a workbook, or an empty list for a text file.
    virtual Result<QStringList> listSheets(const QString &path) const = 0;

    /// Calls @p handleRow with each non-blank row, in order, and stops at its first failure. A
    /// format error may be detected after earlier rows were handled. An error's field is "encoding"
    /// if specifying a different encoding would fix it.
    virtual Result<> readRows(const TableSource &source, const RowHandler &handleRow) const = 0;
};

} // namespace daymark
