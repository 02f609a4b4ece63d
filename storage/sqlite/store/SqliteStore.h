#pragma once

#include "storage/sqlite/connection/Schema.h"
#include "storage/sqlite/store/ArchiveTransaction.h"
#include "storage/sqlite/store/BackupTransaction.h"
#include "storage/sqlite/store/SyncTransaction.h"
#include "storage/sqlite/visits/DeferredWriteQueue.h"

#include <QSet>

namespace daymark::sqlite {

class SqliteTransaction;

/// The local adapter: a complete site in one SQLite file, in WAL mode with synchronous commits.
class SqliteStore : public Store
{
public:
    static constexpr std::chrono::milliseconds defaultLockTimeout{10'000};

    /// Opens @p filePath, which must exist.
    static Result<std::unique_ptr<Database>>
    openDatabase(const QString &filePath,
                 std::chrono::milliseconds lockTimeout = defaultLockTimeout,
                 const PreUpgradeHook &preUpgradeHook = {});
    /// Creates a database in @p filePath, which must be missing or empty.
    static Result<std::unique_ptr<Database>> createDatabase(const QString &filePath);

    explicit SqliteStore(std::unique_ptr<Database> database);
    ~SqliteStore() override;
    Q_DISABLE_COPY_MOVE(SqliteStore)

    Result<> commitSpend(const SpendPlanner &planner) override;
    Result<qint64> getRevision() override;
    Result<> compactJournal() override;
    /// Returns whether another connection currently holds the write lock.
    [[nodiscard]] bool isLocked();

    /// As runRead(), for a @p body that takes an @p Interface: SyncTransaction, BackupTransaction,
    /// ArchiveTransaction or, within storage/sqlite, SqliteTransaction.
    template<typename Interface, typename Body>
    auto readAs(Body body)
    {
        return runRead([&](Reader &) { return body(getInterface<Interface>()); });
    }
    template<typename Interface, typename Body>
    auto writeAs(Body body)
    {
        return runWrite([&](Writer &) { return body(getInterface<Interface>()); });
    }

protected:
    /// See SqliteTransaction::setClock().
    void setClock(const Clock &clock);

private:
    template<typename Interface>
    Interface &getInterface();

    void reconnectIfReplaced();
    Result<> runTransaction(Access access, const Transaction &transaction) override;
    /// Runs @p transaction in the write transaction that is already open, and finishes it.
    Result<> runWithWriteLock(const Transaction &transaction);
    /// Runs @p transaction on a snapshot. Its writes go to the DeferredWriteQueue.
    Result<> runWithoutWriteLock(const Transaction &transaction);
    /// Applies the queued writes, and returns the ids to remove from the queue after the commit.
    QList<EntryId> applyDeferredWrites();
    void trackDeferredWrite(EntryId id, const DeferredWrite &deferred);

    std::unique_ptr<Database> m_database;
    std::unique_ptr<SqliteTransaction> m_transaction;
    DeferredWriteQueue m_deferredWriteQueue;
    QSet<EntryId> m_seenDeferredIds; ///< Queue entries that this connection has already seen.
    qint64 m_replacementCount = 0;
};

} // namespace daymark::sqlite
