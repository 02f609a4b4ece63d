#include "storage/files/FileTableWriter.h"

#include "models/core/Tr.h"
#include "storage/files/CsvWriter.h"
#include "storage/files/XlsxWriter.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark {

Result<qint64> FileTableWriter::writeSheet(const QString &path, const Sheet &sheet) const
{
    qint64 rowCount = 0;
    const Sheet countingSheet{sheet.columns, [&](const Sheet::AddRow &addRow) {
                                  return sheet.generateRows([&](const Sheet::Cells &cells) {
                                      ++rowCount;
                                      return addRow(cells);
                                  });
                              }};
    if (path.endsWith(".csv"_L1, Qt::CaseInsensitive)) {
        DAYMARK_CHECK(files::writeCsv(path, countingSheet));
    } else if (path.endsWith(".xlsx"_L1, Qt::CaseInsensitive)) {
        DAYMARK_CHECK(files::writeXlsx(path, countingSheet));
    } else {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 says no format. End the file's name with .csv or .xlsx.")
                               .arg(QDir::toNativeSeparators(path)));
    }
    return rowCount;
}

} // namespace daymark
