#include "storage/sqlite/records/MemberRows.h"

namespace daymark::sqlite {

MemberRows::MemberRows(Database &database)
    : m_database(database)
{}

std::optional<Row> MemberRows::findRow(MemberId id)
{
    if (const auto cached = m_cachedRows.constFind(id); cached != m_cachedRows.cend())
        return *cached;
    const std::optional row =
        m_database.queryValue<Row>("SELECT member FROM members WHERE id = ?", id);
    if (row)
        cacheRow(id, *row);
    return row;
}

Row MemberRows::findOrAddRow(MemberId id)
{
    if (const std::optional<Row> row = findRow(id))
        return *row;
    m_database.executeStatement("INSERT INTO members (id) VALUES (?)", id);
    const Row row = m_database.queryValue<Row>("SELECT last_insert_rowid()").value_or(Row{});
    cacheRow(id, row);
    return row;
}

qsizetype MemberRows::getRowCount()
{
    return m_database.queryValue<qsizetype>("SELECT max(member) + 1 FROM members").value_or(0);
}

QList<MemberId> MemberRows::getAllIds()
{
    return m_database.queryColumn<MemberId>("SELECT id FROM members ORDER BY member");
}

void MemberRows::reserveCacheForAllRows()
{
    m_cacheCapacity = std::max(m_cacheCapacity, 2 * getRowCount());
    if (m_cachedRows.capacity() < getRowCount())
        m_cachedRows.reserve(getRowCount());
}

void MemberRows::cacheRow(MemberId id, Row row)
{
    if (m_cachedRows.size() >= m_cacheCapacity)
        invalidateCache();
    m_cachedRows.insert(id, row);
}

} // namespace daymark::sqlite
