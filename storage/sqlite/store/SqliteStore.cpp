#include "storage/sqlite/store/SqliteStore.h"

#include "models/core/Tr.h"
#include "models/import/Reinstatement.h"
#include "storage/sqlite/queries/NameIndexUpgrade.h"
#include "storage/sqlite/records/ErasurePurge.h"
#include "storage/sqlite/store/SqliteTransaction.h"

#include <QDeadlineTimer>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {
constexpr std::chrono::milliseconds erasurePurgeTimeout(200);
/// Longer than another check-in takes, and a small fraction of a frame.
constexpr std::chrono::milliseconds checkInLockTimeout(1);
/// The ids last applied from the DeferredWriteQueue, since a crash can leave them queued.
constexpr auto appliedDeferredIdsKey = "waiting/admitted"_L1;
} // namespace

SqliteStore::SqliteStore(std::unique_ptr<Database> database)
    : m_database(std::move(database))
    , m_transaction(std::make_unique<SqliteTransaction>(*m_database))
    , m_deferredWriteQueue(m_database->getFilePath())
{}

SqliteStore::~SqliteStore() = default;

template<typename Interface>
Interface &SqliteStore::getInterface()
{
    return *m_transaction;
}

template ArchiveTransaction &SqliteStore::getInterface<ArchiveTransaction>();
template BackupTransaction &SqliteStore::getInterface<BackupTransaction>();
template SyncTransaction &SqliteStore::getInterface<SyncTransaction>();
template SqliteTransaction &SqliteStore::getInterface<SqliteTransaction>();

void SqliteStore::setClock(const Clock &clock)
{
    m_transaction->setClock(clock);
}

Result<std::unique_ptr<Database>> SqliteStore::openDatabase(const QString &filePath,
                                                            std::chrono::milliseconds lockTimeout,
                                                            const PreUpgradeHook &preUpgradeHook)
{
    // SQLite would treat this as a new database, and delete its write-ahead log.
    if (QFileInfo(filePath).size() == 0)
        return makeFailure(makeCorruptionError(filePath, Tr::tr("the file is missing or empty")));
    Result<std::unique_ptr<Database>> database = Database::openFile(filePath, lockTimeout);
    DAYMARK_CHECK(database);
    DAYMARK_CHECK(upgradeSchema(**database, preUpgradeHook));
    return database;
}

Result<std::unique_ptr<Database>> SqliteStore::createDatabase(const QString &filePath)
{
    Result<std::unique_ptr<Database>> database = Database::openFile(filePath, defaultLockTimeout);
    DAYMARK_CHECK(database);
    DAYMARK_CHECK(createSchema(**database));
    markNameIndexCurrent(**database);
    DAYMARK_CHECK((*database)->takeError());
    return database;
}

void SqliteStore::reconnectIfReplaced()
{
    if (m_database->reconnectIfReplaced()) {
        m_transaction->invalidateCaches();
        ++m_replacementCount;
    }
}

Result<> SqliteStore::runTransaction(Access access, const Transaction &transaction)
{
    reconnectIfReplaced();
    if (access == Access::Write)
        m_database->beginTransaction(Database::Mode::Write);
    else if (access == Access::Read || !m_database->tryBeginWrite(checkInLockTimeout))
        return runWithoutWriteLock(transaction);
    return runWithWriteLock(transaction);
}

Result<> SqliteStore::runWithWriteLock(const Transaction &transaction)
{
    const QDeadlineTimer checkInLockDeadline(checkInLockTimeout);
    m_transaction->refreshCaches();
    QList<EntryId> appliedIds = applyDeferredWrites();
    const Result<> outcome = m_database->hasFailed() ? Result<>() : transaction(*m_transaction);
    if (outcome && checkInLockDeadline.hasExpired())
        appliedIds = applyDeferredWrites();
    if (outcome)
        m_transaction->flushJournal();

    Result<> result = m_database->finishTransaction(outcome);
    if (result)
        m_deferredWriteQueue.removeEntries(appliedIds);
    else
        m_transaction->invalidateCaches();
    if (m_transaction->takeErasureFlag())
        tryPurgeErasedPages(*m_database, erasurePurgeTimeout);
    return result;
}

