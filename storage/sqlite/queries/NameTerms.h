#pragma once

#include <QStringList>

namespace daymark::sqlite {

/// Returns the words of @p text, case-folded and without accents and punctuation.
[[nodiscard]] QStringList splitSearchWords(const QString &text);

/// Returns the search terms of @p name, which a search word matches by prefix. The Latin spelling
/// comes first, so the terms also sort names: 张伟 gives zhang, wei, zhangwei, 张伟, 伟 and zw.
[[nodiscard]] QStringList buildNameTerms(const QString &name);

} // namespace daymark::sqlite
