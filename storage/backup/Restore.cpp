#include "storage/backup/Restore.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "storage/archive/RestoreCompensation.h"
#include "storage/sharing/PostMergeTasks.h"
#include "storage/sharing/Settings.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

constexpr qsizetype changesPerCommit = 2000;

void copyTables(sqlite::Database &live)
{
    // Connections detect these changes, and invalidate their caches.
    live.executeStatement(
        "UPDATE main.state SET kiosk = (SELECT kiosk FROM draft.state), "
        "site_revision = site_revision + 1, people_revision = random(), "
        "folded = max(folded, (SELECT coalesce(max(seq), 0) FROM main.journal)) + 1");
    for (const QStringList tables =
             live.queryColumn<QString>("SELECT name FROM main.sqlite_schema WHERE type = 'table' "
                                       "AND name <> 'state' AND name NOT GLOB 'sqlite_*'");
         const QString &table : tables) {
        live.executeTrustedSql(u"DELETE FROM main.%1"_s.arg(table));
        live.executeTrustedSql(u"INSERT INTO main.%1 SELECT * FROM draft.%1"_s.arg(table));
    }
}

/// Makes the archive of @p live, if it has one, reflect the restore of @p temporaryDatabase.
Result<> compensateArchive(const sqlite::Database &live, const TemporaryDatabase &temporaryDatabase)
{
    Result<std::unique_ptr<sqlite::Database>> snapshot =
        sqlite::SqliteStore::openDatabase(live.getFilePath());
    DAYMARK_CHECK(snapshot);
    sqlite::SqliteStore currentStore(std::move(*snapshot));
    const Result<std::unique_ptr<sqlite::SqliteStore>> temporaryStore =
        temporaryDatabase.openStore();
    DAYMARK_CHECK(temporaryStore);
    return (*temporaryStore)
        ->writeAs<sqlite::ArchiveTransaction>([&](sqlite::ArchiveTransaction &restored) {
            return currentStore.readAs<sqlite::ArchiveTransaction>(
                [&](sqlite::ArchiveTransaction &current) -> Result<> {
                    archive::compensateRevertedEdits(current, restored);
                    return {};
                });
        });
}

Result<> moveFileIfExists(const QString &sourcePath, const QString &targetPath)
{
    QFile file(sourcePath);
    if (file.exists() && !file.rename(targetPath))
        return makeFailure(makeFileWriteError(targetPath, file.errorString()));
    return {};
}

Result<> quarantineDatabase(const QString &databaseFile, const QString &quarantineDirectory)
{
    if (!QDir().mkpath(quarantineDirectory))
        return makeFailure(
            makeFileWriteError(quarantineDirectory, Tr::tr("the folder cannot be made")));
    const QString walPath = databaseFile + "-wal"_L1;
    const QString quarantinePath = quarantineDirectory + u'/' + QFileInfo(databaseFile).fileName();
    // While a write-ahead log exists, the directory does not count as empty, so no new site can be
    // created in it.
    const auto createPlaceholderWal = [&] {
        std::ignore = QFile(walPath).open(QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    };
    createPlaceholderWal();
    DAYMARK_CHECK(moveFileIfExists(databaseFile, quarantinePath));
    DAYMARK_CHECK(moveFileIfExists(databaseFile + "-shm"_L1, quarantinePath + "-shm"_L1));
    DAYMARK_CHECK(moveFileIfExists(walPath, quarantinePath + "-wal"_L1));
    createPlaceholderWal();
    return {};
}

} // namespace

Result<> replaceContents(sqlite::Database &live, const TemporaryDatabase &temporaryDatabase,
                         const std::function<Result<>()> &beforeReplace)
{
    live.beginTransaction(sqlite::Database::Mode::Write);
    Result<> hookResult = live.hasFailed() ? Result<>() : beforeReplace();
    if (hookResult && !live.hasFailed())
        hookResult = compensateArchive(live, temporaryDatabase);
    if (hookResult) {
        live.executeStatement("ATTACH ? AS draft", temporaryDatabase.getFilePath());
        copyTables(live);
    }
    Result<> result = live.finishTransaction(hookResult);
    live.executeStatement("DETACH draft");
    std::ignore = live.takeError(); // Closing the connection detaches it in any case.
    return result;
}

Result<> mergeIntoLiveStore(sqlite::SqliteStore &live, const TemporaryDatabase &temporaryDatabase)
{
    const Result<std::unique_ptr<sqlite::SqliteStore>> source = temporaryDatabase.openStore();
    DAYMARK_CHECK(source);
    return (*source)->readAs<sqlite::BackupTransaction>(
        [&](sqlite::BackupTransaction &backupTransaction) -> Result<> {
            const auto commitChanges = [&](const Changes &changes) {
                return live.writeAs<sqlite::BackupTransaction>(
                    [&](sqlite::BackupTransaction &transaction) -> Result<> {
                        sync::mergeRemoteChanges(transaction, changes);
                        sync::scheduleFullMerge(transaction);
                        return {};
                    });
            };
            sqlite::Row nextRow{};
            for (QList<Record> page;
                 !(page = backupTransaction.readRecordPage(nextRow, changesPerCommit)).isEmpty();)
                DAYMARK_CHECK(commitChanges({.records = page}));
            Changes changes;
            for (const QList ids = backupTransaction.getIdsByRow(); const MemberId id : ids) {
                if (DaySet days = backupTransaction.getMarkedDays(id); !days.isEmpty())
                    changes.visits.append({id, std::move(days)});
                if (changes.size() >= changesPerCommit)
                    DAYMARK_CHECK(commitChanges(std::exchange(changes, {})));
            }
            return commitChanges(changes);
        });
}

Result<> installDatabase(const TemporaryDatabase &temporaryDatabase, const QString &databaseFile,
                         const QString &quarantineDirectory)
{
    {
        const auto database = sqlite::SqliteStore::openDatabase(temporaryDatabase.getFilePath());
        DAYMARK_CHECK(database);
        (*database)->executeStatement("PRAGMA journal_mode = WAL");
        DAYMARK_CHECK((*database)->takeError());
    }
    if (!quarantineDirectory.isEmpty())
        DAYMARK_CHECK(quarantineDatabase(databaseFile, quarantineDirectory));
    return moveFileIfExists(temporaryDatabase.getFilePath(), databaseFile);
}

} // namespace daymark::backup
