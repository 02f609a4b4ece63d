#include "models/backup/Backups.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

QString getBackupReasonKey(Backup::Reason reason)
{
    return QStringList{u"daily"_s, u"requested"_s, u"before-import"_s, u"before-restore"_s,
                       u"before-upgrade"_s}
        .at(static_cast<qsizetype>(reason));
}

QString getBackupReasonLabel(Backup::Reason reason)
{
    return QStringList{Tr::tr("Daily"), Tr::tr("On request"), Tr::tr("Before an import"),
                       Tr::tr("Before a restore"), Tr::tr("Before an upgrade")}
        .at(static_cast<qsizetype>(reason));
}

Result<BackupContents> Backups::findNewestValidBackup() const
{
    for (const QList backupList = listBackups(); const Backup &backup : backupList) {
        if (Result<BackupContents> contents = verifyBackup(backup.path))
            return contents;
    }
    return makeFailure(Error::Kind::NotFound, Tr::tr("This data folder has no good backup."));
}

} // namespace daymark
