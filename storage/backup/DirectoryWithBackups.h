#pragma once

#include "storage/backup/LocalBackups.h"
#include "storage/site/LocalDataDirectory.h"

namespace daymark::backup {

/// A data directory whose BackupHooks call its own LocalBackups.
struct DirectoryWithBackups
{
    /// @p clock must outlive this object.
    DirectoryWithBackups(const QString &path, const Clock &clock);
    ~DirectoryWithBackups() = default;
    Q_DISABLE_COPY_MOVE(DirectoryWithBackups)

    LocalDataDirectory directory;
    LocalBackups backups;
};

} // namespace daymark::backup
