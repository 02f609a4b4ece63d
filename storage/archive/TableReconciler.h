#pragma once

#include "models/archive/ArchiveTypes.h"
#include "storage/archive/Schema.h"

#include <QMap>

namespace daymark::archive {

using Difference = TableDifference;

/// Reconciles parts of tables with target rows, writing only the differences. All writes of site
/// data to MySQL go through this class. A row is the formatLiterals() of its columns.
class TableReconciler
{
public:
    enum class Mode { Repair, CompareOnly };
    enum class ExtraRowPolicy { Remove, Keep };

    /// The rows that were inserted and the keys that were deleted.
    struct RowChanges
    {
        QByteArrayList addedRows;
        QByteArrayList removedKeys;
    };

    TableReconciler(Connection &connection, Mode mode);

    [[nodiscard]] Connection &getConnection() const { return m_connection; }
    /// Keyed by table name; contains only the tables that differed.
    [[nodiscard]] const QMap<QString, Difference> &getDifferences() const { return m_differences; }

    /// Makes the rows of @p table that satisfy @p condition equal to @p targetRows.
    RowChanges reconcileRows(const Table &table, const QByteArray &condition,
                             const QByteArrayList &targetRows,
                             ExtraRowPolicy extraRowPolicy = ExtraRowPolicy::Remove);
    /// Executes @p statement, except in Mode::CompareOnly.
    void executeWrite(const QByteArray &statement);

private:
    void upsertRows(const Table &table, const QByteArrayList &rows);
    void deleteRows(const Table &table, const QByteArrayList &keys);

    Connection &m_connection;
    Mode m_mode;
    QMap<QString, Difference> m_differences;
};

} // namespace daymark::archive
