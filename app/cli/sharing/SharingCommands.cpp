#include "app/cli/Commands.h"
#include "app/cli/site/StatusReply.h"
#include "app/cli/terminal/Input.h"
#include "models/archive/YearRetirement.h"
#include "models/sharing/SharingOperations.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<ServerLogin> readServerLogin(const Arguments &arguments)
{
    const Result<QString> url =
        arguments.getText("URL") == "-"_L1 ? readUrlLine() : arguments.getText("URL");
    DAYMARK_CHECK(url);
    return ServerLogin{.url = *url, .caCertificateFile = arguments.getText("--ca")};
}

Reply buildServerReply(const ServerReport &report, const QString &headline)
{
    QJsonArray sites;
    for (const SharedSite &site : report.sites)
        sites.append(QJsonObject{{u"id"_s, site.id}, {u"name"_s, site.name}});
    for (const QString &warning : report.warnings)
        Console::printDiagnostic(Tr::tr("Warning: %1").arg(warning));
    return {QJsonObject{{u"sites"_s, sites},
                        {u"warnings"_s, QJsonArray::fromStringList(report.warnings)}},
            {headline}};
}

Result<Reply> runTestServer(const DirectoryCall &call)
{
    const Result<ServerLogin> login = readServerLogin(call.arguments);
    DAYMARK_CHECK(login);
    return call.services.sharing.testConnection(*login).map([](const ServerReport &report) {
        Reply reply = buildServerReply(report, Tr::tr("Daymark can use this server."));
        for (const SharedSite &site : report.sites)
            reply.lines.append(Tr::tr("It holds the site %1 (%2).").arg(site.name, site.id));
        return reply;
    });
}

Result<Reply> runShare(const SiteCall &call)
{
    Result<ServerLogin> login = readServerLogin(call.arguments);
    DAYMARK_CHECK(login);
    if (call.arguments.contains("--partitions"))
        login->partitionCount = call.arguments.getText("--partitions").toInt();
    return shareSite(call, call.services.sharing, *login).map([](const ServerReport &report) {
        return buildServerReply(report, Tr::tr("The site is shared. Other machines can join it."));
    });
}

Result<Reply> runJoin(const DirectoryCall &call)
{
    const Arguments &arguments = call.arguments;
    const Result<ServerLogin> login = readServerLogin(arguments);
    DAYMARK_CHECK(login);
    const auto buildJoinReply = [](const ServerReport &report) {
        return buildServerReply(report, Tr::tr("Joined %1.").arg(report.sites.first().name));
    };
    if (!arguments.contains("--history"))
        return call.services.sharing.joinSite(*login, arguments.getText("--site"))
            .map(buildJoinReply);

    return joinSiteWithHistory(call.services.archive, call.services.sharing, *login,
                               arguments.getText("--site"), arguments.getText("--history"),
                               arguments.getText("--history-ca"))
        .map(buildJoinReply);
}

Result<Reply> runSync(const SiteCall &call)
{
    DAYMARK_CHECK(syncSite(call, call.services.sharing,
                           call.arguments.contains("--full") ? Sharing::SyncMode::Full
                                                             : Sharing::SyncMode::Incremental));
    return buildStatusReply(call, {});
}

Result<Reply> runLeave(const SiteCall &call)
{
    DAYMARK_CHECK(leaveSharedSite(call, call.services.sharing,
                                  call.arguments.contains("--anyway")
                                      ? Sharing::PendingChangesPolicy::KeepLocal
                                      : Sharing::PendingChangesPolicy::Refuse));
    return buildStatusReply(call, {});
}

