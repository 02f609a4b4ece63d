#pragma once

#include "storage/backup/BackupDirectory.h"
#include "storage/backup/BackupMetadata.h"

namespace daymark {
class LocalDataDirectory;
}

namespace daymark::backup {

/// Restores a verified backup by the method that the state of @p dataDirectory requires. The caller
/// must hold the backup lock.
Result<RestoreResult> restoreIntoDirectory(const LocalDataDirectory &dataDirectory,
                                           const Backups &backups,
                                           const BackupDirectory &backupDirectory,
                                           BackupMetadata &metadata, const RestoreRequest &request,
                                           const BackupContents &contents);

/// Members cannot be erased from a damaged database, so this deletes the databases that were
/// quarantined before the latest erasure. BackupStatus::hasErasedMembersInQuarantine reports a
/// failure.
void purgeSetAsideDatabases(const LocalDataDirectory &dataDirectory,
                            const BackupDirectory &backupDirectory, const BackupMetadata &metadata);

/// Returns the directory where corrupt databases are kept.
[[nodiscard]] QString getQuarantineDirectory(const LocalDataDirectory &dataDirectory);

} // namespace daymark::backup
