#include "storage/backup/LocalBackups.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "storage/backup/BackupFile.h"
#include "storage/backup/BackupManager.h"
#include "storage/backup/BackupOrder.h"
#include "storage/backup/DirectoryWithBackups.h"
#include "storage/backup/MissingScans.h"
#include "storage/backup/Restorer.h"
#include "storage/backup/TemporaryDatabase.h"
#include "storage/location/Attachment.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QStorageInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::backup {

namespace {

constexpr auto backupMaintenanceInterval = 1h;
constexpr qint64 minFreeDiskBytes = 500'000'000;
constexpr QFile::Permissions backupDirectoryPermissions =
    QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;

Error makeInvalidMirrorError(const QString &messageTemplate, const QString &path)
{
    return {Error::Kind::Invalid, messageTemplate.arg(QDir::toNativeSeparators(path)),
            ErrorField::Directory};
}

/// Creates the site's subdirectory in @p selectedPath, unless @p selectedPath is that subdirectory.
Result<QString> createMirrorDirectory(const QString &selectedPath, const QString &dataDirectory,
                                      const QString &siteId)
{
    const QFileInfo directoryInfo(selectedPath);
    if (!directoryInfo.isDir())
        return makeFailure(makeInvalidMirrorError(
            Tr::tr("There is no folder %1. Choose one that exists."), selectedPath));
    if ((directoryInfo.canonicalFilePath() + u'/')
            .startsWith(QFileInfo(dataDirectory).canonicalFilePath() + u'/')) {
        return makeFailure(makeInvalidMirrorError(
            Tr::tr("%1 is in the data folder. Choose one on another disk."), selectedPath));
    }
    const QString name = "daymark-"_L1 + QString::fromLatin1(siteId.toUtf8().toPercentEncoding());
    const QDir parent(directoryInfo.absoluteFilePath());
    QString path = parent.dirName() == name ? parent.path() : parent.filePath(name);
    QDir().mkdir(path, backupDirectoryPermissions);
    if (!QTemporaryDir(path + "/.probe"_L1).isValid()) {
        return makeFailure(makeInvalidMirrorError(
            Tr::tr("Daymark may not write to %1. Check its permissions, or choose another."),
            selectedPath));
    }
    return path;
}

} // namespace

LocalBackups::LocalBackups(const LocalDataDirectory &dataDirectory)
    : m_dataDirectory(dataDirectory)
    , m_backupDirectory(
          sqlite::ErasureList::forDatabase(dataDirectory.getDatabasePath()).getDirectory())
{}

Result<> LocalBackups::runWithLock(std::chrono::milliseconds timeout,
                                   const Operation &operation) const
{
    if (sqlite::isRootOnForeignDatabase(m_dataDirectory.getDatabasePath())) {
        return makeFailure(
            Error::Kind::Denied,
            Tr::tr("The site belongs to the user %1, who could not read backups that root "
                   "makes. Run this with “sudo -u %1”.")
                .arg(QFileInfo(m_dataDirectory.getDatabasePath()).owner()));
    }
    QDir().mkdir(m_backupDirectory.getPath(), backupDirectoryPermissions);
    QLockFile lock(m_backupDirectory.getPath() + "/.lock"_L1);
    DAYMARK_CHECK(acquireLock(lock, timeout));
    TemporaryDatabase::removeOrphanedDirectories(m_backupDirectory.getPath());
    const Result<BackupMetadata> previousMetadata =
        BackupMetadata::loadMetadata(m_dataDirectory.getPath());
    DAYMARK_CHECK(previousMetadata);
    BackupMetadata metadata = *previousMetadata;
    const Result<> outcome = operation(metadata);
    const Result<> saved = metadata == *previousMetadata
                               ? Result<>()
                               : metadata.saveMetadata(m_dataDirectory.getPath());
    return outcome ? saved : outcome;
}

std::chrono::milliseconds LocalBackups::getLockTimeout() const
{
    return 5 * m_dataDirectory.getLockTimeout();
}

Result<> LocalBackups::acquireLock(QLockFile &lock, std::chrono::milliseconds timeout) const
{
    const QDeadlineTimer deadline(timeout);
    const qint64 noticeIntervalMs = std::min<qint64>(2000, timeout.count() / 2 + 1);
    while (!lock.tryLock(static_cast<int>(std::min(noticeIntervalMs, deadline.remainingTime())))) {
        if (lock.error() != QLockFile::LockFailedError)
            return makeFailure(
                makeFileWriteError(m_backupDirectory.getPath(), Tr::tr("it is read-only or full")));
        qint64 processId = 0;
        const QString process =
            lock.getLockInfo(&processId, nullptr, nullptr) ? QString::number(processId) : u"?"_s;
        if (deadline.hasExpired()) {
            return makeFailure(
                Error::Kind::Locked,
                Tr::tr("Another Daymark (process %1) is still at work on the backups. Try "
                       "again in a moment, or end that process if it is stuck.")
                    .arg(process));
        }
        emit m_lockNotifier.lockWaitStarted(
            Tr::tr("Waiting for another Daymark (process %1) to finish its work on the backups…")
                .arg(process));
    }
    return {};
}

