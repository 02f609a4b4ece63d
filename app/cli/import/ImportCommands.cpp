#include "app/cli/Commands.h"
#include "app/cli/import/ImportReply.h"
#include "app/cli/terminal/ProgressLine.h"
#include "models/import/ImportLog.h"
#include "models/import/ImportMembers.h"
#include "models/import/UndoImport.h"
#include "models/members/Identity.h"
#include "models/site/Sites.h"
#include "storage/files/FileTableReader.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<ColumnMapping> parseColumnMapping(const Arguments &arguments, ImportKind kind)
{
    ColumnMapping mapping;
    for (const QStringList pairs = arguments.getValues("--map"); const QString &pair : pairs) {
        if (!pair.contains(u'='))
            return makeFailure(Error::Kind::Invalid, Tr::tr("“%1” names no column.").arg(pair),
                               ErrorField::Mapping);
        const Result<ImportField> field = parseImportField(pair.section(u'=', 0, 0), kind);
        DAYMARK_CHECK(field);
        mapping.insert(*field, pair.section(u'=', 1));
    }
    return mapping;
}

Result<ImportOptions> parseImportOptions(const Arguments &arguments, ImportKind kind)
{
    const Result<ColumnMapping> mapping = parseColumnMapping(arguments, kind);
    DAYMARK_CHECK(mapping);
    ImportOptions options{.path = arguments.getText("FILE"),
                          .encoding = arguments.getText("--encoding"),
                          .mapping = *mapping,
                          .isDryRun = arguments.contains("--dry-run"),
                          .sheet = arguments.getText("--sheet"),
                          .progress = createProgressLine(),
                          .shouldCreateMembers = arguments.contains("--create-members")};
    if (arguments.contains("--date-order")) {
        options.dateOrder = arguments.getText("--date-order") == "dmy"_L1 ? DateOrder::DayFirst
                                                                          : DateOrder::MonthFirst;
    }
    for (const auto &[option, isVisit] : {std::pair("--present", true), {"--absent", false}}) {
        for (const QStringList marks = arguments.getValues(option); const QString &mark : marks)
            options.marks.insert(mark, isVisit);
    }
    if (const QString month = arguments.getText("--month"); !month.isEmpty()) {
        options.month = parseMonthFromTitle(month);
        if (!options.month) {
            return makeFailure(Error::Kind::Invalid,
                               Tr::tr("“%1” is not a month. Write it as YYYY-MM.").arg(month));
        }
    }
    return options;
}

template<ImportKind Kind>
Result<Reply> runFileImport(const SiteCall &call)
{
    const Result<ImportOptions> options = parseImportOptions(call.arguments, Kind);
    DAYMARK_CHECK(options);
    const Result<ImportReport> report = Kind == ImportKind::Members
                                            ? importMembers(call, FileTableReader(), *options)
                                            : importLog(call, FileTableReader(), *options);
    DAYMARK_CHECK(report);
    return buildImportReply(*report, options->isDryRun);
}

Result<Reply> runImportHistory(const SiteCall &call)
{
    const Result<QList<PastImport>> imports = listImports(call);
    DAYMARK_CHECK(imports);
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    QJsonArray json;
    QList<QStringList> rows;
    for (const PastImport &import : *imports) {
        const QDateTime importedAt = site->toLocalTime(import.timestamp);
        json.append(QJsonObject{{u"at"_s, importedAt.toString(Qt::ISODate)},
                                {u"actor"_s, import.actor},
                                {u"what"_s, import.event.toString()}});
        rows.append(
            {importedAt.toString(u"yyyy-MM-dd HH:mm"), import.actor, import.event.toString()});
    }
    return Reply{json, rows.isEmpty() ? QStringList{Tr::tr("This machine has no import to undo.")}
                                      : formatTable(rows)};
}

Result<Reply> runImportUndo(const SiteCall &call)
{
    return undoImport(call, {}, createProgressLine()).map([](const UndoReport &report) {
        return Reply{QJsonObject{{u"what"_s, report.import.event.toString()},
                                 {u"visitsRemoved"_s, report.visitsRemoved},
                                 {u"membersRemoved"_s, report.membersRemoved},
                                 {u"membersRestored"_s, report.membersRestored},
                                 {u"visitsKept"_s, report.visitsKept},
                                 {u"membersKept"_s, report.membersKept},
                                 {u"fieldsKept"_s, report.fieldsKept}},
                     QStringList{Tr::tr("Undid “%1”.").arg(report.import.event.toString())}
                         + describeUndoReport(report)};
    });
}

Result<Reply> runEraseRemoved(const SiteCall &call)
{
    return eraseRemovedMembers(call).map([](int erasedCount) {
        return Reply{QJsonObject{{u"erased"_s, erasedCount}},
                     {Tr::tr("Erased %Ln removed member(s).", nullptr, erasedCount)}};
    });
}

QList<Parameter> createImportFileParameters(ImportKind kind)
{
    QStringList keys;
    for (const QList fields = getImportFields(kind); const ImportField field : fields)
        keys.append(getImportFieldKey(field));
    return {makeRequiredParameter("FILE", Tr::tr("A CSV, TSV or xlsx file")),
            makeDryRunParameter(),
            {"--encoding NAME", Tr::tr("For a file that is not UTF-8")},
            {"--date-order dmy|mdy", Tr::tr("For dates that could be read both ways")},
            {"--sheet NAME", Tr::tr("Of a workbook in which several could be meant")},
            {"--map FIELD=HEADER",
             Tr::tr("The column of one of these; may be repeated: %1").arg(keys.join(", "_L1)),
             Parameter::Cardinality::Repeatable}};
}

} // namespace

QList<Command> createImportCommands()
{
    const QList<Parameter> visitParameters{
        makeCreateMembersParameter(),
        {"--present MARK", Tr::tr("A mark or status that means a visit; may be repeated"),
         Parameter::Cardinality::Repeatable},
        {"--absent MARK", Tr::tr("One that means no visit; may be repeated"),
         Parameter::Cardinality::Repeatable},
        {"--month YYYY-MM", Tr::tr("Of a grid's first column, if the file does not say")}};
    return {
        {.name = "import", .summary = Tr::tr("Bring in members and visits from another system")},
        {.name = "import members",
         .summary = Tr::tr("Add and update members from a roster"),
         .parameters = createImportFileParameters(ImportKind::Members),
         .examples = {"roster.xlsx --dry-run", "roster.csv --encoding GBK",
                      "roster.csv --map 'number=Locker' --map phone="},
         .effect = Command::Effect::Writes,
         .handler = runFileImport<ImportKind::Members>},
        {.name = "import visits",
         .summary = Tr::tr("Add visits from a log, an attendance grid or a time clock"),
         .parameters = createImportFileParameters(ImportKind::Visits) + visitParameters,
         .examples = {"log.csv --date-order mdy", "attlog.dat --create-members",
                      "register.xlsx --present L --absent E"},
         .effect = Command::Effect::Writes,
         .handler = runFileImport<ImportKind::Visits>},
        {.name = "import history",
         .summary = Tr::tr("List the imports that can be undone, the latest first"),
         .examples = {""},
         .handler = runImportHistory},
        {.name = "import undo",
         .summary = Tr::tr("Take back what the latest import did"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = runImportUndo},
        {.name = "import erase-removed",
         .summary = Tr::tr("Permanently erase the members whom undoing an import removed"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = runEraseRemoved},
    };
}

} // namespace daymark::cli
