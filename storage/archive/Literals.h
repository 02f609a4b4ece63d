#pragma once

#include "models/core/Clock.h"
#include "models/core/Day.h"

#include <QByteArrayList>

#include <optional>

/// Formats values as SQL literals. Each value has one canonical form, which
/// Connection::Row::getSqlLiteral() also returns and which contains no comma. Text is hex-encoded,
/// which prevents SQL injection.
namespace daymark::archive {

[[nodiscard]] QByteArray formatLiteral(const QByteArray &bytes);
[[nodiscard]] QByteArray formatLiteral(const QString &text);
[[nodiscard]] QByteArray formatLiteral(Day day);
/// Formats a DATETIME(3) in UTC.
[[nodiscard]] QByteArray formatLiteral(Instant instant);

template<typename Number>
    requires std::is_integral_v<Number>
[[nodiscard]] QByteArray formatLiteral(Number number)
{
    return QByteArray::number(number);
}

template<typename Id>
    requires std::is_enum_v<Id>
[[nodiscard]] QByteArray formatLiteral(Id id)
{
    return formatLiteral(qToUnderlying(id));
}

template<typename T>
[[nodiscard]] QByteArray formatLiteral(const std::optional<T> &value)
{
    return value ? formatLiteral(*value) : "NULL";
}

/// Returns the comma-separated literals of one row.
template<typename First, typename... Rest>
[[nodiscard]] QByteArray formatLiterals(const First &first, const Rest &...rest)
{
    QByteArray row = formatLiteral(first);
    (row.append(',').append(formatLiteral(rest)), ...);
    return row;
}

/// Returns an SQL condition that is true if @p column equals one of @p values.
template<typename T>
[[nodiscard]] QByteArray buildInCondition(const QByteArray &column, const QList<T> &values)
{
    QByteArrayList list;
    for (const T &value : values)
        list.append(formatLiteral(value));
    return list.isEmpty() ? "FALSE" : column + " IN (" + list.join(',') + ')';
}

/// Quotes the table or column @p name.
[[nodiscard]] QByteArray quoteIdentifier(QString name);

} // namespace daymark::archive
