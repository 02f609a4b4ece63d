#include "models/import/ImportLog.h"

#include "models/core/Tr.h"
#include "models/import/LogRowParser.h"
#include "models/import/Roster.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

bool isVisitLog(const QList<TableRow> &leadingRows, const ColumnMapping &explicitMapping)
{
    const Result<LogLayout> layout = LogLayout::detectLayout(leadingRows, explicitMapping);
    return layout && layout->isComplete();
}

Result<Table> openLogTable(const TableReader &reader, const ImportOptions &options)
{
    return Table::openTable(reader, options, [&](const QList<TableRow> &leadingRows) {
        return isVisitLog(leadingRows, options.mapping);
    });
}

Result<> requireCompleteLayout(const LogLayout &layout, const QString &path)
{
    if (layout.isComplete())
        return {};
    const TableRow &header = layout.columns.header;
    const QString errorMessage =
        layout.hasIdentityColumn()
            ? Tr::tr("No column of %1 is headed as the date of a visit. Say which one holds it. "
                     "Line %2 has: %3.")
            : Tr::tr("No column of %1 is headed as a member's number, badge, e-mail or name. Say "
                     "which one tells who came. Line %2 has: %3.");
    return makeFailure(
        Error::Kind::Invalid,
        errorMessage.arg(path, QString::number(header.line), header.cells.join(", "_L1).left(1000)),
        ErrorField::Mapping);
}

Result<ImportKind> detectImportKind(const TableReader &reader, const ImportOptions &options)
{
    const Result<Table> table =
        Table::openTable(reader, options, [](const QList<TableRow> &leadingRows) {
            return isVisitLog(leadingRows, {}) || Roster::hasRosterColumns(leadingRows, {});
        });
    DAYMARK_CHECK(table);
    return LogLayout::isLikelyLog(table->getLeadingRows()) ? ImportKind::Visits
                                                           : ImportKind::Members;
}

} // namespace

Result<ImportReport> importLog(const Context &context, const TableReader &reader,
                               const ImportOptions &options, QStringList *unknownMarks)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<Table> table = openLogTable(reader, options);
    DAYMARK_CHECK(table);
    DAYMARK_CHECK(table->requireSingleMatchingSheet());
    const Result<LogLayout> layout =
        LogLayout::detectLayout(table->getLeadingRows(), options.mapping);
    DAYMARK_CHECK(layout);
    DAYMARK_CHECK(requireCompleteLayout(*layout, options.path));

    const auto readSource = [&](VisitSink &log, const Progress &progress) {
        LogRowParser rowParser(*table, *layout, options, log);
        Result<> result = rowParser.readRows(progress);
        if (unknownMarks)
            *unknownMarks = rowParser.getUnknownMarks();
        return result;
    };
    Result<ImportReport> report = importVisits(
        context, readSource, {options.isDryRun, options.shouldCreateMembers, options.progress});
    if (report)
        table->populateReportSource(layout->columns, *report);
    return report;
}

Result<FilePreview> previewFile(const TableReader &reader, const ImportOptions &options,
                                std::optional<ImportKind> kind)
{
    const Result<ImportKind> resolvedKind = kind ? *kind : detectImportKind(reader, options);
    DAYMARK_CHECK(resolvedKind);
    const bool isRoster = *resolvedKind == ImportKind::Members;
    const Result<Table> table =
        isRoster ? Roster::openTable(reader, options) : openLogTable(reader, options);
    DAYMARK_CHECK(table);
    const Result<Columns> columns =
        isRoster ? Result<Columns>(Columns::detectColumns(table->getLeadingRows(), options.mapping,
                                                          *resolvedKind))
                 : Result<Columns>(LogLayout::detectLayout(table->getLeadingRows(), options.mapping)
                                       .map(&LogLayout::columns));
    DAYMARK_CHECK(columns);
    return FilePreview{*resolvedKind, table->getSheetNames(), table->getSheetName(),
                       columns->header.cells, columns->getMapping()};
}

} // namespace daymark
