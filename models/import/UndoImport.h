#pragma once

#include "models/import/ImportHistory.h"
#include "models/import/Progress.h"

namespace daymark {

struct UndoReport
{
    PastImport import;
    int visitsRemoved = 0;
    int membersRemoved = 0;
    /// Members whose details or points were restored to their values before the import.
    int membersRestored = 0;
    int visitsKept = 0;  ///< Visits that were also scanned, or corrected by staff.
    int membersKept = 0; ///< Members added by the import, but used or edited since.
    int fieldsKept = 0;  ///< Fields edited since the import.
};

/// Returns the imports that can be undone on this machine, newest first.
Result<QList<PastImport>> listImports(const Context &context);

/// Reverts the latest import and preserves all later changes. Refused if @p expectedId is set and
/// is not the latest import's id.
Result<UndoReport> undoImport(const Context &context, std::optional<EntryId> expectedId = {},
                              const Progress &progress = {});

/// Returns sentences that summarize what was reverted and what was kept.
[[nodiscard]] QStringList describeUndoReport(const UndoReport &report);

} // namespace daymark
