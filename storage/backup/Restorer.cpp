#include "storage/backup/Restorer.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/store/SiteRecords.h"
#include "storage/backup/BackupManager.h"
#include "storage/backup/FactMerger.h"
#include "storage/backup/MissingScans.h"
#include "storage/backup/Restore.h"
#include "storage/location/Attachment.h"
#include "storage/sharing/PendingSpend.h"
#include "storage/sharing/Settings.h"
#include "storage/site/LocalDataDirectory.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

using sqlite::BackupTransaction;

struct Restorer
{
    const LocalDataDirectory &dataDirectory;
    const Backups &backups;
    const BackupDirectory &backupDirectory;
    BackupMetadata &metadata;
    const RestoreRequest &request;
    const TemporaryDatabase &temporaryDatabase;
    RestoreResult result;

    Result<> runRestore();
    Result<sqlite::ErasedIds> readKnownErasures() const;
    Result<> editTemporaryDatabase(const std::function<Result<>(BackupTransaction &)> &edit) const;
    void writeRestoreAuditEntry(Writer &writer) const;
    void resumeSharing(BackupTransaction &transaction);
    /// Merges the facts of @p source into the temporary database atomically. Returns std::nullopt
    /// if @p source is another site.
    Result<std::optional<RestoreSummary>> mergeFactsFrom(sqlite::SqliteStore &source) const;
    /// Calls mergeFactsFrom(), and records its result in `restored`.
    Result<> keepFactsFrom(sqlite::SqliteStore &source);
    void salvageFacts();

    Result<> restoreIntoNewFile(bool isDamaged);
    Result<> restoreOverLocalSite(const BackupManager &manager);
    Result<> mergeIntoSharedSite(const BackupManager &manager);
};

Result<> Restorer::runRestore()
{
    using OverwritePolicy = RestoreRequest::OverwritePolicy;
    if (request.overwritePolicy == OverwritePolicy::EmptyDirectory)
        DAYMARK_CHECK(dataDirectory.requireEmpty());
    if (request.approveRestore) {
        const Result<std::unique_ptr<sqlite::SqliteStore>> store = temporaryDatabase.openStore();
        DAYMARK_CHECK(store);
        DAYMARK_CHECK(request.approveRestore(**store));
    }

    std::optional<Error> databaseError;
    if (const Result<BackupManager> manager =
            BackupManager::openManager(dataDirectory, backupDirectory, metadata)) {
        // Also for a corrupt database, as far as it is readable.
        const Result<> listUpdateResult =
            backupDirectory.getErasureList().syncFromDatabase(manager->getDatabase());
        const Result<> siteCheck = checkSite(manager->getDatabase(), manager->getStore());
        if (siteCheck && request.overwritePolicy != OverwritePolicy::Any) {
            return makeFailure(Error::Kind::Refused,
                               Tr::tr("The database is not damaged. Sign in to restore a backup."));
        }
        if (siteCheck) {
            DAYMARK_CHECK(listUpdateResult);
            return metadata.serverValues->isEmpty() ? restoreOverLocalSite(*manager)
                                                    : mergeIntoSharedSite(*manager);
        }
        databaseError = siteCheck.error();
    } else {
        databaseError = manager.error();
    }
    if (databaseError->kind != Error::Kind::Damaged && databaseError->kind != Error::Kind::NoSite)
        return makeFailure(*databaseError);
    return restoreIntoNewFile(databaseError->kind == Error::Kind::Damaged);
}

/// On a new machine, the erasure list beside the backup is the only one available.
Result<sqlite::ErasedIds> Restorer::readKnownErasures() const
{
    QStringList directories{backupDirectory.getPath(), QFileInfo(request.path).path(),
                            metadata.mirrorDirectory, request.erasureDirectory};
    directories.removeAll(QString());
    sqlite::ErasedIds ids;
    for (const QString &directory : std::as_const(directories)) {
        const Result<sqlite::ErasedIds> listedIds = sqlite::ErasureList(directory).readIds();
        DAYMARK_CHECK(listedIds);
        ids.insert(listedIds->begin(), listedIds->end());
    }
    return ids;
}

/// Applies the erasures and @p edit, and prepares the temporary database to become the live one.
Result<>
Restorer::editTemporaryDatabase(const std::function<Result<>(BackupTransaction &)> &edit) const
{
    const Result<sqlite::ErasedIds> erased = readKnownErasures();
    DAYMARK_CHECK(erased);
    DAYMARK_CHECK(temporaryDatabase.eraseMembers(*erased));
    const Result<std::unique_ptr<sqlite::SqliteStore>> store = temporaryDatabase.openStore();
    DAYMARK_CHECK(store);
    DAYMARK_CHECK((*store)->compactJournal());
    return (*store)->writeAs<BackupTransaction>([&](BackupTransaction &transaction) {
        // The age of the backup must not make the clock untrusted.
        if (dataDirectory.getClock().getCurrentTime() >= temporaryDatabase.getCreationTime())
            saveTrustedTime(transaction, dataDirectory.getClock());
        sync::discardPendingReversal(
            transaction); // The outcome of a spend that was pending in the backup is already known.
        return edit(transaction);
    });
}

