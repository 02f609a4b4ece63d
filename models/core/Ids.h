#pragma once

#include <QString>

#include <optional>

namespace daymark {

// Ids are random, so that disconnected machines do not generate the same one. Zero is never
// generated.
enum class MemberId : quint64 {};
enum class EntryId : quint64 {};
enum class KioskId : quint64 {};

namespace detail {
[[nodiscard]] quint64 generateRandomId();
[[nodiscard]] QString formatId(quint64 id);
[[nodiscard]] std::optional<quint64> parseId(QStringView text);
} // namespace detail

template<typename Id>
[[nodiscard]] Id generateRandomId()
{
    return Id{detail::generateRandomId()};
}

/// Formats @p id as 16 lower-case hexadecimal digits.
template<typename Id>
[[nodiscard]] QString formatId(Id id)
{
    return detail::formatId(static_cast<quint64>(id));
}

template<typename Id>
[[nodiscard]] std::optional<Id> parseId(QStringView text)
{
    const std::optional<quint64> value = detail::parseId(text);
    return value ? std::optional(Id{*value}) : std::nullopt;
}

} // namespace daymark
