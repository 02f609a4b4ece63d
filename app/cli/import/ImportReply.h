#pragma once

#include "app/cli/terminal/Console.h"
#include "models/import/ImportReport.h"

namespace daymark::cli {

/// Builds the reply of an import command from @p report.
[[nodiscard]] Reply buildImportReply(const ImportReport &report, bool isDryRun);

} // namespace daymark::cli
