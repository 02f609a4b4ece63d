#pragma once

#include "storage/sqlite/connection/Database.h"

namespace daymark::sync {

/// Lets only one thread of one process sync a data directory at a time. It is a write transaction
/// on a separate, empty database. Unlike a lock file, that is released when its process exits and
/// is not copied with the directory.
class SyncLock
{
public:
    SyncLock(const QString &dataDirectory, std::chrono::milliseconds timeout);

    /// Runs @p operation under the lock. Fails with Error::Kind::Locked if the lock is not acquired
    /// within the timeout.
    Result<> runWithLock(const std::function<Result<>()> &operation);

private:
    QString m_filePath;
    std::chrono::milliseconds m_timeout;
    std::unique_ptr<sqlite::Database> m_database;
};

} // namespace daymark::sync
