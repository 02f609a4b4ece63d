#pragma once

#include "storage/redis/Connection.h"

namespace daymark::redis {

struct SentinelTopology
{
    Endpoint master;
    QList<Endpoint> sentinels; ///< The queried sentinel, and the others that it lists.
};

/// Queries @p sentinel for the master that @p address names. Credentials are sent only if the
/// sentinel requires authentication: DAYMARK_SENTINEL_PASSWORD or else the password of @p address,
/// first for the user of @p address, then for the default user.
Result<SentinelTopology> querySentinel(const Address &address, const Endpoint &sentinel,
                                       const ConnectionTimeouts &timeouts);

} // namespace daymark::redis
