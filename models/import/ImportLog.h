#pragma once

#include "models/import/ImportOptions.h"
#include "models/import/ImportVisits.h"

namespace daymark {

/// Imports the visits of a file atomically. An error's field names the missing ImportOptions
/// member; if it is "marks", the unknown marks are stored in @p unknownMarks.
Result<ImportReport> importLog(const Context &context, const TableReader &reader,
                               const ImportOptions &options, QStringList *unknownMarks = nullptr);

/// The file structure that the UI shows before the file is fully parsed, or if it cannot be.
struct FilePreview
{
    ImportKind kind = ImportKind::Members;
    QStringList sheets;
    QString sheet;
    QStringList headings;
    ColumnMapping mapping; ///< The detected columns.
};

/// Reads only the leading rows of the file. Detects the kind if @p kind is empty.
Result<FilePreview> previewFile(const TableReader &reader, const ImportOptions &options,
                                std::optional<ImportKind> kind = {});

} // namespace daymark
