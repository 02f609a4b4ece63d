#include "storage/files/XlsxWriter.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "storage/files/Package.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

using namespace Qt::StringLiterals;

namespace daymark::files {

namespace {

using Type = ReportTable::Column::Type;

constexpr int serialOf1970 = 25'569;
constexpr double millisecondsPerDay = 86'400'000;
constexpr qsizetype maxColumnWidth = 50;

const char *getXlsxNumberFormat(Type type)
{
    switch (type) {
    case Type::Text:
        return "@"; // Remains text when the cell is edited.
    case Type::Percent:
        return "0%";
    case Type::Day:
        return "yyyy-mm-dd";
    case Type::Month:
        return "yyyy-mm";
    case Type::Time:
        return "hh:mm";
    case Type::Number:
        break;
    }
    return "0";
}

/// XML 1.0 forbids these, and libxlsxwriter neither escapes nor rejects them.
bool isUnescapedByLibrary(QChar character)
{
    return character.isNull() || character.unicode() >= 0xFFFE;
}

/// Escapes what libxlsxwriter does not: text that looks like an xlsx escape sequence, and text that
/// it would treat as markup.
QByteArray escapeXlsxText(QString text)
{
    static const QRegularExpression escapePattern(
        uR"(_(?=x[0-9A-Fa-f]{4}[_\x00-\x1F\x{FFFE}\x{FFFF}]))"_s);
    if (text.contains(u'_'))
        text.replace(escapePattern, u"_x005F_"_s);
    if (std::ranges::any_of(std::as_const(text), isUnescapedByLibrary)) {
        text.replace(QChar(0), "_x0000_"_L1)
            .replace(QChar(0xFFFE), "_xFFFE_"_L1)
            .replace(QChar(0xFFFF), "_xFFFF_"_L1);
    }
    if (text.startsWith("<r>"_L1))
        text.replace(0, 1, u"_x003C_"_s);
    return text.toUtf8();
}

class Worksheet
{
public:
    Worksheet(lxw_workbook *workbook, const QList<ReportTable::Column> &columns)
        : m_sheet(workbook_add_worksheet(workbook, nullptr))
    {
        lxw_format *bold = workbook_add_format(workbook);
        format_set_bold(bold);
        for (const ReportTable::Column &column : columns) {
            lxw_format *format = workbook_add_format(workbook);
            format_set_num_format(format, getXlsxNumberFormat(column.type));
            if (m_sheet) {
                worksheet_write_string(m_sheet, 0, static_cast<lxw_col_t>(m_columns.size()),
                                       escapeXlsxText(column.title).constData(), bold);
            }
            m_columns.push_back({column.type, format, std::max<qsizetype>(column.title.size(), 9)});
        }
    }

    [[nodiscard]] bool isFull() const { return m_row + 1 >= LXW_ROW_MAX; }

    lxw_error addRow(const Sheet::Cells &cells)
    {
        ++m_row;
        const auto columnCount = static_cast<lxw_col_t>(m_columns.size());
        for (lxw_col_t index = 0; index < columnCount; ++index) {
            if (const lxw_error error = writeCell(index, cells.at(index)))
                return error;
        }
        return LXW_NO_ERROR;
    }

