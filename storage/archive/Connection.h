#pragma once

#include "models/core/Clock.h"
#include "models/core/Day.h"
#include "storage/archive/Address.h"

#include <functional>
#include <memory>
#include <optional>

// NOLINTBEGIN(readability-identifier-naming): the client library names these.
struct st_mysql;
struct st_mysql_res;
// NOLINTEND(readability-identifier-naming)

namespace daymark::archive {

/// A single-threaded connection to MySQL, with its session in UTC. It uses MariaDB's client
/// library, not QMYSQL, which in Qt 6.4 cannot verify a certificate's host name, and authenticates
/// to a server without TLS even if TLS was requested. Like sqlite::Database it latches errors:
/// after a failure every statement is a no-op and every query is empty, until takeFailure() is
/// called.
class Connection
{
public:
    /// Valid only during the callback that receives it.
    class Row
    {
    public:
        Row(st_mysql_res *result, char **cells);

        [[nodiscard]] bool isNull(int column) const { return m_cells[column] == nullptr; }
        [[nodiscard]] QByteArrayView getBytes(int column) const;
        [[nodiscard]] QString getText(int column) const
        {
            return QString::fromUtf8(getBytes(column));
        }
        [[nodiscard]] qint64 getInteger(int column) const { return getBytes(column).toLongLong(); }
        template<typename Id>
        [[nodiscard]] Id getId(int column) const
        {
            return Id{getBytes(column).toULongLong()};
        }
        /// Returns the cell in the format of formatLiteral().
        [[nodiscard]] QByteArray getSqlLiteral(int column) const;

    private:
        st_mysql_res *m_result;
        char **m_cells;
        const unsigned long *m_lengths;
    };

    /// Server error codes that a caller can choose to ignore.
    enum class IgnoredError : unsigned { None = 0, MissingTable = 1146 };

    static constexpr std::chrono::seconds defaultConnectTimeout{10};

    /// @p timeout applies to resolving the host name, and again to connecting to its addresses.
    static Result<std::unique_ptr<Connection>>
    openConnection(const Address &address,
                   std::chrono::milliseconds timeout = defaultConnectTimeout);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    [[nodiscard]] const Address &getAddress() const { return m_address; }

    void executeStatement(const QByteArray &statement,
                          IgnoredError ignoredError = IgnoredError::None);
    /// Streams the rows, so @p visitor must not use this connection.
    void forEachRow(const QByteArray &query, const std::function<void(const Row &)> &visitor);
    /// Returns the first cell of the last row, or nullopt if it is NULL.
    [[nodiscard]] std::optional<qint64> queryInteger(const QByteArray &query);

    /// Runs @p body in a transaction, and commits unless it or a statement failed.
    Result<> runTransaction(const std::function<Result<>()> &body);
    Result<> takeFailure();

private:
    explicit Connection(Address address);
    /// Connects to @p host, which is the host of @p address or one of its numeric addresses.
    static Result<std::unique_ptr<Connection>>
    connectToHost(const Address &address, const QString &host, std::chrono::milliseconds timeout);
    static Result<std::unique_ptr<Connection>>
    connectToAnyAddress(const Address &address, std::chrono::milliseconds timeout);
    [[nodiscard]] bool sendStatement(const QByteArray &statement);
    void latchError(IgnoredError ignoredError = IgnoredError::None);

    Address m_address;
    st_mysql *m_handle;
    std::optional<Error> m_failure;
};

} // namespace daymark::archive
