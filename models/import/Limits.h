#pragma once

#include <QtGlobal>

/// The size limits of one import. docs/reference/files.md, "Import limits", lists them.
namespace daymark::limits {

/// Also applies to each uncompressed part of a workbook.
constexpr qint64 maxFileBytes = qint64{1} << 30;
constexpr qsizetype maxRowBytes = 1 << 20;
constexpr qsizetype maxCellLength = 32'767;
constexpr qsizetype maxColumns = 16'384;
constexpr qsizetype maxMembers = 2'000'000;
constexpr int maxLogRows = 50'000'000;
constexpr int maxVisits = 1'000'000'000;

} // namespace daymark::limits
