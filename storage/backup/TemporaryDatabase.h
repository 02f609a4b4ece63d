#pragma once

#include "storage/sqlite/records/ErasureList.h"
#include "storage/sqlite/store/SqliteStore.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace daymark::backup {

/// Reads every page of @p database, and compares each index with its table.
Result<> checkIntegrity(sqlite::Database &database);
/// Calls checkIntegrity(), and then reads the settings and all visits through @p store, which uses
/// @p database.
Result<> checkSite(sqlite::Database &database, Store &store);

/// A private copy of a database, used to write or restore a backup. The destructor deletes it.
class TemporaryDatabase
{
public:
    /// Copies a snapshot of the live @p database, which other connections may keep writing to, and
    /// checks its integrity.
    static Result<TemporaryDatabase> fromDatabase(sqlite::Database &database,
                                                  const QString &workDirectory, Instant now);
    static Result<TemporaryDatabase> fromBackup(const QString &path, const QString &workDirectory);
    /// Removes the temporary directories that a crash left in @p workDirectory.
    static void removeOrphanedDirectories(const QString &workDirectory);

    [[nodiscard]] QString getFilePath() const;
    [[nodiscard]] Instant getCreationTime() const { return m_createdAt; }

    /// Opens the copy, and upgrades it to the current schema.
    Result<std::unique_ptr<sqlite::SqliteStore>> openStore() const;
    /// Erases those of @p ids that are not yet erased, leaving no residual data in the file.
    Result<> eraseMembers(const sqlite::ErasedIds &ids) const;
    Result<> saveAsBackup(const QString &path) const;

private:
    explicit TemporaryDatabase(const QString &workDirectory);

    QTemporaryDir m_directory;
    std::unique_ptr<QLockFile> m_lock; ///< Protects the directory from removeOrphanedDirectories().
    Instant m_createdAt;
};

} // namespace daymark::backup
