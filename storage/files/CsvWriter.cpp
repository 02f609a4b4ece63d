#include "storage/files/CsvWriter.h"

#include "models/export/SaveFile.h"
#include "storage/files/FormulaGuard.h"

#include <QIODevice>

#include <csv.h>

namespace daymark::files {

namespace {

constexpr qsizetype bufferBytes = 1 << 16;

/// Always quotes @p text, so that a spreadsheet cannot split it at any separator.
QByteArray quoteCsvText(const QString &text)
{
    if (text.isEmpty())
        return {};
    const QByteArray bytes = escapeFormula(text).toUtf8();
    QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
    quoted.truncate(
        static_cast<qsizetype>(csv_write(quoted.data(), static_cast<size_t>(quoted.size()),
                                         bytes.constData(), static_cast<size_t>(bytes.size()))));
    return quoted;
}

/// Formats a column's cells and caches the last one, since an export of visits repeats most cells.
struct CsvCellFormatter
{
    ReportTable::Column column;
    ReportTable::Cell lastCell;
    QByteArray bytes;

    const QByteArray &formatCell(const ReportTable::Cell &nextCell)
    {
        if (nextCell == lastCell)
            return bytes;
        lastCell = nextCell;
        const auto *text = std::get_if<QString>(&lastCell);
        bytes = text ? quoteCsvText(*text) : column.formatPlain(lastCell).toLatin1();
        if (column.type == ReportTable::Column::Type::Percent && !bytes.isEmpty())
            bytes += '%';
        return bytes;
    }
};

} // namespace

Result<> writeCsv(const QString &path, const Sheet &sheet)
{
    return saveFile(path, [&](QIODevice &file) -> Result<> {
        QByteArrayList titles;
        std::vector<CsvCellFormatter> formatters;
        for (const ReportTable::Column &column : sheet.columns) {
            titles.append(quoteCsvText(column.title));
            formatters.push_back({column});
        }
        QByteArray buffer = "\xef\xbb\xbf" + titles.join(',') + "\r\n";
        DAYMARK_CHECK(sheet.generateRows([&](const Sheet::Cells &cells) -> Result<> {
            for (qsizetype index = 0; CsvCellFormatter & formatter : formatters) {
                if (index > 0)
                    buffer += ',';
                buffer += formatter.formatCell(cells.at(index++));
            }
            buffer += "\r\n";
            if (buffer.size() >= bufferBytes && file.write(std::exchange(buffer, {})) < 0)
                return makeFailure(makeFileWriteError(path, file.errorString()));
            return {};
        }));
        file.write(buffer);
        return {};
    });
}

} // namespace daymark::files