Result<> LocalBackups::replaceOriginal() const
{
    const Attachment attachment(m_dataDirectory.getPath());
    if (!attachment.isDetached())
        return {};
    return runWithLock(getLockTimeout(), [&](BackupMetadata &metadata) {
        metadata.lastMaintenanceTime
            .reset(); // The mirror directory lacks recent backups and erasures.
        return attachment.attachDirectory();
    });
}

Backups::DueMaintenance LocalBackups::getDueMaintenance() const
{
    const Result<BackupMetadata> metadata = BackupMetadata::loadMetadata(m_dataDirectory.getPath());
    if (!metadata || !QFile::exists(m_dataDirectory.getDatabasePath())
        || sqlite::isRootOnForeignDatabase(m_dataDirectory.getDatabasePath()))
        return DueMaintenance::None;
    if (!metadata->lastMaintenanceTime)
        return DueMaintenance::Initial;
    if (metadata->erasureListSizeAtPurge != m_backupDirectory.getErasureList().getFileSize())
        return DueMaintenance::Erasures;
    return abs(m_dataDirectory.getClock().getCurrentTime() - *metadata->lastMaintenanceTime)
                   >= backupMaintenanceInterval
               ? DueMaintenance::Routine
               : DueMaintenance::None;
}

Result<> LocalBackups::runMaintenance(MaintenanceScope scope) const
{
    const bool isFullMaintenance = scope == MaintenanceScope::All;
    const auto runMaintenancePass = [&](BackupMetadata &metadata) -> Result<> {
        if (isFullMaintenance) {
            // Saved immediately, so that concurrent commands do not request the same maintenance.
            metadata.lastMaintenanceTime = m_dataDirectory.getClock().getCurrentTime();
            DAYMARK_CHECK(metadata.saveMetadata(m_dataDirectory.getPath()));
        }
        const Result<BackupManager> manager =
            BackupManager::openManager(m_dataDirectory, m_backupDirectory, metadata);
        Result<> primaryResult = manager.map([](const BackupManager &) {});
        Result<> mirrorResult;
        if (manager) {
            Attachment(m_dataDirectory.getPath()).markDatabase(manager->getStore());
            // If this fails, the next run tries again.
            std::ignore =
                recoverConcurrentlyScannedMembers(manager->getStore(), m_backupDirectory.getPath(),
                                                  m_dataDirectory.getClock().getCurrentTime());
            if (isFullMaintenance) {
                manager->maintainDatabase(m_dataDirectory.getClock());
                primaryResult = manager->createDailyBackupIfMissing();
            }
            if (const Result<> purged = manager->purgeErasedMembers(); primaryResult)
                primaryResult = purged;
            mirrorResult = manager->updateMirror();
        } else {
            // Otherwise every check-in would request maintenance again.
            metadata.erasureListSizeAtPurge = m_backupDirectory.getErasureList().getFileSize();
        }
        purgeSetAsideDatabases(m_dataDirectory, m_backupDirectory, metadata);
        if (isFullMaintenance || !primaryResult)
            metadata.errorMessage = primaryResult ? QString() : primaryResult.error().message;
        return primaryResult ? mirrorResult : primaryResult;
    };
    return runWithLock(isFullMaintenance ? 0ms : getLockTimeout(), [&](BackupMetadata &metadata) {
        Result<> outcome = runMaintenancePass(metadata);
        while (outcome
               && metadata.erasureListSizeAtPurge
                      != m_backupDirectory.getErasureList().getFileSize())
            outcome = runMaintenancePass(metadata);
        return outcome;
    });
}

void LocalBackups::recordServerAddress() const
{
    std::ignore = runWithLock(5s, [this](BackupMetadata &metadata) {
        return BackupManager::openManager(m_dataDirectory, m_backupDirectory, metadata)
            .map([](const BackupManager &) {});
    });
}

