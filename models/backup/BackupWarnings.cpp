#include "models/backup/BackupWarnings.h"

#include "models/core/Tr.h"

#include <QDir>
#include <QLocale>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr auto maxBackupAge = 48h;
}

QList<BackupWarning> buildBackupWarnings(const BackupStatus &status, const Site &site, Instant now)
{
    const auto formatSize = [](qint64 bytes) {
        return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    };
    QList<BackupWarning> warnings;
    if (status.isDetached)
        warnings.append({u"detached"_s, Tr::tr("This is a detached copy"), describeDetachment()});
    if (status.freeBytes < status.requiredFreeBytes) {
        warnings.append(
            {u"disk"_s, Tr::tr("The disk is nearly full"),
             Tr::tr("This machine's disk has %1 left. Make that %2 or more, or "
                    "backups and then check-ins will stop.")
                 .arg(formatSize(status.freeBytes), formatSize(status.requiredFreeBytes))});
    }
    if (!status.errorMessage.isEmpty()) {
        warnings.append({u"backups"_s, Tr::tr("Backups have stopped"),
                         Tr::tr("The last backup failed. %1").arg(status.errorMessage)});
    } else if (status.newestBackupTime && now - *status.newestBackupTime > maxBackupAge) {
        warnings.append({u"backups"_s, Tr::tr("Backups have stopped"),
                         Tr::tr("The newest backup is from %1. Make one now.")
                             .arg(site.toDay(*status.newestBackupTime).toString())});
    }
    if (!status.mirrorErrorMessage.isEmpty() && !status.isDetached) {
        warnings.append({u"second-folder"_s, Tr::tr("Backups do not reach the second folder"),
                         status.mirrorErrorMessage});
    }
    if (status.hasErasedMembersInQuarantine) {
        warnings.append({u"set-aside"_s, Tr::tr("A damaged database may hold erased members"),
                         Tr::tr("Nobody can be erased from the damaged database that was set "
                                "aside in %1. Delete it once nothing is to be rescued from it.")
                             .arg(QDir::toNativeSeparators(status.quarantineDirectory))});
    }
    return warnings;
}

QString describeDetachment()
{
    return Tr::tr("This data folder is a detached copy: it does not sync, and writes to neither "
                  "the second folder nor the archive. If it replaces the original, an admin can "
                  "say so under Backups, or with “daymarkctl replace-original”.");
}

QString describeMirrorRisk(const BackupStatus &status)
{
    if (status.mirrorDirectory.isEmpty())
        return Tr::tr("There is no second folder. If this machine's disk dies, so do the backups.");
    if (status.isMirrorOnSameDisk) {
        return Tr::tr("The second folder is on the same disk as the data. If that disk dies, so do "
                      "the backups.");
    }
    return {};
}

} // namespace daymark
