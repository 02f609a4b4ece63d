#pragma once

#include "models/backend/AsyncQuery.h"
#include "models/checkin/IdleStatus.h"

namespace daymark {

/// Reloads the kiosk's IdleStatus after every commit, at each new minute, and every second while
/// there is a storage error.
class SiteMonitor : public QObject
{
    Q_OBJECT

public:
    explicit SiteMonitor(Backend &backend);

    /// Returns the last status that loaded successfully. A storage error does not clear it.
    [[nodiscard]] const std::optional<IdleStatus> &getStatus() const { return m_status; }
    /// Returns the error that prevents saving check-ins, if any.
    [[nodiscard]] const std::optional<Error> &getStorageError() const { return m_storageError; }

    void refreshStatus();
    /// While @p isThrottled is true, the refresh after a commit is deferred to the next one-second
    /// tick. Counting a large site's visitors would compete with painting a greeting.
    void setRefreshThrottled(bool isThrottled);
    /// Records that a check-in failed with @p storageError, which stays set until a commit
    /// succeeds.
    void reportStorageError(const Error &storageError);

signals:
    void statusChanged();

private:
    void loadStatus();
    void handleTimerTick();
    void probeWritability();
    void finishRefresh(const std::optional<Error> &storageError);

    Backend &m_backend;
    QTimer m_pollTimer;
    std::optional<IdleStatus> m_status;
    std::optional<Error> m_storageError;
    std::chrono::sys_time<std::chrono::minutes> m_lastRefreshMinute;
    bool m_isThrottled = false;
    AsyncQuery m_query;
};

} // namespace daymark
