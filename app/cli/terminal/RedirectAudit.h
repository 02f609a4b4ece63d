#pragma once

#include "models/context/Context.h"

namespace daymark::cli {

/// For commands that print contact details: records an export in the audit trail if standard output
/// is redirected to a regular file. The caller must print nothing if this fails.
Result<> auditRedirectedOutput(const Context &context);

} // namespace daymark::cli
