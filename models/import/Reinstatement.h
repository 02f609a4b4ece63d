#pragma once

#include "models/store/Member.h"

namespace daymark {

/// True if @p member has anything beyond the profile and opening points that an import created:
/// a visit, a merge, a PIN, a ledger entry, or a change by staff or by another import.
[[nodiscard]] bool hasActivity(Reader &reader, const Member &member);

/// Clears the removal marker of @p id if hasActivity() is true. Call it only when all records of
/// the undo are stored: imported visits count as activity until their voids arrive.
void reinstateIfActive(Writer &writer, MemberId id);

/// For @p scans that were acknowledged on a snapshot from before an undo: reinstates their members,
/// and removes the import voids of their days.
void applyScansOverUndo(Writer &writer, const QList<Scan> &scans);

} // namespace daymark
