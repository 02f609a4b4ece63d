#include "models/import/Roster.h"

#include "models/core/Tr.h"
#include "models/import/CellParsing.h"
#include "models/import/Limits.h"
#include "models/import/LogLayout.h"
#include "models/import/Memberships.h"
#include "models/rewards/Rewards.h"

#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

bool isNamePartial(const TableRow &row, const Columns &columns)
{
    const auto hasValue = [&](ImportField field) { return !columns.getCell(row, field).isEmpty(); };
    if (!columns.hasField(ImportField::GivenName) && !columns.hasField(ImportField::FamilyName))
        return false;
    if (columns.hasField(ImportField::GivenName) && columns.hasField(ImportField::FamilyName)
        && hasValue(ImportField::Name))
        return false;
    return std::ranges::count_if(
               std::array{ImportField::Name, ImportField::GivenName, ImportField::FamilyName},
               hasValue)
           < 2;
}

Result<Profile> parseRosterProfile(const TableRow &row, const Columns &columns)
{
    DAYMARK_CHECK(validateRowWidth(row, columns));
    DAYMARK_CHECK(rejectTotalRow(row));

    const Result<QString> number = parseCodeCell(columns.getCell(row, ImportField::Number));
    DAYMARK_CHECK(number);
    Profile profile{.number = *number,
                    .name = readFullName(row, columns),
                    .groups = parseListCells(columns.getCells(row, ImportField::Groups)),
                    .notes = columns.getCells(row, ImportField::Notes).value(0)};
    for (const QStringList cells = columns.getCells(row, ImportField::Badges);
         const QString &cell : cells) {
        const Result<QString> badges = parseCodeCell(cell);
        DAYMARK_CHECK(badges);
        static const QRegularExpression digitGroupPattern(uR"(^[1-9]\d{0,2}(,\d{3})+$)"_s);
        if (badges->contains(u',') && digitGroupPattern.match(*badges).hasMatch()) {
            return makeFailure(Error::Kind::Invalid,
                               Tr::tr("“%1” could be one badge or several. Remove "
                                      "the commas, or put a space after each.")
                                   .arg(*badges));
        }
        profile.badges += parseListCells({*badges});
    }
    return profile;
}

bool hasRequiredRosterColumns(const Columns &columns, const ColumnMapping &explicitMapping)
{
    // A file of numbers and new badges needs no names, but only if the number column is mapped
    // explicitly.
    return columns.hasNames() || !explicitMapping.value(ImportField::Number).isEmpty();
}

Result<Columns> detectRosterColumns(const QList<TableRow> &rows, const ImportOptions &options)
{
    Result<Columns> columns = Columns::detectColumns(rows, options.mapping, ImportKind::Members);
    if (!columns || hasRequiredRosterColumns(*columns, options.mapping))
        return columns;
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("No column of %1 is headed as the members' names. Say which one holds them, "
               "or add a header row. Line %2 has: %3.")
            .arg(options.path, QString::number(columns->header.line),
                 columns->header.cells.join(", "_L1).left(1000)),
        ErrorField::Mapping);
}

/// Parses "1,200", "1.200" and "1 200" as 1200, since points are integers.
Result<std::optional<int>> parsePointsCell(const QString &cell)
{
    if (cell.isEmpty())
        return std::optional<int>();
    static const QRegularExpression digitGroupPattern(
        uR"(^([-+]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:[.,]00?)?$)"_s);
    const QRegularExpressionMatch match = digitGroupPattern.match(cell);
    const QString digits =
        match.hasMatch() ? match.captured(1).remove(match.captured(2)) : stripDecimalZeros(cell);
    const Result<int> points = parsePoints(digits);
    if (!points) {
        return makeFailure(Error::Kind::Invalid, Tr::tr("The points “%1” cannot be used. %2")
                                                     .arg(cell.left(40), points.error().message));
    }
    return std::optional(*points);
}

