#pragma once

#include "tests/support/servers/ReplicatedRedisDeployment.h"

namespace daymark::test {

/// A cluster of three masters, with a replica each.
class RedisCluster final : public ReplicatedRedisDeployment
{
public:
    RedisCluster();

    [[nodiscard]] quint16 getPort() const override { return getServers().front()->getPort(); }
    [[nodiscard]] QString getUrl(quint16 port = 0) const override
    {
        return getServers().front()->getUrl(port);
    }
    using ReplicatedRedisDeployment::listMasters;

    /// Starts migrating the slot of @p key to another master, and stops after @p keyCount keys.
    void beginSlotMigration(const QByteArray &key, int keyCount);
    void finishSlotMigration();
    [[nodiscard]] bool isMigratingSlot() const { return m_source != nullptr; }

private:
    [[nodiscard]] bool isReplaced(const RedisServer &failedServer) const override;
    void rejoinServer(RedisServer &) override {}
    [[nodiscard]] bool isReady() const override;
    void migrateKeys(int keyCount) const;

    QByteArray m_slot;
    RedisServer *m_source = nullptr;
    RedisServer *m_target = nullptr;
};

} // namespace daymark::test
