#pragma once

#include "storage/redis/Cluster.h"
#include "storage/redis/Connection.h"

#include <QHash>

#include <map>

namespace daymark::redis {

struct Request
{
    Command command; ///< Its first argument is its key, if it has one; or it is an EVALSHA.
    /// The source of an EVALSHA, for a server that does not have the script cached.
    QByteArray script;
    /// Whether it may be resent to another server when it is unknown whether the first one ran it.
    bool isRepeatable = true;
    /// If set, the command goes to this node and follows only its redirects, without failover.
    std::optional<Endpoint> node;
};

/// Routes each command to the right server: the only one, the master that sentinels report, or the
/// cluster node that has its key. Its calls block, and must run on one thread.
class Client
{
public:
    /// @p peers is an earlier result of discoverPeers(), in case the hosts of @p address are
    /// unreachable.
    explicit Client(Address address, ConnectionTimeouts timeouts = {},
                    const QList<Endpoint> &peers = {});
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    [[nodiscard]] const Address &getAddress() const { return m_address; }

    /// Runs @p requests pipelined, on all servers concurrently. A request that was resent may have
    /// run after later ones. An error reply is returned as an Error.
    [[nodiscard]] std::vector<Result<Reply>> executePipeline(const QList<Request> &requests);
    /// As executePipeline(), but returns error replies unchanged. Only a connection failure is an
    /// error.
    [[nodiscard]] std::vector<Result<Reply>> callAllUnchecked(const QList<Request> &requests);
    Result<Reply> executeCommand(const Request &request);
    Result<Reply> executeCommand(const Command &command)
    {
        return executeCommand(Request{command});
    }
    Result<Reply> executeCommand(std::initializer_list<QByteArray> command)
    {
        return executeCommand(Command(command));
    }

    /// Returns the server that last handled @p key.
    [[nodiscard]] Address getServerForKey(const QByteArray &key) const;
    /// Returns all sentinels, and switches to the master that they now report; or returns all nodes
    /// of a cluster. Empty for a single server.
    Result<QList<Endpoint>> discoverPeers();
    /// Returns the servers that together hold all keys: the masters of a cluster, or one server.
    Result<QList<Endpoint>> listMasters();

private:
    struct PendingRequest;
    /// How a request must be retried. Among several requests, the highest value applies.
    enum class RetryAction { None, Redirect, FailOver, Wait };

    [[nodiscard]] std::vector<PendingRequest> runJobs(const QList<Request> &requests);
    /// Returns an empty list if the server is not in cluster mode.
    Result<QList<Endpoint>> listClusterNodes(NodeFilter selection);
    void dispatchRequest(PendingRequest &pendingRequest, const Result<> &defaultServerResult);
    [[nodiscard]] RetryAction evaluateResult(PendingRequest &pendingRequest);
    [[nodiscard]] RetryAction handleErrorReply(PendingRequest &pendingRequest);
    [[nodiscard]] RetryAction markUnreachable(const Endpoint &server);
    Result<> resolveDefaultServer();

    Address m_address;
    ConnectionTimeouts m_timeouts;
    QList<Endpoint> m_hosts;                 ///< Sentinels, or nodes that can list the other nodes.
    std::optional<Endpoint> m_defaultServer; ///< Receives the keys that have no known server.
    QHash<int, Endpoint> m_serversByHashTag; ///< Keyed by hash slot, from MOVED replies.
    /// Since the start of the call or its last retry delay.
    QList<Endpoint> m_unreachableServers;
    std::map<QString, std::unique_ptr<Connection>> m_connections;
};

} // namespace daymark::redis
