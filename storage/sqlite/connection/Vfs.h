#pragma once

namespace daymark::sqlite {

/// Configures SQLite for this process on the first call. Returns the name of the VFS that every
/// connection must use, or null for the default one.
[[nodiscard]] const char *initializeVfs();

} // namespace daymark::sqlite
