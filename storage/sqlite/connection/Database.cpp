#include "storage/sqlite/connection/Database.h"

#include "models/core/SqliteHeader.h"
#include "models/core/Tr.h"
#include "storage/sqlite/connection/Vfs.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopedValueRollback>
#include <QThread>

#include <sqlite3.h>

namespace daymark::sqlite {

namespace {

Error makeUnlinkedFilesError(const QString &filePath)
{
    return {Error::Kind::Io,
            Tr::tr("The database %1, or its -wal or -shm file, was moved or deleted while in use. "
                   "Move it back, or close every program that uses it and start Daymark again.")
                .arg(QDir::toNativeSeparators(filePath))};
}

Result<> waitUntilWalIsLinked(const QString &filePath, std::chrono::milliseconds lockTimeout)
{
    // Another connection locks the database before it creates the WAL, and after it deletes it.
    const QDeadlineTimer deadline(std::max(lockTimeout / 5, std::chrono::milliseconds(200)));
    while (hasUnlinkedWalInUse(filePath)) {
        if (deadline.hasExpired())
            return makeFailure(makeUnlinkedFilesError(filePath));
        QThread::msleep(1);
    }
    return {};
}

Error getLastSqliteError(sqlite3 *connection, const QString &filePath)
{
    const QString path = QDir::toNativeSeparators(filePath);
    switch (sqlite3_errcode(connection)) {
    case SQLITE_BUSY:
        return {Error::Kind::Locked,
                Tr::tr("Another program has locked the database %1. Close it, or try again in a "
                       "moment.")
                    .arg(path)};
    case SQLITE_PERM:
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return {Error::Kind::ReadOnly,
                Tr::tr("The database %1 is read-only. Check the disk, and the permissions of the "
                       "file and its folder.")
                    .arg(path)};
    case SQLITE_FULL:
        return {Error::Kind::DiskFull,
                Tr::tr("The disk that holds %1 is full. Free some space on it.").arg(path)};
    case SQLITE_IOERR:
        return {
            Error::Kind::Io,
            Tr::tr("The disk could not read or write %1. It may be full or failing.").arg(path)};
    default: // The statements are constant, so any other error is caused by the file's content.
        return makeCorruptionError(filePath, QString::fromUtf8(sqlite3_errmsg(connection)));
    }
}

} // namespace

Error makeCorruptionError(const QString &filePath, const QString &detail)
{
    return {Error::Kind::Damaged,
            Tr::tr("The database %1 is damaged (%2). It has been left as it is. Restore a "
                   "backup, which sets it aside.")
                .arg(QDir::toNativeSeparators(filePath), detail)};
}

/// SQLite's busy handler backs off to polling every 100 ms, so a stream or a sync can block a
/// check-in for seconds. Polling every millisecond acquires the lock between their commits.
template<typename Step>
bool Database::retryWhileBusy(Step step)
{
    if (step())
        return true;
    for (const QDeadlineTimer deadline(m_lockTimeout);
         sqlite3_errcode(m_connection.get()) == SQLITE_BUSY && !deadline.hasExpired();) {
        if (step())
            return true;
    }
    latchLastError();
    return false;
}

Database::ResultSet::ResultSet(Database &database, Statement *statement)
    : m_database(database)
    , m_statement(statement)
{
    if (!statement)
        return;
    database.retryWhileBusy([this] {
        const Statement::StepResult step = m_statement->executeStep();
        m_hasRow = step == Statement::StepResult::Row;
        if (step == Statement::StepResult::Failed)
            m_statement->resetExecution(); // Preserves the connection's error code.
        return step != Statement::StepResult::Failed;
    });
}

Database::ResultSet::~ResultSet()
{
    if (m_statement)
        m_statement->resetExecution();
}

bool Database::ResultSet::fetchNextRow()
{
    if (std::exchange(m_isBeforeFirst, false) || !m_hasRow)
        return m_hasRow;
    const Statement::StepResult step = m_statement->executeStep();
    if (step == Statement::StepResult::Failed)
        m_database.latchLastError();
    m_hasRow = step == Statement::StepResult::Row;
    return m_hasRow;
}

Database::Database(QString filePath, std::chrono::milliseconds lockTimeout, Mode mode)
    : m_filePath(std::move(filePath))
    , m_lockTimeout(lockTimeout)
    , m_mode(mode)
    , m_files(m_filePath)
    , m_connection(nullptr, sqlite3_close)
{}

Database::~Database()
{
    closeConnection();
}

Result<std::unique_ptr<Database>>
Database::openFile(const QString &filePath, std::chrono::milliseconds lockTimeout, Mode mode)
{
    std::unique_ptr<Database> database(new Database(filePath, lockTimeout, mode));
    DAYMARK_CHECK(database->openConnection(SQLITE_OPEN_CREATE));
    return database;
}

Result<> Database::openConnection(int openFlags)
{
    const char *vfsName = initializeVfs();
    // A backup is not in WAL mode, and may be on a network drive.
    if (const Result<> isLocal = requireLocalFileSystem(m_filePath);
        !isLocal && hasWalModeHeader(m_filePath))
        return makeFailure(isLocal.error());
    DAYMARK_CHECK(waitUntilWalIsLinked(m_filePath, m_lockTimeout));
    m_files = DatabaseFiles(m_filePath);
    const int accessFlags =
        m_mode == Mode::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | openFlags;
    sqlite3 *connection = nullptr;
    const int openResult = sqlite3_open_v2(qUtf8Printable(m_filePath), &connection,
                                           accessFlags | SQLITE_OPEN_NOMUTEX, vfsName);
    m_connection.reset(connection);
    if (openResult != SQLITE_OK)
        return makeFailure(getLastSqliteError(connection, m_filePath));
    m_files.recordCreatedDatabase();

    sqlite3_busy_timeout(connection, 1);
    // Otherwise SQLite recompiles a statement for each set of bound values, in case they match a
    // partial index.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_QPSG, 1, nullptr);
    executeStatement("PRAGMA synchronous = FULL");
    // An erased name must be overwritten in the file.
    executeStatement("PRAGMA secure_delete = ON");
    executeStatement("PRAGMA cache_size = -16384");
    executeStatement("PRAGMA journal_size_limit = 16777216");
    recordWalFiles();
    return takeError();
}

void Database::closeConnection()
{
    if (m_connection && m_files.hasWalFiles() && !m_files.areCurrent()) {
        // The commits in an unlinked WAL are lost with its last descriptor, unless they are copied.
        m_error.reset();
        if (m_files.isCheckpointSafe())
            std::ignore = truncateWal(std::chrono::seconds(1));
        // Otherwise SQLite would checkpoint, and delete whichever files have those paths now.
        sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                          m_files.isCheckpointSafe() ? 0 : 1, nullptr);
    }
    m_statements.clear();
    m_connection.reset();
}