    void applyLayout()
    {
        const auto columnCount = static_cast<lxw_col_t>(m_columns.size());
        for (lxw_col_t index = 0; index < columnCount; ++index) {
            const qsizetype width = std::min(m_columns.at(index).width, maxColumnWidth) + 4;
            worksheet_set_column(m_sheet, index, index, static_cast<double>(width), nullptr);
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
        worksheet_autofilter(m_sheet, 0, 0, m_row, static_cast<lxw_col_t>(columnCount - 1));
    }

    [[nodiscard]] bool isValid() const { return m_sheet != nullptr; }
    [[nodiscard]] bool hasWriteError() const { return std::ferror(m_sheet->optimize_tmpfile) != 0; }

private:
    struct Column
    {
        Type type;
        lxw_format *format;
        qsizetype width;
    };

    lxw_error writeCell(lxw_col_t index, const ReportTable::Cell &cell)
    {
        Column &column = m_columns.at(index);
        const auto writeNumber = [&](double value) {
            return worksheet_write_number(m_sheet, m_row, index, value, column.format);
        };
        if (const auto *integer = std::get_if<qint64>(&cell))
            return writeNumber(static_cast<double>(*integer)
                               / (column.type == Type::Percent ? 100 : 1));
        if (const auto *day = std::get_if<Day>(&cell))
            return writeNumber(day->getIndex() + serialOf1970);
        if (const auto *time = std::get_if<QTime>(&cell))
            return writeNumber(time->msecsSinceStartOfDay() / millisecondsPerDay);
        const auto *text = std::get_if<QString>(&cell);
        if (!text || text->isEmpty())
            return LXW_NO_ERROR;
        column.width = std::max(column.width, text->size());
        return worksheet_write_string(m_sheet, m_row, index, escapeXlsxText(*text).constData(),
                                      column.format);
    }

    lxw_worksheet *m_sheet;
    std::vector<Column> m_columns;
    lxw_row_t m_row = 0;
};

Error makeXlsxRowLimitError()
{
    return {Error::Kind::Refused,
            Tr::tr("An xlsx file holds at most %L1 rows. Export fewer days, or as CSV.")
                .arg(LXW_ROW_MAX - 1)};
}

Error makeXlsxDiskFullError(const QString &path)
{
    return makeFileWriteError(path, Tr::tr("the disk is full or failing"));
}

Result<> checkXlsxError(lxw_error error, const QString &path)
{
    if (error == LXW_NO_ERROR)
        return {};
    return makeFailure(
        makeFileWriteError(path, QString::fromUtf8(lxw_strerror(error)).remove(u'.')));
}

Result<> populateWorkbook(lxw_workbook *workbook, const Sheet &sheet, const QString &path)
{
    Worksheet worksheet(workbook, sheet.columns);
    DAYMARK_CHECK(
        checkXlsxError(worksheet.isValid() ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE, path));
    DAYMARK_CHECK(sheet.generateRows([&](const Sheet::Cells &cells) -> Result<> {
        if (worksheet.isFull())
            return makeFailure(makeXlsxRowLimitError());
        return checkXlsxError(worksheet.addRow(cells), path);
    }));
    if (worksheet.hasWriteError())
        return makeFailure(makeXlsxDiskFullError(path));
    worksheet.applyLayout();
    return {};
}

/// libxlsxwriter does not detect a full disk, and packs truncated parts.
Result<> verifyWrittenWorkbook(const QString &temporaryPath, const QString &path)
{
    const Result<Package> package = Package::openPackage(temporaryPath);
    if (package && package->hasPartSuffix(u"xl/worksheets/sheet1.xml"_s, "</worksheet>")
        && package->hasPartSuffix(u"xl/styles.xml"_s, "</styleSheet>"))
        return {};
    return makeFailure(makeXlsxDiskFullError(path));
}

} // namespace

Result<> writeXlsx(const QString &path, const Sheet &sheet)
{
    // In the same directory as @p path, so that members' names are written to no other disk.
    const QTemporaryDir temporaryDirectory(QFileInfo(path).absolutePath() + "/.daymark-XXXXXX"_L1);
    if (!temporaryDirectory.isValid())
        return makeFailure(makeFileWriteError(path, temporaryDirectory.errorString()));
    const QString temporaryPath = temporaryDirectory.filePath(u"draft.xlsx"_s);
    QByteArray encodedDirectoryPath = QFile::encodeName(temporaryDirectory.path());
    lxw_workbook_options options{.constant_memory = LXW_TRUE,
                                 .tmpdir = encodedDirectoryPath.data()};
    lxw_workbook *workbook =
        workbook_new_opt(QFile::encodeName(temporaryPath).constData(), &options);
    DAYMARK_CHECK(checkXlsxError(workbook ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED, path));
    const Result<> populateResult = populateWorkbook(workbook, sheet, path);
    const lxw_error closeError = workbook_close(workbook);
    DAYMARK_CHECK(populateResult);
    DAYMARK_CHECK(checkXlsxError(closeError, path));
    DAYMARK_CHECK(verifyWrittenWorkbook(temporaryPath, path));
    return saveCopy(temporaryPath, path);
}

} // namespace daymark::files
