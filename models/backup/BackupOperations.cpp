#include "models/backup/BackupOperations.h"

#include "models/backup/BackupWarnings.h"
#include "models/context/Audit.h"
#include "models/core/Tr.h"
#include "models/site/Sites.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

Result<> requireAdminPassword(const Context &context, const QString &password)
{
    Result<QList<StaffAccount>> admins = listStaff(context);
    DAYMARK_CHECK(admins);
    admins->removeIf([](const StaffAccount &account) { return account.role != Role::Admin; });
    const auto acceptsPassword = [&](const StaffAccount &admin) {
        return authenticateStaff(context, admin.name, password).has_value();
    };
    if (admins->isEmpty() || std::ranges::any_of(std::as_const(*admins), acceptsPassword))
        return {};
    return makeFailure(Error::Kind::Denied,
                       Tr::tr("No admin had that password when the backup was made."),
                       ErrorField::Password);
}

} // namespace

Result<BackupOverview> loadBackups(const Context &context, const Backups &backups)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return loadSite(context).map([&](const Site &site) {
        return BackupOverview{site, backups.getStatus(), backups.listBackups()};
    });
}

Result<Backup> createManualBackup(const Context &context, const Backups &backups)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return backups.createBackup(Backup::Reason::Requested);
}

Result<> saveBackup(const Context &context, const Backups &backups, const QString &path)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    DAYMARK_CHECK(backups.saveBackupAs(path));
    tryWriteAuditEntry(context, AuditCode::BackupSaved);
    return {};
}

Result<> configureMirrorDirectory(const Context &context, const Backups &backups,
                                  const QString &path)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    DAYMARK_CHECK(backups.setMirrorDirectory(path));
    tryWriteAuditEntry(context, path.isEmpty() ? AuditCode::BackupMirrorRemoved
                                               : AuditCode::BackupMirrorSet);
    return {};
}

Result<qsizetype> verifyDatabaseAndBackups(const Backups &backups)
{
    DAYMARK_CHECK(backups.verifyDatabase());
    const QList<Backup> backupList = backups.listBackups();
    for (const Backup &backup : backupList) {
        // A missing backup was deleted by a concurrent rotation.
        if (const Result<BackupContents> verification = backups.verifyBackup(backup.path);
            !verification && verification.error().kind != Error::Kind::NotFound) {
            return makeFailure(
                verification.error().kind,
                Tr::tr("The database is whole. %1").arg(verification.error().message),
                verification.error().code);
        }
    }
    return backupList.size();
}

Result<RestoreResult> restoreBackup(const Context &context, const Backups &backups,
                                    const QString &path)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return backups.restoreBackup({path, context.actor});
}

Result<RestoreResult> previewRestore(const Context &context, const Backups &backups,
                                     const QString &path)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return backups.restoreBackup({.path = path, .actor = context.actor, .isDryRun = true});
}

Result<RestoreResult> restoreBackupCopy(const Context &context, const Backups &backups,
                                        const QString &path, const QString &directory)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return backups.restoreCopy(path, directory, context.actor);
}

Result<> replaceOriginalDirectory(const Context &context, const Backups &backups)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    if (!backups.getStatus().isDetached)
        return {};
    DAYMARK_CHECK(backups.replaceOriginal());
    tryWriteAuditEntry(context, AuditCode::DirectoryCopyPromoted);
    return {};
}

Result<RestoreResult> recoverFromDamage(const Backups &backups, const Clock &clock,
                                        const QString &path, const QString &password)
{
    return backups.restoreBackup(
        {path, Tr::tr("Recovery"), RestoreRequest::OverwritePolicy::DamagedDatabase,
         [&](Store &store) {
             return requireAdminPassword({store, clock, {}, Role::Admin}, password);
         }});
}

QString formatBackupSummary(const BackupContents &contents)
{
    return Tr::tr("%1, %2, %Ln member(s)", nullptr, contents.memberCount)
        .arg(contents.siteName, contents.createdAt.toString(u"yyyy-MM-dd HH:mm"));
}

QString formatBackupSummary(const RestoreResult &restoreResult)
{
    QStringList sentences{
        (restoreResult.isMerged
             ? Tr::tr("Merged the backup into the shared site: %1. Every later change "
                      "stands.")
             : Tr::tr("Restored the backup: %1."))
            .arg(formatBackupSummary(restoreResult.contents))};
    if (restoreResult.isDetached)
        sentences += describeDetachment();
    if (!restoreResult.isMerged && !restoreResult.serverUrl.isEmpty()
        && !restoreResult.isDetached) {
        sentences += Tr::tr("The site is shared through %1, and catches up at the next sync. A "
                            "backup holds no Redis password: on a new machine, enter it again.")
                         .arg(restoreResult.serverUrl);
    }
    if (!restoreResult.previousDataPath.isEmpty()) {
        sentences += Tr::tr("What was here before is kept in %1.")
                         .arg(QDir::toNativeSeparators(restoreResult.previousDataPath));
    }
    if (restoreResult.hasSetAsideDatabase) {
        sentences += Tr::tr("The damaged database is deleted when a member is next erased, since "
                            "nobody can be erased from it.");
    }
    QStringList lines{sentences.join(u' ')};
    if (restoreResult.summary) {
        lines += formatSummaryLines(Tr::tr("Taken back:"), restoreResult.summary->reverted);
        lines +=
            formatSummaryLines(Tr::tr("Kept from after the backup:"), restoreResult.summary->kept);
    }
    return lines.join(u'\n');
}

QList<QStringList> describePreview(const RestoreResult &preview)
{
    const QString contents = formatBackupSummary(preview.contents);
    if (preview.isMerged) {
        return {QStringList{
            Tr::tr("%1. This site is shared, so the backup only adds what is missing. Every "
                   "later change stands.")
                .arg(contents)}};
    }
    if (preview.replacesOtherSite) {
        return {QStringList{
            Tr::tr("%1. This is a backup of another site. It replaces everything here, which "
                   "is backed up first.")
                .arg(contents)}};
    }
    if (!preview.summary)
        return {QStringList{Tr::tr("%1. The site comes back as it was then.").arg(contents)}};
    QList<QStringList> sections{QStringList{contents}};
    sections.append(formatSummaryLines(Tr::tr("To be taken back:"), preview.summary->reverted));
    if (preview.summary->reverted.isEmpty())
        sections.append(QStringList{Tr::tr("There is no edit to take back.")});
    sections.append(
        formatSummaryLines(Tr::tr("To be kept from after the backup:"), preview.summary->kept));
    sections.removeAll(QStringList());
    return sections;
}

QString describeCopy(const RestoreResult &restoreResult, const QString &directory)
{
    return Tr::tr("Restored the backup into %1, exactly as it was: %2. This site is unchanged.")
        .arg(QDir::toNativeSeparators(directory), formatBackupSummary(restoreResult.contents));
}

} // namespace daymark
