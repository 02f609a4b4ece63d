#pragma once

#include "tests/support/servers/RedisCluster.h"

#include <QRandomGenerator>

namespace daymark::test {

/// Injects faults into Redis during a SyncFaultScenario.
class RedisFaultInjector
{
public:
    struct InjectedFault
    {
        QString description;
        bool losesData = false;
    };

    virtual ~RedisFaultInjector() = default;

    /// Injects a random fault. @p prefix is the key prefix of the targeted partition.
    virtual InjectedFault injectFault(QRandomGenerator &random, const QByteArray &prefix,
                                      bool mayLoseData) = 0;
    /// Kills and restarts a server, or restarts one that is down. Must not run on a proxy's thread.
    virtual QString restartServer() = 0;
};

/// Faults of a single server: a script cache flush, a rollback, FLUSHALL or a key eviction.
class ServerFaultInjector final : public RedisFaultInjector
{
public:
    explicit ServerFaultInjector(RedisServer &redis);

    InjectedFault injectFault(QRandomGenerator &random, const QByteArray &prefix,
                              bool mayLoseData) override;
    QString restartServer() override;

private:
    RedisServer &m_redis;
    RedisServer::Snapshot m_snapshot;
};

/// Faults of a replicated deployment: a failover to a lagging replica, or an incomplete slot
/// migration.
class FailoverFaultInjector final : public RedisFaultInjector
{
public:
    explicit FailoverFaultInjector(ReplicatedRedisDeployment &deployment);

    InjectedFault injectFault(QRandomGenerator &random, const QByteArray &prefix,
                              bool mayLoseData) override;
    QString restartServer() override;

private:
    ReplicatedRedisDeployment &m_deployment;
    RedisCluster *m_cluster;
    RedisServer *m_masterToKill = nullptr;
    bool m_isDown = false;
};

} // namespace daymark::test
