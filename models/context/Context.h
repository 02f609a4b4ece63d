#pragma once

#include "models/store/Member.h"

namespace daymark {

/// Admin includes all permissions of Desk.
enum class Role { Desk, Admin };

/// The dependencies of every use case. Use cases block on disk I/O, so the UI calls them through
/// Backend. Each transaction is atomic, but a use case may run several, and a failure does not roll
/// back those already committed.
struct Context
{
    Store &store;
    const Clock &clock;
    /// The acting user's name, as recorded in the ledger and the audit trail.
    QString actor;
    std::optional<Role> role; ///< Unset at the kiosk, where no user is signed in.

    /// Fails with Error::Kind::Denied unless `role` is at least @p requiredRole. Call it first in
    /// every use case that the kiosk does not offer to members.
    Result<> requireRole(Role requiredRole) const;
};

} // namespace daymark
