#pragma once

#include <QStringList>

namespace daymark {

/// Returns the words of @p text without case, accents or punctuation, for comparing user input.
[[nodiscard]] QStringList splitNormalizedWords(const QString &text);

/// Returns a key that is equal for "Maria López" and "LOPEZ, Maria".
[[nodiscard]] QString makeNameKey(const QString &name);

/// Returns false if the two names share no word, so that they are unlikely to be the same person.
[[nodiscard]] bool hasNameOverlap(const QString &first, const QString &second);

/// Returns true if @p name contains every word of @p part, as "Maria López" does for "maria".
[[nodiscard]] bool isPartOfName(const QString &part, const QString &name);

} // namespace daymark
