#pragma once

#include "storage/backup/TemporaryDatabase.h"

/// The three ways in which a TemporaryDatabase becomes a data directory's site.
namespace daymark::backup {

/// Replaces the contents of @p live in one transaction, so that other connections to it stay valid.
/// @p beforeReplace runs under the write lock, and may still modify @p temporaryDatabase.
/// Afterwards that database must have a compacted journal, and must not be shared.
Result<> replaceContents(sqlite::Database &live, const TemporaryDatabase &temporaryDatabase,
                         const std::function<Result<>()> &beforeReplace);

/// Adds the data that @p live lacks, by the sync merge rules: later changes from any kiosk take
/// precedence.
Result<> mergeIntoLiveStore(sqlite::SqliteStore &live, const TemporaryDatabase &temporaryDatabase);

/// Moves @p temporaryDatabase to @p databaseFile. An existing database and its write-ahead log move
/// to the new directory @p quarantineDirectory, and their connections switch to the new file.
Result<> installDatabase(const TemporaryDatabase &temporaryDatabase, const QString &databaseFile,
                         const QString &quarantineDirectory);

} // namespace daymark::backup
