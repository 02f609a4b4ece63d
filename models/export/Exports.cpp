#include "models/export/Exports.h"

#include "models/context/Audit.h"
#include "models/core/Tr.h"
#include "models/import/CellParsing.h"
#include "models/reports/ReportContext.h"
#include "models/rules/MemberStatsCalculator.h"
#include "models/rules/Statement.h"
#include "models/store/ProfileRecords.h"

#include <unordered_map>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Column = ReportTable::Column;
using Cell = ReportTable::Cell;
using RowProducer = Result<> (*)(const ReportContext &, const Sheet::AddRow &);

Column makeExportColumn(const QString &title, Column::Type type = Column::Type::Text)
{
    return {.title = title, .type = type};
}

/// A column of the member export and the function that computes its cells.
struct MemberColumn
{
    Column column;
    std::function<Cell(const Profile &, Day today)> getCell;
};

MemberColumn makeFieldColumn(const ProfileField &field)
{
    const bool isDate = field.type == ProfileField::Type::Date;
    return {{.title = QString::fromUtf8(field.exportTitle),
             .type = isDate ? Column::Type::Day : Column::Type::Text,
             .isContactDetail = field.isDetail},
            [&field, isDate](const Profile &profile, Day today) -> Cell {
                if (field.type == ProfileField::Type::Status)
                    return getStatusKey(profile.getStatusOn(today));
                QString text = field.formatValue(profile);
                if (!isDate)
                    return text;
                return text.isEmpty() ? Cell() : Day(QDate::fromString(text, Qt::ISODate));
            }};
}

MemberColumn makeListColumn(const QString &title, QStringList Profile::*items)
{
    return {makeExportColumn(title), [items](const Profile &profile, Day) -> Cell {
                return formatListCell(profile.*items);
            }};
}

/// The exported rows of the field table, with the badges and the groups at their fixed positions.
QList<MemberColumn> listMemberColumns()
{
    QList<MemberColumn> columns;
    for (const ProfileField &field : getProfileFields()) {
        if (field.name == records::status)
            columns.append(makeListColumn(u"Groups"_s, &Profile::groups));
        if (field.exportTitle)
            columns.append(makeFieldColumn(field));
        if (field.name == records::name)
            columns.append(makeListColumn(u"Badges"_s, &Profile::badges));
    }
    return columns;
}

Result<qint64> writeExport(const Context &context, const TableWriter &writer,
                           const ExportRequest &request, const QList<Column> &columns,
                           RowProducer generateRows, AuditCode auditCode)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const bool hasContactDetails = std::ranges::any_of(columns, &Column::isContactDetail);
    // The read transaction ends inside the file write, so that a read failure leaves no partial
    // file.
    const auto generateSheetRows = [&](const Sheet::AddRow &addRow) -> Result<> {
        Result<> result;
        DAYMARK_CHECK(ReportContext::runReport(context, {request.days, request.group},
                                               [&](const ReportContext &reportContext) {
                                                   result = generateRows(reportContext, addRow);
                                                   return ReportTable();
                                               }));
        DAYMARK_CHECK(result);
        // Before the file is committed, so that none exists without its audit entry.
        return hasContactDetails ? commitAuditEntry(context, auditCode) : Result<>();
    };
    Result<qint64> rowCount = writer.writeSheet(request.path, {columns, generateSheetRows});
    if (rowCount && !hasContactDetails)
        tryWriteAuditEntry(context, auditCode);
    return rowCount;
}

/// Returns the members from @p bulkReader that satisfy @p predicate, sorted by number.
template<typename Predicate>
QList<IndexedMember> selectExportMembers(BulkReader &bulkReader,
                                         const BulkReader::ReadOptions &readOptions,
                                         Predicate predicate)
{
    QList<MemberIndex> memberIndexes;
    bulkReader.forEachMember(readOptions, [&](const BulkMember &member) {
        if (!member.isErased && predicate(member))
            memberIndexes.append(member.memberIndex);
    });
    return bulkReader.resolveMembers(memberIndexes, memberIndexes.size());
}

Result<> generateMemberRows(const ReportContext &reportContext, const Sheet::AddRow &addRow)
{
    const QList<MemberColumn> columns = listMemberColumns();
    const BulkReader::ReadOptions readOptions{.days = {reportContext.today, reportContext.today},
                                              .includeAbsentees = true};
    for (const QList members = selectExportMembers(reportContext.bulkReader, readOptions,
                                                   [](const BulkMember &) { return true; });
         const IndexedMember &member : members) {
        const Profile profile = loadProfile(reportContext.reader, member.id).profile;
        Sheet::Cells cells;
        for (const MemberColumn &memberColumn : columns)
            cells.append(memberColumn.getCell(profile, reportContext.today));
        DAYMARK_CHECK(addRow(cells));
    }
    return {};
}

