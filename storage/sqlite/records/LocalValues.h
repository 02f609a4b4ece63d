#pragma once

#include "storage/sqlite/connection/Database.h"

#include <QHash>
#include <QMap>

namespace daymark::sqlite {

/// The values that are never shared. Every check-in reads the same few, so those are cached.
class LocalValues
{
public:
    explicit LocalValues(Database &database);

    [[nodiscard]] QMap<QString, QString> getByPrefix(const QString &prefix);
    /// Sets @p name to @p value. An empty @p value removes it.
    void setValue(const QString &name, const QString &value);
    /// Clears the cache. Call it after a rollback or another connection's commit.
    void invalidateCache() { m_cacheByPrefix.clear(); }

private:
    Database &m_database;
    QHash<QString, QMap<QString, QString>> m_cacheByPrefix;
};

} // namespace daymark::sqlite
