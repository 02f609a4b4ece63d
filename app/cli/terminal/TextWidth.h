#pragma once

#include <QString>

namespace daymark::cli {

/// Returns the number of terminal columns that @p text occupies. A Chinese character occupies two.
[[nodiscard]] qsizetype computeDisplayWidth(const QString &text);

} // namespace daymark::cli
