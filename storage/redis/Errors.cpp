#include "storage/redis/Errors.h"

#include "models/core/Tr.h"

#include <QAbstractSocket>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark::redis {

namespace {

Error makeRedisOfflineError(const QString &message, const Address &address,
                            ErrorCode code = ErrorCode::ServerFailure)
{
    return {Error::Kind::Offline, message.arg(address.formatEndpoint()), ErrorField::None, code};
}

Error makeRedisOfflineError(const QString &message, const Address &address, ErrorField field)
{
    return {Error::Kind::Offline, message.arg(address.formatEndpoint()), field};
}

Error makeRedisDeniedError(const QString &message, const Address &address, ErrorField field)
{
    return {Error::Kind::Denied, message.arg(address.formatEndpoint()), field};
}

} // namespace

Error makeSocketError(const Address &address, const QAbstractSocket &socket)
{
    // Qt reports a TLS alert only in OpenSSL's text. TLS 1.2 has no specific alert for this cause.
    if (socket.errorString().contains("alert certificate required"_L1)) {
        return makeRedisDeniedError(
            Tr::tr("Redis at %1 requires a client certificate, which Daymark does not "
                   "send. Set “tls-auth-clients no” on the server."),
            address, ErrorField::Certificate);
    }
    if (socket.errorString().contains("alert handshake failure"_L1)) {
        return makeRedisDeniedError(
            Tr::tr("Redis at %1 rejected the TLS handshake. It requires a client "
                   "certificate (set “tls-auth-clients no” on the server), or supports "
                   "none of this machine's ciphers."),
            address, ErrorField::Certificate);
    }
    switch (socket.error()) {
    case QAbstractSocket::SocketTimeoutError:
        return makeTimeoutError(address);
    case QAbstractSocket::ConnectionRefusedError:
        return makeRedisOfflineError(
            Tr::tr("Nothing listens at %1. Check the port, and that Redis is running."), address,
            ErrorField::Port);
    case QAbstractSocket::SslHandshakeFailedError:
        return {Error::Kind::Denied,
                Tr::tr("The certificate of %1 was not accepted: %2. Name the authority that signed "
                       "it, and use the host name that it was made for.")
                    .arg(address.formatEndpoint(), socket.errorString()),
                ErrorField::Certificate};
    case QAbstractSocket::RemoteHostClosedError:
        return makeRedisOfflineError(
            address.usesTls ? Tr::tr("Redis at %1 closed the connection.")
                            : Tr::tr("Redis at %1 closed the connection. If it uses TLS, "
                                     "start the address with rediss://."),
            address);
    default:
        return {Error::Kind::Offline,
                Tr::tr("Redis at %1 cannot be reached: %2.")
                    .arg(address.formatEndpoint(), socket.errorString()),
                ErrorField::Host};
    }
}

Error selectConnectError(const std::optional<Error> &previousError, const Error &error)
{
    return !previousError || previousError->field == ErrorField::Host || isTimeoutError(error)
               ? error
               : *previousError;
}

Error makeTlsSetupClosedError(const Address &address)
{
    return makeRedisOfflineError(
        Tr::tr("Redis at %1 closed the connection during TLS setup. It may have reached "
               "“maxclients”, require a client certificate (“tls-auth-clients”), or not "
               "use TLS on this port."),
        address);
}

std::optional<Error> findConnectionRejection(const Address &address, const Reply &reply)
{
    if (reply.isError("ERR max number of clients")) {
        return makeRedisOfflineError(
            Tr::tr("Redis at %1 has reached its connection limit. Raise “maxclients”, "
                   "or close other clients."),
            address);
    }
    if (reply.isError("DENIED")) {
        return Error{Error::Kind::Denied,
                     Tr::tr("Redis at %1 is in protected mode and accepts only local "
                            "connections. Set a password on it.")
                         .arg(address.formatEndpoint()),
                     ErrorField::None, ErrorCode::ServerFailure};
    }
    return std::nullopt;
}

Error makeUnknownCommandError(const Address &address, const QString &commandNames)
{
    return {Error::Kind::Offline,
            Tr::tr("Redis at %1 does not have the command %2. Check its version, and that "
                   "“rename-command” does not rename or disable the command.")
                .arg(address.formatEndpoint(), commandNames),
            ErrorField::None, ErrorCode::UnknownCommand};
}

bool isCommandUnavailable(const Error &error)
{
    return error.code == ErrorCode::UnknownCommand || error.code == ErrorCode::MissingPermission;
}

Error makeTimeoutError(const Address &address)
{
    return makeRedisOfflineError(
        address.usesTls ? Tr::tr("Redis at %1 does not answer. Check the network, and that "
                                 "this port uses TLS.")
                        : Tr::tr("Redis at %1 does not answer. Check the network and the server."),
        address, ErrorCode::Timeout);
}

