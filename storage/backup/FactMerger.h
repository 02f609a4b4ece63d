#pragma once

#include "storage/backup/RestorePolicy.h"
#include "storage/sqlite/store/SqliteStore.h"

namespace daymark::backup {

/// Merges the facts of @p current (see RestorePolicy.h) into @p backup, a writable copy of a backup
/// of the same site, together with the members that those facts need.
Result<RestoreSummary> mergeFacts(sqlite::BackupTransaction &current,
                                  sqlite::BackupTransaction &backup);

} // namespace daymark::backup