void Database::recordWalFiles()
{
    if (m_files.hasWalFiles()
        || queryValue<QString>("PRAGMA journal_mode") != QLatin1StringView("wal"))
        return;
    executeStatement(
        "PRAGMA schema_version"); // After a change of journal mode, a read opens the WAL.
    m_files.recordWalFiles(QString::fromUtf8(sqlite3_db_filename(m_connection.get(), "main")));
}

Result<> Database::verifyFiles()
{
    recordWalFiles();
    return m_connection && m_files.areCurrent() ? Result<>()
                                                : makeFailure(makeUnlinkedFilesError(m_filePath));
}

bool Database::reconnectIfReplaced()
{
    if (m_connection && m_files.areCurrent())
        return false;
    closeConnection();
    m_error.reset();
    // SQLite would treat an empty file as a new database, and delete its WAL.
    const Result<> connected = QFileInfo(m_filePath).size() == 0
                                   ? makeFailure(makeUnlinkedFilesError(m_filePath))
                                   : openConnection(0);
    if (const Result<> verified = connected ? verifyFiles() : connected; !verified) {
        closeConnection();
        latchError(verified.error());
    }
    return true;
}

std::optional<Statement> Database::prepareStatement(const char *sql)
{
    std::optional<Statement> statement;
    if (!m_connection)
        latchError(makeUnlinkedFilesError(m_filePath));
    if (!m_error) {
        retryWhileBusy([&] {
            statement = Statement::prepareSql(m_connection.get(), sql);
            return statement.has_value();
        });
    }
    return statement;
}

