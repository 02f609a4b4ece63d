#include "tests/faults/RedisFaultInjector.h"

using namespace Qt::StringLiterals;

namespace daymark::test {

ServerFaultInjector::ServerFaultInjector(RedisServer &redis)
    : m_redis(redis)
{}

RedisFaultInjector::InjectedFault ServerFaultInjector::injectFault(QRandomGenerator &random,
                                                                   const QByteArray &prefix,
                                                                   bool mayLoseData)
{
    const int randomValue = random.bounded(mayLoseData ? 11 : 1);
    if (randomValue == 0) {
        m_redis.executeCommand({"SCRIPT", "FLUSH"});
        return {u"Redis forgets its scripts"_s};
    }
    if (randomValue <= 3 || m_snapshot.isEmpty()) {
        // Stream ids that are ahead of the clock repeat after a rollback.
        if (const redis::Reply newest =
                m_redis.executeCommand({"XREVRANGE", prefix + "feed", "+", "-", "COUNT", "1"});
            newest[0][0].text.startsWith('1')) {
            m_redis.executeCommand({"EVAL", "redis.pcall('XSETID', KEYS[1], '9000000000000-0')",
                                    "1", prefix + "feed"});
        }
        m_snapshot = m_redis.takeSnapshot();
        return {u"Redis is snapshotted"_s};
    }
    if (randomValue <= 5) {
        m_redis.restoreSnapshot(m_snapshot);
        return {u"Redis rolls back"_s, true};
    }
    if (randomValue <= 7) {
        m_redis.restoreSnapshot(m_snapshot, prefix);
        return {u"Redis rolls back "_s + QString::fromUtf8(prefix), true};
    }
    const QByteArrayList keys = m_redis.listKeys();
    if (randomValue == 8 || keys.isEmpty()) {
        m_redis.flushAll();
        return {u"Redis is emptied"_s, true};
    }
    const QByteArray &key = keys.at(random.bounded(static_cast<int>(keys.size())));
    m_redis.executeCommand({"DEL", key});
    return {u"Redis evicts "_s + QString::fromUtf8(key), true};
}

QString ServerFaultInjector::restartServer()
{
    m_redis.killProcess();
    m_redis.restartProcess();
    return u"Redis is killed"_s;
}

FailoverFaultInjector::FailoverFaultInjector(ReplicatedRedisDeployment &deployment)
    : m_deployment(deployment)
    , m_cluster(dynamic_cast<RedisCluster *>(&deployment))
{}

RedisFaultInjector::InjectedFault FailoverFaultInjector::injectFault(QRandomGenerator &random,
                                                                     const QByteArray &prefix,
                                                                     bool mayLoseData)
{
    if (m_isDown || (m_cluster && m_cluster->isMigratingSlot()))
        return {restartServer()};
    if (m_masterToKill) {
        m_deployment.killMaster(*std::exchange(m_masterToKill, nullptr));
        m_isDown = true;
        return {u"the master is killed"_s, true};
    }
    if (m_cluster && (!mayLoseData || random.bounded(2) == 0)) {
        m_cluster->beginSlotMigration(prefix, random.bounded(1, 30));
        return {u"a slot starts to move: "_s + QString::fromUtf8(prefix)};
    }
    if (!mayLoseData)
        return {u"nothing happens"_s};
    m_masterToKill = &m_deployment.findMasterForKey(prefix);
    m_deployment.suspendReplica(*m_masterToKill);
    return {u"a replica starts to lag: "_s + QString::fromUtf8(prefix)};
}

QString FailoverFaultInjector::restartServer()
{
    if (m_cluster && m_cluster->isMigratingSlot())
        m_cluster->finishSlotMigration();
    m_deployment.recoverServers();
    m_masterToKill = nullptr;
    m_isDown = false;
    return u"the servers recover"_s;
}

} // namespace daymark::test
