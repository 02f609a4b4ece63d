#include "storage/backup/TemporaryDatabase.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "models/store/RecordNames.h"
#include "storage/backup/BackupFile.h"
#include "storage/sqlite/visits/DeferredWriteBackup.h"

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

constexpr auto temporaryDirectoryPrefix = ".daymark-draft-"_L1;

/// Returns null if the lock is already held.
std::unique_ptr<QLockFile> tryLockTemporaryDirectory(const QString &directory)
{
    auto lock = std::make_unique<QLockFile>(directory + "/lock"_L1);
    lock->setStaleLockTime(0); // The lock becomes stale only when its process exits.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

/// A member who is linked to an erased member in the backup, but is not erased now, has been
/// unmerged since. Returns tombstones for those links, which would erase that member too.
QList<Record> buildLinkTombstones(Reader &reader, MemberId id, const sqlite::ErasedIds &erased)
{
    QList<Record> tombstones;
    for (const QList links = reader.getRecords(id, records::link); const Record &link : links) {
        const std::optional linkedId = parseId<MemberId>(link.name.sliced(records::link.size()));
        if (link.value.isEmpty() || !linkedId || erased.contains(*linkedId))
            continue;
        tombstones.append({id, link.name});
        tombstones.append({*linkedId, records::link + formatId(id)});
    }
    return tombstones;
}

} // namespace

Result<> checkIntegrity(sqlite::Database &database)
{
    const std::optional integrityResult = database.queryValue<QString>("PRAGMA integrity_check(1)");
    DAYMARK_CHECK(database.takeError());
    if (integrityResult != "ok"_L1)
        return makeFailure(sqlite::makeCorruptionError(database.getFilePath(),
                                                       integrityResult->section(u'\n', -1)));
    return {};
}

Result<> checkSite(sqlite::Database &database, Store &store)
{
    DAYMARK_CHECK(checkIntegrity(database));
    return store.runRead([](Reader &reader) -> Result<> {
        std::ignore = reader.getSite();
        reader.createBulkReader()->forEachMember({}, [](const BulkMember &) {});
        return {};
    });
}

TemporaryDatabase::TemporaryDatabase(const QString &workDirectory)
    : m_directory(workDirectory + u'/' + temporaryDirectoryPrefix + "XXXXXX"_L1)
    , m_lock(m_directory.isValid() ? tryLockTemporaryDirectory(m_directory.path()) : nullptr)
{}

QString TemporaryDatabase::getFilePath() const
{
    return m_directory.filePath(u"draft.sqlite"_s);
}

void TemporaryDatabase::removeOrphanedDirectories(const QString &workDirectory)
{
    for (const QFileInfoList leftovers =
             QDir(workDirectory)
                 .entryInfoList({temporaryDirectoryPrefix + u'*'}, QDir::Dirs | QDir::Hidden);
         const QFileInfo &directory : leftovers) {
        // If the disk is too full to create a lock file, no process can hold one either.
        if (!QFile::exists(directory.filePath() + "/lock"_L1)
            || tryLockTemporaryDirectory(directory.filePath()))
            QDir(directory.filePath()).removeRecursively();
    }
}

Result<TemporaryDatabase> TemporaryDatabase::fromDatabase(sqlite::Database &database,
                                                          const QString &workDirectory, Instant now)
{
    TemporaryDatabase temporaryDatabase(workDirectory);
    if (!temporaryDatabase.m_directory.isValid())
        return makeFailure(
            makeFileWriteError(workDirectory, temporaryDatabase.m_directory.errorString()));
    temporaryDatabase.m_createdAt = now;
    Result<> copied = sqlite::copyWithDeferredWrites(database, temporaryDatabase.getFilePath());
    if (copied) {
        const Result<std::unique_ptr<sqlite::Database>> copy =
            openUnverifiedDatabase(temporaryDatabase.getFilePath());
        copied = copy ? checkIntegrity(**copy) : makeFailure(copy.error());
    }
    if (copied)
        return temporaryDatabase;
    // SQLite does not report which of the two files caused the error.
    if (copied.error().kind == Error::Kind::Damaged)
        DAYMARK_CHECK(checkIntegrity(database));
    return makeFailure(makeFileWriteError(workDirectory, Tr::tr("the disk is full or failing")));
}

Result<TemporaryDatabase> TemporaryDatabase::fromBackup(const QString &path,
                                                        const QString &workDirectory)
{
    TemporaryDatabase temporaryDatabase(workDirectory);
    if (!temporaryDatabase.m_directory.isValid())
        return makeFailure(
            makeFileWriteError(workDirectory, temporaryDatabase.m_directory.errorString()));
    const Result<Instant> createdAt = extractBackupDatabase(path, temporaryDatabase.getFilePath());
    DAYMARK_CHECK(createdAt);
    temporaryDatabase.m_createdAt = *createdAt;
    return temporaryDatabase;
}

Result<std::unique_ptr<sqlite::SqliteStore>> TemporaryDatabase::openStore() const
{
    Result<std::unique_ptr<sqlite::Database>> database =
        sqlite::SqliteStore::openDatabase(getFilePath());
    DAYMARK_CHECK(database);
    return std::make_unique<sqlite::SqliteStore>(std::move(*database));
}

Result<> TemporaryDatabase::eraseMembers(const sqlite::ErasedIds &ids) const
{
    Result<std::unique_ptr<sqlite::Database>> opened =
        sqlite::SqliteStore::openDatabase(getFilePath());
    DAYMARK_CHECK(opened);
    sqlite::Database &database = **opened;
    QList<MemberId> missing;
    std::ranges::set_difference(ids, sqlite::readErasedIds(database), std::back_inserter(missing));
    if (missing.isEmpty())
        return database.takeError();

    sqlite::SqliteStore store(std::move(*opened));
    DAYMARK_CHECK(store.writeAs<sqlite::BackupTransaction>([&](sqlite::BackupTransaction
                                                                   &transaction) -> Result<> {
        for (const MemberId id : std::as_const(missing)) {
            transaction.saveChanges({.records = buildLinkTombstones(transaction, id, ids)});
            transaction.mergeChanges({.records = {{id, records::erased, u"yes"_s, m_createdAt}}});
        }
        // Any badge that was unknown then may have become an erased member's. Tombstones would sync
        // to other kiosks, and delete the scans there too.
        database.executeStatement(
            "DELETE FROM records WHERE member = 0 AND name >= 'attempt/' AND name < 'attempt0'");
        database.executeStatement("UPDATE state SET unscrubbed = 0");
        return {};
    }));
    database.executeStatement("VACUUM");
    return database.takeError();
}

Result<> TemporaryDatabase::saveAsBackup(const QString &path) const
{
    return writeBackupFile(getFilePath(), path, m_createdAt);
}

} // namespace daymark::backup
