#pragma once

namespace daymark::platform {

/// True if standard output is redirected to a regular file; false for a terminal or a pipe.
[[nodiscard]] bool isStandardOutputRegularFile();

} // namespace daymark::platform
