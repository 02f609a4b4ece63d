#pragma once

#include "models/backup/Backups.h"
#include "storage/sqlite/connection/Database.h"

/// A backup is a compacted copy of the database, followed by a trailer: one line with the format
/// version, the time and a checksum. SQLite ignores data after its last page, so any SQLite tool
/// can read a backup.
namespace daymark::backup {

/// Returns whether @p path ends in a backup trailer. Reads only the trailer.
[[nodiscard]] bool hasBackupTrailer(const QString &path);
/// Verifies every byte of the backup @p path against its checksum, and returns its creation time.
Result<Instant> verifyBackupChecksum(const QString &path);

/// Writes the closed database @p databasePath as the backup @p path, and verifies the written file.
Result<> writeBackupFile(const QString &databasePath, const QString &path, Instant createdAt);
/// Extracts the database in the backup @p path to @p databasePath, and returns the backup's
/// creation time.
Result<Instant> extractBackupDatabase(const QString &path, const QString &databasePath);

/// Opens @p path read-only, without verifying its checksum or upgrading its schema.
Result<std::unique_ptr<sqlite::Database>> openUnverifiedDatabase(const QString &path);
/// Verifies the backup @p path, and opens it read-only.
Result<std::unique_ptr<Store>> openBackupFile(const QString &path);
Result<BackupContents> verifyBackupFile(const QString &path);

} // namespace daymark::backup
