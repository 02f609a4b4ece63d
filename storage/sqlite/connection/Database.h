#pragma once

#include "models/core/Result.h"
#include "storage/sqlite/connection/DatabaseFiles.h"
#include "storage/sqlite/connection/Statement.h"

#include <QList>

#include <unordered_map>

namespace daymark::sqlite {

/// The text of a statement. Only a string literal converts to it, so user input cannot become SQL.
struct Sql
{
    consteval Sql(const char *literal)
        : text(literal)
    {}
    const char *text;
};

/// A connection for one thread. Like QDataStream, it latches errors: after a failure, statements do
/// nothing and queries are empty, until finishTransaction() returns that error and rolls back.
class Database
{
public:
    /// The result of a query. The same statement must not be run again while this object exists.
    class ResultSet
    {
    public:
        /// Runs @p statement up to its first row. @p statement is null after a failure.
        ResultSet(Database &database, Statement *statement);
        ~ResultSet();
        Q_DISABLE_COPY_MOVE(ResultSet)

        [[nodiscard]] bool fetchNextRow();

        template<typename T>
        [[nodiscard]] T getValue(int column) const
        {
            return m_statement->getValue<T>(column);
        }

    private:
        Database &m_database;
        Statement *m_statement;
        bool m_hasRow = false;
        bool m_isBeforeFirst = true;
    };

    enum class Mode { Read, Write };

    /// Opens @p filePath. Mode::Write creates the file if it is missing.
    static Result<std::unique_ptr<Database>> openFile(const QString &filePath,
                                                      std::chrono::milliseconds lockTimeout,
                                                      Mode mode = Mode::Write);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    [[nodiscard]] const QString &getFilePath() const { return m_filePath; }
    /// Fails if the database, -wal or -shm file that this connection has open was deleted, moved or
    /// replaced, so that the next start would not see a commit.
    Result<> verifyFiles();
    /// Reconnects and returns true if verifyFiles() fails, as after a restore. It never creates the
    /// database, and latches a failure to reconnect. Call it outside a transaction.
    [[nodiscard]] bool reconnectIfReplaced();

    template<typename... Values>
    ResultSet runQuery(Sql sql, const Values &...values)
    {
        Statement *statement = getCachedStatement(sql);
        if (statement)
            statement->bindValues(values...);
        return {*this, statement};
    }

    template<typename... Values>
    void executeStatement(Sql sql, const Values &...values)
    {
        // Step through all rows, since a statement that returns rows commits only after the last
        // one.
        for (ResultSet rows = runQuery(sql, values...); rows.fetchNextRow();) {
        }
    }

    /// Returns the first column of the first row.
    template<typename T, typename... Values>
    [[nodiscard]] std::optional<T> queryValue(Sql sql, const Values &...values)
    {
        ResultSet rows = runQuery(sql, values...);
        return rows.fetchNextRow() ? std::optional(rows.getValue<T>(0)) : std::nullopt;
    }

    /// Returns the first column of every row.
    template<typename T, typename... Values>
    [[nodiscard]] QList<T> queryColumn(Sql sql, const Values &...values)
    {
        QList<T> columnValues;
        for (ResultSet rows = runQuery(sql, values...); rows.fetchNextRow();)
            columnValues.append(rows.getValue<T>(0));
        return columnValues;
    }

    /// Runs a statement that is part of the program but not a literal, such as a migration's.
    void executeTrustedSql(const QString &statement);

    /// Checkpoints the whole WAL and truncates it. Returns false if other connections prevent that
    /// for longer than @p timeout. Writers wait meanwhile. Call it outside a transaction.
    [[nodiscard]] bool truncateWal(std::chrono::milliseconds timeout);

    void beginTransaction(Mode mode);
    /// Begins a write transaction. Returns false if another connection holds the lock for longer
    /// than @p timeout.
    [[nodiscard]] bool tryBeginWrite(std::chrono::milliseconds timeout);
    /// Commits if @p outcome is a success and no statement failed; else rolls back. A write
    /// succeeds only if verifyFiles() does after the commit.
    Result<> finishTransaction(const Result<> &outcome = {});
    /// Returns and clears the latched error, outside a transaction.
    Result<> takeError();

    [[nodiscard]] bool hasFailed() const { return m_error.has_value(); }
    void latchError(const Error &error);
    /// Latches an error for content that SQLite accepts but that Daymark cannot have written.
    void latchCorruptionError(const QString &detail);

private:
    Database(QString filePath, std::chrono::milliseconds lockTimeout, Mode mode);

    Result<> openConnection(int openFlags);
    void closeConnection();
    void recordWalFiles();
    template<typename Step>
    bool retryWhileBusy(Step step);
    [[nodiscard]] std::optional<Statement> prepareStatement(const char *sql);
    [[nodiscard]] Statement *getCachedStatement(Sql sql);
    void latchLastError();

    QString m_filePath;
    std::chrono::milliseconds m_lockTimeout;
    Mode m_mode;
    DatabaseFiles m_files;
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_connection;
    std::unordered_map<const char *, Statement> m_statements;
    std::optional<Error> m_error;
};

[[nodiscard]] Error makeCorruptionError(const QString &filePath, const QString &detail);

} // namespace daymark::sqlite
