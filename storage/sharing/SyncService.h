#pragma once

#include "models/core/WorkerThread.h"
#include "models/sharing/Sharing.h"

#include <QObject>

#include <memory>
#include <stop_token>

namespace daymark {
class Backend;
}

namespace daymark::sync {

class StoreProvider;

/// Synchronizes a data directory with Redis during its lifetime, on its own thread. It is idle
/// while the directory has no site or a local one.
class SyncService : public QObject
{
    Q_OBJECT

public:
    /// @p dataDirectory must outlive this. Start it with attachBackend() or requestSync().
    explicit SyncService(const StoreProvider &dataDirectory, QObject *parent = nullptr);
    /// Cancels the current operation; unsent changes stay in the outbox.
    ~SyncService() override;

    /// Sends the changes that @p backend saves, and notifies it of received changes and of the
    /// connection state.
    void attachBackend(Backend &backend);

    /// Requests a check for changes to send. Cheap and thread-safe.
    void requestSync();

signals:
    // Emitted on the service's thread.
    void stateChanged(const daymark::SyncState &state);
    /// Changes from other kiosks may have been saved.
    void changesExchanged();

private:
    class Worker;

    std::stop_source m_stopSource;
    std::unique_ptr<Worker> m_worker; ///< Created and destroyed on m_thread.
    WorkerThread m_thread;
};

/// Returns the retry delay after @p failureCount consecutive failures: doubling up to ten seconds,
/// with jitter so that kiosks do not reconnect simultaneously.
[[nodiscard]] std::chrono::milliseconds computeBackoffDelay(int failureCount);

} // namespace daymark::sync
