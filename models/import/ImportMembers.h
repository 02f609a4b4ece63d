#pragma once

#include "models/context/Context.h"
#include "models/import/ImportOptions.h"
#include "models/import/ImportReport.h"

namespace daymark {

/// Adds and updates members from a roster atomically. Blank cells never clear a field. An error's
/// field names the missing ImportOptions member.
Result<ImportReport> importMembers(const Context &context, const TableReader &reader,
                                   const ImportOptions &options);

} // namespace daymark
