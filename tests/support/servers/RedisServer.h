#pragma once

#include "tests/support/servers/RedisDeployment.h"

#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

namespace daymark::test {

/// A real redis-server on loopback, with the configuration and the ACL from installer/redis. The
/// test fails if it cannot start.
class RedisServer final : public RedisDeployment
{
public:
    static constexpr auto password = "s3cret-of-the-site";
    using Snapshot = QMap<QByteArray, QByteArray>;

    /// @p options, such as {"--appendonly", "no"}, override the shipped configuration.
    explicit RedisServer(QStringList options = {});
    ~RedisServer() override;
    Q_DISABLE_COPY_MOVE(RedisServer)

    [[nodiscard]] quint16 getPort() const override { return m_port; }
    [[nodiscard]] QString getUrl(quint16 port = 0) const override;

    /// Sends SIGKILL to the server.
    void killProcess();
    /// Starts the server again with the same port and files.
    void restartProcess();
    /// Sends SIGSTOP or SIGCONT. A stopped process still accepts connections, but never replies.
    void setStalled(bool isStalled);

    // These functions run as a Redis user with all permissions, and are thread-safe.
    redis::Reply executeCommand(const redis::Command &command) const override;
    void flushAll() const override;
    [[nodiscard]] QByteArrayList listKeys(const QByteArray &pattern = "*") const;
    [[nodiscard]] Snapshot takeSnapshot() const;
    /// Restores the keys of @p snapshot that start with @p prefix.
    void restoreSnapshot(const Snapshot &snapshot, const QByteArray &prefix = {}) const;
    [[nodiscard]] bool containsText(const QByteArray &text) const override;

private:
    [[nodiscard]] std::vector<redis::Reply>
    executeCommands(const QList<redis::Command> &commands) const;
    [[nodiscard]] bool tryStart();

    QTemporaryDir m_directory;
    QStringList m_options;
    quint16 m_port = 0;
    QProcess m_process;
};

/// Returns an unused loopback port.
[[nodiscard]] quint16 findFreePort();
/// Calls @p start with free ports until it succeeds, and returns that port.
[[nodiscard]] quint16 startOnFreePort(const std::function<bool(quint16)> &start);
/// Starts redis-server, which is killed when this process exits, and waits for @p readyLine in its
/// log.
[[nodiscard]] bool startRedis(QProcess &process, const QStringList &arguments,
                              const QByteArray &readyLine);
[[nodiscard]] bool containsReplyText(const redis::Reply &reply, const QByteArray &text);

} // namespace daymark::test
