#include "app/cli/reports/TableReply.h"

#include "app/cli/terminal/TextWidth.h"
#include "models/core/Tr.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QJsonValue toJson(const ReportTable::Column &column, const ReportTable::Cell &cell)
{
    if (const auto *number = std::get_if<qint64>(&cell))
        return *number;
    return std::holds_alternative<std::monostate>(cell) ? QJsonValue() : column.formatPlain(cell);
}

QJsonArray toJson(const ReportTable &table)
{
    QJsonArray rows;
    for (const ReportTable::Row &row : table.rows) {
        QJsonObject object;
        for (qsizetype index = 0; const ReportTable::Column &column : table.columns)
            object.insert(column.key, toJson(column, row.cells.at(index++)));
        rows.append(object);
    }
    return rows;
}

QStringList toLines(const ReportTable &table)
{
    if (table.rows.isEmpty())
        return {Tr::tr("Nobody.")};
    QList<QStringList> cells(table.rows.size() + 1);
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        const ReportTable::Column &column = table.columns.at(index);
        cells[0].append(column.title);
        for (qsizetype lineIndex = 1; const ReportTable::Row &row : table.rows) {
            const ReportTable::Cell &cell = row.cells.at(index);
            const QString text = column.type == ReportTable::Column::Type::Percent
                                     ? column.formatLocalized(cell)
                                     : column.formatPlain(cell);
            cells[lineIndex++].append(
                column.isNumeric() ? text.rightJustified(computeDisplayWidth(column.title)) : text);
        }
    }
    QStringList lines = formatTable(cells);
    if (table.omittedRowCount > 0)
        lines.append(
            Tr::tr("… and %1 more. Raise --limit to see them.").arg(table.omittedRowCount));
    return lines;
}

} // namespace

Reply buildTableReply(const ReportTable &table, const Console &console)
{
    return console.isJsonOutput() ? Reply{toJson(table)} : Reply{QJsonArray(), toLines(table)};
}

Reply buildFileSavedReply(const QString &path, qint64 rowCount)
{
    return {QJsonObject{{u"file"_s, path}, {u"rows"_s, rowCount}},
            {Tr::tr("Wrote %Ln row(s) to %1.", nullptr, static_cast<int>(rowCount))
                 .arg(QDir::toNativeSeparators(path))}};
}

} // namespace daymark::cli
