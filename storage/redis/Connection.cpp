#include "storage/redis/Connection.h"

#include "storage/redis/Errors.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>

namespace daymark::redis {

namespace {
constexpr qint64 stopPollIntervalMs = 50;
constexpr std::chrono::milliseconds lookupPollInterval{5};
} // namespace

Connection::Connection(Address address, ConnectionTimeouts timeouts, QObject *parent)
    : QObject(parent)
    , m_address(std::move(address))
    , m_timeouts(std::move(timeouts))
{
    // Only a QSslSocket loads the TLS library, which is slow for a command that takes 10 ms.
    if (m_address.usesTls) {
        auto socket = std::make_unique<QSslSocket>();
        if (!m_address.caCertificates.isEmpty()) {
            QSslConfiguration configuration = socket->sslConfiguration();
            configuration.setCaCertificates(QSslCertificate::fromData(m_address.caCertificates));
            socket->setSslConfiguration(configuration);
        }
        socket->setPeerVerifyMode(QSslSocket::VerifyPeer);
        connect(socket.get(), &QSslSocket::encrypted, this, &Connection::authenticateConnection);
        m_socket = std::move(socket);
    } else {
        m_socket = std::make_unique<QTcpSocket>();
    }
    connect(m_socket.get(), &QTcpSocket::connected, this, [this] {
        m_untriedAddresses.clear();
        m_connectError.reset();
        m_state = State::Authenticating;
        restartDeadline();
        if (!m_address.usesTls)
            authenticateConnection();
    });
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket.get(), &QTcpSocket::readyRead, this, &Connection::readReplies);
    connect(m_socket.get(), &QTcpSocket::bytesWritten, this, &Connection::restartDeadline);
    connect(m_socket.get(), &QTcpSocket::errorOccurred, this,
            [this](QAbstractSocket::SocketError error) {
                // Each poll interval of waitForReplies() without data is reported as a timeout.
                if (error == QAbstractSocket::SocketTimeoutError)
                    return;
                const bool isTlsSetupClosed = m_address.usesTls && m_state == State::Authenticating
                                              && error == QAbstractSocket::RemoteHostClosedError;
                handleSocketFailure(isTlsSetupClosed ? makeTlsSetupClosedError(m_address)
                                                     : makeSocketError(m_address, *m_socket));
            });
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Connection::handleTimer);
}

Connection::~Connection()
{
    m_socket->disconnect(this);
    m_socket->abort();
}

void Connection::sendCommand(const Command &command, Callback callback)
{
    m_unsentCommands.emplace_back(encodeCommand(command), std::move(callback));
    if (m_state == State::Closed)
        openSocket();
    else if (m_state == State::Ready)
        flushUnsent();
}

void Connection::waitForReplies()
{
    while (!isIdle()) {
        const QAbstractSocket::SocketState state = m_socket->state();
        if (m_timeouts.stopToken.stop_requested()) {
            abortConnection(makeTimeoutError(m_address));
        } else if (m_state == State::Resolving) {
            pollLookup(std::chrono::milliseconds(
                std::min(m_deadline.remainingTime(), stopPollIntervalMs)));
        } else if (m_state == State::AwaitingNextAddress) {
            connectToNextAddress();
        } else if (m_deadline.hasExpired() || state == QAbstractSocket::UnconnectedState) {
            handleSocketFailure(makeTimeoutError(m_address));
        } else if (state == QAbstractSocket::ConnectedState) {
            m_socket->waitForReadyRead(
                static_cast<int>(std::min(m_deadline.remainingTime(), stopPollIntervalMs)));
        } else {
            // This wait cannot be split into intervals: the socket aborts the attempt when it times
            // out.
            m_socket->waitForConnected(static_cast<int>(m_deadline.remainingTime()));
        }
    }
}

Result<Reply> Connection::executeCommand(const Command &command)
{
    Result<Reply> result;
    sendCommand(command, [&result](Result<Reply> reply) { result = std::move(reply); });
    waitForReplies();
    return checkReply(std::move(result));
}

Result<Reply> Connection::checkReply(Result<Reply> reply) const
{
    return redis::checkReply(m_address, std::move(reply));
}

void Connection::openSocket()
{
    if (m_address.requiresAuthentication && m_address.password.isEmpty()) {
        abortConnection(makePasswordMissingError(m_address));
        return;
    }
    m_state = State::Resolving;
    m_parser = {};
    m_connectError.reset();
    m_lookup.emplace(m_address.host);
    m_deadline.setRemainingTime(m_timeouts.connectTimeout);
    pollLookup({});
}

void Connection::pollLookup(std::chrono::milliseconds timeout)
{
    if (!m_lookup->waitForFinished(timeout) && !m_deadline.hasExpired()) {
        m_timer.start(lookupPollInterval);
        return;
    }
    const Result<QStringList> addresses = m_lookup->getAddresses();
    if (!addresses) {
        abortConnection(addresses.error());
        return;
    }
    m_untriedAddresses = *addresses;
    m_addressTimeout = network::computeAddressTimeout(m_timeouts.connectTimeout, addresses->size());
    connectToNextAddress();
}