void Restorer::writeRestoreAuditEntry(Writer &writer) const
{
    writeAuditEntry(
        writer, dataDirectory.getClock(), request.actor,
        {AuditCode::BackupRestored, {result.contents.createdAt.toString(u"yyyy-MM-dd HH:mm")}});
}

/// The server that the metadata last recorded takes precedence over the one in the backup.
void Restorer::resumeSharing(BackupTransaction &transaction)
{
    if (metadata.serverValues) {
        const bool wasShared =
            metadata.serverValues->value(sync::local::siteId) == readSiteId(transaction);
        sync::Settings::clearSettings(transaction);
        if (!wasShared)
            return;
        transaction.setShared(true);
        for (const auto &[name, value] : metadata.serverValues->asKeyValueRange())
            transaction.setLocalValue(name, value.toString());
    }
    if (transaction.isShared())
        sync::scheduleFullMerge(transaction);
    result.serverUrl = transaction.getLocalValue(sync::local::url);
}

Result<std::optional<RestoreSummary>> Restorer::mergeFactsFrom(sqlite::SqliteStore &source) const
{
    using Summary = std::optional<RestoreSummary>;
    const Result<std::unique_ptr<sqlite::SqliteStore>> store = temporaryDatabase.openStore();
    DAYMARK_CHECK(store);
    return (*store)->writeAs<BackupTransaction>([&](BackupTransaction &backup) {
        backup.foldJournal();
        Result<Summary> summary =
            source.readAs<BackupTransaction>([&](BackupTransaction &current) -> Result<Summary> {
                if (readSiteId(current) != readSiteId(backup))
                    return Summary();
                return mergeFacts(current, backup).map([](const RestoreSummary &merged) {
                    return Summary(merged);
                });
            });
        backup.foldJournal();
        return summary;
    });
}

Result<> Restorer::keepFactsFrom(sqlite::SqliteStore &source)
{
    return mergeFactsFrom(source).map([this](const std::optional<RestoreSummary> &summary) {
        result.summary = summary;
        result.replacesOtherSite = !summary;
    });
}

/// Merges the facts from the damaged database if its records and scans are readable, and otherwise
/// from the newest valid backup.
void Restorer::salvageFacts()
{
    if (Result<std::unique_ptr<sqlite::Database>> database = dataDirectory.openDatabase()) {
        sqlite::SqliteStore damaged(std::move(*database));
        if (keepFactsFrom(damaged))
            return;
    }
    const Result<BackupContents> newest = backups.findNewestValidBackup();
    if (!newest || QFileInfo(newest->path) == QFileInfo(request.path))
        return;
    const Result<TemporaryDatabase> newestBackupCopy =
        TemporaryDatabase::fromBackup(newest->path, backupDirectory.getPath());
    if (!newestBackupCopy
        || (newestBackupCopy->getCreationTime() < temporaryDatabase.getCreationTime()
            && temporaryDatabase.getCreationTime() <= dataDirectory.getClock().getCurrentTime()))
        return;
    if (const Result<std::unique_ptr<sqlite::SqliteStore>> store = newestBackupCopy->openStore())
        std::ignore = keepFactsFrom(**store);
}

