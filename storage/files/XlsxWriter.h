#pragma once

#include "models/export/TableWriter.h"

namespace daymark::files {

/// Writes one worksheet of typed cells, in constant memory. Refuses more rows than a spreadsheet
/// supports.
Result<> writeXlsx(const QString &path, const Sheet &sheet);

} // namespace daymark::files
