#pragma once

#include "models/backup/BackupWarnings.h"
#include "models/checkin/Attempts.h"
#include "models/context/ClockGuard.h"
#include "models/sharing/Conflicts.h"
#include "models/sharing/Sharing.h"

namespace daymark {

/// All issues that require staff action.
struct StaffAlerts
{
    Site site;
    ClockStatus clock;
    QList<KioskStatus> driftingKiosks; ///< Kiosks whose clocks differ from the server's by minutes.
    Conflicts conflicts;
    UnknownCodes unknownCodes;
    QList<BackupWarning> backupWarnings; ///< Includes disk warnings.

    [[nodiscard]] qsizetype count() const;

    // Each returns a sentence about one alert.
    [[nodiscard]] QString describeClock() const;
    [[nodiscard]] static QString describeAlert(const KioskStatus &kiosk);
    [[nodiscard]] static QString describeAlert(const Conflicts::DuplicateCode &duplicateCode);
    [[nodiscard]] static QString describeAlert(const Conflicts::DoubleSpend &spend);
};

/// Scans all numbers and badges, but never blocks on the network.
Result<StaffAlerts> loadStaffAlerts(const Context &context, const Sharing &sharing,
                                    const Backups &backupWarnings);

} // namespace daymark
