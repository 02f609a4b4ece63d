#pragma once

#include "models/backup/RestoreSummary.h"
#include "models/store/Store.h"

namespace daymark {

class BackupLockNotifier;

/// One of the managed backups of a data directory.
struct Backup
{
    enum class Reason { Daily, Requested, BeforeImport, BeforeRestore, BeforeUpgrade };

    QString path;
    Instant createdAt;
    Reason reason = Reason::Daily;
    qint64 sizeBytes = 0;
    bool isInMirrorDirectory = false;
    Instant
        sortTime; ///< Orders backups by creation. Earlier than `createdAt` if the clock was ahead.
};

/// Returns the key used in file names and on the command line, such as "before-import".
[[nodiscard]] QString getBackupReasonKey(Backup::Reason reason);
/// Returns the translated display label, such as "Before an import".
[[nodiscard]] QString getBackupReasonLabel(Backup::Reason reason);

/// A summary of a verified backup file.
struct BackupContents
{
    QString path;
    QDateTime createdAt; ///< In the time zone of the backup's site.
    QString siteName;
    int memberCount = 0;
    bool hasAdmin = false;
};

struct BackupStatus
{
    QString directory;
    QString mirrorDirectory; ///< Empty for none.
    bool isMirrorOnSameDisk = false;
    std::optional<Instant> newestBackupTime;
    QString errorMessage; ///< The error of the last attempt, if it failed.
    QString mirrorErrorMessage;
    qint64 freeBytes = 0;
    qint64 requiredFreeBytes = 0; ///< The free space that check-ins and backups require.
    /// The directory of damaged databases, if there are any.
    QString quarantineDirectory;
    /// The damaged databases still contain a member who was erased later.
    bool hasErasedMembersInQuarantine = false;
    bool isDetached = false; ///< The data directory is a copy that has not replaced its original.
};

struct RestoreRequest
{
    /// The existing data that the restore may replace. In any other state it is refused.
    enum class OverwritePolicy { EmptyDirectory, DamagedDatabase, Any };

    QString path;
    QString actor;
    OverwritePolicy overwritePolicy = OverwritePolicy::Any;
    /// Called with the backup's store before anything changes. An error aborts the restore.
    std::function<Result<>(Store &)> approveRestore;
    bool isDryRun = false;    ///< Returns the result without changing anything.
    QString erasureDirectory; ///< Another directory whose list of erasures applies, if any.
};

struct RestoreResult
{
    BackupContents contents;
    bool isMerged = false; ///< Merged into a shared site, whose later changes are all kept.
    QString serverUrl;     ///< Empty unless the site is shared.
    /// The path of the replaced data: a backup, or the damaged database.
    QString previousDataPath;
    /// Set unless the backup is merged, or the directory has no readable data of the backup's site.
    std::optional<RestoreSummary> summary;
    bool replacesOtherSite = false;
    bool hasSetAsideDatabase = false;
    bool isDetached = false; ///< As in BackupStatus, after the restore.
};

/// The backups of one data directory. Thread-safe; calls block on disk I/O.
class Backups
{
public:
    enum class DueMaintenance {
        None,
        Initial,  ///< Maintenance has never run on this data directory.
        Erasures, ///< The backups still contain an erased member.
        Routine,
    };
    enum class MaintenanceScope {
        Erasures, ///< Waits if another process or thread holds the backup lock.
        All,      ///< Skips the run if another process or thread holds the backup lock.
    };

    virtual ~Backups() = default;

    /// Opens no database, so it is cheap enough to call after every check-in.
    [[nodiscard]] virtual DueMaintenance getDueMaintenance() const = 0;
    /// Purges erased members from the backups. With MaintenanceScope::All, also creates the daily
    /// backup if it is missing, rotates old backups and updates the mirror directory.
    virtual Result<> runMaintenance(MaintenanceScope scope) const = 0;
    /// Records whether and where the site is shared, for restoring a backup that predates that
    /// state. On failure, runMaintenance() retries later.
    virtual void recordServerAddress() const = 0;

    /// Creates a verified backup that is subject to rotation.
    virtual Result<Backup> createBackup(Backup::Reason reason) const = 0;
    /// Creates an unmanaged backup at @p path. Overwrites an existing file only if it is a backup.
    virtual Result<> saveBackupAs(const QString &path) const = 0;
    /// Sets the mirror directory and copies the backups to it immediately. An empty @p path
    /// disables mirroring.
    virtual Result<> setMirrorDirectory(const QString &path) const = 0;

    /// Does not access the mirror directory, which may be slow to respond.
    [[nodiscard]] virtual BackupStatus getStatus() const = 0;
    /// Returns the backups of both directories, newest first.
    [[nodiscard]] virtual QList<Backup> listBackups() const = 0;

    /// Verifies the entire live database.
    virtual Result<> verifyDatabase() const = 0;
    /// Verifies the entire backup file at @p path, which need not be a managed backup.
    virtual Result<BackupContents> verifyBackup(const QString &path) const = 0;
    /// Verifies the backup file at @p path, and opens it read-only.
    virtual Result<std::unique_ptr<Store>> openBackup(const QString &path) const = 0;

    /// Safe while other programs have the data directory open. Erased members stay erased. Reverts
    /// edits and keeps facts, as storage/backup/RestorePolicy.h classifies them.
    virtual Result<RestoreResult> restoreBackup(const RestoreRequest &request) const = 0;
    /// Restores the exact state of the backup @p path into @p directory, which must hold no site.
    /// This directory's erasures apply.
    virtual Result<RestoreResult> restoreCopy(const QString &path, const QString &directory,
                                              const QString &actor) const = 0;

    /// Ends the detachment of a copied data directory. Does nothing to one that is attached.
    virtual Result<> replaceOriginal() const = 0;

    [[nodiscard]] virtual const BackupLockNotifier &getLockNotifier() const = 0;

    /// Fails with Error::Kind::NotFound if no backup passes verification.
    Result<BackupContents> findNewestValidBackup() const;
};

} // namespace daymark
