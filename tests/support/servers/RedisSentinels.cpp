#include "tests/support/servers/RedisSentinels.h"

#include "tests/support/Check.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

RedisSentinels::RedisSentinels()
{
    const quint16 master = addServer({}).getPort();
    addServer({}).executeCommand({"REPLICAOF", "127.0.0.1", QByteArray::number(master)});
    // A sentinel discovers replicas at start-up, and afterwards only every ten seconds.
    waitUntil("the replica to attach", [this] {
        return getServers()
            .front()
            ->executeCommand({"INFO", "replication"})
            .text.contains("slave0:");
    });
    for (int count = 0; Sentinel & sentinel : m_sentinels) {
        QFile file(m_directory.filePath(u"sentinel%1.conf"_s.arg(++count)));
        if (!file.open(QIODevice::WriteOnly))
            failTest(u"A sentinel's configuration cannot be written"_s);
        file.write("sentinel monitor gym 127.0.0.1 " + QByteArray::number(master)
                   + " 2\n"
                     "sentinel auth-user gym tester\n"
                     "sentinel auth-pass gym tester\n"
                     "sentinel down-after-milliseconds gym 1000\n"
                     "sentinel failover-timeout gym 2000\n");
        file.close();
        sentinel.port = startOnFreePort([&](quint16 port) {
            return startRedis(sentinel.process,
                              {file.fileName(), u"--sentinel"_s, u"--bind"_s, u"127.0.0.1"_s,
                               u"--port"_s, QString::number(port), u"--dir"_s, m_directory.path()},
                              "+monitor");
        });
    }
    waitUntilHealthy();
}

RedisSentinels::~RedisSentinels()
{
    for (Sentinel &sentinel : m_sentinels) {
        sentinel.process.kill();
        sentinel.process.waitForFinished();
    }
}

QString RedisSentinels::getUrl(quint16 port) const
{
    return getServers()
               .front()
               ->getUrl(port == 0 ? this->getPort() : port)
               .insert(5, "+sentinel"_L1)
           + "/gym"_L1;
}

void RedisSentinels::killFirstSentinel()
{
    m_sentinels.front().process.kill();
    m_sentinels.front().process.waitForFinished();
}

redis::Reply RedisSentinels::Sentinel::queryState(const QByteArray &subcommand) const
{
    redis::Connection connection(
        requireSuccess(redis::Address::parseUrl(u"redis://127.0.0.1:%1"_s.arg(port))),
        {.connectTimeout = 60s, .replyTimeout = 60s});
    return requireSuccess(connection.executeCommand({"SENTINEL", subcommand, "gym"}));
}

quint16 RedisSentinels::getMasterPort() const
{
    return m_sentinels.back().queryState("GET-MASTER-ADDR-BY-NAME")[1].text.toUShort();
}

bool RedisSentinels::isReplaced(const RedisServer &failedServer) const
{
    return getMasterPort() != failedServer.getPort();
}

void RedisSentinels::rejoinServer(RedisServer &restartedServer)
{
    // The sentinels would send this command only after eight seconds.
    restartedServer.executeCommand({"REPLICAOF", "127.0.0.1", QByteArray::number(getMasterPort())});
}

bool RedisSentinels::isReady() const
{
    return std::ranges::all_of(m_sentinels, [this](const Sentinel &sentinel) {
        if (sentinel.process.state() == QProcess::NotRunning)
            return true;
        const redis::Reply replicas = sentinel.queryState("REPLICAS");
        return sentinel.queryState("SENTINELS").items.size() == 2
               && containsReplyText(replicas, "ok") && !containsReplyText(replicas, "s_down")
               && !containsReplyText(sentinel.queryState("MASTER"), "failover_in")
               && sentinel.queryState("GET-MASTER-ADDR-BY-NAME")[1].text.toUShort()
                      == getMasterPort();
    });
}

} // namespace daymark::test