Statement *Database::getCachedStatement(Sql sql)
{
    if (m_error)
        return nullptr;
    if (const auto found = m_statements.find(sql.text); found != m_statements.end())
        return &found->second;
    std::optional<Statement> statement = prepareStatement(sql.text);
    return statement ? &m_statements.emplace(sql.text, std::move(*statement)).first->second
                     : nullptr;
}

void Database::executeTrustedSql(const QString &statement)
{
    if (std::optional<Statement> preparedStatement = prepareStatement(qUtf8Printable(statement)))
        const ResultSet ignored(*this, &*preparedStatement);
}

bool Database::truncateWal(std::chrono::milliseconds timeout)
{
    if (!m_connection)
        return false;
    // Several short waits, because a checkpoint does not notice that a reader has moved on to a
    // newer snapshot under the same read lock.
    sqlite3_busy_timeout(m_connection.get(),
                         static_cast<int>(std::min<qint64>(timeout.count(), 50)));
    const QDeadlineTimer deadline(timeout);
    std::optional<bool> isBusy;
    while ((isBusy = queryValue<bool>("PRAGMA wal_checkpoint(TRUNCATE)")) == true
           && !deadline.hasExpired())
        QThread::msleep(1);
    sqlite3_busy_timeout(m_connection.get(), 1);
    return isBusy == false;
}

void Database::beginTransaction(Mode mode)
{
    // A deferred transaction that reads and then writes fails immediately if another connection has
    // committed.
    if (mode == Mode::Write)
        executeStatement("BEGIN IMMEDIATE");
    else
        executeStatement("BEGIN");
}

bool Database::tryBeginWrite(std::chrono::milliseconds timeout)
{
    const QScopedValueRollback timeoutOverride(m_lockTimeout, timeout);
    beginTransaction(Mode::Write);
    if (!m_error || m_error->kind != Error::Kind::Locked)
        return true;
    m_error.reset();
    return false;
}

Result<> Database::finishTransaction(const Result<> &outcome)
{
    const bool isWrite =
        m_connection && sqlite3_txn_state(m_connection.get(), "main") == SQLITE_TXN_WRITE;
    if (outcome)
        executeStatement("COMMIT");
    const Result<> statementResult = takeError();
    if (statementResult && outcome)
        return isWrite ? verifyFiles() : Result<>();
    // SQLite rolls back automatically after some failures, and then this ROLLBACK fails.
    executeStatement("ROLLBACK");
    m_error.reset();
    executeTrustedSql(QStringLiteral(
        "PRAGMA secure_delete = ON")); // The transaction may have failed while it was disabled.
    m_error.reset();
    return statementResult ? outcome : statementResult;
}

Result<> Database::takeError()
{
    const std::optional<Error> failure = std::exchange(m_error, std::nullopt);
    return failure ? makeFailure(*failure) : Result<>();
}

void Database::latchError(const Error &error)
{
    if (!m_error)
        m_error = error;
}

void Database::latchLastError()
{
    latchError(getLastSqliteError(m_connection.get(), m_filePath));
}

void Database::latchCorruptionError(const QString &detail)
{
    latchError(makeCorruptionError(m_filePath, detail));
}

} // namespace daymark::sqlite
