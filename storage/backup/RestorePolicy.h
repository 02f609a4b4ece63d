#pragma once

#include "models/backup/RestoreSummary.h"
#include "models/store/Changes.h"

/// Classifies stored data for a restore. An edit returns to the backup's state, and a fact keeps
/// its current state. A feature that adds a record name adds a row in RestorePolicy.cpp.
namespace daymark {

enum class RestoreAction {
    Revert,
    Keep,
    KeepWithMember, ///< Also keeps the record's owner, if the backup lacks that member.
};

struct RestorePolicy
{
    RestoreAction action = RestoreAction::Revert;
    RestoreCategory category = RestoreCategory::Unlisted;
};

/// A record whose name has no row is an edit.
[[nodiscard]] RestorePolicy getRestorePolicy(const Record &record);

/// Returns whether @p record is retained for a member who is kept although absent from the backup.
/// Merges and import undo data are reverted for such members too.
[[nodiscard]] bool isPartOfMember(const Record &record);

/// A local value whose name has no row describes the data directory, and keeps its current state.
[[nodiscard]] bool isLocalValueKept(const QString &name);

} // namespace daymark
