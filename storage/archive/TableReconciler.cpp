#include "storage/archive/TableReconciler.h"

#include <QHash>

namespace daymark::archive {

namespace {

// Well below the smallest max_allowed_packet in use.
constexpr qsizetype bytesPerStatement = 512 << 10;
constexpr qsizetype keysPerStatement = 500;

QByteArray extractPrimaryKey(const Table &table, const QByteArray &row)
{
    qsizetype end = -1;
    for (int column = 0; column < table.keyColumnCount; ++column)
        end = row.indexOf(',', end + 1);
    return end < 0 ? row : row.first(end);
}

/// Avoids the form (a, b) = (1, 2), for which MariaDB's DELETE scans the whole table.
QByteArray buildKeyCondition(const QByteArrayList &columns, const QByteArray &key)
{
    QByteArrayList terms = key.split(',');
    for (qsizetype index = 0; index < terms.size(); ++index)
        terms[index].prepend(columns.at(index) + " = ");
    return terms.join(" AND ");
}

QHash<QByteArray, QByteArray> queryRowsByKey(Connection &connection, const Table &table,
                                             const QByteArray &condition)
{
    QHash<QByteArray, QByteArray> rows;
    connection.forEachRow("SELECT " + table.getQuotedColumnNames().join(',') + " FROM " + table.name
                              + " WHERE " + condition,
                          [&](const Connection::Row &cells) {
                              QByteArray row = cells.getSqlLiteral(0);
                              for (int column = 1; column < table.columns.size(); ++column)
                                  row.append(',').append(cells.getSqlLiteral(column));
                              rows.insert(extractPrimaryKey(table, row), row);
                          });
    return rows;
}

} // namespace

TableReconciler::TableReconciler(Connection &connection, Mode mode)
    : m_connection(connection)
    , m_mode(mode)
{}

TableReconciler::RowChanges TableReconciler::reconcileRows(const Table &table,
                                                           const QByteArray &condition,
                                                           const QByteArrayList &targetRows,
                                                           ExtraRowPolicy extraRowPolicy)
{
    if (condition == "FALSE")
        return {};
    QHash<QByteArray, QByteArray> existingRows = queryRowsByKey(m_connection, table, condition);
    RowChanges rowChanges;
    QByteArrayList changedRows;
    for (const QByteArray &row : targetRows) {
        const QByteArray existingRow = existingRows.isEmpty()
                                           ? QByteArray()
                                           : existingRows.take(extractPrimaryKey(table, row));
        if (existingRow != row)
            (existingRow.isEmpty() ? rowChanges.addedRows : changedRows).append(row);
    }
    if (extraRowPolicy == ExtraRowPolicy::Remove)
        rowChanges.removedKeys = existingRows.keys();

    deleteRows(table, rowChanges.removedKeys);
    upsertRows(table, rowChanges.addedRows + changedRows);
    if (!rowChanges.addedRows.isEmpty() || !changedRows.isEmpty()
        || !rowChanges.removedKeys.isEmpty()) {
        Difference &difference = m_differences[QString::fromLatin1(table.name)];
        difference.addedCount += rowChanges.addedRows.size();
        difference.changedCount += changedRows.size();
        difference.removedCount += rowChanges.removedKeys.size();
    }
    return rowChanges;
}

void TableReconciler::executeWrite(const QByteArray &statement)
{
    if (m_mode == Mode::Repair)
        m_connection.executeStatement(statement);
}

void TableReconciler::upsertRows(const Table &table, const QByteArrayList &rows)
{
    // Avoids REPLACE, whose deletions would cascade into tables with foreign keys to these.
    const QByteArrayList columns = table.getQuotedColumnNames();
    QByteArrayList updates;
    for (const QByteArray &column :
         columns.mid(std::min<qsizetype>(table.keyColumnCount, columns.size() - 1)))
        updates.append(column + " = VALUES(" + column + ')');

    for (auto row = rows.begin(); row != rows.end();) {
        QByteArray statement = "INSERT INTO " + table.name + " (" + columns.join(',') + ") VALUES ";
        for (; row != rows.end() && statement.size() < bytesPerStatement; ++row)
            statement.append('(').append(*row).append("),");
        statement.chop(1);
        executeWrite(statement + " ON DUPLICATE KEY UPDATE " + updates.join(','));
    }
}

void TableReconciler::deleteRows(const Table &table, const QByteArrayList &keys)
{
    const QByteArrayList columns = table.getQuotedColumnNames();
    for (qsizetype first = 0; first < keys.size(); first += keysPerStatement) {
        QByteArrayList keyConditions;
        for (const QByteArray &key : keys.mid(first, keysPerStatement))
            keyConditions.append(buildKeyCondition(columns, key));
        executeWrite("DELETE FROM " + table.name + " WHERE " + keyConditions.join(" OR "));
    }
}

} // namespace daymark::archive
