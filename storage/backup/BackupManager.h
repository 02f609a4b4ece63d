#pragma once

#include "storage/backup/BackupDirectory.h"
#include "storage/backup/BackupMetadata.h"
#include "storage/sqlite/store/SqliteStore.h"

namespace daymark {
class LocalDataDirectory;
}

namespace daymark::backup {

/// The backup operations that need the live database. A caller that changes a backup directory
/// through it must hold the backup lock.
class BackupManager
{
public:
    /// Opens the database and records the site's server in @p metadata. All three arguments must
    /// outlive the result.
    static Result<BackupManager> openManager(const LocalDataDirectory &dataDirectory,
                                             const BackupDirectory &backupDirectory,
                                             BackupMetadata &metadata);

    [[nodiscard]] const QString &getSiteId() const { return m_siteId; }
    [[nodiscard]] sqlite::SqliteStore &getStore() const { return *m_store; }
    [[nodiscard]] sqlite::Database &getDatabase() const { return *m_database; }

    /// Creates a backup in the primary backup directory, and rotates that directory. It needs no
    /// write lock.
    Result<Backup> createBackup(Backup::Reason reason) const;
    Result<> createDailyBackupIfMissing() const;
    /// Expires failed scans and upgrades the name index. A failure must not prevent a backup, so it
    /// is ignored; the next hourly run retries.
    void maintainDatabase(const Clock &clock) const;
    /// Removes all erased members from the backups in the primary backup directory.
    Result<> purgeErasedMembers() const;
    /// Copies new backups to the mirror directory, removes erased members there, and records any
    /// error in the metadata.
    Result<> updateMirror() const;

private:
    BackupManager(const BackupDirectory &backupDirectory, BackupMetadata &metadata)
        : m_backupDirectory(backupDirectory)
        , m_metadata(metadata)
    {}

    Result<> syncMirrorDirectory() const;
    void purgeFormerMirrors() const;

    const BackupDirectory &m_backupDirectory;
    BackupMetadata &m_metadata;
    std::unique_ptr<sqlite::SqliteStore> m_store;
    sqlite::Database *m_database = nullptr; ///< Owned by m_store.
    Site m_site;
    QString m_siteId;
    Instant m_now;
    bool m_isDetached = false;
};

/// Writes @p database as @p backup, unless that would leave too little disk space for check-ins.
Result<Backup> writeDatabaseBackup(sqlite::Database &database, Backup backup);

} // namespace daymark::backup