void Connection::connectToNextAddress()
{
    m_socket->abort();
    m_state = State::Connecting;
    restartDeadline();
    const QString hostAddress = m_untriedAddresses.takeFirst();
    if (auto *tlsSocket = qobject_cast<QSslSocket *>(m_socket.get()))
        tlsSocket->connectToHostEncrypted(hostAddress, m_address.port, m_address.host);
    else
        m_socket->connectToHost(hostAddress, m_address.port);
}

void Connection::handleTimer()
{
    if (m_state == State::Resolving)
        pollLookup({});
    else if (m_state == State::AwaitingNextAddress)
        connectToNextAddress();
    else
        handleSocketFailure(makeTimeoutError(m_address));
}

void Connection::handleSocketFailure(const Error &error)
{
    if (m_state == State::AwaitingNextAddress)
        return;
    const Error selectedError = selectConnectError(m_connectError, error);
    if (m_state != State::Connecting || m_untriedAddresses.isEmpty()) {
        abortConnection(selectedError);
        return;
    }
    // Deferred, because a socket must not reconnect from within its own error signal.
    m_connectError = selectedError;
    m_state = State::AwaitingNextAddress;
    m_timer.start(0);
}

void Connection::authenticateConnection()
{
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    const auto sendHandshakeCommand =
        [this](const Command &command, const std::function<void(const Reply &)> &handleReply) {
            writeCommand(encodeCommand(command), [this, handleReply](const Result<Reply> &reply) {
                if (!reply)
                    return;
                if (const std::optional rejection = findConnectionRejection(m_address, *reply))
                    abortConnection(*rejection);
                else
                    handleReply(*reply);
            });
        };
    if (m_address.requiresAuthentication) {
        sendHandshakeCommand({"EXISTS", "daymark:sites"}, [this](const Reply &reply) {
            if (reply.isError("ERR unknown command"))
                abortConnection(makeCommandError(m_address, reply));
            else if (!reply.isError("NOAUTH") && !reply.isError("NOPERM"))
                abortConnection(makeUnprotectedServerError(m_address));
        });
    }
    if (!m_address.password.isEmpty()) {
        Command auth{"AUTH", m_address.password.toUtf8()};
        if (!m_address.user.isEmpty())
            auth.insert(1, m_address.user.toUtf8());
        sendHandshakeCommand(auth, [this](const Reply &reply) {
            if (reply.type == Reply::Type::Error)
                abortConnection(makeAuthenticationError(m_address, reply));
        });
    }
    const Command finalCommand = m_address.database == 0
                                     ? Command{"PING"}
                                     : Command{"SELECT", QByteArray::number(m_address.database)};
    sendHandshakeCommand(finalCommand, [this](const Reply &reply) {
        // PING only detects a missing password, so the ACL or the configuration may disable it.
        if (const Result<Reply> result = checkReply(reply);
            !result && (m_address.database != 0 || !isCommandUnavailable(result.error()))) {
            abortConnection(result.error());
            return;
        }
        m_state = State::Ready;
        flushUnsent();
    });
}

void Connection::writeCommand(const QByteArray &bytes, Callback callback)
{
    m_pendingCallbacks.push_back(std::move(callback));
    m_socket->write(bytes);
    restartDeadline();
}

void Connection::flushUnsent()
{
    for (auto &[bytes, callback] : std::exchange(m_unsentCommands, {}))
        writeCommand(bytes, std::move(callback));
}

void Connection::readReplies()
{
    m_parser.appendBytes(m_socket->readAll());
    while (m_state != State::Closed) {
        std::optional<Reply> reply = m_parser.takeNextReply();
        if (m_parser.hasFailed() || (reply && m_pendingCallbacks.empty()))
            abortConnection(makeProtocolError(m_address));
        if (!reply || m_state == State::Closed)
            break;
        const Callback callback = std::move(m_pendingCallbacks.front());
        m_pendingCallbacks.pop_front();
        callback(std::move(*reply));
    }
    restartDeadline();
}

void Connection::abortConnection(const Error &error)
{
    m_state = State::Closed;
    m_timer.stop();
    const std::deque pendingCallbacks = std::exchange(m_pendingCallbacks, {});
    const std::deque unsent = std::exchange(m_unsentCommands, {});
    m_socket->abort();
    for (const Callback &callback : pendingCallbacks)
        callback(makeFailure(error));
    for (const auto &command : unsent)
        command.second(makeFailure(error));
}

void Connection::restartDeadline()
{
    auto timeout = m_state == State::Ready ? m_timeouts.replyTimeout : m_timeouts.connectTimeout;
    if (m_state == State::Connecting)
        timeout = m_addressTimeout;
    m_deadline.setRemainingTime(timeout);
    if (isIdle())
        m_timer.stop();
    else
        m_timer.start(timeout);
}

} // namespace daymark::redis
