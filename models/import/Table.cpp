#include "models/import/Table.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr qsizetype maxSearchedSheets = 20;
}

Table::Table(const TableReader &reader, TableSource source, QStringList sheets)
    : m_reader(&reader)
    , m_source(std::move(source))
    , m_sheets(std::move(sheets))
{}

Result<Table> Table::openTable(const TableReader &reader, const ImportOptions &options,
                               const Predicate &isMatch)
{
    const Result<QStringList> sheets = reader.listSheets(options.path);
    DAYMARK_CHECK(sheets);
    const QStringList candidates = sheets->isEmpty() || !options.sheet.isEmpty()
                                       ? QStringList{options.sheet}
                                       : sheets->mid(0, maxSearchedSheets);
    std::optional<Table> best;
    QStringList matchingSheets;
    for (const QString &sheet : candidates) {
        Table table(reader, {options.path, options.encoding, sheet}, *sheets);
        QList<TableRow> leadingRows;
        const auto collectRow = [&](const TableRow &row) {
            leadingRows.append(row);
            return leadingRows.size() == Columns::maxHeaderSearchRows;
        };
        DAYMARK_CHECK(table.readUntil(collectRow, options.progress.makeSubrange(0, 0)));
        if (leadingRows.isEmpty())
            continue;
        table.m_leadingRows = leadingRows;
        const bool isMatchingSheet = isMatch(leadingRows);
        if (!best || (isMatchingSheet && matchingSheets.isEmpty()))
            best = table;
        if (isMatchingSheet)
            matchingSheets.append(sheet);
    }
    if (!best)
        return makeFailure(Error::Kind::Invalid, Tr::tr("%1 is empty.").arg(options.path));
    best->m_matchingSheets = matchingSheets;
    return *best;
}

Result<> Table::requireSingleMatchingSheet() const
{
    if (m_matchingSheets.size() <= 1)
        return {};
    return makeFailure(Error::Kind::Ambiguous,
                       Tr::tr("Several sheets of %1 could be meant: %2. Import them one at a time.")
                           .arg(m_source.path, m_matchingSheets.join(", "_L1)),
                       ErrorField::Sheet);
}

Result<> Table::forEachRow(const TableRow &header, const TableReader::RowHandler &handleRow,
                           const Progress &progress) const
{
    TableSource source = m_source;
    source.progress = progress;
    return m_reader->readRows(source, [&](const TableRow &row) {
        return row.line <= header.line || row.cells == header.cells ? Result<>() : handleRow(row);
    });
}

Result<> Table::readUntil(const std::function<bool(const TableRow &)> &shouldStop,
                          const Progress &progress) const
{
    bool isStopped = false;
    const auto handleRow = [&](const TableRow &row) -> Result<> {
        isStopped = shouldStop(row);
        return isStopped ? makeFailure(Error()) : Result<>();
    };
    const Result<> result = forEachRow({}, handleRow, progress);
    return isStopped ? Result<>() : result;
}

void Table::populateReportSource(const Columns &columns, ImportReport &report) const
{
    report.mapping = columns.getMapping();
    report.sheet = getSheetName();
    report.sheets = m_sheets;
}

} // namespace daymark
