#pragma once

#include "models/store/Changes.h"
#include "storage/sqlite/connection/Database.h"

#include <QMap>

namespace daymark::sqlite {

/// The buffered writes of one transaction.
struct DeferredWrite
{
    Changes changes;
    QMap<QString, QString> localValues;
};

/// A small database beside the site's, for check-ins that arrive while another connection holds the
/// write lock. It is equally durable, and the next writer moves its entries to the site's database.
/// The file is created on first use.
class DeferredWriteQueue
{
public:
    explicit DeferredWriteQueue(const QString &siteFile);

    /// Queues @p deferred, which is on disk when the call returns.
    Result<EntryId> enqueueWrite(const DeferredWrite &deferred);
    /// Returns the entries, oldest first, each with a random id.
    Result<QList<std::pair<EntryId, DeferredWrite>>> getEntries();
    /// Removes the entries with @p ids. If that fails, they remain queued.
    void removeEntries(const QList<EntryId> &ids);
    /// Removes the content of removed entries from the files. Returns false if it must be retried.
    [[nodiscard]] bool purgeRemovedEntries();

private:
    Result<> openDatabase();
    void closeIfReplaced();
    Result<> createDatabase();
    Result<QList<std::pair<EntryId, DeferredWrite>>> readEntries();

    QString m_filePath;
    std::filesystem::path m_nativePath;
    std::unique_ptr<Database> m_database;
    bool m_hasTable = false;
};

} // namespace daymark::sqlite
