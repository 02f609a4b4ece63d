#include "storage/archive/Errors.h"

#include "models/core/Tr.h"

#include <QRegularExpression>

#include <errmsg.h>
#include <mysqld_error.h>

using namespace Qt::StringLiterals;

namespace daymark::archive {

namespace {

// MySQL only; MariaDB returns the error for a wrong password instead.
constexpr unsigned insecureTransportCode = 3159;

// MySQL's codes, which MariaDB's headers lack or assign to errors that the archive cannot cause.
constexpr unsigned mysqlQueryTimeout = 3024;
constexpr unsigned mysqlOfflineMode = 3032;
constexpr unsigned mysqlReplicationHookFailed = 3100;
constexpr unsigned mysqlGroupReplicationRollback = 3101;
constexpr unsigned mysqlSessionKilled = 3169;
constexpr unsigned mysqlIdleTimeout = 4031;

/// The client library has one code for a rejected certificate and for a connection that is lost
/// during the TLS handshake.
bool isInterruptedTlsHandshake(const QString &detail)
{
    static const QRegularExpression pattern(
        uR"(unexpected eof|non-properly terminated|\((0|11|32|104|110)\)$)"_s);
    return pattern.match(detail).hasMatch();
}

bool isClientErrorCode(unsigned code)
{
    return (code >= CR_MIN_ERROR && code <= CR_MAX_ERROR)
           || (code >= CER_MIN_ERROR && code <= CER_MAX_ERROR);
}

} // namespace

Error makeConnectError(const Address &address, unsigned code, const QString &detail)
{
    const QString hostPort = address.formatHostPort();
    switch (code) {
    case CR_UNKNOWN_HOST:
        return {Error::Kind::Offline,
                Tr::tr("The host “%1” was not found. Check the address.").arg(address.host),
                ErrorField::Host};
    case CR_SSL_CONNECTION_ERROR:
        if (isInterruptedTlsHandshake(detail))
            return makeStatementError(address, code, detail);
        return {
            Error::Kind::Denied,
            Tr::tr("No verified TLS connection to %1 could be made (%2). The server must "
                   "offer TLS, with a certificate for “%3” from a CA that this machine or "
                   "--ca trusts, or with the SHA-256 fingerprint that follows # in the address.")
                .arg(hostPort, detail, address.host),
            ErrorField::Certificate};
    case ER_ACCESS_DENIED_ERROR:
    case ER_ACCESS_DENIED_NO_PASSWORD_ERROR:
    case insecureTransportCode:
        return {Error::Kind::Denied,
                Tr::tr("MySQL at %1 did not accept the user “%2” with that password. Check both, "
                       "and whether the account needs TLS (mysqls://). The password follows the "
                       "user and a colon, or is in DAYMARK_MYSQL_PASSWORD.")
                    .arg(hostPort, address.user),
                ErrorField::Password};
    case ER_DBACCESS_DENIED_ERROR:
        return {Error::Kind::Denied,
                Tr::tr("The user “%1” has no permission to use the database “%2” at %3. Check its "
                       "name, or grant access.")
                    .arg(address.user, address.database, hostPort),
                ErrorField::None, ErrorCode::MissingPermission};
    case ER_BAD_DB_ERROR:
        return {Error::Kind::NotFound,
                Tr::tr("MySQL at %1 has no database “%2”. Check its name, or create it.")
                    .arg(hostPort, address.database),
                ErrorField::Database};
    default:
        if (!isClientErrorCode(code))
            return makeStatementError(address, code, detail);
        return {Error::Kind::Offline,
                Tr::tr("No MySQL server answers at %1 (%2). Check the address, and that the server "
                       "is running.")
                    .arg(hostPort, detail),
                ErrorField::Port};
    }
}

Error makeStatementError(const Address &address, unsigned code, const QString &detail)
{
    const auto makeError = [&](Error::Kind kind, const QString &messageTemplate) {
        return Error{kind, messageTemplate.arg(address.formatHostPort(), detail)};
    };
    switch (code) {
    case ER_DBACCESS_DENIED_ERROR:
    case ER_TABLEACCESS_DENIED_ERROR:
    case ER_COLUMNACCESS_DENIED_ERROR:
    case ER_HOST_NOT_PRIVILEGED:
        return makeError(
            Error::Kind::Denied,
            Tr::tr("A permission is missing on MySQL at %1 (%2). Grant it to that user."));
    case ER_OPTION_PREVENTS_STATEMENT:
    case ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION:
    case ER_READ_ONLY_MODE:
        return {Error::Kind::ReadOnly,
                Tr::tr("MySQL at %1 is read-only (%2). Name the primary server.")
                    .arg(address.formatHostPort(), detail),
                ErrorField::None, ErrorCode::ServerFailure};
    case ER_DISK_FULL:
    case ER_RECORD_FILE_FULL:
        return makeError(Error::Kind::DiskFull,
                         Tr::tr("MySQL at %1 has no room left (%2). Free some space there."));
    case ER_LOCK_WAIT_TIMEOUT:
    case ER_LOCK_DEADLOCK:
        return makeError(
            Error::Kind::Locked,
            Tr::tr("Another program holds a lock on MySQL at %1 (%2). Try again later."));
    case ER_CON_COUNT_ERROR:
    case ER_TOO_MANY_USER_CONNECTIONS:
    case ER_USER_LIMIT_REACHED:
    case ER_CANT_CREATE_THREAD:
    case ER_TOO_MANY_CONCURRENT_TRXS:
        return makeError(
            Error::Kind::Offline,
            Tr::tr("MySQL at %1 has reached a connection or resource limit (%2). Raise "
                   "the limit, or retry later."));
    case mysqlOfflineMode:
    case ER_UNKNOWN_COM_ERROR: // From a Galera node that is not in the primary component.
        return makeError(Error::Kind::Offline,
                         Tr::tr("MySQL at %1 is not accepting requests (%2). Retry later."));
    case mysqlIdleTimeout:
    case mysqlQueryTimeout:
    case mysqlReplicationHookFailed:
    case mysqlGroupReplicationRollback:
    case mysqlSessionKilled:
    case ER_STATEMENT_TIMEOUT:
    case ER_ABORTING_CONNECTION:
    case ER_NEW_ABORTING_CONNECTION:
    case ER_NET_READ_ERROR:
    case ER_NET_READ_INTERRUPTED:
    case ER_NET_ERROR_ON_WRITE:
    case ER_NET_WRITE_INTERRUPTED:
    case ER_SERVER_SHUTDOWN:
    case ER_QUERY_INTERRUPTED:
    case ER_CONNECTION_KILLED:
    case ER_ERROR_DURING_COMMIT:
        break;
    default:
        if (!isClientErrorCode(code))
            return makeError(Error::Kind::Io, Tr::tr("MySQL at %1 refused a request (%2)."));
    }
    return makeError(Error::Kind::Offline,
                     Tr::tr("The connection to MySQL at %1 broke off (%2). Trying again is safe."));
}

bool isTransientError(const Error &makeError)
{
    // MySQL is read-only during a failover. A read-only data directory is a permanent error.
    if (makeError.kind == Error::Kind::ReadOnly)
        return makeError.code == ErrorCode::ServerFailure;
    return makeError.kind == Error::Kind::Offline || makeError.kind == Error::Kind::Locked
           || makeError.kind == Error::Kind::DiskFull;
}

} // namespace daymark::archive
