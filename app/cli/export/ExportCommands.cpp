#include "app/cli/Commands.h"
#include "app/cli/export/PaintProcess.h"
#include "app/cli/reports/TableReply.h"
#include "models/export/Exports.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

template<auto exportFunction>
Result<Reply> runTableExport(const SiteCall &call)
{
    ExportRequest request{call.arguments.getText("FILE"), call.arguments.getText("--group")};
    if (call.arguments.contains("--days"))
        DAYMARK_CHECK(
            call.arguments.getDayRange("--days").map([&](DayRange days) { request.days = days; }));
    return exportFunction(call, call.services.tableWriter, request).map([&](qint64 rowCount) {
        return buildFileSavedReply(request.path, rowCount);
    });
}

Result<Reply> runPdfExport(const SiteCall &call, const QString &kind, const QStringList &codes)
{
    const QString path = call.arguments.getText("FILE");
    QJsonObject job{{u"kind"_s, kind},
                    {u"data"_s, call.dataDirectory.getPath()},
                    {u"file"_s, path},
                    {u"actor"_s, call.actor},
                    {u"revoke"_s, call.arguments.contains("--revoke")},
                    {u"codes"_s, QJsonArray::fromStringList(codes)},
                    {u"group"_s, call.arguments.getText("--group")}};
    const Result<std::optional<Day>> month = call.arguments.getOptionalMonth("--month");
    DAYMARK_CHECK(month);
    if (*month)
        job.insert("month"_L1, (*month)->getIndex());
    return runPaintJob(job).map([&](const QJsonObject &response) {
        const int pageCount = response["pages"_L1].toInt();
        return Reply{QJsonObject{{u"file"_s, path}, {u"pages"_s, pageCount}},
                     {Tr::tr("Wrote %Ln page(s) to %1.", nullptr, pageCount)
                          .arg(QDir::toNativeSeparators(path))}};
    });
}

} // namespace

QList<Command> createExportCommands()
{
    const Parameter spreadsheetFile =
        makeRequiredParameter("FILE", Tr::tr("Ends in .csv or .xlsx"));
    const Parameter pdfFile = makeRequiredParameter("FILE", Tr::tr("Ends in .pdf"));
    const Parameter group = makeGroupParameter();
    const Parameter days{"--days RANGE", Tr::tr("Only a date or A..B")};
    return {
        {.name = "export", .summary = Tr::tr("Take data out, for spreadsheets and for print")},
        {.name = "export members",
         .summary = Tr::tr("Write the roster"),
         .parameters = {spreadsheetFile, group},
         .examples = {"members.xlsx", "juniors.csv --group Juniors"},
         .handler = runTableExport<exportMembers>},
        {.name = "export visits",
         .summary = Tr::tr("Write a row for each visit"),
         .parameters = {spreadsheetFile, days, group},
         .examples = {"visits.csv", "march.xlsx --days 2026-03-01..2026-03-31"},
         .handler = runTableExport<exportVisits>},
        {.name = "export ledger",
         .summary = Tr::tr("Write all purchases, hand-overs, grants and adjustments"),
         .parameters = {spreadsheetFile, days, group},
         .examples = {"ledger.xlsx"},
         .handler = runTableExport<exportLedger>},
        {.name = "export statement",
         .summary = Tr::tr("Print a member's calendar, rewards and points"),
         .parameters = {makeCodeParameter(),
                        pdfFile,
                        {"--month YYYY-MM", Tr::tr("The last of its twelve")}},
         .examples = {"1001 maria.pdf"},
         .handler =
             +[](const SiteCall &call) {
                 return runPdfExport(call, u"statement"_s, call.arguments.getValues("CODE"));
             }},
        {.name = "export month",
         .summary = Tr::tr("Print the site's monthly report"),
         .parameters = {pdfFile, {"--month YYYY-MM", Tr::tr("This one unless given")}, group},
         .examples = {"march.pdf --month 2026-03"},
         .handler = +[](const SiteCall &call) { return runPdfExport(call, u"month"_s, {}); }},
        {.name = "export cards",
         .summary = Tr::tr("Print member cards, with a QR code and a barcode"),
         .parameters = {pdfFile,
                        {"--member CODE", Tr::tr("Only this member; may be repeated"),
                         Parameter::Cardinality::Repeatable},
                        group,
                        {"--revoke",
                         Tr::tr("Issue new codes, and revoke these members' earlier cards")}},
         .examples = {"cards.pdf", "new.pdf --member 1001 --member 1002",
                      "replacement.pdf --member 1001 --revoke"},
         .effect = Command::Effect::Writes,
         .handler =
             +[](const SiteCall &call) {
                 return runPdfExport(call, u"cards"_s, call.arguments.getValues("--member"));
             }},
    };
}

} // namespace daymark::cli