Result<> generateVisitRows(const ReportContext &reportContext, const Sheet::AddRow &addRow)
{
    std::unordered_map<MemberIndex, DaySet> visits;
    const auto collectVisits = [&](const BulkMember &member) {
        return visits.emplace(member.memberIndex, member.history.visits).second;
    };
    for (const QList members = selectExportMembers(reportContext.bulkReader,
                                                   {.days = reportContext.days}, collectVisits);
         const IndexedMember &member : members) {
        Sheet::Cells cells{member.number, member.name, Cell()};
        for (const QList days = visits.at(member.memberIndex).toList(); const Day day : days) {
            cells.last() = day;
            DAYMARK_CHECK(addRow(cells));
        }
    }
    return {};
}

Result<> generateLedgerRows(const ReportContext &reportContext, const Sheet::AddRow &addRow)
{
    const BulkReader::ReadOptions readOptions{.days = {reportContext.today, reportContext.today},
                                              .includeAbsentees = true,
                                              .ledgerScope = BulkReader::LedgerScope::All};
    const auto hasEntries = [](const BulkMember &member) {
        return !member.history.ledger.isEmpty();
    };
    MemberStatsCalculator calculator(reportContext.site, reportContext.today);
    for (const QList members =
             selectExportMembers(reportContext.bulkReader, readOptions, hasEntries);
         const IndexedMember &member : members) {
        const History history = loadMember(reportContext.reader, member.id).history;
        // A kiosk whose clock is ahead may have dated an entry tomorrow.
        const Day asOf = std::max(reportContext.today,
                                  std::ranges::max(history.ledger, {}, &LedgerEntry::day).day);
        const Attendance attendance =
            asOf == reportContext.today
                ? calculator.computeAttendance(history)
                : MemberStatsCalculator(reportContext.site, asOf).computeAttendance(history);
        for (const QList lines = buildLedgerStatement(attendance, history, reportContext.site);
             const StatementLine &line : lines) {
            if (!reportContext.days.contains(line.day))
                continue;
            DAYMARK_CHECK(addRow({member.number, member.name, line.day,
                                  reportContext.site.toLocalTime(line.entry->timestamp).time(),
                                  line.description, line.entry->reward, line.points, line.balance,
                                  line.isReversed ? Tr::tr("yes") : QString(), line.entry->actor,
                                  formatId(line.entry->id)}));
        }
    }
    return {};
}

} // namespace

Result<qint64> exportMembers(const Context &context, const TableWriter &writer,
                             const ExportRequest &request)
{
    QList<Column> columns;
    for (const QList memberColumns = listMemberColumns();
         const MemberColumn &memberColumn : memberColumns)
        columns.append(memberColumn.column);
    return writeExport(context, writer, request, columns, generateMemberRows,
                       AuditCode::MembersExported);
}

Result<qint64> exportVisits(const Context &context, const TableWriter &writer,
                            const ExportRequest &request)
{
    return writeExport(context, writer, request,
                       {makeExportColumn(u"Number"_s), makeExportColumn(u"Name"_s),
                        makeExportColumn(u"Date"_s, Column::Type::Day)},
                       generateVisitRows, AuditCode::VisitsExported);
}

Result<qint64> exportLedger(const Context &context, const TableWriter &writer,
                            const ExportRequest &request)
{
    using enum Column::Type;
    return writeExport(
        context, writer, request,
        {makeExportColumn(Tr::tr("Number")), makeExportColumn(Tr::tr("Name")),
         makeExportColumn(Tr::tr("Date"), Day), makeExportColumn(Tr::tr("Time"), Time),
         makeExportColumn(Tr::tr("What")), makeExportColumn(Tr::tr("Reward")),
         makeExportColumn(Tr::tr("Points"), Number), makeExportColumn(Tr::tr("Balance"), Number),
         makeExportColumn(Tr::tr("Reversed")), makeExportColumn(Tr::tr("By")),
         makeExportColumn(Tr::tr("Entry"))},
        generateLedgerRows, AuditCode::LedgerExported);
}

Result<qint64> exportReport(const Context &context, const TableWriter &writer,
                            const ReportTable &table, const QString &path)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    if (table.hasContactDetails() && !context.requireRole(Role::Admin)) {
        return makeFailure(
            Error::Kind::Denied,
            Tr::tr("This report has contact details, so only an admin can export it."));
    }
    const auto addRows = [&](const Sheet::AddRow &addRow) -> Result<> {
        for (const ReportTable::Row &row : table.rows)
            DAYMARK_CHECK(addRow(row.cells));
        if (!table.hasContactDetails())
            return {};
        return commitAuditEntry(context, AuditCode::ContactReportExported);
    };
    return writer.writeSheet(path, {table.columns, addRows});
}

} // namespace daymark
