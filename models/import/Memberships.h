#pragma once

#include "models/import/Roster.h"

namespace daymark {

/// Parses the status and expiry cells of every row, using the whole column for context. A row with
/// an invalid cell is moved to the skipped rows.
Result<> readMemberships(Roster &roster, const ImportOptions &options);

} // namespace daymark
