#pragma once

#include "tests/support/servers/ReplicatedRedisDeployment.h"

#include <array>

namespace daymark::test {

/// A master called "gym", its replica, and three sentinels.
class RedisSentinels final : public ReplicatedRedisDeployment
{
public:
    RedisSentinels();
    ~RedisSentinels() override;
    Q_DISABLE_COPY_MOVE(RedisSentinels)

    /// Returns the port of the first sentinel, the only one that getUrl() names.
    [[nodiscard]] quint16 getPort() const override { return m_sentinels.front().port; }
    [[nodiscard]] QString getUrl(quint16 port = 0) const override;

    void killFirstSentinel();

private:
    struct Sentinel
    {
        quint16 port = 0;
        QProcess process;

        [[nodiscard]] redis::Reply queryState(const QByteArray &subcommand) const;
    };

    [[nodiscard]] bool isReplaced(const RedisServer &failedServer) const override;
    void rejoinServer(RedisServer &restartedServer) override;
    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] quint16 getMasterPort() const;

    QTemporaryDir m_directory;
    std::array<Sentinel, 3> m_sentinels;
};

} // namespace daymark::test