Result<Reply> runKiosksList(const SiteCall &call)
{
    const Result<> contactResult = call.services.sharing.sendHeartbeat();
    const Result<SharingStatus> status = call.services.sharing.getStatus();
    DAYMARK_CHECK(status);
    if (!status->isShared)
        return makeFailure(contactResult.error());
    if (!contactResult)
        Console::printDiagnostic(Tr::tr("This is the list as of the last contact. %1")
                                     .arg(contactResult.error().message));
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);

    QJsonArray json;
    QList<QStringList> rows{
        {Tr::tr("Id"), Tr::tr("Last contact"), Tr::tr("Waiting"), Tr::tr("Clock"), {}}};
    for (const KioskStatus &kiosk : status->kiosks) {
        const QString lastContact = site->toLocalTime(kiosk.lastContact).toString(Qt::ISODate);
        json.append(QJsonObject{{u"id"_s, kiosk.id},
                                {u"name"_s, kiosk.name},
                                {u"thisMachine"_s, kiosk.isLocal},
                                {u"lastContact"_s, lastContact},
                                {u"pending"_s, kiosk.pendingCount},
                                {u"clockOffsetMs"_s, qint64{kiosk.clockOffset.count()}}});
        rows.append(
            {kiosk.id, lastContact, QString::number(kiosk.pendingCount),
             QString::asprintf("%+.1f s", std::chrono::duration<double>(kiosk.clockOffset).count()),
             kiosk.isLocal ? Tr::tr("this machine") : QString()});
    }
    return Reply{json, formatTable(rows)};
}

Result<Reply> runKiosksRetire(const SiteCall &call)
{
    DAYMARK_CHECK(retireKiosk(call, call.services.sharing, call.arguments.getText("ID")));
    return runKiosksList(call);
}

} // namespace

QList<Command> createSharingCommands()
{
    const Parameter url = makeRequiredParameter(
        "URL", Tr::tr("redis://USER@HOST:PORT/DATABASE, rediss:// for TLS, or "
                      "redis+sentinel://USER@HOST:PORT/MASTER. The password follows USER "
                      "and a colon, or is in DAYMARK_REDIS_PASSWORD"));
    const Parameter caFileOption = makeCaFileParameter();
    return {
        {.name = "test-server",
         .summary = Tr::tr("Try a Redis server, changing nothing"),
         .parameters = {url, caFileOption},
         .examples = {"redis://daymark@desk.local"},
         .handler = runTestServer},
        {.name = "share",
         .summary =
             Tr::tr("Publish this site on a Redis server, or change its address or password"),
         .parameters = {url,
                        caFileOption,
                        {"--partitions N",
                         Tr::tr("From 1 to 64. If not given, 1 on a server and 16 on a cluster")}},
         .examples = {"redis://daymark@desk.local", "rediss://daymark@desk.local --ca ca.pem"},
         .handler = runShare},
        {.name = "join",
         .summary = Tr::tr("Fill a new data folder from a shared site"),
         .parameters = {url,
                        caFileOption,
                        {"--site NAME", Tr::tr("Its name or id, where the server has several")},
                        {"--history SOURCE",
                         Tr::tr("Where years are retired: the archive's URL, or a backup file")},
                        {"--history-ca FILE", Tr::tr("As --ca, for the archive")}},
         .examples = {"redis://daymark@desk.local",
                      "redis://daymark@desk.local --history mysql://daymark@db.local/riverside"},
         .handler = runJoin},
        {.name = "sync",
         .summary = Tr::tr("Exchange all changes with the server"),
         .parameters = {{"--full", Tr::tr("Compare everything, not only what has changed")}},
         .examples = {""},
         .handler = runSync},
        {.name = "leave",
         .summary = Tr::tr("Stop sharing, and go on alone with a full copy"),
         .parameters = {{"--anyway", Tr::tr("At once, without sending anything to the server")}},
         .examples = {""},
         .handler = runLeave},
        {.name = "kiosks", .summary = Tr::tr("See the machines of a shared site")},
        {.name = "kiosks list",
         .summary = Tr::tr("Show each one's last contact, waiting changes and clock offset"),
         .examples = {""},
         .handler = runKiosksList},
        {.name = "kiosks retire",
         .summary = Tr::tr("Take a dead machine off the list"),
         .parameters = {makeRequiredParameter("ID", Tr::tr("As the list gives it"))},
         .examples = {"5f0c19aa@lobby"},
         .handler = runKiosksRetire},
    };
}

} // namespace daymark::cli
