#pragma once

#include "storage/sharing/RemotePartition.h"
#include "storage/sqlite/store/SqliteStore.h"

namespace daymark::sync {

/// A data directory's cursors in the feeds of all partitions. It sends the outbox and applies other
/// kiosks' changes. Only the holder of the directory's SyncLock may use it.
class Feed
{
public:
    Feed(sqlite::SqliteStore &store, redis::Client &client, const QString &siteId,
         Partitioning partitioning, qint64 maxFeedBytes);

    [[nodiscard]] sqlite::SqliteStore &getStore() { return m_store; }
    [[nodiscard]] const Partitioning &getPartitioning() const { return m_partitioning; }
    /// Returns the partitions. After a partition's cursor moves, call commitWithCursors() before
    /// relying on it.
    [[nodiscard]] std::span<RemotePartition> getPartitions() { return m_partitions; }

    /// Loads the cursors that any process last saved in this data directory.
    Result<> loadCursors();
    [[nodiscard]] bool needsRestart() const;
    /// Moves to the end of each broken feed, and schedules a full merge of its partition.
    Result<> restartBrokenFeeds();

    /// Sends all changes that were pending at the call, and reads to the end of every feed.
    Result<> exchangeChanges();

    /// Runs @p applyChange and saves the cursors, in one transaction.
    Result<> commitWithCursors(const std::function<void(sqlite::SyncTransaction &)> &applyChange);

private:
    struct Batch;

    Result<> runRoundTrip(Batch &batch, const QList<RemotePartition *> &partitions);

    sqlite::SqliteStore &m_store;
    redis::Client &m_client;
    Partitioning m_partitioning;
    std::vector<RemotePartition> m_partitions;
};

} // namespace daymark::sync
