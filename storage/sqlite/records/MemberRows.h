#pragma once

#include "models/core/Ids.h"
#include "storage/sqlite/connection/Database.h"

#include <QHash>

namespace daymark::sqlite {

/// A member's row number. It is valid only in this database.
enum class Row : quint32 {};

/// Maps random member ids to dense row numbers, and caches the recently used ones.
class MemberRows
{
public:
    explicit MemberRows(Database &database);

    [[nodiscard]] std::optional<Row> findRow(MemberId id);
    [[nodiscard]] Row findOrAddRow(MemberId id);
    /// Returns the row count. Rows are dense: they run from 0 to this value, exclusive.
    [[nodiscard]] qsizetype getRowCount();
    /// Returns all ids, indexed by row.
    [[nodiscard]] QList<MemberId> getAllIds();
    /// Caches @p row for @p id, which saves a lookup after a query that returned both.
    void cacheRow(MemberId id, Row row);
    /// Enlarges the cache to hold all members of the site.
    void reserveCacheForAllRows();
    /// Clears the cache, since a rollback may have removed rows.
    void invalidateCache() { m_cachedRows.clear(); }

private:
    Database &m_database;
    QHash<MemberId, Row> m_cachedRows;
    qsizetype m_cacheCapacity = 50'000;
};

} // namespace daymark::sqlite
