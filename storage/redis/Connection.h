#pragma once

#include "storage/network/HostResolver.h"
#include "storage/redis/Address.h"
#include "storage/redis/Protocol.h"

#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>
#include <functional>
#include <stop_token>

namespace daymark::redis {

/// Connect, reply and failover timeouts for a Redis connection, in milliseconds.
struct ConnectionTimeouts
{
    std::chrono::milliseconds connectTimeout{3000}; ///< Includes authentication.
    std::chrono::milliseconds replyTimeout{5000};
    std::chrono::milliseconds failoverTimeout{0}; ///< For a failover or a resharding to complete.
    std::stop_token stopToken;                    ///< Cancels a wait from another thread.
};

/// A pipelined connection for one thread. It connects on the first command, and again on the first
/// one after a failure; the caller decides when to retry.
class Connection : public QObject
{
    Q_OBJECT

public:
    /// Receives an Error only if the connection failed. A server's error reply is a Reply.
    using Callback = std::function<void(Result<Reply>)>;

    explicit Connection(Address address, ConnectionTimeouts timeouts = {},
                        QObject *parent = nullptr);
    ~Connection() override;

    [[nodiscard]] const Address &getAddress() const { return m_address; }
    [[nodiscard]] bool isIdle() const
    {
        return m_unsentCommands.empty() && m_pendingCallbacks.empty();
    }

    /// Queues @p command without waiting for earlier ones. @p callback is called once, in order,
    /// from the event loop or from waitForReplies(), unless this is destroyed first.
    void sendCommand(const Command &command, Callback callback);
    /// Writes the buffered commands to the network now, so that this server runs them while other
    /// servers are queried.
    void flushSocket() { m_socket->flush(); }
    /// Blocks until every command has a reply or has failed. No event loop runs.
    void waitForReplies();

    /// Sends @p command and waits for its reply. An error reply is returned as an Error.
    Result<Reply> executeCommand(const Command &command);
    /// Converts an error reply into an Error.
    Result<Reply> checkReply(Result<Reply> reply) const;

private:
    enum class State { Closed, Resolving, AwaitingNextAddress, Connecting, Authenticating, Ready };

    void openSocket();
    /// Connects once the lookup has finished. Blocks for at most @p timeout.
    void pollLookup(std::chrono::milliseconds timeout);
    void connectToNextAddress();
    void handleTimer();
    /// Schedules the host's next address while connecting, and otherwise aborts with @p error.
    void handleSocketFailure(const Error &error);
    void authenticateConnection();
    void writeCommand(const QByteArray &bytes, Callback callback);
    void flushUnsent();
    void readReplies();
    void abortConnection(const Error &error);
    void restartDeadline();

    Address m_address;
    ConnectionTimeouts m_timeouts;
    State m_state = State::Closed;
    std::optional<network::HostLookup> m_lookup;
    QStringList m_untriedAddresses; ///< Empty once a TCP connection is established.
    std::chrono::milliseconds m_addressTimeout{};
    std::optional<Error> m_connectError; ///< Of the addresses that have failed.
    /// Held until authentication has succeeded.
    std::deque<std::pair<QByteArray, Callback>> m_unsentCommands;
    std::deque<Callback> m_pendingCallbacks;
    ReplyParser m_parser;
    QDeadlineTimer m_deadline;
    QTimer m_timer;
    std::unique_ptr<QTcpSocket> m_socket;
};

} // namespace daymark::redis