Result<> SqliteStore::runWithoutWriteLock(const Transaction &transaction)
{
    // Read before the snapshot is taken, so that a write that is applied meanwhile is in the queue,
    // the snapshot or both.
    const auto queuedWrites = m_deferredWriteQueue.getEntries();
    DAYMARK_CHECK(queuedWrites);
    if (queuedWrites->isEmpty())
        m_seenDeferredIds.clear();
    QList<Changes> queuedChanges;
    for (const auto &[id, deferred] : *queuedWrites) {
        queuedChanges += deferred.changes;
        trackDeferredWrite(id, deferred);
    }

    m_database->beginTransaction(Database::Mode::Read);
    m_transaction->refreshCaches();
    m_transaction->beginDeferredWrite(queuedChanges);
    const Result<> outcome = m_database->hasFailed() ? Result<>() : transaction(*m_transaction);
    const DeferredWrite deferred = m_transaction->takeDeferredWrite();
    if (m_database->hasFailed())
        m_transaction->invalidateCaches();
    DAYMARK_CHECK(m_database->finishTransaction(outcome));
    if (deferred.changes.isEmpty() && deferred.localValues.isEmpty())
        return {};
    const Result<EntryId> entryId = m_deferredWriteQueue.enqueueWrite(deferred);
    DAYMARK_CHECK(entryId);
    m_seenDeferredIds.insert(*entryId);
    return m_database->verifyFiles();
}

void SqliteStore::trackDeferredWrite(EntryId id, const DeferredWrite &deferred)
{
    if (!m_seenDeferredIds.contains(id))
        m_transaction->recordExternalScans(deferred.changes.scans);
    m_seenDeferredIds.insert(id);
}

QList<EntryId> SqliteStore::applyDeferredWrites()
{
    const auto queuedWrites = m_deferredWriteQueue.getEntries();
    if (!queuedWrites)
        m_database->latchError(queuedWrites.error());
    if (!queuedWrites || queuedWrites->isEmpty()) {
        m_seenDeferredIds.clear();
        return {};
    }

    const QStringList previousIds = m_transaction->getLocalValue(appliedDeferredIdsKey).split(u' ');
    const QSet<QString> appliedIds(previousIds.begin(), previousIds.end());
    QList<EntryId> ids;
    QStringList idTexts;
    for (const auto &[id, deferred] : *queuedWrites) {
        ids.append(id);
        idTexts.append(formatId(id));
        if (appliedIds.contains(idTexts.last()))
            continue;
        trackDeferredWrite(id, deferred);
        m_transaction->saveChanges(deferred.changes);
        applyScansOverUndo(*m_transaction, deferred.changes.scans);
        for (const auto &[name, value] : deferred.localValues.asKeyValueRange())
            m_transaction->setLocalValue(name, value);
    }
    m_transaction->setLocalValue(appliedDeferredIdsKey, idTexts.join(u' '));
    m_transaction->flushJournal(); // Writes the scans to the journal, where sync reads them.
    return ids;
}

Result<> SqliteStore::commitSpend(const SpendPlanner &planner)
{
    return runWrite([&](Writer &writer) -> Result<> {
        return planner(writer).map(
            [&](const Record &record) { writer.saveChanges({.records = {record}}); });
    });
}

Result<qint64> SqliteStore::getRevision()
{
    reconnectIfReplaced();
    const qsizetype deferredCount =
        m_deferredWriteQueue.getEntries().map(std::ranges::ssize).value_or(0);
    // A check-in can be queued just after the last writer read the queue.
    if (deferredCount > 0 && m_database->tryBeginWrite({}))
        DAYMARK_CHECK(runWithWriteLock([](Writer &) { return Result<>(); }));
    // data_version counts other connections' commits, and total_changes() this connection's
    // changes.
    const qint64 changeCount =
        m_database->queryValue<qint64>("PRAGMA data_version").value_or(0)
        + m_database->queryValue<qint64>("SELECT total_changes()").value_or(0);
    return m_database->takeError().map(
        [&] { return (m_replacementCount << 56) + (changeCount << 24) + deferredCount; });
}

bool SqliteStore::isLocked()
{
    if (!m_database->tryBeginWrite({}))
        return true;
    // An actual write would fail with the same error.
    std::ignore = m_database->finishTransaction();
    return false;
}

Result<> SqliteStore::compactJournal()
{
    return writeAs<SqliteTransaction>([](SqliteTransaction &transaction) -> Result<> {
        transaction.foldJournal();
        return {};
    });
}

} // namespace daymark::sqlite
