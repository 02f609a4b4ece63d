#pragma once

#include "models/import/TableReader.h"

namespace daymark::files {

/// Passes @p row to @p handleRow unless it is blank. Fails if it exceeds a size limit.
Result<> dispatchRow(const TableRow &row, const TableReader::RowHandler &handleRow);

} // namespace daymark::files
