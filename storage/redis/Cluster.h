#pragma once

#include "storage/redis/Connection.h"

namespace daymark::redis {

enum class NodeFilter { Masters, All };

/// The cluster slot of @p key, from 0 to 16383. Respects a hash tag in braces.
[[nodiscard]] int computeHashSlot(const QByteArray &key);

/// Returns the distinct nodes in a CLUSTER SLOTS reply. A node without a host is on @p defaultHost.
[[nodiscard]] QList<Endpoint> parseClusterNodes(const Reply &slotRanges, NodeFilter filter,
                                                const QString &defaultHost);

} // namespace daymark::redis
