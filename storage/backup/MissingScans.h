#pragma once

#include "storage/sqlite/store/SqliteStore.h"

#include <QSet>

/// Finds the scans, and their members, that a restore must not lose.
namespace daymark::backup {

/// Calls @p visit with the scans of each day that @p current has and @p backup lacks. @p backup
/// must have no unfolded scans at the start.
void forEachDayOfMissingScans(sqlite::BackupTransaction &current, sqlite::BackupTransaction &backup,
                              const std::function<void(const QList<Scan> &)> &visit);

/// The members who have a scan that waits for a trusted clock.
[[nodiscard]] QSet<MemberId> findMembersWithHeldScans(Reader &reader);

/// Records the automatic backup @p path as the state that a restore replaces.
void recordReplacedBackup(Writer &writer, const QString &path, Instant now);

/// A check-in does not wait for a restore, so it can name a member whom that restore removes. This
/// copies such members from the recorded backup in @p backupDirectory. It does nothing unless a
/// restore is recent.
Result<> recoverConcurrentlyScannedMembers(sqlite::SqliteStore &store,
                                           const QString &backupDirectory, Instant now);

} // namespace daymark::backup
