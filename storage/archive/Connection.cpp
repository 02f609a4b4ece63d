#include "storage/archive/Connection.h"

#include "models/core/Tr.h"
#include "storage/archive/Errors.h"
#include "storage/archive/Literals.h"
#include "storage/archive/PinnedCertificate.h"
#include "storage/network/DetachedTask.h"
#include "storage/network/HostResolver.h"

#include <QFile>

#include <errmsg.h>
#include <mysql.h>

namespace daymark::archive {

namespace {

constexpr unsigned replyTimeoutSeconds = 120;

// The short wait_timeout releases the lock of an archiver whose machine became unreachable.
constexpr auto sessionSettings =
    "SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', "
    "autocommit = 1, sql_safe_updates = 0, sql_select_limit = 18446744073709551615, "
    "wait_timeout = 600, lock_wait_timeout = 60";

void configureMysqlHandle(MYSQL *handle, const Address &address, std::chrono::milliseconds timeout)
{
    const auto connectTimeoutSeconds =
        static_cast<unsigned>(std::chrono::ceil<std::chrono::seconds>(timeout).count());
    // Otherwise "localhost" selects a Unix socket, regardless of the port.
    const unsigned tcp = MYSQL_PROTOCOL_TCP;
    const unsigned disabled = 0;
    mysql_options(handle, MYSQL_OPT_PROTOCOL, &tcp);
    mysql_options(handle, MYSQL_OPT_LOCAL_INFILE, &disabled);
    mysql_options(handle, MYSQL_OPT_CONNECT_TIMEOUT, &connectTimeoutSeconds);
    mysql_options(handle, MYSQL_OPT_READ_TIMEOUT, &replyTimeoutSeconds);
    mysql_options(handle, MYSQL_OPT_WRITE_TIMEOUT, &replyTimeoutSeconds);
    mysql_options(handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");

    const my_bool tls = address.useTls ? 1 : 0;
    mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &tls);
    const my_bool verifiesHostName = address.useTls && !address.pin ? 1 : 0;
    mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifiesHostName);
    if (!address.caFile.isEmpty())
        mysql_options(handle, MYSQL_OPT_SSL_CA, QFile::encodeName(address.caFile).constData());
}

} // namespace

Connection::Row::Row(MYSQL_RES *result, char **cells)
    : m_result(result)
    , m_cells(cells)
    , m_lengths(mysql_fetch_lengths(result))
{}

QByteArrayView Connection::Row::getBytes(int column) const
{
    return {m_cells[column], isNull(column) ? 0 : static_cast<qsizetype>(m_lengths[column])};
}

QByteArray Connection::Row::getSqlLiteral(int column) const
{
    if (isNull(column))
        return "NULL";
    const QByteArray cell = getBytes(column).toByteArray();
    const enum_field_types type = mysql_fetch_field_direct(m_result, column)->type;
    if (type == MYSQL_TYPE_DATE || type == MYSQL_TYPE_DATETIME)
        return '\'' + cell + '\'';
    return IS_NUM(type) ? cell : archive::formatLiteral(cell);
}

Connection::Connection(Address address)
    : m_address(std::move(address))
    , m_handle(mysql_init(nullptr))
{
    Q_CHECK_PTR(m_handle);
}

Connection::~Connection()
{
    mysql_close(m_handle);
}

Result<std::unique_ptr<Connection>> Connection::connectToHost(const Address &address,
                                                              const QString &host,
                                                              std::chrono::milliseconds timeout)
{
    std::unique_ptr<Connection> connection(new Connection(address));
    MYSQL *handle = connection->m_handle;
    configureMysqlHandle(handle, address, timeout);
    if (address.pin) {
        const Result<QByteArray> sha1 = fetchPinnedCertificateSha1(address, host, timeout);
        DAYMARK_CHECK(sha1);
        // The library then requires TLS, and compares the digest before it sends the user name.
        if (mysql_options(handle, MARIADB_OPT_TLS_PEER_FP, sha1->constData()) != 0)
            return makeFailure(network::makePinMismatchError(address.formatHostPort()));
    }
    if (!mysql_real_connect(handle, host.toUtf8().constData(), address.user.toUtf8().constData(),
                            address.password.toUtf8().constData(),
                            address.database.toUtf8().constData(), address.port, nullptr, 0)) {
        return makeFailure(
            makeConnectError(address, mysql_errno(handle), QString::fromUtf8(mysql_error(handle))));
    }
    return connection;
}

