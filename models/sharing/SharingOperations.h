#pragma once

#include "models/context/Context.h"
#include "models/sharing/Sharing.h"

/// Admin operations on the sharing of an existing site. Each blocks on the network, so its audit
/// entry is written afterwards in a separate transaction.
namespace daymark {

Result<ServerReport> testServer(const Context &context, const Sharing &sharing,
                                const ServerLogin &login);
/// Also changes the address or the password.
Result<ServerReport> shareSite(const Context &context, const Sharing &sharing,
                               const ServerLogin &login);
Result<> syncSite(const Context &context, const Sharing &sharing, Sharing::SyncMode syncMode);
Result<> leaveSharedSite(const Context &context, const Sharing &sharing,
                         Sharing::PendingChangesPolicy pendingPolicy);
Result<> retireKiosk(const Context &context, const Sharing &sharing, const QString &kioskId);
Result<> dismissDataWarnings(const Context &context, const Sharing &sharing);

/// Formats @p offset as text such as "2 min ahead".
[[nodiscard]] QString describeClockOffset(std::chrono::milliseconds offset);

} // namespace daymark
