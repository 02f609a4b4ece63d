#include "storage/sharing/SyncService.h"

#include "models/backend/Backend.h"
#include "models/core/RandomSource.h"
#include "storage/sharing/SharedStore.h"
#include "storage/sharing/StoreProvider.h"

using namespace std::chrono;

namespace daymark::sync {

namespace {
// A blocked XREAD does not return when Redis is flushed or the network is down, so poll as well.
constexpr auto syncPollInterval = 2s;
constexpr auto feedBlockTimeout = 20s;
} // namespace

milliseconds computeBackoffDelay(int failureCount)
{
    const qint64 maxDelayMs = std::min<qint64>(qint64{125} << std::min(failureCount, 10), 10'000);
    return milliseconds(getRandomSource()->generateInRange(maxDelayMs / 2, maxDelayMs));
}

class SyncService::Worker : public QObject
{
public:
    Worker(SyncService &service, const StoreProvider &dataDirectory)
        : m_service(service)
        , m_dataDirectory(dataDirectory)
        , m_timer(this)
    {
        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &Worker::exchangeChanges);
    }

    void requestSync()
    {
        if (refreshSettings() || (m_settings && m_failureCount == 0 && hasPendingChanges()))
            exchangeChanges();
        else if (!m_timer.isActive())
            m_timer.start(syncPollInterval);
    }

private:
    /// Returns whether the server settings have changed or been removed.
    bool refreshSettings()
    {
        if (!m_store) {
            Result<std::unique_ptr<SharedStore>> store = m_dataDirectory.openSharedStore();
            if (!store)
                return false;
            m_store = std::move(*store);
            m_replicator = m_store->createReplicator(
                {.timeouts = {.failoverTimeout = 2s,
                              .stopToken = m_service.m_stopSource.get_token()},
                 .lockTimeout = 0ms});
        }
        const std::optional<Settings> settings = m_store->loadSettings().value_or(m_settings);
        if (std::exchange(m_settings, settings) == settings)
            return false;
        m_failureCount = 0;
        m_watchConnections.clear();
        publishState({m_settings ? SyncState::Phase::Connecting : SyncState::Phase::Local});
        return true;
    }

    bool hasPendingChanges()
    {
        return m_store
            ->readAs<sqlite::SyncTransaction>(
                [](sqlite::SyncTransaction &transaction) -> Result<bool> {
                    return !transaction.getOutbox().readNextBatch(1).isEmpty();
                })
            .value_or(false);
    }

    void exchangeChanges()
    {
        refreshSettings();
        m_timer.start(syncPollInterval);
        if (!m_settings || m_service.m_stopSource.stop_requested())
            return;

        const Result<> result = m_replicator->exchangeChanges({});
        emit m_service.changesExchanged();
        if (result) {
            m_failureCount = 0;
            publishState({SyncState::Phase::Online});
            for (const QList tails = m_replicator->getFeedTails(); const auto &tail : tails)
                watchFeed(tail);
        } else if (result.error().kind == Error::Kind::Locked) {
            m_timer.start(50ms); // A command or a spend holds the SyncLock.
        } else {
            m_watchConnections.clear();
            publishState({SyncState::Phase::Offline, result.error().message});
            m_timer.start(computeBackoffDelay(++m_failureCount));
        }
    }

    /// Waits for new entries after @p tail on a separate connection. It only triggers an exchange:
    /// the Replicator reads and validates the entries.
    void watchFeed(const Replicator::FeedTail &tail)
    {
        std::unique_ptr<redis::Connection> &watchConnection = m_watchConnections[tail.key];
        if (!watchConnection || watchConnection->getAddress() != tail.server)
            watchConnection = std::make_unique<redis::Connection>(
                tail.server, redis::ConnectionTimeouts{.replyTimeout = feedBlockTimeout + 5s});
        if (!watchConnection->isIdle())
            return;
        watchConnection->sendCommand(
            {"XREAD", "COUNT", "1", "BLOCK",
             QByteArray::number(qint64{milliseconds(feedBlockTimeout).count()}), "STREAMS",
             tail.key, tail.lastApplied},
            [this](const Result<redis::Reply> &reply) {
                if (reply && reply->type != redis::Reply::Type::Error)
                    m_timer.start(0ms);
            });
    }

    void publishState(const SyncState &state)
    {
        if (std::exchange(m_state, state) != state)
            emit m_service.stateChanged(state);
    }

    SyncService &m_service;
    const StoreProvider &m_dataDirectory;
    QTimer m_timer;
    std::unique_ptr<SharedStore> m_store;
    std::unique_ptr<Replicator> m_replicator;
    std::map<QByteArray, std::unique_ptr<redis::Connection>> m_watchConnections; ///< By feed key.
    std::optional<Settings> m_settings;
    SyncState m_state;
    int m_failureCount = 0;
};

SyncService::SyncService(const StoreProvider &dataDirectory, QObject *parent)
    : QObject(parent)
{
    m_thread.postTask(
        [this, &dataDirectory] { m_worker = std::make_unique<Worker>(*this, dataDirectory); });
}

SyncService::~SyncService()
{
    m_stopSource.request_stop();
    m_thread.postTask([this] { m_worker.reset(); });
}

void SyncService::attachBackend(Backend &backend)
{
    backend.enableSharing();
    connect(&backend, &Backend::storeChanged, this, &SyncService::requestSync);
    connect(this, &SyncService::changesExchanged, &backend, &Backend::checkForChanges);
    connect(this, &SyncService::stateChanged, &backend, &Backend::setSyncState);
    requestSync();
}

void SyncService::requestSync()
{
    m_thread.postCoalescedTask([this] { m_worker->requestSync(); });
}

} // namespace daymark::sync
