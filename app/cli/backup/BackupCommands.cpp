#include "app/cli/Commands.h"
#include "models/backup/BackupOperations.h"
#include "models/backup/BackupWarnings.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QJsonObject toBackupJson(const BackupContents &contents)
{
    return {{u"file"_s, contents.path},
            {u"madeAt"_s, contents.createdAt.toString(Qt::ISODate)},
            {u"name"_s, contents.siteName},
            {u"members"_s, contents.memberCount}};
}

Result<Reply> buildSavedBackupReply(const Backups &backups, const QString &path)
{
    return backups.verifyBackup(path).map([&](const BackupContents &contents) {
        return Reply{toBackupJson(contents),
                     {Tr::tr("Saved and verified %1: %2.")
                          .arg(QDir::toNativeSeparators(path), formatBackupSummary(contents))}};
    });
}

Result<Reply> runBackup(const SiteCall &call)
{
    const QString path = call.arguments.getText("FILE");
    DAYMARK_CHECK(saveBackup(call, call.services.backups, path));
    return buildSavedBackupReply(call.services.backups, path);
}

QJsonArray formatSummaryJson(const RestoreSummary::Lines &lines)
{
    QJsonArray json;
    for (const auto &[category, line] : lines.asKeyValueRange()) {
        json.append(QJsonObject{{u"kind"_s, getCategoryKey(category)},
                                {u"count"_s, line.count},
                                {u"names"_s, QJsonArray::fromStringList(line.names)}});
    }
    return json;
}

Result<Reply> runRestore(const DirectoryCall &call)
{
    const Backups &backups = call.services.backups;
    const QString path = call.arguments.getText("FILE");
    const QString directory = call.arguments.getText("--into");
    const bool isDryRun = call.arguments.contains("--dry-run");
    const bool isCopy = call.arguments.contains("--into");
    if (isCopy && isDryRun)
        return makeFailure(Error::Kind::Invalid, Tr::tr("Give --into or --dry-run, not both."));
    if (isCopy && directory.isEmpty())
        return makeFailure(Error::Kind::Invalid, Tr::tr("The folder's name is empty."));
    const Result<RestoreResult> restoreResult =
        isCopy ? backups.restoreCopy(path, directory, call.actor)
               : backups.restoreBackup({.path = path, .actor = call.actor, .isDryRun = isDryRun});
    DAYMARK_CHECK(restoreResult);
    QJsonObject json = toBackupJson(restoreResult->contents);
    json.insert("merged"_L1, restoreResult->isMerged);
    json.insert("server"_L1,
                restoreResult->serverUrl.isEmpty() ? QJsonValue() : restoreResult->serverUrl);
    json.insert("keptAt"_L1, restoreResult->previousDataPath.isEmpty()
                                 ? QJsonValue()
                                 : restoreResult->previousDataPath);
    const RestoreSummary summary = restoreResult->summary.value_or(RestoreSummary());
    json.insert("kept"_L1, formatSummaryJson(summary.kept));
    json.insert("reverted"_L1, formatSummaryJson(summary.reverted));
    json.insert("dryRun"_L1, isDryRun);
    json.insert("detached"_L1, restoreResult->isDetached);
    if (isCopy)
        return Reply{json, {describeCopy(*restoreResult, directory)}};
    if (isDryRun) {
        QStringList lines;
        for (const QList sections = describePreview(*restoreResult);
             const QStringList &section : sections)
            lines += section;
        return Reply{json, lines << Tr::tr("This was a dry run: nothing has changed.")};
    }
    return Reply{json, formatBackupSummary(*restoreResult).split(u'\n')};
}

Result<Reply> replaceOriginal(const SiteCall &call)
{
    DAYMARK_CHECK(replaceOriginalDirectory(call, call.services.backups));
    return Reply{QJsonObject{{u"detached"_s, false}},
                 {Tr::tr("This data folder is the original now.")}};
}

Result<Reply> runVerify(const DirectoryCall &call)
{
    const Backups &backups = call.services.backups;
    if (call.arguments.contains("FILE")) {
        return backups.verifyBackup(call.arguments.getText("FILE"))
            .map([](const BackupContents &contents) {
                return Reply{
                    toBackupJson(contents),
                    {Tr::tr("The backup is whole: %1.").arg(formatBackupSummary(contents))}};
            });
    }
    return verifyDatabaseAndBackups(backups).map([](qsizetype backupCount) {
        return Reply{
            QJsonObject{{u"ok"_s, true}, {u"backups"_s, backupCount}},
            {Tr::tr("The database is whole, and so are its backups: %1.").arg(backupCount)}};
    });
}

/// Does not open the database, which may be corrupt.
Result<Reply> runBackupsList(const DirectoryCall &call)
{
    QJsonArray json;
    QList<QStringList> rows;
    for (const QList backupList = call.services.backups.listBackups();
         const Backup &backup : backupList) {
        const QDateTime createdAt =
            QDateTime::fromMSecsSinceEpoch(toMilliseconds(backup.createdAt), QTimeZone::utc());
        json.append(QJsonObject{{u"file"_s, backup.path},
                                {u"madeAt"_s, createdAt.toString(Qt::ISODate)},
                                {u"reason"_s, getBackupReasonKey(backup.reason)},
                                {u"bytes"_s, backup.sizeBytes},
                                {u"secondFolder"_s, backup.isInMirrorDirectory}});
        rows.append({QDir::toNativeSeparators(backup.path),
                     QLocale().formattedDataSize(backup.sizeBytes, 1, QLocale::DataSizeSIFormat)});
    }
    return Reply{json, rows.isEmpty() ? QStringList{Tr::tr("None.")} : formatTable(rows)};
}

