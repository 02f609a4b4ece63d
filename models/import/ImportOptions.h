#pragma once

#include "models/import/Columns.h"
#include "models/import/DateColumn.h"

namespace daymark {

/// The file to import, and the settings that cannot be detected from it. If a required one is
/// missing, the import fails with its name as the error's field.
struct ImportOptions
{
    QString path;
    QString encoding;      ///< Empty means UTF-8, or the encoding of the file's byte order mark.
    ColumnMapping mapping; ///< Omitted fields are matched by their known headings.
    bool isDryRun = false; ///< Reports the result without writing anything.
    std::optional<DateOrder> dateOrder; ///< Required only if the dates are valid in both orders.
    QString sheet; ///< The workbook sheet. Empty selects the one with the required columns.
    Progress progress;

    // Visit imports only
    bool shouldCreateMembers = false;
    QMap<QString, bool> marks;  ///< Maps a cell text to whether it means a visit.
    std::optional<QDate> month; ///< The month of a grid's first column, if the file omits it.
};

} // namespace daymark
