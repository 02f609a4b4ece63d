#pragma once

#include "models/sharing/Sharing.h"
#include "storage/redis/Client.h"
#include "storage/sqlite/store/SqliteStore.h"

/// The list of a site's kiosks. It is informational, for admins: sync does not depend on it.
namespace daymark::sync {

/// Writes this kiosk's status to the server, and saves the status of all kiosks and the server's
/// warnings.
Result<> reportPresence(redis::Client &client, sqlite::SqliteStore &store, const Clock &clock,
                        const QString &siteId);
[[nodiscard]] bool isReportDue(Reader &reader, const Clock &clock);

Result<> removePresence(redis::Client &client, const QString &siteId, const QString &kioskId);
/// Returns this kiosk's id in the list. A copy of the data directory on another machine has a
/// different id.
[[nodiscard]] QString getPresenceId(Reader &reader);

/// Sets the kiosks and the server's warnings in @p status, as of the last report.
void readLastContact(Reader &reader, SharingStatus &status);

/// Returns the time, at the last report, of the other kiosk whose clock is closest to this one's.
[[nodiscard]] std::optional<Instant> findNearestPeerTime(Reader &reader);

} // namespace daymark::sync
