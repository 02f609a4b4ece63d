#pragma once

#include "models/platform/FileSystem.h"

#include <vector>

namespace daymark::platform {

/// A replacement for one system call, in the form that SQLite's xSetSystemCall() takes.
struct SystemCallOverride
{
    const char *name;
    void (*function)();
};

/// Returns the overrides with which a process keeps its byte-range locks on a file when other code
/// in it, such as a file dialog, opens and closes that file. Empty where that is the default.
[[nodiscard]] std::vector<SystemCallOverride> getLockingOverrides();

/// Returns whether this process takes locks on @p file through those overrides.
[[nodiscard]] bool isLockedByThisProcess(FileId file);

/// Returns whether any process, this one included, has a lock on the byte at @p offset of @p path.
[[nodiscard]] bool isByteLocked(const std::filesystem::path &path, qint64 offset);

} // namespace daymark::platform
