#pragma once

#include <QString>

#include <filesystem>
#include <optional>

namespace daymark::platform {

/// Identifies a file independently of its paths. It is not reused while the file is open.
struct FileId
{
    quint64 device = 0;
    quint64 inode = 0;

    friend auto operator<=>(const FileId &, const FileId &) = default;
};

/// Converts @p path to the operating system's encoding, for callers that reuse the result.
[[nodiscard]] std::filesystem::path toNativePath(const QString &path);

/// Follows symbolic links. Returns nothing if @p path is missing or inaccessible.
[[nodiscard]] std::optional<FileId> getFileId(const std::filesystem::path &path);

/// Flushes the entries of @p directory to disk, on file systems that support it.
void syncDirectory(const QString &directory);

/// Returns the name of the protocol, such as "NFS", if @p path is on a network file system.
[[nodiscard]] std::optional<QString> detectNetworkFileSystem(const QString &path);

} // namespace daymark::platform
