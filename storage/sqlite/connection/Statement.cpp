#include "storage/sqlite/connection/Statement.h"

#include <sqlite3.h>

namespace daymark::sqlite {

Statement::Statement(sqlite3_stmt *statement)
    : m_statement(statement, sqlite3_finalize)
{}

std::optional<Statement> Statement::prepareSql(sqlite3 *connection, const char *sql)
{
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr) != SQLITE_OK)
        return std::nullopt;
    Q_ASSERT(statement);
    return Statement(statement);
}

Statement::StepResult Statement::executeStep()
{
    switch (sqlite3_step(m_statement.get())) {
    case SQLITE_ROW:
        return StepResult::Row;
    case SQLITE_DONE:
        return StepResult::Done;
    default:
        return StepResult::Failed;
    }
}

void Statement::resetExecution()
{
    sqlite3_reset(m_statement.get());
}

void Statement::bindText(int parameterIndex, const QString &text)
{
    // Reading drops a leading byte order mark, and a key that was read must still match its row.
    QStringView textWithoutBom(text);
    while (textWithoutBom.startsWith(QChar::ByteOrderMark))
        textWithoutBom = textWithoutBom.sliced(1);
    // constData() is never null, so it never binds NULL.
    const QByteArray utf8 = textWithoutBom.toUtf8();
    sqlite3_bind_text64(m_statement.get(), parameterIndex, utf8.constData(), utf8.size(),
                        SQLITE_TRANSIENT, SQLITE_UTF8);
}

void Statement::bindBytes(int parameterIndex, const QByteArray &bytes)
{
    sqlite3_bind_blob64(m_statement.get(), parameterIndex, bytes.constData(), bytes.size(),
                        SQLITE_TRANSIENT);
}

void Statement::bindInteger(int parameterIndex, qint64 value)
{
    sqlite3_bind_int64(m_statement.get(), parameterIndex, value);
}

QByteArrayView Statement::getBytes(int column) const
{
    // The call order matters, since sqlite3_column_blob() may convert the value.
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement.get(), column));
    return {data, data ? sqlite3_column_bytes(m_statement.get(), column) : 0};
}

qint64 Statement::getInteger(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

} // namespace daymark::sqlite
