#pragma once

#include "models/core/Result.h"

namespace daymark {

/// Returns a stable identifier of @p kind for scripts and logs, such as "disk-full".
[[nodiscard]] QString getErrorKey(Error::Kind kind);

} // namespace daymark
