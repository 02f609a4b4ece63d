#pragma once

#include "storage/sqlite/store/ReplicaTransaction.h"

/// Remote changes can require local changes, which this kiosk then sends.
namespace daymark::sync {

/// Merges @p changes, and overrides each void that is older than a locally stored scan.
void mergeRemoteChanges(sqlite::ReplicaTransaction &transaction, const Changes &changes);

[[nodiscard]] bool hasPostMergeTasks(Reader &reader);
/// Verifies retired years, propagates erasures along links and checks for double spends. Each could
/// be wrong on partially received changes, so call it only after the kiosk has caught up.
void runPostMergeTasks(sqlite::ReplicaTransaction &transaction, const Clock &clock);

} // namespace daymark::sync