bool isTimeoutError(const Error &error)
{
    return error.code == ErrorCode::Timeout;
}

Error makeProtocolError(const Address &address)
{
    return makeRedisOfflineError(Tr::tr("What answers at %1 is not Redis. Check the port."),
                                 address, ErrorField::Port);
}

Error makePasswordMissingError(const Address &address)
{
    return makeRedisDeniedError(
        Tr::tr("Redis at %1 needs a password. Give it with the address, or in "
               "DAYMARK_REDIS_PASSWORD."),
        address, ErrorField::Password);
}

Error makeUnprotectedServerError(const Address &address)
{
    return makeRedisDeniedError(
        Tr::tr("Redis at %1 would show members' names to anyone on the network. Set a "
               "password on it, and switch its default user off."),
        address, ErrorField::Password);
}

Error makeAuthenticationError(const Address &address, const Reply &reply)
{
    if (reply.isError("ERR unknown command"))
        return makeUnknownCommandError(address, u"AUTH"_s);
    if (reply.text.contains("without any password")) {
        return makeRedisDeniedError(
            Tr::tr("Redis at %1 has no password. Leave it out, or set one on the server."), address,
            ErrorField::Password);
    }
    return makeRedisDeniedError(Tr::tr("Redis at %1 did not accept the user name or the password."),
                                address, ErrorField::Password);
}

Error makeCommandError(const Address &address, const Reply &reply)
{
    if (reply.isError("NOAUTH"))
        return makePasswordMissingError(address);
    if (reply.isError("LOADING"))
        return makeRedisOfflineError(Tr::tr("Redis at %1 is still loading its data."), address);
    if (reply.isError("READONLY"))
        return makeRedisOfflineError(
            Tr::tr("Redis at %1 is a read-only replica. Use its master's address."), address);
    if (reply.isError("CLUSTERDOWN"))
        return makeRedisOfflineError(
            Tr::tr("The Redis cluster at %1 is down. Check that each of its masters is "
                   "running or has been replaced."),
            address);
    if (reply.isError("TRYAGAIN") || reply.isError("ASK "))
        return makeRedisOfflineError(
            Tr::tr("The Redis cluster is still moving this site's keys, at %1."), address);
    if (reply.isError("MOVED "))
        return makeRedisOfflineError(
            Tr::tr("The node of the Redis cluster that has this site's keys does not "
                   "answer, and %1 knows of no replacement yet."),
            address);
    if (reply.text.contains("not allowed in cluster mode")) {
        return makeRedisOfflineError(
            Tr::tr("Redis at %1 is a cluster, which has no database but 0."), address,
            ErrorField::Database);
    }
    if (reply.isError("OOM"))
        return makeRedisOfflineError(Tr::tr("Redis at %1 is out of memory. Raise its maxmemory."),
                                     address);
    if (reply.isError("MISCONF"))
        return makeRedisOfflineError(
            Tr::tr("Redis at %1 cannot write to its disk, which may be full."), address);
    if (reply.text.contains("DB index")) {
        return makeRedisOfflineError(Tr::tr("Redis at %1 has no database with that number."),
                                     address, ErrorField::Database);
    }
    if (reply.text.contains("Error compiling script"))
        return makeRedisOfflineError(
            Tr::tr("Redis at %1 is too old. Daymark needs version 7.0 or later."), address);

    // The rest of this reply repeats the command's arguments, which may be personal data.
    static const QRegularExpression unknownCommand(
        uR"(^ERR unknown command ['`]?([\w|-]{0,40}))"_s);
    if (const auto match = unknownCommand.match(QString::fromUtf8(reply.text.left(80)));
        match.hasMatch())
        return makeUnknownCommandError(address, match.captured(1));

    const QString serverMessage = QString::fromUtf8(reply.text.left(200)).simplified();
    if (reply.isError("NOPERM") || reply.text.contains("user executing the script")) {
        return {
            Error::Kind::Denied,
            Tr::tr("The user lacks a permission on Redis at %1 (%2). Give it those in Daymark's "
                   "users.acl.")
                .arg(address.formatEndpoint(), serverMessage),
            ErrorField::None, ErrorCode::MissingPermission};
    }
    return {Error::Kind::Offline,
            Tr::tr("Redis at %1 refused: %2").arg(address.formatEndpoint(), serverMessage),
            ErrorField::None, ErrorCode::ServerFailure};
}

Result<Reply> checkReply(const Address &address, Result<Reply> reply)
{
    if (reply && reply->type == Reply::Type::Error)
        return makeFailure(makeCommandError(address, *reply));
    return reply;
}

} // namespace daymark::redis