Result<Backup> LocalBackups::createBackup(Backup::Reason reason) const
{
    Result<Backup> backupResult;
    DAYMARK_CHECK(runWithLock(getLockTimeout(), [&](BackupMetadata &metadata) -> Result<> {
        const Result<BackupManager> manager =
            BackupManager::openManager(m_dataDirectory, m_backupDirectory, metadata);
        DAYMARK_CHECK(manager);
        DAYMARK_CHECK(manager->getStore().compactJournal());
        backupResult = manager->createBackup(reason);
        DAYMARK_CHECK(backupResult);
        std::ignore = manager->updateMirror(); // getStatus() reports a failure.
        return {};
    }));
    return backupResult;
}

/// Takes no lock, since the caller that opened the database may already hold it.
Result<> LocalBackups::createPreUpgradeBackup(sqlite::Database &database) const
{
    QDir().mkdir(m_backupDirectory.getPath(), backupDirectoryPermissions);
    DAYMARK_CHECK(writeDatabaseBackup(
        database, m_backupDirectory.planNextBackup(Backup::Reason::BeforeUpgrade,
                                                   m_dataDirectory.getClock().getCurrentTime())));
    return {};
}

Result<> LocalBackups::saveBackupAs(const QString &path) const
{
    DAYMARK_CHECK(rejectLiveDatabaseFile(path));
    const QFileInfo target(path);
    if (target.exists() && (!target.isFile() || (target.size() > 0 && !hasBackupTrailer(path)))) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("%1 exists, and is not a backup. Choose another name for the file.")
                .arg(QDir::toNativeSeparators(path)));
    }
    BackupMetadata unusedMetadata;
    const Result<BackupManager> manager =
        BackupManager::openManager(m_dataDirectory, m_backupDirectory, unusedMetadata);
    DAYMARK_CHECK(manager);
    // The backup must proceed even if the disk is full or read-only.
    std::ignore = manager->getStore().compactJournal();
    TemporaryDatabase::removeOrphanedDirectories(target.absolutePath());
    const Result<TemporaryDatabase> temporaryDatabase = TemporaryDatabase::fromDatabase(
        manager->getDatabase(), target.absolutePath(), m_dataDirectory.getClock().getCurrentTime());
    DAYMARK_CHECK(temporaryDatabase);
    return temporaryDatabase->saveAsBackup(path);
}

Result<> LocalBackups::setMirrorDirectory(const QString &path) const
{
    return runWithLock(getLockTimeout(), [&](BackupMetadata &metadata) -> Result<> {
        const Result<BackupManager> manager =
            BackupManager::openManager(m_dataDirectory, m_backupDirectory, metadata);
        DAYMARK_CHECK(manager);
        if (!path.isEmpty())
            DAYMARK_CHECK(Attachment(m_dataDirectory.getPath()).requireAttached());
        const Result<QString> mirrorPath =
            path.isEmpty()
                ? QString()
                : createMirrorDirectory(path, m_dataDirectory.getPath(), manager->getSiteId());
        DAYMARK_CHECK(mirrorPath);
        if (!mirrorPath->isEmpty()) {
            DAYMARK_CHECK(manager->getStore().compactJournal());
            DAYMARK_CHECK(manager->createBackup(Backup::Reason::Requested));
        }
        const BackupMetadata previousMetadata = metadata;
        if (!metadata.mirrorDirectory.isEmpty())
            metadata.formerMirrorDirectories.append(metadata.mirrorDirectory);
        metadata.formerMirrorDirectories.removeAll(*mirrorPath);
        metadata.mirrorDirectory = *mirrorPath;
        metadata.isMirrorOnSameDisk = QStorageInfo(*mirrorPath).device()
                                      == QStorageInfo(m_backupDirectory.getPath()).device();
        Result<> copied = manager->updateMirror();
        if (!copied)
            metadata = previousMetadata;
        return copied;
    });
}

BackupStatus LocalBackups::getStatus() const
{
    const Result<BackupMetadata> loaded = BackupMetadata::loadMetadata(m_dataDirectory.getPath());
    const BackupMetadata metadata =
        loaded ? *loaded : BackupMetadata{.errorMessage = loaded.error().message};
    BackupStatus status{
        .directory = m_backupDirectory.getPath(),
        .mirrorDirectory = metadata.mirrorDirectory,
        .isMirrorOnSameDisk = metadata.isMirrorOnSameDisk && !metadata.mirrorDirectory.isEmpty(),
        .errorMessage = metadata.errorMessage,
        .mirrorErrorMessage = metadata.mirrorErrorMessage,
        .freeBytes = QStorageInfo(m_dataDirectory.getPath()).bytesAvailable(),
        .requiredFreeBytes =
            minFreeDiskBytes + 3 * QFileInfo(m_dataDirectory.getDatabasePath()).size()};
    status.isDetached = Attachment(m_dataDirectory.getPath()).isDetached();
    if (const QList<Backup> primaryBackups = m_backupDirectory.listBackups();
        !primaryBackups.isEmpty())
        status.newestBackupTime = primaryBackups.first().createdAt;
    if (const QDir quarantineDirectory(getQuarantineDirectory(m_dataDirectory));
        !quarantineDirectory.isEmpty()) {
        status.quarantineDirectory = quarantineDirectory.path();
        status.hasErasedMembersInQuarantine =
            m_backupDirectory.getErasureList().getFileSize() > metadata.erasureListSizeAtQuarantine;
    }
    return status;
}