Result<Reply> runBackupsStatus(const SiteCall &call)
{
    const Result<BackupOverview> overview = loadBackups(call, call.services.backups);
    DAYMARK_CHECK(overview);
    const BackupStatus &status = overview->status;
    const QString latestBackupTime =
        status.newestBackupTime
            ? overview->site.toLocalTime(*status.newestBackupTime).toString(Qt::ISODate)
            : QString();
    const auto formatOrNone = [](const QString &text) {
        return text.isEmpty() ? Tr::tr("none") : text;
    };
    QList<QStringList> rows{
        {Tr::tr("Newest backup"), formatOrNone(latestBackupTime)},
        {Tr::tr("Folder"), QDir::toNativeSeparators(status.directory)},
        {Tr::tr("Second folder"), formatOrNone(QDir::toNativeSeparators(status.mirrorDirectory))}};
    QStringList warnings;
    for (const QList backupWarningList =
             buildBackupWarnings(status, overview->site, call.clock.getCurrentTime());
         const BackupWarning &warning : backupWarningList)
        warnings.append(warning.text);
    if (const QString risk = describeMirrorRisk(status); !risk.isEmpty())
        warnings.append(risk);
    for (const QString &warning : std::as_const(warnings))
        rows.append({Tr::tr("Warning"), warning});
    const auto toJsonOrNull = [](const QString &text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    return Reply{QJsonObject{{u"newest"_s, toJsonOrNull(latestBackupTime)},
                             {u"folder"_s, status.directory},
                             {u"secondFolder"_s, toJsonOrNull(status.mirrorDirectory)},
                             {u"detached"_s, status.isDetached},
                             {u"warnings"_s, QJsonArray::fromStringList(warnings)}},
                 formatTable(rows)};
}

Result<Reply> applyMirrorDirectory(const SiteCall &call, const QString &path)
{
    DAYMARK_CHECK(configureMirrorDirectory(call, call.services.backups, path));
    return runBackupsStatus(call);
}

Result<Reply> runBackupsCopyTo(const SiteCall &call)
{
    if (call.arguments.getText("FOLDER").isEmpty())
        return makeFailure(Error::Kind::Invalid, Tr::tr("The folder's name is empty."));
    return applyMirrorDirectory(call, call.arguments.getText("FOLDER"));
}

Result<Reply> runBackupsNow(const SiteCall &call)
{
    const Result<Backup> createdBackup = createManualBackup(call, call.services.backups);
    DAYMARK_CHECK(createdBackup);
    return buildSavedBackupReply(call.services.backups, createdBackup->path);
}

/// Takes a DirectoryCall, so that a database that cannot be opened is recorded as a failed backup.
Result<Reply> runBackupsKeep(const DirectoryCall &call)
{
    DAYMARK_CHECK(call.services.backups.runMaintenance(Backups::MaintenanceScope::All));
    return Reply{QJsonObject{{u"ok"_s, true}}, {Tr::tr("The backups are up to date.")}};
}

} // namespace

QList<Command> createBackupCommands()
{
    return {
        {.name = "backup",
         .summary = Tr::tr("Save the whole site as one file"),
         .parameters = {makeRequiredParameter("FILE",
                                              Tr::tr("Where to; it may replace an older backup"))},
         .examples = {"riverside.daymark"},
         .handler = runBackup},
        {.name = "restore",
         .summary = Tr::tr("Take back the edits since a backup, and keep check-ins and hand-overs"),
         .parameters = {makeRequiredParameter("FILE", Tr::tr("A backup")),
                        makeDryRunParameter(),
                        {"--into FOLDER", Tr::tr("Leave this site alone, and put the backup's "
                                                 "exact state in a new data folder")}},
         .examples = {"riverside.daymark --dry-run", "riverside.daymark",
                      "riverside.daymark --into last-week"},
         .effect = Command::Effect::Writes,
         .handler = runRestore},
        {.name = "replace-original",
         .summary = Tr::tr("Let this copy of a data folder sync and back up as the original did"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = replaceOriginal},
        {.name = "verify",
         .summary = Tr::tr("Check the database and its backups for damage"),
         .parameters = {{"FILE", Tr::tr("Check only this backup")}},
         .examples = {"", "riverside.daymark"},
         .handler = runVerify},
        {.name = "backups", .summary = Tr::tr("The automatic backups")},
        {.name = "backups list",
         .summary = Tr::tr("List them, newest first"),
         .examples = {""},
         .handler = runBackupsList},
        {.name = "backups status",
         .summary = Tr::tr("Show whether they are in order"),
         .examples = {"--json"},
         .handler = runBackupsStatus},
        {.name = "backups now",
         .summary = Tr::tr("Make one more"),
         .examples = {""},
         .handler = runBackupsNow},
        {.name = "backups keep",
         .summary = Tr::tr("Make today's if it is missing, rotate them and copy them"),
         .examples = {""},
         .handler = runBackupsKeep},
        {.name = "backups copy-to",
         .summary = Tr::tr("Keep a copy of each in a second folder"),
         .parameters = {makeRequiredParameter("FOLDER", Tr::tr("On another disk"))},
         .examples = {"/media/usb"},
         .effect = Command::Effect::Writes,
         .handler = runBackupsCopyTo},
        {.name = "backups stop-copying",
         .summary = Tr::tr("Forget the second folder, leaving what is in it"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = +[](const SiteCall &call) { return applyMirrorDirectory(call, {}); }},
    };
}

} // namespace daymark::cli
