#pragma once

#include "models/context/Context.h"

namespace daymark {

/// Returns the result of @p isCredentialValid, or fails without calling it during the backoff delay
/// that follows failed attempts for @p credentialKey.
Result<bool> verifyWithThrottle(const Context &context, const QString &credentialKey,
                                const std::function<bool()> &isCredentialValid);

void resetFailedAttempts(Writer &writer, const QString &credentialKey);

} // namespace daymark
