#pragma once

#include "models/sharing/Sharing.h"
#include "storage/redis/Address.h"
#include "storage/sqlite/store/ReplicaTransaction.h"

namespace daymark::sync {

/// The server and site id of a shared data directory. The password is in a separate file, never in
/// the database, so a copy of the database cannot leak it.
struct Settings
{
    redis::Address address;
    QString siteId;
    int partitionCount = 1;

    /// Returns the settings, or std::nullopt for a local site.
    static Result<std::optional<Settings>> loadSettings(sqlite::ReplicaTransaction &transaction,
                                                        const QString &dataDirectory);
    /// Starts sharing, or changes the server.
    Result<> saveSettings(sqlite::ReplicaTransaction &transaction,
                          const QString &dataDirectory) const;
    /// Stops sharing, and removes all local values about the server.
    static void clearSettings(sqlite::ReplicaTransaction &transaction);
    static void removePassword(const QString &dataDirectory);

    friend bool operator==(const Settings &, const Settings &) = default;
};

/// Builds the address from the URL, the password (from @p login, the URL or the environment) and
/// the CA certificate file.
Result<redis::Address> resolveServerAddress(const ServerLogin &login);

/// The names of sync's local values.
namespace local {
inline constexpr QLatin1StringView keyPrefix{"sync/"};
inline constexpr QLatin1StringView url{"sync/url"};
inline constexpr QLatin1StringView caCertificates{"sync/authority"};
inline constexpr QLatin1StringView siteId{"sync/site"};
inline constexpr QLatin1StringView partitions{"sync/partitions"};
inline constexpr QLatin1StringView peers{"sync/peers"};
inline constexpr QLatin1StringView cursor{"sync/cursor"}; ///< One line for each partition.
/// Followed by the index of a partition that needs a full merge. Its value changes with each new
/// request.
inline constexpr QLatin1StringView mergeDue{"sync/merge/"};
inline constexpr QLatin1StringView reversal{"sync/reversal"};
inline constexpr QLatin1StringView lastTimeoutAt{"sync/stalled"};
inline constexpr QLatin1StringView contact{"sync/contact"};
inline constexpr QLatin1StringView dataWarning{"sync/finding/"};
inline constexpr QLatin1StringView postMergeTask{"sync/followUp/"};
} // namespace local

void removeLocalValues(Writer &writer, const QString &prefix);

[[nodiscard]] Error makeNotSharedError();
/// Schedules a full merge of every partition.
void scheduleFullMerge(Writer &writer);
void schedulePartitionMerge(Writer &writer, int partition);
[[nodiscard]] bool isMergeDue(Reader &reader);

/// Returns the sentinels or the cluster's nodes, as of the last contact.
[[nodiscard]] QList<redis::Endpoint> loadPeers(Reader &reader);
void savePeers(Writer &writer, const QList<redis::Endpoint> &peers);

} // namespace daymark::sync
