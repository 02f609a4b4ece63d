#include "storage/sqlite/visits/DeferredWriteQueue.h"

#include "models/core/Tr.h"
#include "storage/sqlite/changes/ChangeCodec.h"
#include "storage/sqlite/connection/Schema.h"

#include <QDir>
#include <QFile>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

constexpr int deferredQueueVersion = 1;
// No connection locks this file for longer than one small commit.
constexpr std::chrono::milliseconds deferredQueueLockTimeout(5000);

} // namespace

DeferredWriteQueue::DeferredWriteQueue(const QString &siteFile)
    : m_filePath(siteFile + "-waiting"_L1)
    , m_nativePath(platform::toNativePath(m_filePath))
{}

Result<> DeferredWriteQueue::openDatabase()
{
    if (!m_database) {
        Result<std::unique_ptr<Database>> database =
            Database::openFile(m_filePath, deferredQueueLockTimeout);
        DAYMARK_CHECK(database);
        m_database = std::move(*database);
    }
    if (m_hasTable)
        return {};
    const int version = m_database->queryValue<int>("PRAGMA user_version").value_or(0);
    if (version > deferredQueueVersion)
        return makeFailure(makeNewerFormatError(m_filePath, version, deferredQueueVersion));
    m_hasTable = version == deferredQueueVersion;
    return m_database->takeError();
}

void DeferredWriteQueue::closeIfReplaced()
{
    if (m_database && !m_database->verifyFiles()) {
        m_database.reset();
        m_hasTable = false;
    }
}

Result<> DeferredWriteQueue::createDatabase()
{
    // A new database must not share the -shm file of a deleted one that is still open elsewhere.
    if (QFile::exists(m_filePath + "-shm"_L1) && !QFile::exists(m_filePath)) {
        QFile::remove(m_filePath + "-wal"_L1);
        QFile::remove(m_filePath + "-shm"_L1);
    }
    // SQLite would create the file world-readable. If this fails, opening the database fails too.
    std::ignore = QFile(m_filePath).open(QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    DAYMARK_CHECK(openDatabase());
    if (m_hasTable)
        return {};
    m_database->executeStatement("PRAGMA journal_mode = WAL");
    m_database->beginTransaction(Database::Mode::Write);
    m_database->executeStatement(
        "CREATE TABLE IF NOT EXISTS waiting (id INTEGER NOT NULL, changes BLOB NOT NULL) STRICT");
    m_database->executeTrustedSql(u"PRAGMA user_version = %1"_s.arg(deferredQueueVersion));
    return m_database->finishTransaction();
}

Result<EntryId> DeferredWriteQueue::enqueueWrite(const DeferredWrite &deferred)
{
    closeIfReplaced();
    if (!m_hasTable)
        DAYMARK_CHECK(createDatabase());
    const auto id = generateRandomId<EntryId>();
    m_database->beginTransaction(Database::Mode::Write);
    m_database->executeStatement("INSERT INTO waiting VALUES (?, ?)", id, encodeChanges(deferred));
    return m_database->finishTransaction().map([id] { return id; });
}

Result<QList<std::pair<EntryId, DeferredWrite>>> DeferredWriteQueue::getEntries()
{
    auto queuedWrites = readEntries();
    if (queuedWrites || queuedWrites.error().kind != Error::Kind::Damaged)
        return queuedWrites;
    // Not Error::Kind::Damaged, which would make a restore quarantine the intact site database.
    m_database.reset();
    m_hasTable = false;
    return makeFailure(
        Error::Kind::Io,
        Tr::tr("The file %1 is damaged. Check-ins wait in it only while the database is "
               "locked. Close Daymark, move that file elsewhere, and start again.")
            .arg(QDir::toNativeSeparators(m_filePath)));
}

Result<QList<std::pair<EntryId, DeferredWrite>>> DeferredWriteQueue::readEntries()
{
    QList<std::pair<EntryId, DeferredWrite>> queuedWrites;
    closeIfReplaced();
    if (m_database || platform::getFileId(m_nativePath))
        DAYMARK_CHECK(openDatabase());
    if (!m_hasTable)
        return queuedWrites;
    for (auto rows = m_database->runQuery("SELECT id, changes FROM waiting ORDER BY rowid");
         rows.fetchNextRow();) {
        if (const std::optional deferred = decodeDeferredWrite(rows.getValue<QByteArray>(1)))
            queuedWrites.append({rows.getValue<EntryId>(0), *deferred});
        else
            m_database->latchCorruptionError(Tr::tr("a check-in cannot be read"));
    }
    DAYMARK_CHECK(m_database->takeError());
    return queuedWrites;
}

void DeferredWriteQueue::removeEntries(const QList<EntryId> &ids)
{
    if (ids.isEmpty() || !m_database)
        return;
    m_database->beginTransaction(Database::Mode::Write);
    for (const EntryId id : ids)
        m_database->executeStatement("DELETE FROM waiting WHERE id = ?", id);
    std::ignore = m_database->finishTransaction();
}

bool DeferredWriteQueue::purgeRemovedEntries()
{
    if (!QFile::exists(m_filePath))
        return true;
    if (!openDatabase())
        return false;
    m_database->executeStatement("VACUUM");
    const bool isTruncated = m_database->truncateWal(std::chrono::milliseconds(50));
    return m_database->takeError() && isTruncated;
}

} // namespace daymark::sqlite
