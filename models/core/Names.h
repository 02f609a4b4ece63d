#pragma once

#include <QStringList>

namespace daymark {

constexpr qsizetype maxCodeLength = 128;
constexpr qsizetype maxTextLength = 200;

/// Returns the comparison key of a number or badge: character width, case and surrounding
/// whitespace are ignored; leading zeros are significant.
[[nodiscard]] QString normalizeCode(const QString &code);

/// Returns a key that sorts member numbers in natural order: 2 before 10.
[[nodiscard]] QString makeNumberSortKey(const QString &number);

/// Returns true for Chinese characters, Hangul and kana, where one character can be a complete
/// name.
[[nodiscard]] bool isIdeographic(char32_t character);

/// Returns the name used in greetings: "Maria" for "Maria Lopez", "小明" for "王小明".
[[nodiscard]] QString getGivenName(const QString &name);

/// Returns the abbreviated name for public display: "Maria L.", "*小明".
[[nodiscard]] QString getPublicName(const QString &name);

/// The getPublicName() of each of @p names, with as much more of the family name as distinguishes
/// it from the others: "John Sm." and "John St.", "张伟" and "王伟". Equal names stay equal.
[[nodiscard]] QStringList buildPublicNames(const QStringList &names);

} // namespace daymark
