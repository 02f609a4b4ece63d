#pragma once

#include "models/core/Clock.h"
#include "models/core/Day.h"

#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace daymark::sqlite {

/// A prepared statement that binds and returns Daymark's types. It uses SQLite's C API: QSqlQuery
/// boxes each value in a QVariant and converts each text to UTF-16, which costs more than most of
/// these statements do.
class Statement
{
public:
    enum class StepResult { Row, Done, Failed };

    /// Returns std::nullopt on failure. As for every failure in this class, @p connection holds the
    /// error.
    [[nodiscard]] static std::optional<Statement> prepareSql(sqlite3 *connection, const char *sql);

    template<typename... Values>
    void bindValues(const Values &...values)
    {
        [[maybe_unused]] int parameterIndex = 0;
        (bindValue(++parameterIndex, values), ...);
    }

    [[nodiscard]] StepResult executeStep();
    /// Releases the snapshot and keeps the bound values.
    void resetExecution();

    template<typename T>
    [[nodiscard]] T getValue(int column) const
    {
        if constexpr (std::is_same_v<T, QString>)
            return QString::fromUtf8(getBytes(column));
        else if constexpr (std::is_same_v<T, QByteArray>)
            return getBytes(column).toByteArray();
        else if constexpr (std::is_same_v<T, QByteArrayView>)
            return getBytes(column); // Valid until the next step.
        else if constexpr (std::is_same_v<T, Instant>)
            return fromEpochMilliseconds(getInteger(column));
        else if constexpr (std::is_same_v<T, Day>)
            return Day(static_cast<int>(getInteger(column)));
        else
            return static_cast<T>(getInteger(column));
    }

private:
    explicit Statement(sqlite3_stmt *statement);

    template<typename T>
    void bindValue(int parameterIndex, const T &value)
    {
        if constexpr (std::is_same_v<T, QString>)
            bindText(parameterIndex, value);
        else if constexpr (std::is_same_v<T, QByteArray>)
            bindBytes(parameterIndex, value);
        else if constexpr (std::is_same_v<T, Instant>)
            bindInteger(parameterIndex, toMilliseconds(value));
        else if constexpr (std::is_same_v<T, Day>)
            bindInteger(parameterIndex, value.getIndex());
        else
            bindInteger(parameterIndex, static_cast<qint64>(value));
    }

    void bindText(int parameterIndex, const QString &text);
    void bindBytes(int parameterIndex, const QByteArray &bytes);
    void bindInteger(int parameterIndex, qint64 value);
    [[nodiscard]] QByteArrayView getBytes(int column) const;
    [[nodiscard]] qint64 getInteger(int column) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_statement;
};

} // namespace daymark::sqlite
