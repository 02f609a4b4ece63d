#pragma once

#include "app/cli/parser/Command.h"

namespace daymark::cli {

/// Builds the reply of `status`. On a shared site, @p contactResult is the result of the last
/// request to the server.
Result<Reply> buildStatusReply(const SiteCall &call, const Result<> &contactResult);

} // namespace daymark::cli
