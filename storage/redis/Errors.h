#pragma once

#include "storage/redis/Address.h"
#include "storage/redis/Protocol.h"

class QAbstractSocket;

/// Converts server failures into Errors that name the cause and the remedy. An error has an
/// ErrorField if a login field caused it, and otherwise an ErrorCode.
namespace daymark::redis {

[[nodiscard]] Error makeSocketError(const Address &address, const QAbstractSocket &socket);
/// Of the errors of two addresses of one host, returns the more informative: a timeout, then a
/// refused connection, then an unreachable network.
[[nodiscard]] Error selectConnectError(const std::optional<Error> &previousError,
                                       const Error &error);
/// For a TLS connection that the server closed without an alert before its first reply.
[[nodiscard]] Error makeTlsSetupClosedError(const Address &address);
/// Recognizes the error replies that Redis sends unprompted before it closes a new connection.
[[nodiscard]] std::optional<Error> findConnectionRejection(const Address &address,
                                                           const Reply &reply);
[[nodiscard]] Error makeUnknownCommandError(const Address &address, const QString &commandNames);
[[nodiscard]] Error makeTimeoutError(const Address &address);
[[nodiscard]] Error makeProtocolError(const Address &address);
[[nodiscard]] Error makePasswordMissingError(const Address &address);
[[nodiscard]] Error makeUnprotectedServerError(const Address &address);
/// Never includes the text of @p reply, which may echo the password.
[[nodiscard]] Error makeAuthenticationError(const Address &address, const Reply &reply);
[[nodiscard]] Error makeCommandError(const Address &address, const Reply &reply);
/// Converts an error reply into an Error.
Result<Reply> checkReply(const Address &address, Result<Reply> reply);

/// Returns whether @p error is a timeout, as opposed to a rejection.
[[nodiscard]] bool isTimeoutError(const Error &error);
/// True if the command is renamed, disabled or denied by the ACL.
[[nodiscard]] bool isCommandUnavailable(const Error &error);

} // namespace daymark::redis
