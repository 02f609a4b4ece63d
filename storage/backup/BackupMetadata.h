#pragma once

#include "models/core/Clock.h"
#include "models/core/Result.h"

#include <QVariantMap>

#include <optional>

namespace daymark::backup {

/// The persistent state of a data directory's backups. It is a file beside the database, since it
/// must survive database corruption and be readable without opening the database.
struct BackupMetadata
{
    QString mirrorDirectory;
    bool isMirrorOnSameDisk = false;
    std::optional<Instant> lastMaintenanceTime; ///< When the last full maintenance run started.
    /// The size of the erasure list that was last applied.
    qint64 erasureListSizeAtPurge = 0;
    /// The erasure list's size when a corrupt database was first quarantined.
    qint64 erasureListSizeAtQuarantine = 0;
    QString errorMessage;
    QString mirrorErrorMessage;
    /// The local values that identify the site's server. Empty for a local site, and std::nullopt
    /// if unknown.
    std::optional<QVariantMap> serverValues;

    /// Mirror directories that are no longer in use. Erasures still apply to them.
    QStringList formerMirrorDirectories;

    /// Loads the metadata of @p dataDirectory. A missing or corrupt file gives the defaults.
    static Result<BackupMetadata> loadMetadata(const QString &dataDirectory);
    Result<> saveMetadata(const QString &dataDirectory) const;

    friend bool operator==(const BackupMetadata &, const BackupMetadata &) = default;
};

} // namespace daymark::backup
