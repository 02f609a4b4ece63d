#include "storage/backup/BackupManager.h"

#include "models/checkin/Attempts.h"
#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/store/SiteRecords.h"
#include "storage/backup/TemporaryDatabase.h"
#include "storage/location/Attachment.h"
#include "storage/sharing/Settings.h"
#include "storage/site/LocalDataDirectory.h"
#include "storage/sqlite/queries/NameIndexUpgrade.h"

#include <QStorageInfo>

using namespace std::chrono_literals;

namespace daymark::backup {

namespace {

constexpr qint64 reservedCheckInBytes = 32'000'000;

QVariantMap readServerLocalValues(sqlite::BackupTransaction &transaction)
{
    QVariantMap values;
    if (transaction.isShared()) {
        using namespace sync::local;
        for (const QString name : {url, caCertificates, siteId, partitions, peers})
            values.insert(name, transaction.getLocalValue(name));
    }
    return values;
}

} // namespace

Result<Backup> writeDatabaseBackup(sqlite::Database &database, Backup backup)
{
    const QString directory = QFileInfo(backup.path).path();
    const qint64 requiredBytes =
        2 * QFileInfo(database.getFilePath()).size() + reservedCheckInBytes;
    if (const qint64 freeBytes = QStorageInfo(directory).bytesAvailable();
        freeBytes >= 0 && freeBytes < requiredBytes) {
        return makeFailure(
            Error::Kind::DiskFull,
            Tr::tr("The disk that holds %1 has no room for a backup. Free some space on "
                   "it.")
                .arg(QDir::toNativeSeparators(directory)));
    }
    const Result<TemporaryDatabase> temporaryDatabase =
        TemporaryDatabase::fromDatabase(database, directory, backup.createdAt);
    DAYMARK_CHECK(temporaryDatabase);
    DAYMARK_CHECK(BackupDirectory(directory).recordAllMadeBefore(backup.createdAt));
    DAYMARK_CHECK(temporaryDatabase->saveAsBackup(backup.path));
    backup.sizeBytes = QFileInfo(backup.path).size();
    return backup;
}

Result<BackupManager> BackupManager::openManager(const LocalDataDirectory &dataDirectory,
                                                 const BackupDirectory &backupDirectory,
                                                 BackupMetadata &metadata)
{
    Result<std::unique_ptr<sqlite::Database>> database = dataDirectory.openDatabase();
    DAYMARK_CHECK(database);
    BackupManager manager(backupDirectory, metadata);
    manager.m_isDetached = Attachment(dataDirectory.getPath()).isDetached();
    manager.m_database = database->get();
    manager.m_store = std::make_unique<sqlite::SqliteStore>(std::move(*database));

    // A backup that a wrong clock dated years ahead would count as the newest until then.
    const Result<ClockStatus> clock = checkClock({*manager.m_store, dataDirectory.getClock()});
    DAYMARK_CHECK(clock);
    manager.m_now = clock->isTrusted ? clock->now : clock->lastTrustedTime.value_or(clock->now);
    if (const QList<Backup> backups = backupDirectory.listBackups();
        !clock->isTrusted && !backups.isEmpty())
        manager.m_now = std::max(manager.m_now, backups.first().createdAt);

    DAYMARK_CHECK(manager.m_store->readAs<sqlite::BackupTransaction>(
        [&](sqlite::BackupTransaction &transaction) -> Result<> {
            manager.m_site = transaction.getSite();
            manager.m_siteId = readSiteId(transaction);
            metadata.serverValues = readServerLocalValues(transaction);
            return {};
        }));
    return manager;
}

Result<Backup> BackupManager::createBackup(Backup::Reason reason) const
{
    Result<Backup> backupResult =
        writeDatabaseBackup(*m_database, m_backupDirectory.planNextBackup(reason, m_now));
    DAYMARK_CHECK(backupResult);
    m_metadata.errorMessage.clear();
    m_backupDirectory.rotateBackups(m_site);
    return backupResult;
}

Result<> BackupManager::createDailyBackupIfMissing() const
{
    QList<Backup> dailyBackups = m_backupDirectory.listBackups();
    dailyBackups.removeIf(
        [](const Backup &backup) { return backup.reason != Backup::Reason::Daily; });
    // A new site is populated on its first day, so its only backup is renewed every hour.
    const auto isFresh = [&](const Backup &backup) {
        return backup.sortTime == backup.createdAt
               && m_site.toDay(backup.createdAt) == m_site.toDay(m_now)
               && (dailyBackups.size() > 1 || abs(m_now - backup.createdAt) < 1h);
    };
    // A backup that is dated in the future sorts as the newest until another is created.
    const bool isNewestInFuture = m_backupDirectory.listBackups().value(0).sortTime > m_now + 1h;
    if (!isNewestInFuture && std::ranges::any_of(std::as_const(dailyBackups), isFresh))
        return {};
    // A backup without the last few check-ins is better than none.
    std::ignore = m_store->compactJournal();
    DAYMARK_CHECK(writeDatabaseBackup(
        *m_database, m_backupDirectory.planNextBackup(Backup::Reason::Daily, m_now)));
    // A corrupt backup must not displace a valid one in the rotation.
    m_backupDirectory.removeCorruptBackups();
    m_backupDirectory.rotateBackups(m_site);
    return {};
}

void BackupManager::maintainDatabase(const Clock &clock) const
{
    std::ignore = expireFailedScans({*m_store, clock});
    std::ignore = sqlite::upgradeNameIndex(*m_store);
}

Result<> BackupManager::purgeErasedMembers() const
{
    const Result<> listUpdateResult =
        m_backupDirectory.getErasureList().syncFromDatabase(*m_database);
    m_metadata.erasureListSizeAtPurge = m_backupDirectory.getErasureList().getFileSize();
    DAYMARK_CHECK(listUpdateResult);
    return m_backupDirectory.purgeErasedMembers({}, m_backupDirectory.getPath());
}

Result<> BackupManager::updateMirror() const
{
    if (m_isDetached)
        return {};
    purgeFormerMirrors();
    Result<> updated = m_metadata.mirrorDirectory.isEmpty() ? Result<>() : syncMirrorDirectory();
    m_metadata.mirrorErrorMessage = updated ? QString() : updated.error().message;
    return updated;
}

/// A directory that is unplugged or read-only is tried again on every run.
void BackupManager::purgeFormerMirrors() const
{
    for (const QString &directory : std::as_const(m_metadata.formerMirrorDirectories)) {
        if (const Result<sqlite::ErasedIds> erased = m_backupDirectory.getErasureList().readIds();
            erased && QFileInfo(directory).isDir())
            std::ignore =
                BackupDirectory(directory).purgeErasedMembers(*erased, m_backupDirectory.getPath());
    }
}

Result<> BackupManager::syncMirrorDirectory() const
{
    const BackupDirectory mirrorDirectory(m_metadata.mirrorDirectory);
    // Recreating it would put it on the local disk, under the mirror disk's mount point.
    if (!QFileInfo(mirrorDirectory.getPath()).isDir()) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("The second folder %1 is not there. Plug in its disk, or choose another.")
                .arg(QDir::toNativeSeparators(mirrorDirectory.getPath())));
    }
    const Result<sqlite::ErasedIds> erased = m_backupDirectory.getErasureList().readIds();
    DAYMARK_CHECK(erased);
    Result<> copied = mirrorDirectory.copyOrderFrom(m_backupDirectory, m_now);
    if (copied)
        copied = mirrorDirectory.copyBackupsFrom(m_backupDirectory, m_site);
    if (copied)
        mirrorDirectory.rotateBackups(m_site);
    DAYMARK_CHECK(mirrorDirectory.purgeErasedMembers(*erased, m_backupDirectory.getPath()));
    return copied;
}

} // namespace daymark::backup
