#pragma once

#include "models/sharing/MarkedDaysSource.h"
#include "storage/archive/Address.h"

/// Sources for the visits of retired years. Nothing is opened until the source is called.
namespace daymark {

[[nodiscard]] MarkedDaysSource makeArchiveDaysSource(const archive::Address &address);

/// @p location is the URL of an archive, or the path of a backup file.
Result<MarkedDaysSource> makeRetiredVisitSource(const QString &location, const QString &caFile,
                                                const BackupHistoryReader &readBackupMarkedDays);

} // namespace daymark
