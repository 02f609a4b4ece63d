#pragma once

#include "models/sharing/Sharing.h"
#include "storage/redis/Client.h"

/// Operations on a Redis server as a whole, rather than on one site.
namespace daymark::sync {

/// Checks that Daymark can work on the server, without changing it.
Result<ServerReport> inspectServer(redis::Client &client);

/// Returns a warning for each server setting that can lose data.
Result<QStringList> readServerWarnings(redis::Client &client);

/// Adds @p site to the server's list of joinable sites.
Result<> registerSite(redis::Client &client, const SharedSite &site);
/// Returns the site that @p requestedSite identifies: a name, an id, or empty for the only site.
Result<SharedSite> selectSite(const QList<SharedSite> &sites, const QString &requestedSite);

/// Returns the site's partition count on this server, or std::nullopt if the site is not there.
Result<std::optional<int>> readStoredPartitionCount(redis::Client &client, const QString &siteId);
/// Returns the partition count to share a site with. @p requestedCount is the user's choice, and @p
/// currentCount the count on the site's previous server.
Result<int> choosePartitionCount(redis::Client &client, const QString &siteId,
                                 std::optional<int> requestedCount, int currentCount);

/// Sets @p field in a hash that kiosks rewrite regularly, replacing a @p key of any other type.
Result<> setHashField(redis::Client &client, const QByteArray &key, const QByteArray &field,
                      const QByteArray &value);

} // namespace daymark::sync
