#pragma once

#include "models/sharing/Sharing.h"

namespace daymark {
class Backups;
}

namespace daymark::sync {

class StoreProvider;

/// Thread-safe, because each call opens its own store and connection.
class RedisSharing final : public Sharing
{
public:
    /// Both arguments must outlive this object.
    RedisSharing(const StoreProvider &dataDirectory, const Backups &backups);

    Result<ServerReport> testConnection(const ServerLogin &login) const override;
    Result<ServerReport> publishSite(const ServerLogin &login) const override;
    Result<ServerReport> joinSite(const ServerLogin &login, const QString &site) const override;
    Result<ServerReport> joinSite(const ServerLogin &login, const QString &site,
                                  const MarkedDaysSource &historySource) const override;
    Result<> leaveSite(PendingChangesPolicy pendingPolicy) const override;
    Result<> runSync(SyncMode syncMode) const override;
    Result<> trySendPendingChanges() const override;
    Result<> sendHeartbeat() const override;
    Result<> unregisterKiosk(const QString &kioskId) const override;
    Result<> dismissWarnings() const override;
    Result<SharingStatus> getStatus() const override;

private:
    const StoreProvider &m_dataDirectory;
    const Backups &m_backups;
};

} // namespace daymark::sync
