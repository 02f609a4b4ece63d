#include "tests/support/servers/ReplicatedRedisDeployment.h"

#include "tests/support/Check.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

/// Returns the ROLE reply. For a replica that is "slave", its master's host and port, and the link
/// state.
redis::Reply queryRole(const RedisServer &server)
{
    return server.executeCommand({"ROLE"});
}

} // namespace

void waitUntil(const char *description, const std::function<bool()> &isDone)
{
    for (const QDeadlineTimer deadline(2min); !isDone(); QTest::qSleep(25)) {
        if (deadline.hasExpired())
            failTest(QString::asprintf("Timed out after 2 minutes waiting for %s", description));
    }
}

RedisServer &ReplicatedRedisDeployment::addServer(const QStringList &options)
{
    return *m_servers.emplace_back(std::make_unique<RedisServer>(
        options
        + u"--masteruser tester --masterauth tester --repl-diskless-sync-delay 0 --hz 50"_s.split(
            u' ')));
}

std::unique_ptr<redis::Client> ReplicatedRedisDeployment::createClient() const
{
    redis::Address address = requireSuccess(redis::Address::parseUrl(getUrl()));
    address.user = address.password = u"tester"_s;
    QList<redis::Endpoint> peers;
    for (const auto &server : m_servers) {
        if (!address.isSentinel && server.get() != m_suspendedReplica)
            peers.append({address.host, server->getPort()});
    }
    return std::make_unique<redis::Client>(
        address, redis::ConnectionTimeouts{.failoverTimeout = 2min}, peers);
}

redis::Reply ReplicatedRedisDeployment::executeCommand(const redis::Command &command) const
{
    return requireSuccess(createClient()->executeCommand(command));
}

QList<RedisServer *> ReplicatedRedisDeployment::listMasters() const
{
    QList<RedisServer *> list;
    for (const auto &server : m_servers) {
        if (server.get() != m_failedServer && server.get() != m_suspendedReplica
            && queryRole(*server)[0].text == "master")
            list.append(server.get());
    }
    return list;
}

void ReplicatedRedisDeployment::flushAll() const
{
    std::ranges::for_each(listMasters(), &RedisServer::flushAll);
}

bool ReplicatedRedisDeployment::containsText(const QByteArray &text) const
{
    return std::ranges::any_of(
        listMasters(), [&](const RedisServer *master) { return master->containsText(text); });
}

RedisServer &ReplicatedRedisDeployment::findMasterForKey(const QByteArray &key) const
{
    const std::unique_ptr<redis::Client> redisClient = createClient();
    requireSuccess(redisClient->executeCommand({"EXISTS", key}));
    return **std::ranges::find(m_servers, redisClient->getServerForKey(key).port,
                               &RedisServer::getPort);
}

void ReplicatedRedisDeployment::suspendReplica(const RedisServer &master)
{
    for (const auto &server : m_servers) {
        if (queryRole(*server)[2].integer == master.getPort())
            m_suspendedReplica = server.get();
    }
    m_suspendedReplica->setStalled(true);
    master.executeCommand({"CLIENT", "KILL", "TYPE", "replica"});
}

void ReplicatedRedisDeployment::killMaster(RedisServer &master)
{
    master.killProcess();
    m_failedServer = &master;
    if (m_suspendedReplica)
        std::exchange(m_suspendedReplica, nullptr)->setStalled(false);
}

void ReplicatedRedisDeployment::recoverServers()
{
    if (m_suspendedReplica)
        std::exchange(m_suspendedReplica, nullptr)->setStalled(false);
    if (m_failedServer) {
        waitUntil("the promotion of a replica", [this] { return isReplaced(*m_failedServer); });
        m_failedServer->restartProcess();
        rejoinServer(*m_failedServer);
        m_failedServer = nullptr;
    }
    waitUntilHealthy();
}

void ReplicatedRedisDeployment::waitUntilHealthy() const
{
    waitUntil("all replicas to be in sync", [this] {
        const auto isReplicating = [](const auto &server) {
            return server->executeCommand({"INFO", "replication"})
                .text.contains("master_link_status:up");
        };
        return std::ranges::count_if(m_servers, isReplicating) * 2 == std::ssize(m_servers)
               && isReady();
    });
}

} // namespace daymark::test
