#pragma once

#include "storage/redis/Protocol.h"

#include <QTcpServer>
#include <QThread>

#include <functional>

namespace daymark::test {

/// A loopback proxy between a kiosk and Redis, on its own thread. It forwards one command at a time
/// and applies a Rule to each.
class FaultProxy
{
public:
    enum class Action {
        Forward,
        Disconnect, ///< Closes the connection before Redis receives the command.
        DropReply,  ///< Forwards the command, then closes the connection without the reply.
        Stall,      ///< Stops all traffic on this connection and leaves it open.
        Postpone,   ///< Closes the connection. Redis receives the command at deliverPostponed().
        Loading,    ///< Replies with Redis's LOADING error.
    };
    /// Runs on the proxy's thread while the kiosk is blocked, so it may also modify Redis.
    using Rule = std::function<Action(const redis::Command &)>;

    explicit FaultProxy(quint16 redisPort);
    ~FaultProxy();
    Q_DISABLE_COPY_MOVE(FaultProxy)

    [[nodiscard]] quint16 getPort() const { return m_port; }

    void setRule(Rule rule);
    /// Calls @p rule for the first command that contains @p argument, and forwards all other
    /// commands.
    void setOneShotRule(const QByteArray &argument, std::function<Action()> rule);
    /// Disconnects on every command if @p isDisconnected is true; otherwise forwards every command.
    void setDisconnected(bool isDisconnected);
    void deliverPostponed();

    /// Returns the bytes transferred in both directions since the last call.
    [[nodiscard]] qint64 takeByteCount();

private:
    class Session;

    void runOnProxyThread(const std::function<void()> &task);

    quint16 m_port = 0;
    QThread m_thread;
    QObject m_threadContext;
    // Accessed only on the proxy's thread.
    std::unique_ptr<QTcpServer> m_server;
    Rule m_rule;
    qint64 m_byteCount = 0;
};

} // namespace daymark::test
