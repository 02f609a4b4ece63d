#include "storage/sqlite/records/LocalValues.h"

#include "storage/sqlite/records/RecordTable.h"

namespace daymark::sqlite {

LocalValues::LocalValues(Database &database)
    : m_database(database)
{}

QMap<QString, QString> LocalValues::getByPrefix(const QString &prefix)
{
    if (const auto cached = m_cacheByPrefix.constFind(prefix); cached != m_cacheByPrefix.cend())
        return *cached;
    QMap<QString, QString> values;
    auto rows =
        m_database.runQuery("SELECT name, value FROM local_values WHERE name >= ? AND name < ?",
                            prefix, getPrefixUpperBound(prefix));
    while (rows.fetchNextRow())
        values.insert(rows.getValue<QString>(0), rows.getValue<QString>(1));
    constexpr qsizetype maxCachedPrefixes = 8;
    if (values.size() <= 1 && m_cacheByPrefix.size() < maxCachedPrefixes)
        m_cacheByPrefix.insert(prefix, values);
    return values;
}

void LocalValues::setValue(const QString &name, const QString &value)
{
    invalidateCache();
    if (value.isEmpty())
        m_database.executeStatement("DELETE FROM local_values WHERE name = ?", name);
    else
        m_database.executeStatement("INSERT OR REPLACE INTO local_values VALUES (?, ?)", name,
                                    value);
}

} // namespace daymark::sqlite
