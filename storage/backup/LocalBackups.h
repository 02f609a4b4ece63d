#pragma once

#include "models/backup/BackupLockNotifier.h"
#include "storage/backup/BackupDirectory.h"
#include "storage/backup/BackupMetadata.h"

class QLockFile;

namespace daymark {
class LocalDataDirectory;
}

namespace daymark::backup {

/// A data directory's backups: a BackupDirectory inside it, another in the mirror directory, and
/// their BackupMetadata. Only one process at a time changes them.
class LocalBackups final : public Backups
{
public:
    explicit LocalBackups(const LocalDataDirectory &dataDirectory);

    [[nodiscard]] DueMaintenance getDueMaintenance() const override;
    Result<> runMaintenance(MaintenanceScope scope) const override;
    void recordServerAddress() const override;
    Result<Backup> createBackup(Backup::Reason reason) const override;
    Result<> saveBackupAs(const QString &path) const override;
    Result<> setMirrorDirectory(const QString &path) const override;
    [[nodiscard]] BackupStatus getStatus() const override;
    [[nodiscard]] QList<Backup> listBackups() const override;
    Result<> verifyDatabase() const override;
    Result<BackupContents> verifyBackup(const QString &path) const override;
    Result<std::unique_ptr<Store>> openBackup(const QString &path) const override;
    Result<RestoreResult> restoreBackup(const RestoreRequest &request) const override;
    Result<RestoreResult> restoreCopy(const QString &path, const QString &directory,
                                      const QString &actor) const override;
    Result<> replaceOriginal() const override;
    [[nodiscard]] const BackupLockNotifier &getLockNotifier() const override
    {
        return m_lockNotifier;
    }

    /// Backs up @p database, which still has an older schema.
    Result<> createPreUpgradeBackup(sqlite::Database &database) const;

private:
    using Operation = std::function<Result<>(BackupMetadata &)>;

    /// Runs @p operation under the backup lock, and saves its changes to the metadata even if it
    /// fails.
    Result<> runWithLock(std::chrono::milliseconds timeout, const Operation &operation) const;
    Result<> acquireLock(QLockFile &lock, std::chrono::milliseconds timeout) const;
    /// Five times the database's lock timeout, since a backup takes longer than a transaction.
    [[nodiscard]] std::chrono::milliseconds getLockTimeout() const;
    Result<> rejectLiveDatabaseFile(const QString &path) const;

    const LocalDataDirectory &m_dataDirectory;
    BackupDirectory m_backupDirectory;
    mutable BackupLockNotifier m_lockNotifier;
};

} // namespace daymark::backup
