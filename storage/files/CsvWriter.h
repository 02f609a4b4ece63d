#pragma once

#include "models/export/TableWriter.h"

namespace daymark::files {

/// Writes RFC 4180 CSV, in UTF-8 with the byte order mark that Excel needs.
Result<> writeCsv(const QString &path, const Sheet &sheet);

} // namespace daymark::files
