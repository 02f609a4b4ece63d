#pragma once

#include <chrono>

namespace daymark::platform {

/// Returns the monotonic time since boot, including time spent suspended.
[[nodiscard]] std::chrono::milliseconds getUptime();

} // namespace daymark::platform