Result<> Restorer::restoreIntoNewFile(bool isDamaged)
{
    // Erasures are applied first: applying one deletes the temporary database's unknown scans.
    DAYMARK_CHECK(editTemporaryDatabase([](BackupTransaction &) { return Result<>(); }));
    salvageFacts();
    if (request.isDryRun)
        return {};
    DAYMARK_CHECK(editTemporaryDatabase([this](BackupTransaction &transaction) -> Result<> {
        resumeSharing(transaction);
        writeRestoreAuditEntry(transaction);
        return {};
    }));
    // Before the database is in place, so that a crash cannot leave a copy attached.
    const Attachment attachment(dataDirectory.getPath());
    const bool hadSite =
        isDamaged || metadata.serverValues.has_value() || attachment.hasLocationFile();
    if (!hadSite || result.replacesOtherSite)
        DAYMARK_CHECK(attachment.detachDirectory());
    else if (!attachment.isDetached())
        DAYMARK_CHECK(attachment.attachDirectory());
    if (isDamaged) {
        purgeSetAsideDatabases(dataDirectory, backupDirectory, metadata);
        result.hasSetAsideDatabase = true;
        const QString quarantineRoot = getQuarantineDirectory(dataDirectory);
        if (QDir(quarantineRoot).isEmpty())
            metadata.erasureListSizeAtQuarantine = backupDirectory.getErasureList().getFileSize();
        QDir().mkdir(quarantineRoot, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        for (int number = 1;
             result.previousDataPath.isEmpty() || QFile::exists(result.previousDataPath); ++number)
            result.previousDataPath = quarantineRoot + u'/' + QString::number(number);
    }
    // Otherwise a crash would leave the new quarantine directory with an older erasure count.
    DAYMARK_CHECK(metadata.saveMetadata(dataDirectory.getPath()));
    return installDatabase(temporaryDatabase, dataDirectory.getDatabasePath(),
                           result.previousDataPath);
}

Result<> Restorer::restoreOverLocalSite(const BackupManager &manager)
{
    const Result<sqlite::ErasedIds> appliedErasures = readKnownErasures();
    DAYMARK_CHECK(appliedErasures);
    DAYMARK_CHECK(editTemporaryDatabase([](BackupTransaction &transaction) -> Result<> {
        sync::Settings::clearSettings(transaction);
        return {};
    }));
    if (request.isDryRun)
        return keepFactsFrom(manager.getStore());
    DAYMARK_CHECK(manager.getStore().compactJournal());
    const Result<std::unique_ptr<sqlite::Database>> writer = dataDirectory.openDatabase();
    DAYMARK_CHECK(writer);
    sqlite::Database &database = **writer;
    // Under the write lock, so that each check-in is either in the temporary database or committed
    // after the restore.
    DAYMARK_CHECK(replaceContents(database, temporaryDatabase, [&]() -> Result<> {
        if (!std::ranges::includes(*appliedErasures, sqlite::readErasedIds(manager.getDatabase()))
            || database.queryValue<bool>("SELECT shared FROM main.state") == true) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("The site was changed just now, so nothing was restored. Try again."));
        }
        const Result<Backup> preRestoreBackup = manager.createBackup(Backup::Reason::BeforeRestore);
        DAYMARK_CHECK(preRestoreBackup);
        result.previousDataPath = preRestoreBackup->path;
        DAYMARK_CHECK(keepFactsFrom(manager.getStore()));
        if (result.replacesOtherSite)
            DAYMARK_CHECK(Attachment(dataDirectory.getPath()).detachDirectory());
        const Result<std::unique_ptr<sqlite::SqliteStore>> store = temporaryDatabase.openStore();
        DAYMARK_CHECK(store);
        return (*store)->runWrite([this](Writer &temporaryWriter) -> Result<> {
            if (!result.replacesOtherSite)
                recordReplacedBackup(temporaryWriter, result.previousDataPath,
                                     dataDirectory.getClock().getCurrentTime());
            writeRestoreAuditEntry(temporaryWriter);
            return {};
        });
    }));
    // The restore is committed. If this fails, the next maintenance run tries again.
    std::ignore = recoverConcurrentlyScannedMembers(manager.getStore(), backupDirectory.getPath(),
                                                    dataDirectory.getClock().getCurrentTime());
    return {};
}

Result<> Restorer::mergeIntoSharedSite(const BackupManager &manager)
{
    DAYMARK_CHECK(editTemporaryDatabase([&](BackupTransaction &transaction) -> Result<> {
        if (readSiteId(transaction) == manager.getSiteId())
            return {};
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("That is a backup of another site, “%1”. Restore it into a new folder, "
                   "or leave this shared site first.")
                .arg(result.contents.siteName));
    }));
    result.isMerged = true;
    result.serverUrl = metadata.serverValues->value(sync::local::url).toString();
    if (request.isDryRun)
        return {};
    DAYMARK_CHECK(manager.getStore().compactJournal());
    const Result<Backup> preRestoreBackup = manager.createBackup(Backup::Reason::BeforeRestore);
    DAYMARK_CHECK(preRestoreBackup);
    DAYMARK_CHECK(mergeIntoLiveStore(manager.getStore(), temporaryDatabase));
    result.previousDataPath = preRestoreBackup->path;
    return manager.getStore().runWrite([this](Writer &writer) -> Result<> {
        writeRestoreAuditEntry(writer);
        return {};
    });
}

} // namespace

void purgeSetAsideDatabases(const LocalDataDirectory &dataDirectory,
                            const BackupDirectory &backupDirectory, const BackupMetadata &metadata)
{
    if (backupDirectory.getErasureList().getFileSize() > metadata.erasureListSizeAtQuarantine)
        QDir(getQuarantineDirectory(dataDirectory)).removeRecursively();
}

QString getQuarantineDirectory(const LocalDataDirectory &dataDirectory)
{
    return dataDirectory.getPath() + "/damaged"_L1;
}

Result<RestoreResult> restoreIntoDirectory(const LocalDataDirectory &dataDirectory,
                                           const Backups &backups,
                                           const BackupDirectory &backupDirectory,
                                           BackupMetadata &metadata, const RestoreRequest &request,
                                           const BackupContents &contents)
{
    const Result<TemporaryDatabase> temporaryDatabase =
        TemporaryDatabase::fromBackup(request.path, backupDirectory.getPath());
    DAYMARK_CHECK(temporaryDatabase);
    Restorer restorer{dataDirectory,      backups,   backupDirectory, metadata, request,
                      *temporaryDatabase, {contents}};
    DAYMARK_CHECK(restorer.runRestore());
    restorer.result.isDetached = Attachment(dataDirectory.getPath()).isDetached();
    return restorer.result;
}

} // namespace daymark::backup
