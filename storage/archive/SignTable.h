#pragma once

#include "models/archive/ArchiveTypes.h"
#include "models/import/ImportVisits.h"
#include "storage/archive/Connection.h"

namespace daymark::archive {

using SignTable = ExternalVisitTable;

/// Reads DATE, DATETIME and TIMESTAMP columns, and ISO 8601 text. A row's line is its position in
/// the result set.
Result<> readSignTable(Connection &connection, const SignTable &source, VisitSink &sink);

} // namespace daymark::archive
