#include "storage/files/Rows.h"

#include "models/core/Tr.h"
#include "models/import/Limits.h"

namespace daymark::files {

Result<> dispatchRow(const TableRow &row, const TableReader::RowHandler &handleRow)
{
    bool isBlank = true;
    qsizetype maxLength = 0;
    qsizetype totalLength = 0;
    for (const QString &cell : row.cells) {
        isBlank = isBlank && QStringView(cell).trimmed().isEmpty();
        maxLength = std::max(maxLength, cell.size());
        totalLength += cell.size();
    }
    if (isBlank)
        return {};
    if (maxLength > limits::maxCellLength || totalLength > limits::maxRowBytes
        || row.cells.size() > limits::maxColumns) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("Line %1 is too long. A row can have %L2 cells and 1 MiB, and a cell "
                   "%L3 characters.")
                .arg(row.line)
                .arg(limits::maxColumns)
                .arg(limits::maxCellLength));
    }
    return handleRow(row);
}

} // namespace daymark::files
