#include "app/cli/Commands.h"
#include "app/cli/import/ImportReply.h"
#include "models/archive/Archiving.h"

#include <thread>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

ArchiveLogin getArchiveLogin(const Arguments &arguments)
{
    return {arguments.getText("URL"), arguments.getText("--ca")};
}

Reply buildArchiveReply(const ArchiveReport &report)
{
    QJsonObject tables;
    QList<QStringList> rows{
        {Tr::tr("Table"), Tr::tr("Missing"), Tr::tr("Different"), Tr::tr("Surplus")}};
    qint64 differenceCount = 0;
    for (const auto &[table, difference] : report.differences.asKeyValueRange()) {
        tables.insert(table, QJsonObject{{u"added"_s, difference.addedCount},
                                         {u"changed"_s, difference.changedCount},
                                         {u"removed"_s, difference.removedCount}});
        rows.append({table, QString::number(difference.addedCount),
                     QString::number(difference.changedCount),
                     QString::number(difference.removedCount)});
        differenceCount +=
            difference.addedCount + difference.changedCount + difference.removedCount;
    }
    Reply reply{QJsonObject{{u"differences"_s, differenceCount},
                            {u"tables"_s, tables},
                            {u"aheadOfFolder"_s, report.newerInArchiveCount}},
                differenceCount == 0 ? QStringList() : formatTable(rows)};
    if (report.newerInArchiveCount > 0) {
        reply.lines.append(Tr::tr("The archive holds changes that this folder lacks, and keeps "
                                  "them. “daymarkctl import mysql” brings them here."));
    }
    return reply;
}

/// Archives changes continuously. Logs a line only when an error starts or ends, not on every pass.
Result<Reply> runIncrementalArchiving(const SiteCall &call, const ArchiveLogin &login)
{
    const Result<std::unique_ptr<ArchiveFollower>> archiver =
        followArchive(call, call.services.archive, login, [](const SyncState &state) {
            if (state.phase == SyncState::Phase::Offline)
                Console::printDiagnostic(
                    Tr::tr("Other kiosks' changes must wait. %1").arg(state.errorMessage));
            else if (state.phase == SyncState::Phase::Online)
                Console::printDiagnostic(Tr::tr("Following the shared site."));
        });
    DAYMARK_CHECK(archiver);

    std::optional<QString> lastErrorMessage = QString();
    for (;;) {
        const Result<ArchiveFollowStep> stepResult = (*archiver)->archiveChanges();
        DAYMARK_CHECK(stepResult);
        if (stepResult->transientError
            && std::exchange(lastErrorMessage, stepResult->transientError->message)
                   != stepResult->transientError->message) {
            Console::printDiagnostic(
                Tr::tr("%1 The archive waits, and will catch up.").arg(*lastErrorMessage));
        } else if (stepResult->report && std::exchange(lastErrorMessage, std::nullopt)) {
            Reply reply = buildArchiveReply(*stepResult->report);
            reply.lines.append(Tr::tr("The archive is up to date, and follows every change."));
            call.console.printReply(reply);
            // A failed log write must not stop archiving.
            std::ignore = call.console.flushOutput();
        }
        std::this_thread::sleep_for(stepResult->delay);
    }
}

Result<Reply> reconcileArchive(const SiteCall &call, const ArchiveLogin &login)
{
    const bool isDryRun = call.arguments.contains("--dry-run");
    const Result<ArchiveUpdate> update =
        updateArchive(call, call.services.archive, call.services.sharing, login, isDryRun);
    DAYMARK_CHECK(update);
    Reply reply = buildArchiveReply(update->report);
    if (update->report.differences.isEmpty())
        reply.lines.append(Tr::tr("The archive has all that this folder has."));
    else if (isDryRun)
        reply.lines.append(Tr::tr("This was a dry run: nothing has changed."));
    else
        reply.lines.append(Tr::tr("These rows are mended, and the archive is up to date."));
    if (update->syncError) {
        reply.error = {update->syncError->kind,
                       Tr::tr("The archive was compared with this folder, which may lack other "
                              "kiosks' latest changes. %1")
                           .arg(update->syncError->message)};
    }
    return reply;
}

Result<Reply> runArchive(const SiteCall &call)
{
    const ArchiveLogin login = getArchiveLogin(call.arguments);
    if (!call.arguments.contains("--follow"))
        return reconcileArchive(call, login);
    if (call.arguments.contains("--dry-run"))
        return makeFailure(Error::Kind::Invalid, Tr::tr("Give --follow or --dry-run, not both."));
    return runIncrementalArchiving(call, login);
}

Result<Reply> runImportMysql(const DirectoryCall &call)
{
    const Arguments &arguments = call.arguments;
    MysqlImportOptions options{.isDryRun = arguments.contains("--dry-run"),
                               .createsMembers = arguments.contains("--create-members")};
    ExternalVisitTable &table = options.table;
    table.table = arguments.getText("--table", table.table);
    table.userColumn = arguments.getText("--user-column", table.userColumn);
    table.dateColumn = arguments.getText("--date-column", table.dateColumn);
    if (arguments.contains("--zone"))
        options.zoneName = arguments.getText("--zone");
    const Result<ImportReport> report =
        importFromMysql(call.dataDirectory, call.services.archive, call.clock, call.actor,
                        getArchiveLogin(arguments), options);
    DAYMARK_CHECK(report);
    return buildImportReply(*report, options.isDryRun);
}

} // namespace

QList<Command> createArchiveCommands()
{
    const Parameter url = makeRequiredParameter(
        "URL", Tr::tr("mysql://USER@HOST:PORT/DATABASE, or mysqls:// for TLS. The password "
                      "follows USER and a colon, or is in DAYMARK_MYSQL_PASSWORD. With TLS, a "
                      "final #FINGERPRINT pins the SHA-256 of the server's certificate"));
    const Parameter caFileOption = makeCaFileParameter();
    const Parameter dryRunOption = makeDryRunParameter();
    return {
        {.name = "archive",
         .summary = Tr::tr("Compare the MySQL archive with this site, and mend what differs"),
         .parameters = {url,
                        caFileOption,
                        dryRunOption,
                        {"--follow", Tr::tr("Keep running, and archive each change as it comes")}},
         .examples = {"mysql://daymark@db.local/riverside",
                      "mysqls://daymark@db.local/riverside --ca ca.pem --follow"},
         .handler = runArchive},
        {.name = "import mysql",
         .summary = Tr::tr("Rebuild a site from its archive, or read another program's visits"),
         .parameters = {url,
                        caFileOption,
                        dryRunOption,
                        {"--table NAME", Tr::tr("The other program's table, if not user_sign")},
                        {"--user-column NAME", Tr::tr("Its member numbers, if not in user_id")},
                        {"--date-column NAME", Tr::tr("Its dates or times, if not in sign_date")},
                        {"--zone ZONE", Tr::tr("The time zone of its times, if not the site's")},
                        {"--create-members", Tr::tr("Add whom the site does not know")}},
         .examples = {"mysql://daymark@db.local/riverside",
                      "mysql://reader@db.local/app --table logins --date-column at --zone UTC"},
         .effect = Command::Effect::Writes,
         .handler = runImportMysql},
    };
}

} // namespace daymark::cli