QList<Backup> LocalBackups::listBackups() const
{
    QList<Backup> backups = m_backupDirectory.listBackups();
    if (const QString mirrorPath = BackupMetadata::loadMetadata(m_dataDirectory.getPath())
                                       .value_or(BackupMetadata())
                                       .mirrorDirectory;
        !mirrorPath.isEmpty()) {
        for (const QList copies = BackupDirectory(mirrorPath).listBackups();
             const Backup &copy : copies)
            backups.emplace_back(copy).isInMirrorDirectory = true;
        // The mirror directory's sort order is stale if it was unplugged.
        BackupOrder order(mirrorPath);
        order.mergeFrom(BackupOrder(m_backupDirectory.getPath()));
        order.sortBackups(backups);
    }
    return backups;
}

Result<> LocalBackups::verifyDatabase() const
{
    Result<std::unique_ptr<sqlite::Database>> opened = m_dataDirectory.openDatabase();
    DAYMARK_CHECK(opened);
    sqlite::Database &database = **opened;
    sqlite::SqliteStore store(std::move(*opened));
    return checkSite(database, store);
}

/// Closing one of the live database's files would also release this process's locks on it.
Result<> LocalBackups::rejectLiveDatabaseFile(const QString &path) const
{
    const QFileInfo file(path);
    const QString canonicalPath = file.exists()
                                      ? file.canonicalFilePath()
                                      : file.dir().canonicalPath() + u'/' + file.fileName();
    const QFileInfo liveDatabaseFile(m_dataDirectory.getDatabasePath());
    if (!canonicalPath.startsWith(liveDatabaseFile.dir().canonicalPath() + u'/'
                                  + liveDatabaseFile.fileName()))
        return {};
    return makeFailure(Error::Kind::Refused,
                       Tr::tr("%1 belongs to the live database. Choose another file.")
                           .arg(QDir::toNativeSeparators(path)));
}

Result<BackupContents> LocalBackups::verifyBackup(const QString &path) const
{
    DAYMARK_CHECK(rejectLiveDatabaseFile(path));
    return verifyBackupFile(path);
}

Result<std::unique_ptr<Store>> LocalBackups::openBackup(const QString &path) const
{
    DAYMARK_CHECK(rejectLiveDatabaseFile(path));
    return openBackupFile(path);
}

Result<RestoreResult> LocalBackups::restoreBackup(const RestoreRequest &request) const
{
    const Result<BackupContents> contents = verifyBackup(request.path);
    DAYMARK_CHECK(contents);
    if (m_dataDirectory.requireEmpty()) {
        if (request.isDryRun)
            return RestoreResult{*contents};
        DAYMARK_CHECK(m_dataDirectory.prepareDirectory());
    }
    Result<RestoreResult> restored;
    DAYMARK_CHECK(runWithLock(getLockTimeout(), [&](BackupMetadata &metadata) -> Result<> {
        restored = restoreIntoDirectory(m_dataDirectory, *this, m_backupDirectory, metadata,
                                        request, *contents);
        DAYMARK_CHECK(restored);
        if (!request.isDryRun) {
            metadata.errorMessage.clear();
            metadata.lastMaintenanceTime.reset();
        }
        return {};
    }));
    return restored;
}

Result<RestoreResult> LocalBackups::restoreCopy(const QString &path, const QString &directory,
                                                const QString &actor) const
{
    DAYMARK_CHECK(rejectLiveDatabaseFile(path));
    const DirectoryWithBackups target(directory, m_dataDirectory.getClock());
    DAYMARK_CHECK(target.directory.requireEmpty());
    return target.backups.restoreBackup(
        {.path = path,
         .actor = actor,
         .overwritePolicy = RestoreRequest::OverwritePolicy::EmptyDirectory,
         .erasureDirectory = m_backupDirectory.getPath()});
}

} // namespace daymark::backup