Result<> readDetailCells(const TableRow &row, const Columns &columns, RosterRow &target)
{
    for (std::size_t index = 0; const ProfileField &field : getDetailFields()) {
        const ImportField column = getDetailImportField(index++);
        QString text;
        if (column == ImportField::Email)
            text = parseListCells(columns.getCells(row, column)).value(0);
        else if (field.type == ProfileField::Type::MultilineText)
            text = columns.getCells(row, column).value(0);
        else
            text = columns.getCell(row, column);

        if (field.type != ProfileField::Type::Date)
            DAYMARK_CHECK(field.parseValue(target.profile, text));
        else if (!text.isEmpty())
            target.dateCells.append({&field, text});
    }
    return {};
}

Result<RosterRow> parseRosterRow(const TableRow &row, const Columns &columns)
{
    Result<Profile> profile = parseRosterProfile(row, columns);
    DAYMARK_CHECK(profile);
    const Result<std::optional<int>> points =
        parsePointsCell(columns.getCell(row, ImportField::Points));
    DAYMARK_CHECK(points);
    RosterRow result{row.line,
                     std::move(*profile),
                     isNamePartial(row, columns),
                     *points,
                     columns.getCell(row, ImportField::Status),
                     columns.getCell(row, ImportField::Expiry)};
    DAYMARK_CHECK(readDetailCells(row, columns, result));
    return result;
}

void stripColumnDecimalZeros(const QList<QString *> &column)
{
    const auto isStrippable = [](const QString *cell) {
        return cell->isEmpty() || stripDecimalZeros(*cell) != *cell;
    };
    if (!std::ranges::all_of(column, isStrippable))
        return;
    for (QString *cell : column)
        *cell = stripDecimalZeros(*cell);
}

void stripColumnDecimalZeros(QList<RosterRow> &rows, const ProfileField &field)
{
    QStringList values;
    values.reserve(rows.size());
    QList<QString *> column;
    for (const RosterRow &row : std::as_const(rows))
        column.append(&values.emplace_back(field.formatValue(row.profile)));
    stripColumnDecimalZeros(column);
    for (qsizetype index = 0; index < rows.size(); ++index)
        std::ignore = field.parseValue(rows[index].profile, values.at(index));
}

void stripColumnDecimalZeros(QList<RosterRow> &rows)
{
    QList<QString *> numbers;
    QList<QString *> badges;
    for (RosterRow &row : rows) {
        numbers.append(&row.profile.number);
        for (QString &badge : row.profile.badges)
            badges.append(&badge);
    }
    for (const QList<QString *> &column : {numbers, badges})
        stripColumnDecimalZeros(column);
    for (const ProfileField &field : getDetailFields()) {
        if (field.isNumeric)
            stripColumnDecimalZeros(rows, field);
    }
}

} // namespace

bool Roster::hasRosterColumns(const QList<TableRow> &leadingRows,
                              const ColumnMapping &explicitMapping)
{
    const Result<Columns> columns =
        Columns::detectColumns(leadingRows, explicitMapping, ImportKind::Members);
    return columns && hasRequiredRosterColumns(*columns, explicitMapping);
}

Result<Table> Roster::openTable(const TableReader &reader, const ImportOptions &options)
{
    return Table::openTable(reader, options, [&](const QList<TableRow> &leadingRows) {
        return hasRosterColumns(leadingRows, options.mapping)
               && !LogLayout::isLikelyLog(leadingRows);
    });
}

Result<Roster> Roster::readRoster(const Table &table, const ImportOptions &options,
                                  const Progress &progress)
{
    const Result<Columns> columns = detectRosterColumns(table.getLeadingRows(), options);
    DAYMARK_CHECK(columns);
    Roster roster{*columns};
    const auto processRow = [&](const TableRow &row) -> Result<> {
        if (roster.rows.size() + roster.skippedRows.size() >= limits::maxMembers)
            return makeFailure(makeTooManyRowsError(options.path, limits::maxMembers));
        if (Result<RosterRow> parsedRow = parseRosterRow(row, *columns))
            roster.rows.append(std::move(*parsedRow));
        else
            roster.skippedRows.append({row.line, parsedRow.error().message});
        return {};
    };
    DAYMARK_CHECK(table.forEachRow(columns->header, processRow, progress));
    stripColumnDecimalZeros(roster.rows);
    DAYMARK_CHECK(readMemberships(roster, options));
    return roster;
}

} // namespace daymark
