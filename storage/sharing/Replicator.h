#pragma once

#include "storage/sharing/FullMerge.h"
#include "storage/sharing/Settings.h"
#include "storage/sharing/SyncLock.h"

namespace daymark::sync {

/// Synchronizes one data directory with Redis. Its calls block on the network, and must run on the
/// store's thread. It holds no state that a crash could lose: each call starts from the database.
class Replicator
{
public:
    struct Options
    {
        redis::ConnectionTimeouts timeouts;
        std::chrono::milliseconds lockTimeout{5000};
        qint64 maxFeedBytes = RemotePartition::defaultMaxFeedBytes;
    };

    struct ExchangeOptions
    {
        /// How many Redis keys to check for eviction or overwriting, and whether to report to the
        /// kiosk list.
        enum class AuditMode {
            Periodic, ///< Some keys and a report, if the next report is due.
            Full,     ///< Every key, and a report.
        };

        AuditMode auditMode = AuditMode::Periodic;
        FullMerge::Role role = FullMerge::Role::Kiosk;
        QDeadlineTimer mergeDeadline{QDeadlineTimer::Forever};
    };

    Replicator(sqlite::SqliteStore &store, const QString &dataDirectory, const Clock &clock,
               Options options);
    ~Replicator();
    Q_DISABLE_COPY_MOVE(Replicator)

    /// Sends all pending changes, and applies all changes that Redis has.
    Result<> exchangeChanges(const ExchangeOptions &exchangeOptions);
    /// Implements Store::commitSpend(), with Redis accepting or rejecting the spend.
    Result<> commitSpend(const Store::SpendPlanner &planner);

    /// Runs @p operation while holding the data directory's SyncLock.
    Result<> runWithLock(const std::function<Result<>()> &operation);

    struct FeedTail
    {
        redis::Address server;
        QByteArray key;
        QByteArray lastApplied;
    };
    /// Returns one tail for each partition. Valid after a successful exchange.
    [[nodiscard]] QList<FeedTail> getFeedTails() const;

private:
    struct ServerContext;

    Result<> runSession(const std::function<Result<>()> &operation);
    Result<> syncWithRestarts(const ExchangeOptions &exchangeOptions);
    Result<> runSyncPass(const ExchangeOptions &exchangeOptions, bool shouldAudit);
    Result<bool> mergeIfDue(const ExchangeOptions &exchangeOptions);
    Result<bool> trySpend(const Store::SpendPlanner &planner);

    sqlite::SqliteStore &m_store;
    QString m_dataDirectory;
    const Clock &m_clock;
    Options m_options;
    SyncLock m_lock;
    std::unique_ptr<ServerContext> m_serverContext;
};

} // namespace daymark::sync
