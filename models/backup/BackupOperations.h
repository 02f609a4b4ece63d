#pragma once

#include "models/backup/Backups.h"
#include "models/context/Context.h"

/// Staff operations on backups.
namespace daymark {

struct BackupOverview
{
    Site site;
    BackupStatus status;
    QList<Backup> backups;
};

Result<BackupOverview> loadBackups(const Context &context, const Backups &backups);

Result<Backup> createManualBackup(const Context &context, const Backups &backups);
Result<> saveBackup(const Context &context, const Backups &backups, const QString &path);
Result<> configureMirrorDirectory(const Context &context, const Backups &backups,
                                  const QString &path);

/// Fails unless the live database and every retained backup pass verification. Returns the number
/// of backups.
Result<qsizetype> verifyDatabaseAndBackups(const Backups &backups);

Result<RestoreResult> restoreBackup(const Context &context, const Backups &backups,
                                    const QString &path);
/// Returns what restoreBackup() would do, and changes nothing.
Result<RestoreResult> previewRestore(const Context &context, const Backups &backups,
                                     const QString &path);
/// Restores the exact state of the backup @p path into the new data directory @p directory.
Result<RestoreResult> restoreBackupCopy(const Context &context, const Backups &backups,
                                        const QString &path, const QString &directory);
/// Declares that this data directory, a detached copy, replaces its original.
Result<> replaceOriginalDirectory(const Context &context, const Backups &backups);
/// Restores @p path over a damaged database. Signing in to that is impossible, so @p password must
/// be that of an admin in the backup, if it has one. Fails with Error::Kind::Refused if the
/// database is not damaged.
Result<RestoreResult> recoverFromDamage(const Backups &backups, const Clock &clock,
                                        const QString &path, const QString &password);

/// Describes @p restoreResult in a few sentences.
[[nodiscard]] QString formatBackupSummary(const RestoreResult &restoreResult);
/// Describes the result of a dry run. Each section is one paragraph, or a heading and its lines.
[[nodiscard]] QList<QStringList> describePreview(const RestoreResult &preview);
/// Describes the result of Backups::restoreCopy().
[[nodiscard]] QString describeCopy(const RestoreResult &restoreResult, const QString &directory);
/// Formats @p contents as "Riverside Gym, 2026-03-09 08:00, 412 members".
[[nodiscard]] QString formatBackupSummary(const BackupContents &contents);

} // namespace daymark
