#pragma once

#include "storage/redis/Client.h"
#include "tests/support/servers/RedisServer.h"

namespace daymark::test {

/// Masters with one replica each, for failover. The test fails if they do not become healthy.
class ReplicatedRedisDeployment : public RedisDeployment
{
public:
    redis::Reply executeCommand(const redis::Command &command) const override;
    void flushAll() const override;
    [[nodiscard]] bool containsText(const QByteArray &text) const override;

    [[nodiscard]] RedisServer &findMasterForKey(const QByteArray &key) const;
    /// Stops replication from @p master until it is killed or recoverServers() is called.
    void suspendReplica(const RedisServer &master);
    void killMaster(RedisServer &master);
    /// Waits for the failover, restarts the killed server, and waits until all replicas are in
    /// sync.
    void recoverServers();

protected:
    RedisServer &addServer(const QStringList &options);
    [[nodiscard]] QList<RedisServer *> listMasters() const;
    [[nodiscard]] const std::vector<std::unique_ptr<RedisServer>> &getServers() const
    {
        return m_servers;
    }
    void waitUntilHealthy() const;

    /// Returns whether a replica has been promoted in place of @p failedServer.
    [[nodiscard]] virtual bool isReplaced(const RedisServer &failedServer) const = 0;
    virtual void rejoinServer(RedisServer &restartedServer) = 0;
    /// Returns whether a failover would succeed now.
    [[nodiscard]] virtual bool isReady() const = 0;

    [[nodiscard]] std::unique_ptr<redis::Client> createClient() const;

private:
    std::vector<std::unique_ptr<RedisServer>> m_servers;
    RedisServer *m_suspendedReplica = nullptr;
    RedisServer *m_failedServer = nullptr;
};

/// Polls @p isDone every 25 ms. After two minutes, fails the test with @p description.
void waitUntil(const char *description, const std::function<bool()> &isDone);

} // namespace daymark::test