Result<std::unique_ptr<Connection>>
Connection::connectToAnyAddress(const Address &address, std::chrono::milliseconds timeout)
{
    const Result<QStringList> hostAddresses = network::resolveHost(address.host, timeout);
    if (!hostAddresses && hostAddresses.error().field == ErrorField::Host)
        return makeFailure(makeConnectError(address, CR_UNKNOWN_HOST, {}));
    DAYMARK_CHECK(hostAddresses);
    const auto addressTimeout = network::computeAddressTimeout(timeout, hostAddresses->size());

    if (address.useTls && !address.pin) {
        // The library verifies the certificate against the host that it connects to, so it must be
        // given the name. It tries every address, but resolves the name again without a timeout.
        auto pending = network::runDetached([address, addressTimeout] {
            return connectToHost(address, address.host, addressTimeout);
        });
        if (pending.wait_for(timeout * 2 + addressTimeout * hostAddresses->size())
            != std::future_status::ready)
            return makeFailure(makeConnectError(address, CR_CONNECTION_ERROR, Tr::tr("timeout")));
        return pending.get();
    }
    Result<std::unique_ptr<Connection>> connection;
    for (const QString &hostAddress : *hostAddresses) {
        connection = connectToHost(address, hostAddress, addressTimeout);
        if (connection || connection.error().kind != Error::Kind::Offline)
            break;
    }
    return connection;
}

Result<std::unique_ptr<Connection>> Connection::openConnection(const Address &address,
                                                               std::chrono::milliseconds timeout)
{
    Result<std::unique_ptr<Connection>> connection = connectToAnyAddress(address, timeout);
    DAYMARK_CHECK(connection);
    (*connection)->executeStatement(sessionSettings);
    (*connection)->executeStatement("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    DAYMARK_CHECK((*connection)->takeFailure());
    return connection;
}

bool Connection::sendStatement(const QByteArray &statement)
{
    return mysql_real_query(m_handle, statement.constData(), statement.size()) == 0;
}

void Connection::executeStatement(const QByteArray &statement, IgnoredError ignoredError)
{
    if (m_failure)
        return;
    if (sendStatement(statement))
        mysql_free_result(mysql_store_result(m_handle));
    latchError(ignoredError);
}

void Connection::forEachRow(const QByteArray &query,
                            const std::function<void(const Row &)> &visitor)
{
    if (m_failure)
        return;
    MYSQL_RES *result = sendStatement(query) ? mysql_use_result(m_handle) : nullptr;
    while (char **cells = result ? mysql_fetch_row(result) : nullptr)
        visitor(Row(result, cells));
    latchError();
    mysql_free_result(result);
}

std::optional<qint64> Connection::queryInteger(const QByteArray &query)
{
    std::optional<qint64> value;
    forEachRow(query, [&](const Row &row) {
        value = row.isNull(0) ? std::nullopt : std::optional(row.getInteger(0));
    });
    return value;
}

Result<> Connection::runTransaction(const std::function<Result<>()> &body)
{
    executeStatement("START TRANSACTION");
    const Result<> bodyResult = m_failure ? Result<>() : body();
    if (bodyResult)
        executeStatement("COMMIT");
    const Result<> statementResult = takeFailure();
    if (statementResult && bodyResult)
        return {};
    // If the connection is lost, the server has already rolled back.
    std::ignore = sendStatement("ROLLBACK");
    return statementResult ? bodyResult : statementResult;
}

Result<> Connection::takeFailure()
{
    const std::optional<Error> failure = std::exchange(m_failure, std::nullopt);
    return failure ? makeFailure(*failure) : Result<>();
}

void Connection::latchError(IgnoredError ignoredError)
{
    if (const unsigned code = mysql_errno(m_handle);
        code != 0 && code != qToUnderlying(ignoredError))
        m_failure = makeStatementError(m_address, code, QString::fromUtf8(mysql_error(m_handle)));
}

} // namespace daymark::archive
