#pragma once

#include <QString>

namespace daymark {

/// Returns whether the header of @p path is that of an SQLite database in WAL mode. A site's live
/// databases are in WAL mode; backups are not.
[[nodiscard]] bool hasWalModeHeader(const QString &path);

} // namespace daymark
