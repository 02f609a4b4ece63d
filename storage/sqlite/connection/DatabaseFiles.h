#pragma once

#include "models/core/Result.h"
#include "models/platform/FileSystem.h"

namespace daymark::sqlite {

/// The identities of the files that one connection has open. SQLite continues to commit to files
/// that were deleted, moved or replaced, although the next start will not open them.
class DatabaseFiles
{
public:
    /// Records the database file. Construct it before the connection opens @p databasePath.
    explicit DatabaseFiles(const QString &databasePath);

    /// Records the database file if it did not exist at construction.
    void recordCreatedDatabase();
    /// Records the -wal and -shm files of @p resolvedPath, which the connection has opened.
    void recordWalFiles(const QString &resolvedPath);
    [[nodiscard]] bool hasWalFiles() const { return !m_wal.path.empty(); }

    /// Returns whether each path still refers to the recorded file.
    [[nodiscard]] bool areCurrent() const;
    /// Returns whether the open WAL may be copied into the database: false if the database is no
    /// longer at its path, or if another program may have changed it through a second WAL.
    [[nodiscard]] bool isCheckpointSafe() const;

private:
    struct File
    {
        std::filesystem::path path;
        std::optional<platform::FileId> id;

        [[nodiscard]] bool isCurrent() const { return id && platform::getFileId(path) == id; }
        [[nodiscard]] bool isMissing() const { return !platform::getFileId(path); }
    };

    File m_database;
    File m_wal;
    File m_walIndex;
};

/// Returns whether any connection still uses a deleted or moved -wal or -shm file of
/// @p databasePath. A new connection would then start a second WAL, and corrupt the database.
/// It is also true for a moment while another connection opens or closes the database.
[[nodiscard]] bool hasUnlinkedWalInUse(const QString &databasePath);

/// Fails if @p databasePath is on a network file system, where SQLite's locks and its shared-memory
/// WAL index do not work reliably.
Result<> requireLocalFileSystem(const QString &databasePath);

} // namespace daymark::sqlite
