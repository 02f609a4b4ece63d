#pragma once

#include <QString>

#include <optional>

namespace daymark::platform {

/// Identifies a file on a machine. A rename keeps `inode` and `birthTimeMs`, and a copy changes
/// them. `device` can also change with a reboot.
struct FileLocation
{
    quint64 device = 0;
    quint64 inode = 0;
    qint64 birthTimeMs = 0; ///< Zero if the file system does not record it.

    friend bool operator==(const FileLocation &, const FileLocation &) = default;
};

/// Does not open @p path, so the process keeps its locks on it. Returns nothing on any failure.
[[nodiscard]] std::optional<FileLocation> getFileLocation(const QString &path);

/// Whether @p path is known not to exist on @p device. False if its nearest existing ancestor is on
/// another device, as it is while a disk is unmounted, or if a permission is missing.
[[nodiscard]] bool isAbsentFromDevice(const QString &path, quint64 device);

/// A digest of the machine id, which must not be stored as it is.
[[nodiscard]] QString getMachineDigest();

} // namespace daymark::platform
