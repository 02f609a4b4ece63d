#include "models/import/LogLayout.h"

#include "models/core/Tr.h"
#include "models/import/DateColumn.h"
#include "models/import/GridDays.h"
#include "models/import/TimeOfDay.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// ZKTeco clocks write the person's number, the date and time in one or two cells, and then numeric
/// cells. A USB export has four: the device, the state and two more. Otherwise the state comes
/// first.
std::optional<qsizetype> findPunchStateColumn(const QList<TableRow> &punches,
                                              qsizetype columnAfterTime)
{
    const qsizetype column =
        columnAfterTime + (punches.first().cells.size() - columnAfterTime == 4 ? 1 : 0);
    // A column that never has the check-in state 0 holds something else, or the clock's state keys
    // were never used.
    const auto isCheckInState = [&](const TableRow &row) {
        return row.cells.value(column) == u'0';
    };
    return std::ranges::any_of(punches, isCheckInState) ? std::optional(column) : std::nullopt;
}

Result<std::optional<LogLayout>> detectHeaderlessLayout(const QList<TableRow> &leadingRows,
                                                        ColumnMapping explicitMapping)
{
    QList<TableRow> punches = leadingRows;
    punches.removeIf([](const TableRow &row) {
        return std::ranges::none_of(row.cells.first(), [](QChar c) { return c.isDigit(); })
               || !isDate(row.cells.value(1));
    });
    // A row of the same width above the first punch is a header with unknown headings.
    if (punches.isEmpty()
        || (leadingRows.first().line != punches.first().line
            && leadingRows.first().cells.size() == punches.first().cells.size()
            && !leadingRows.first().cells.at(1).isEmpty()))
        return std::optional<LogLayout>();

    TableRow header;
    while (header.cells.size() < punches.first().cells.size())
        header.cells.append(Tr::tr("Column %1").arg(header.cells.size() + 1));
    const bool hasTimeColumn = splitDateAndTime(punches.first().cells.value(2)).time.has_value()
                               && !splitDateAndTime(punches.first().cells.at(1)).time;
    ColumnMapping mapping{{ImportField::Number, header.cells.at(0)},
                          {ImportField::Date, header.cells.at(1)}};
    if (hasTimeColumn)
        mapping.insert(ImportField::Time, header.cells.at(2));
    mapping.insert(std::move(explicitMapping));
    return Columns::detectColumns({header}, mapping, ImportKind::Visits)
        .map([&](const Columns &columns) {
            return std::optional(
                LogLayout{columns, {}, findPunchStateColumn(punches, hasTimeColumn ? 3 : 2)});
        });
}

LogLayout makeLogLayout(const Columns &columns, const ColumnMapping &explicitMapping)
{
    LogLayout layout{columns};
    auto &columnIndexes = layout.columns.columnIndexes;
    if (explicitMapping.value(ImportField::Date).isEmpty())
        layout.dayColumns = findDayColumns(layout.columns.header);
    if (layout.dayColumns.size() == 1
        && (columnIndexes.contains(ImportField::Date) || columnIndexes.contains(ImportField::Time)))
        layout.dayColumns.clear();
    if (layout.isGrid()) {
        for (const ImportField field :
             {ImportField::Date, ImportField::Time, ImportField::Attendance})
            columnIndexes.remove(field);
    } else if (!columnIndexes.contains(ImportField::Date)
               && columnIndexes.contains(ImportField::Time)) {
        columnIndexes.insert(ImportField::Date, columnIndexes.take(ImportField::Time));
    }
    return layout;
}

} // namespace

Result<LogLayout> LogLayout::detectLayout(const QList<TableRow> &leadingRows,
                                          const ColumnMapping &explicitMapping)
{
    const Result<Columns> columns =
        Columns::detectColumns(leadingRows, explicitMapping, ImportKind::Visits);
    if (!columns || columns->columnIndexes.isEmpty()) {
        if (const auto headerless = detectHeaderlessLayout(leadingRows, explicitMapping);
            headerless && *headerless)
            return **headerless;
    }
    DAYMARK_CHECK(columns);

    LogLayout best = makeLogLayout(*columns, explicitMapping);
    // A grid's header matches few fields, and a data row with "Present" and "No" may match more.
    for (qsizetype index = 0; !best.isComplete() && index < leadingRows.size(); ++index) {
        const Result<Columns> other =
            Columns::detectColumns({leadingRows.at(index)}, explicitMapping, ImportKind::Visits);
        if (other && makeLogLayout(*other, explicitMapping).dayColumns.size() > 1
            && other->header.line < columns->header.line)
            return makeLogLayout(*other, explicitMapping);
    }
    return best;
}

bool LogLayout::isLikelyLog(const QList<TableRow> &leadingRows)
{
    const Result<Columns> roster = Columns::detectColumns(leadingRows, {}, ImportKind::Members);
    return !roster->hasField(ImportField::Phone) && !roster->hasField(ImportField::Expiry)
           && detectLayout(leadingRows, {})->isComplete();
}

bool LogLayout::hasIdentityColumn() const
{
    return columns.hasNames() || columns.hasField(ImportField::Number)
           || columns.hasField(ImportField::Badges) || columns.hasField(ImportField::Email);
}

} // namespace daymark
