#include "tests/support/servers/RedisCluster.h"

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr int masterCount = 3;
constexpr int slotCount = 16'384;

QByteArray getNodeId(const RedisServer &node)
{
    return node.executeCommand({"CLUSTER", "MYID"}).text;
}

bool isClusterStateOk(const RedisServer *node)
{
    return node->executeCommand({"CLUSTER", "INFO"}).text.contains("cluster_state:ok");
}

} // namespace

RedisCluster::RedisCluster()
{
    const QString options =
        u"--cluster-enabled yes --cluster-port %1 --cluster-node-timeout 1500 "
        "--cluster-replica-validity-factor 0 --cluster-allow-replica-migration no"_s;
    for (int index = 0; index < 2 * masterCount; ++index) {
        const quint16 busPort = findFreePort();
        const RedisServer &node = addServer(options.arg(busPort).split(u' '));
        node.executeCommand({"CLUSTER", "SET-CONFIG-EPOCH", QByteArray::number(index + 1)});
        if (index < masterCount) {
            node.executeCommand({"CLUSTER", "ADDSLOTSRANGE",
                                 QByteArray::number(index * slotCount / masterCount),
                                 QByteArray::number((index + 1) * slotCount / masterCount - 1)});
        }
        for (int peerIndex = 0; peerIndex < index; ++peerIndex) {
            getServers().at(peerIndex)->executeCommand({"CLUSTER", "MEET", "127.0.0.1",
                                                        QByteArray::number(node.getPort()),
                                                        QByteArray::number(busPort)});
        }
    }
    for (int index = 0; index < masterCount; ++index) {
        const RedisServer &replica = *getServers().at(masterCount + index);
        const QByteArray master = getNodeId(*getServers().at(index));
        waitUntil("the nodes to meet", [&] {
            return replica.executeCommand({"CLUSTER", "NODES"}).text.contains(master);
        });
        replica.executeCommand({"CLUSTER", "REPLICATE", master});
    }
    waitUntilHealthy();
}

bool RedisCluster::isReplaced(const RedisServer &) const
{
    const QList<RedisServer *> liveMasters = listMasters();
    return liveMasters.size() == masterCount && std::ranges::all_of(liveMasters, isClusterStateOk);
}

bool RedisCluster::isReady() const
{
    return std::ranges::all_of(getServers(), [](const auto &node) {
        const QByteArray nodes = node->executeCommand({"CLUSTER", "NODES"}).text;
        return isClusterStateOk(node.get()) && nodes.count("slave") == masterCount
               && !nodes.contains("fail");
    });
}

void RedisCluster::beginSlotMigration(const QByteArray &key, int keyCount)
{
    m_source = &findMasterForKey(key);
    const QList<RedisServer *> masterNodes = listMasters();
    m_target = masterNodes.at((masterNodes.indexOf(m_source) + 1) % masterNodes.size());
    m_slot = QByteArray::number(m_source->executeCommand({"CLUSTER", "KEYSLOT", key}).integer);
    m_target->executeCommand({"CLUSTER", "SETSLOT", m_slot, "IMPORTING", getNodeId(*m_source)});
    m_source->executeCommand({"CLUSTER", "SETSLOT", m_slot, "MIGRATING", getNodeId(*m_target)});
    migrateKeys(keyCount);
}

/// Migrates without REPLACE, as redis-cli does, so a key that a kiosk created on the target fails
/// the test.
void RedisCluster::migrateKeys(int keyCount) const
{
    for (const redis::Reply keys = m_source->executeCommand(
             {"CLUSTER", "GETKEYSINSLOT", m_slot, QByteArray::number(keyCount)});
         const redis::Reply &key : keys.items) {
        m_source->executeCommand({"MIGRATE", "127.0.0.1", QByteArray::number(m_target->getPort()),
                                  key.text, "0", "60000", "AUTH2", "tester", "tester"});
    }
}

void RedisCluster::finishSlotMigration()
{
    migrateKeys(std::numeric_limits<int>::max());
    const QByteArray owner = getNodeId(*m_target);
    for (const QList nodes = QList{m_target} + listMasters(); const RedisServer *node : nodes)
        node->executeCommand({"CLUSTER", "SETSLOT", m_slot, "NODE", owner});
    m_source = m_target = nullptr;
}

} // namespace daymark::test
