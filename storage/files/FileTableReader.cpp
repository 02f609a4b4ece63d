#include "storage/files/FileTableReader.h"

#include "storage/files/CsvParser.h"
#include "storage/files/TextFile.h"
#include "storage/files/Workbook.h"

namespace daymark {

Result<QStringList> FileTableReader::listSheets(const QString &path) const
{
    if (!files::Workbook::isWorkbookFile(path))
        return QStringList();
    return files::Workbook::openWorkbook(path).map(
        [](const files::Workbook &workbook) { return workbook.getSheetNames(); });
}

Result<> FileTableReader::readRows(const TableSource &source, const RowHandler &handleRow) const
{
    if (files::Workbook::isWorkbookFile(source.path)) {
        Result<files::Workbook> workbook = files::Workbook::openWorkbook(source.path);
        DAYMARK_CHECK(workbook);
        return workbook->readRows(source, handleRow);
    }
    std::optional<files::CsvParser> parser;
    DAYMARK_CHECK(files::readTextFile(source, [&](QByteArrayView text) {
        if (!parser)
            parser.emplace(files::CsvParser::detectSeparator(text), handleRow);
        return parser->feedText(text);
    }));
    return parser ? parser->finishParsing() : Result<>();
}

} // namespace daymark
