#include "storage/redis/Client.h"

#include "models/core/RandomSource.h"
#include "storage/redis/Errors.h"
#include "storage/redis/Sentinel.h"

#include <QThread>

namespace daymark::redis {

namespace {

constexpr unsigned long retryDelayMs = 50;
/// Nodes that disagree about a slot redirect a client in a loop.
constexpr int maxConsecutiveRedirects = 8;

} // namespace

struct Client::PendingRequest
{
    Request request;
    Result<Reply> reply;
    Endpoint server;
    bool isAsking = false; ///< `server` is importing the slot, and applies to this request only.
    bool isDone = false;

    [[nodiscard]] int getHashSlot() const
    {
        return computeHashSlot(request.command.value(request.script.isEmpty() ? 1 : 3));
    }
};

Client::Client(Address address, ConnectionTimeouts timeouts, const QList<Endpoint> &peers)
    : m_address(std::move(address))
    , m_timeouts(std::move(timeouts))
    , m_hosts(peers)
{
    // Otherwise every new process would wait for the same unreachable host.
    std::shuffle(m_hosts.begin(), m_hosts.end(), *getRandomSource());
    for (const QList configuredHosts = QList{m_address.getEndpoint()} + m_address.otherHosts;
         const Endpoint &host : configuredHosts) {
        if (!m_hosts.contains(host))
            m_hosts.append(host);
    }
}

Client::~Client() = default;

Result<Reply> Client::executeCommand(const Request &request)
{
    return std::move(executePipeline({request}).front());
}

std::vector<Result<Reply>> Client::executePipeline(const QList<Request> &requests)
{
    std::vector<Result<Reply>> replies;
    replies.reserve(requests.size());
    for (PendingRequest &pendingRequest : runJobs(requests))
        replies.push_back(checkReply(m_address.withEndpoint(pendingRequest.server),
                                     std::move(pendingRequest.reply)));
    return replies;
}

std::vector<Result<Reply>> Client::callAllUnchecked(const QList<Request> &requests)
{
    std::vector<Result<Reply>> replies;
    replies.reserve(requests.size());
    for (PendingRequest &pendingRequest : runJobs(requests))
        replies.push_back(std::move(pendingRequest.reply));
    return replies;
}

std::vector<Client::PendingRequest> Client::runJobs(const QList<Request> &requests)
{
    std::vector<PendingRequest> pendingRequests;
    pendingRequests.reserve(requests.size());
    for (const Request &request : requests)
        pendingRequests.push_back({request});
    const QDeadlineTimer waitDeadline(m_timeouts.failoverTimeout);
    // Even with a zero failoverTimeout, allow time to skip one unresponsive host.
    const QDeadlineTimer failoverDeadline(m_timeouts.failoverTimeout
                                          + m_timeouts.connectTimeout * 3 / 2);
    m_unreachableServers.clear();

    for (int redirectCount = 0; !m_timeouts.stopToken.stop_requested() || redirectCount == 0;) {
        const Result<> defaultServerResult = resolveDefaultServer();
        for (PendingRequest &pendingRequest : pendingRequests)
            dispatchRequest(pendingRequest, defaultServerResult);
        for (const auto &connection : m_connections)
            connection.second->flushSocket();
        for (const auto &connection : m_connections)
            connection.second->waitForReplies();

        RetryAction action = RetryAction::None;
        for (PendingRequest &pendingRequest : pendingRequests)
            action = std::max(action, defaultServerResult ? evaluateResult(pendingRequest)
                                                          : RetryAction::None);
        if (++redirectCount > maxConsecutiveRedirects && action == RetryAction::Redirect)
            action = RetryAction::Wait;
        if (action == RetryAction::None
            || (action == RetryAction::Wait && waitDeadline.hasExpired())
            || (action == RetryAction::FailOver && failoverDeadline.hasExpired()))
            break;
        if (action == RetryAction::Wait) {
            QThread::msleep(retryDelayMs);
            m_unreachableServers.clear();
            redirectCount = 1;
        }
    }
    return pendingRequests;
}

Result<> Client::resolveDefaultServer()
{
    if (m_defaultServer)
        return {};
    if (!m_address.isSentinel) {
        m_defaultServer = m_hosts.first();
        return {};
    }
    Result<SentinelTopology> view;
    for (qsizetype remainingAttempts = m_hosts.size(); remainingAttempts > 0; --remainingAttempts) {
        view = querySentinel(m_address, m_hosts.first(), m_timeouts);
        if (view) {
            m_defaultServer = view->master;
            m_hosts = view->sentinels;
            return {};
        }
        m_hosts.append(m_hosts.takeFirst());
    }
    return makeFailure(view.error());
}

void Client::dispatchRequest(PendingRequest &pendingRequest, const Result<> &defaultServerResult)
{
    if (pendingRequest.isDone)
        return;
    if (!defaultServerResult) {
        pendingRequest.reply = makeFailure(defaultServerResult.error());
        return;
    }
    if (!pendingRequest.isAsking)
        pendingRequest.server = pendingRequest.request.node.value_or(
            m_serversByHashTag.value(pendingRequest.getHashSlot(), *m_defaultServer));
    std::unique_ptr<Connection> &connection = m_connections[pendingRequest.server.toString()];
    if (!connection)
        connection =
            std::make_unique<Connection>(m_address.withEndpoint(pendingRequest.server), m_timeouts);
    if (std::exchange(pendingRequest.isAsking, false))
        connection->sendCommand({"ASKING"}, [](const Result<Reply> &) {});
    connection->sendCommand(pendingRequest.request.command, [&pendingRequest](Result<Reply> reply) {
        pendingRequest.reply = std::move(reply);
    });
}

Client::RetryAction Client::evaluateResult(PendingRequest &pendingRequest)
{
    if (pendingRequest.isDone)
        return RetryAction::None;
    RetryAction action = RetryAction::None;
    if (pendingRequest.reply) {
        action = handleErrorReply(pendingRequest);
    } else if (pendingRequest.reply.error().kind == Error::Kind::Offline) {
        action = markUnreachable(pendingRequest.server);
        if (!pendingRequest.request.isRepeatable || pendingRequest.request.node)
            action = RetryAction::None;
    }
    pendingRequest.isDone = action == RetryAction::None;
    return action;
}

/// Handles the error replies that a server sends before it runs the command.
Client::RetryAction Client::handleErrorReply(PendingRequest &pendingRequest)
{
    const Reply &reply = *pendingRequest.reply;
    if (reply.isError("NOSCRIPT") && !pendingRequest.request.script.isEmpty()) {
        pendingRequest.request.command[0] = "EVAL";
        pendingRequest.request.command[1] = pendingRequest.request.script;
        return RetryAction::Redirect;
    }
    if (reply.isError("MOVED ") || reply.isError("ASK ")) {
        const std::optional target = Endpoint::parseEndpoint(
            QString::fromUtf8(reply.text.split(' ').last()), pendingRequest.server.host);
        if (!target)
            return RetryAction::None;
        if (m_unreachableServers.contains(*target))
            return RetryAction::Wait; // The cluster has not detected the failure yet.
        pendingRequest.server = *target;
        pendingRequest.isAsking = reply.isError("ASK ");
        if (!pendingRequest.isAsking) {
            m_serversByHashTag.insert(pendingRequest.getHashSlot(), *target);
            pendingRequest.request.node.reset();
        }
        return RetryAction::Redirect;
    }
    if (reply.isError("TRYAGAIN"))
        return RetryAction::Wait;
    if (pendingRequest.request.node)
        return RetryAction::None;
    // The node may be partitioned from the others, or be a master that has been replaced.
    if (reply.isError("CLUSTERDOWN") || reply.isError("MASTERDOWN") || reply.isError("READONLY")
        || reply.isError("LOADING")) {
        const RetryAction action = markUnreachable(pendingRequest.server);
        return reply.isError("CLUSTERDOWN") && action == RetryAction::None ? RetryAction::Wait
                                                                           : action;
    }
    return RetryAction::None;
}

Client::RetryAction Client::markUnreachable(const Endpoint &server)
{
    if (!m_unreachableServers.contains(server))
        m_unreachableServers.append(server);
    m_serversByHashTag.removeIf([&](const auto &entry) { return entry.value() == server; });
    if (m_defaultServer == server)
        m_defaultServer.reset();
    if (m_address.isSentinel)
        return RetryAction::Wait;
    if (m_hosts.removeOne(server))
        m_hosts.append(server);
    return m_unreachableServers.contains(m_hosts.first()) ? RetryAction::None
                                                          : RetryAction::FailOver;
}

Address Client::getServerForKey(const QByteArray &key) const
{
    return m_address.withEndpoint(
        m_serversByHashTag.value(computeHashSlot(key), m_defaultServer.value_or(m_hosts.first())));
}

Result<QList<Endpoint>> Client::discoverPeers()
{
    if (m_address.isSentinel) {
        m_defaultServer.reset();
        return resolveDefaultServer().map([this] { return m_hosts; });
    }
    const Result<Reply> info = executeCommand({"INFO", "cluster"});
    if (info ? !info->text.contains("cluster_enabled:1") : !isCommandUnavailable(info.error()))
        return QList<Endpoint>();
    Result<QList<Endpoint>> nodes = listClusterNodes(NodeFilter::All);
    DAYMARK_CHECK(nodes);
    for (const Endpoint &node : std::as_const(*nodes)) {
        if (!m_hosts.contains(node))
            m_hosts.append(node);
    }
    return nodes;
}

Result<QList<Endpoint>> Client::listMasters()
{
    return listClusterNodes(NodeFilter::Masters).map([this](const QList<Endpoint> &masters) {
        return masters.isEmpty() ? QList{m_defaultServer.value_or(m_hosts.first())} : masters;
    });
}

Result<QList<Endpoint>> Client::listClusterNodes(NodeFilter selection)
{
    // HELLO needs no permission. A server that is too old for it may still be a cluster.
    const Result<Reply> hello = executeCommand({"HELLO", "2"});
    if (!hello && !isCommandUnavailable(hello.error()))
        return makeFailure(hello.error());
    const bool isCluster = hello && std::ranges::count(hello->items, "cluster", &Reply::text) > 0;
    if (hello && !isCluster)
        return QList<Endpoint>();
    const PendingRequest pendingRequest = std::move(runJobs({{{"CLUSTER", "SLOTS"}}}).front());
    DAYMARK_CHECK(pendingRequest.reply);
    if (isCluster)
        DAYMARK_CHECK(
            checkReply(m_address.withEndpoint(pendingRequest.server), pendingRequest.reply));
    return parseClusterNodes(*pendingRequest.reply, selection, pendingRequest.server.host);
}

} // namespace daymark::redis
