#pragma once

#include "models/core/Clock.h"
#include "models/core/Result.h"
#include "models/sharing/MarkedDaysSource.h"

#include <QStringList>

#include <optional>

namespace daymark {

/// The Redis connection parameters as entered by the user.
struct ServerLogin
{
    QString url;
    /// If empty, the URL's password is used, or else DAYMARK_REDIS_PASSWORD, which is never saved.
    QString password;
    QString caCertificateFile; ///< A PEM file of the CA that signed the server's certificate.
    /// For publishSite(). If unset, a default is chosen for the server.
    std::optional<int> partitionCount;
};

struct SharedSite
{
    QString id;
    QString name;
};

struct ServerReport
{
    QList<SharedSite> sites;
    QStringList warnings; ///< Server settings that can cause data loss.
};

struct KioskStatus
{
    QString id;
    QString name; ///< The host name.
    bool isLocal = false;
    Instant lastContact; ///< By the server's clock.
    /// The number of unsent changes at `lastContact`.
    qint64 pendingCount = 0;
    /// Positive if the kiosk's clock is ahead of the server's.
    std::chrono::milliseconds clockOffset{};
};

struct SharingStatus
{
    bool isShared = false;
    QString url;       ///< Without the password.
    QString keyPrefix; ///< The Redis key prefix of this site's first partition.
    int partitionCount = 0;
    qint64 pendingCount = 0;
    bool isMergeDue = false;   ///< A full merge with the server has not finished yet.
    QList<KioskStatus> kiosks; ///< As of the last contact.
    /// Warnings about the server's settings, then about inconsistencies in its data.
    QStringList warnings;
    /// Whether `warnings` includes data inconsistencies, which can be dismissed.
    bool hasDataWarnings = false;
};

/// The state of a running application's connection to its server.
struct SyncState
{
    enum class Phase { Local, Connecting, Online, Offline };

    Phase phase = Phase::Local;
    QString errorMessage; ///< The cause of Phase::Offline.

    friend bool operator==(const SyncState &, const SyncState &) = default;
};

/// Shares one data directory's site through Redis. Every call except getStatus() blocks on the
/// network, so a window calls them through Backend::runOnDirectory(). Thread-safe. A server error
/// has an ErrorField if a login field caused it, and otherwise an ErrorCode.
class Sharing
{
public:
    enum class SyncMode {
        Incremental, ///< Reads the feed; falls back to a full merge only if the feed has a gap.
        Full,
    };
    enum class PendingChangesPolicy { Refuse, KeepLocal };

    virtual ~Sharing() = default;

    /// Tests the connection without changing remote or local data.
    virtual Result<ServerReport> testConnection(const ServerLogin &login) const = 0;

    /// Publishes the site alongside any others on the server. For a site that is already shared,
    /// this changes the address or the password.
    virtual Result<ServerReport> publishSite(const ServerLogin &login) const = 0;
    /// Atomically populates a data directory that has no site. @p site is a name or an id, and may
    /// be empty if the server has only one site.
    virtual Result<ServerReport> joinSite(const ServerLogin &login, const QString &site) const = 0;
    /// For a site that has retired years, whose visits are read from @p history.
    virtual Result<ServerReport> joinSite(const ServerLogin &login, const QString &site,
                                          const MarkedDaysSource &history) const = 0;
    /// Converts the site to a local one with a full copy of the data. @p pendingPolicy applies if
    /// local changes cannot be sent first.
    virtual Result<> leaveSite(PendingChangesPolicy pendingPolicy) const = 0;

    /// Exchanges all changes now.
    virtual Result<> runSync(SyncMode syncMode) const = 0;
    /// Sends pending changes if the server responds within a short timeout. Does nothing on a local
    /// site.
    virtual Result<> trySendPendingChanges() const = 0;
    /// Reports this kiosk's status to the server and fetches the kiosk list, for getStatus().
    /// Exchanges no changes.
    virtual Result<> sendHeartbeat() const = 0;
    /// Removes @p kioskId from the kiosk list. If it reconnects, it is listed again and loses no
    /// data.
    virtual Result<> unregisterKiosk(const QString &kioskId) const = 0;
    /// Clears the warnings about inconsistencies in the server's data.
    virtual Result<> dismissWarnings() const = 0;

    virtual Result<SharingStatus> getStatus() const = 0;
};

} // namespace daymark
