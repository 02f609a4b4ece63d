#include "app/cli/Commands.h"
#include "app/cli/import/ImportReply.h"
#include "app/cli/terminal/ProgressLine.h"
#include "models/import/Bitmaps.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

BitmapServerConfig parseBitmapServerConfig(const Arguments &arguments)
{
    const QMap<QString, BitmapLayout> layouts{{u"month"_s, BitmapLayout::Month},
                                              {u"year"_s, BitmapLayout::Year},
                                              {u"day"_s, BitmapLayout::Day}};
    return {arguments.getText("URL"), layouts.value(arguments.getText("--layout")),
            arguments.getText("--prefix", BitmapServerConfig::defaultPrefix),
            arguments.contains("--days-from-1"), qEnvironmentVariable("DAYMARK_BITMAPS_PASSWORD")};
}

Result<Reply> runImportRedis(const SiteCall &call)
{
    const VisitImportOptions options{call.arguments.contains("--dry-run"),
                                     call.arguments.contains("--create-members"),
                                     createProgressLine()};
    return importBitmaps(call, call.services.bitmapServer, parseBitmapServerConfig(call.arguments),
                         options)
        .map(
            [&](const ImportReport &report) { return buildImportReply(report, options.isDryRun); });
}

Result<Reply> runExportRedis(const SiteCall &call)
{
    return exportBitmaps(call, call.services.bitmapServer, parseBitmapServerConfig(call.arguments),
                         createProgressLine())
        .map([](const BitmapExportResult &exportResult) {
            return Reply{QJsonObject{{u"added"_s, exportResult.addedCount},
                                     {u"unchanged"_s, exportResult.unchangedCount},
                                     {u"leftOut"_s,
                                      QJsonArray::fromStringList(exportResult.skippedNumbers)}},
                         describeBitmapExport(exportResult)};
        });
}

} // namespace

QList<Command> createBitmapCommands()
{
    const QList<Parameter> serverParameters{
        makeRequiredParameter("URL",
                              Tr::tr("The other program's Redis. Its password is in the URL, or in "
                                     "DAYMARK_BITMAPS_PASSWORD")),
        makeRequiredParameter(
            "--layout month|year|day",
            Tr::tr("Keys like sign:USER:yyyyMM, sign:USER:yyyy or sign:yyyyMMdd")),
        {"--prefix TEXT", Tr::tr("What every key starts with, in place of sign:")},
        {"--days-from-1", Tr::tr("The first day is bit 1, not bit 0")}};
    const QList<Parameter> importParameters{makeDryRunParameter(), makeCreateMembersParameter()};
    return {
        {.name = "import redis",
         .summary = Tr::tr("Add visits from another program's check-in bitmaps"),
         .parameters = serverParameters + importParameters,
         .examples = {"redis://localhost --layout month",
                      "redis://localhost/2 --layout year --prefix user:sign: --create-members"},
         .effect = Command::Effect::Writes,
         .handler = runImportRedis},
        {.name = "export redis",
         .summary = Tr::tr("Write every visit as check-in bitmaps for another program"),
         .parameters = serverParameters,
         .examples = {"redis://localhost --layout month"},
         .effect = Command::Effect::Writes,
         .handler = runExportRedis},
    };
}

} // namespace daymark::cli
