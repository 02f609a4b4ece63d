#include "models/import/CellParsing.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/core/Words.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr QStringView listSeparators = u",;|，；、\r\n";

QString joinNameParts(const QString &givenName, const QString &familyName)
{
    if (givenName.isEmpty() || familyName.isEmpty())
        return givenName + familyName;
    if (isIdeographic(givenName.front().unicode()) && isIdeographic(familyName.front().unicode()))
        return familyName + givenName;
    return givenName + u' ' + familyName;
}

} // namespace

QString readFullName(const TableRow &row, const Columns &columns)
{
    QString name = columns.getCell(row, ImportField::Name);
    const QString givenName = columns.getCell(row, ImportField::GivenName);
    const QString familyName = columns.getCell(row, ImportField::FamilyName);
    if (name.isEmpty())
        return joinNameParts(givenName, familyName);
    // "Name" next to "Vorname", or "Nombre" next to "Apellidos", holds the other part of the name.
    const QString namePart = givenName + familyName;
    if (columns.hasField(ImportField::GivenName) == columns.hasField(ImportField::FamilyName)
        || namePart.isEmpty() || hasNameOverlap(name, namePart)
        || (isIdeographic(namePart.front().unicode()) && name.contains(namePart))) {
        return name;
    }
    return givenName.isEmpty() ? joinNameParts(name, familyName) : joinNameParts(givenName, name);
}

QStringList parseListCells(const QStringList &cells)
{
    static const QRegularExpression itemPattern(
        uR"re("((?:[^"]++|"")*+)"(?=\s*(?:[%1]|$))|([^\s%1][^%1]*))re"_s.arg(listSeparators));
    QStringList items;
    for (const QString &cell : cells) {
        for (const QRegularExpressionMatch &match : itemPattern.globalMatch(cell)) {
            items += match.hasCaptured(2) ? match.captured(2).trimmed()
                                          : match.captured(1).replace("\"\""_L1, "\""_L1);
        }
    }
    items.removeAll(QString());
    return items;
}

QString formatListCell(QStringList items)
{
    const auto needsQuotes = [](QChar c) { return c == u'"' || listSeparators.contains(c); };
    for (QString &item : items) {
        if (std::ranges::any_of(std::as_const(item), needsQuotes))
            item = u'"' + item.replace(u'"', "\"\""_L1) + u'"';
    }
    return items.join("; "_L1);
}

QString getFirstListItem(const QString &cell)
{
    const bool isList =
        std::ranges::any_of(cell, [](QChar c) { return listSeparators.contains(c); });
    return isList ? parseListCells({cell}).value(0) : cell;
}

Result<QString> parseCodeCell(const QString &cell)
{
    if (cell.size() >= 3 && cell.startsWith("=\""_L1) && cell.endsWith(u'"'))
        return cell.sliced(2, cell.size() - 3);
    static const QRegularExpression scientificPattern(uR"(^\d([.,]\d+)?[Ee]\+\d+$)"_s);
    if (cell.contains(u'+') && scientificPattern.match(cell).hasMatch()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A spreadsheet has rounded “%1”, and its digits are lost. Format that "
                   "column as text and export it again.")
                .arg(cell));
    }
    return cell;
}

QString stripDecimalZeros(const QString &cell)
{
    const auto digitsEnd = std::ranges::find_if_not(cell, [](QChar c) { return c.isDigit(); });
    const QStringView suffix(digitsEnd, cell.end());
    const bool hasZeroFraction = digitsEnd != cell.begin() && !suffix.isEmpty()
                                 && (suffix.front() == u'.' || suffix.front() == u',')
                                 && (suffix.sliced(1) == u"0" || suffix.sliced(1) == u"00");
    return hasZeroFraction ? cell.chopped(suffix.size()) : cell;
}

Result<> validateRowWidth(const TableRow &row, const Columns &columns)
{
    for (qsizetype columnIndex = columns.header.cells.size(); columnIndex < row.cells.size();
         ++columnIndex) {
        if (!row.cells.at(columnIndex).trimmed().isEmpty()) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("This row has more cells than the header, so its columns may have "
                       "slipped. Put quotes around a cell that contains the separator."));
        }
    }
    return {};
}

Result<> rejectTotalRow(const TableRow &row)
{
    QString label;
    for (const QString &cell : row.cells) {
        if (std::ranges::none_of(cell, [](QChar c) { return c.isLetter(); }))
            continue;
        if (!label.isEmpty())
            return {};
        label = cell;
    }
    label.removeIf([](QChar c) { return c.isDigit(); });
    if (isKnownWord(label, u"total"_s))
        return makeFailure(Error::Kind::Invalid, Tr::tr("This row is a total, not a member."));
    return {};
}

Error makeTooManyRowsError(const QString &path, qint64 limit)
{
    return {Error::Kind::Invalid, Tr::tr("%1 has more than %2 rows. Split it into smaller files.")
                                      .arg(path, QLocale().toString(limit))};
}

} // namespace daymark
