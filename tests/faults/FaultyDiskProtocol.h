#pragma once

#include <cstdint>

/// The protocol between a test and the preloaded library, FaultyDisk.cpp.
namespace daymark::test::disk {

// Names of environment variables. A write counts as one step; a sync, rename or unlink as several.
/// Only files below this directory are subject to faults.
constexpr auto rootVariable = "FAULTY_DISK_ROOT";
/// A directory outside the root, for the log files described below.
constexpr auto logDirectoryVariable = "FAULTY_DISK_NOTES";
/// The step at which the library raises SIGKILL.
constexpr auto killStepVariable = "FAULTY_DISK_KILLS_AT";
/// The first step at which writes fail with ENOSPC.
constexpr auto diskFullStepVariable = "FAULTY_DISK_FILLS_AT";
constexpr auto ignoreSyncsVariable = "FAULTY_DISK_IGNORES_SYNCS";
constexpr auto fileSystemType = "FAULTY_DISK_TYPE"; ///< The f_type that statfs() reports.

/// The file that receives the total step count when the program exits normally.
constexpr auto stepsFile = "steps";

/// A log file named after an inode has one header for each write since that inode's last sync,
/// followed by the overwritten bytes.
struct UnsyncedWriteHeader
{
    std::int64_t fileSize = 0;
    std::int64_t offset = 0;
    std::int64_t byteCount = 0;
};

} // namespace daymark::test::disk
