#pragma once

#include "models/store/Changes.h"
#include "storage/archive/TableReconciler.h"

namespace daymark::archive {

/// Inserts those of @p scans that the archive's log lacks. Rows are never deleted, because a data
/// directory that joined late has only part of the log.
void archiveScans(TableReconciler &reconciler, const QList<Scan> &scans);

/// Returns the days on which the archive's log has scans.
[[nodiscard]] QList<Day> queryLoggedDays(Connection &connection);
/// Skips rows with a method that Daymark never writes.
[[nodiscard]] QList<Scan> queryLoggedScans(Connection &connection, Day day);

} // namespace daymark::archive
