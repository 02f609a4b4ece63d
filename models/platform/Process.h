#pragma once

namespace daymark::platform {

[[nodiscard]] bool isSuperuser();

/// Makes a write beyond the process's file size limit fail, instead of terminating the process.
void ignoreFileSizeLimitSignal();

/// Opens the null device on each closed standard stream, so that no other file gets its descriptor.
void reserveStandardDescriptors();

} // namespace daymark::platform
