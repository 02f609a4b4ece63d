#pragma once

#include "models/core/Result.h"

namespace daymark {
class Backups;
class LocalDataDirectory;
} // namespace daymark

/// Backup maintenance that runs after every command, so that a site without the GUI has backups
/// too.
namespace daymark::cli {

enum class ErasurePurgeMode {
    Synchronous, ///< Erased members are purged from the backups before the command exits.
    Background,  ///< For check-ins, which must not be delayed.
};

/// Runs due backup maintenance. Slow tasks are delegated to a detached daymarkctl process.
void maintainBackups(const LocalDataDirectory &dataDirectory, const Backups &backups,
                     ErasurePurgeMode purgeMode);

/// Starts a background `backups keep` if an erased member's data may remain in the database files.
void startPurgeIfPending(const LocalDataDirectory &dataDirectory);
/// Retries that purge for up to two minutes, unless another process is already doing so.
void runPendingPurge(const LocalDataDirectory &dataDirectory);

/// Prints to standard error, once, that a job waits for the lock on @p backups.
void reportBackupLockWaits(const Backups &backups);

/// Appends the restore command for the newest valid backup to @p error, if it reports a corrupt
/// database.
[[nodiscard]] Error appendRecoveryHint(Error error, const LocalDataDirectory &dataDirectory,
                                       const Backups &backups);

} // namespace daymark::cli
