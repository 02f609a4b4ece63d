#pragma once

#include "models/backup/Backups.h"

namespace daymark {

struct BackupWarning
{
    QString kind; ///< For scripts: "detached", "disk", "backups", "second-folder" or "set-aside".
    QString title;
    QString text;
};

/// Returns the staff warnings about the disk and the backups.
[[nodiscard]] QList<BackupWarning> buildBackupWarnings(const BackupStatus &status, const Site &site,
                                                       Instant now);

/// Explains why a copied data directory is detached, and how to end that.
[[nodiscard]] QString describeDetachment();

/// Returns the reason why the backups would not survive a failure of the local disk, or an empty
/// string. The configuration may be deliberate, so this is not a warning.
[[nodiscard]] QString describeMirrorRisk(const BackupStatus &status);

} // namespace daymark
