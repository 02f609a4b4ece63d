#pragma once

#include "storage/redis/Connection.h"
#include "storage/sqlite/store/SqliteStore.h"

namespace daymark::sync {

/// Has Redis rewrite its append-only file (AOF) after an erasure, because the file keeps the
/// commands that stored the member's details. Every kiosk does so for every erasure that it knows,
/// so the rewrite does not depend on the kiosk that erased the member staying online.
class AofRewriter
{
public:
    /// @p store must outlive this.
    AofRewriter(sqlite::SqliteStore &store, redis::ConnectionTimeouts timeouts);

    /// Starts a rewrite on each of @p servers if one is due, or checks the result of the last one.
    /// Call it after a successful exchange. Fails only if the store does.
    Result<> rewriteIfDue(const QList<redis::Address> &servers);

    /// Makes a rewrite due. A full merge may have repeated an erasure that Redis had lost.
    static void invalidateLastRewrite(Writer &writer);

private:
    sqlite::SqliteStore &m_store;
    redis::ConnectionTimeouts m_timeouts;
    QDeadlineTimer m_retryDeadline{0};
};

} // namespace daymark::sync
