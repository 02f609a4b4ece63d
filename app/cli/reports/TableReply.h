#pragma once

#include "app/cli/terminal/Console.h"
#include "models/reports/ReportTable.h"

namespace daymark::cli {

/// Returns a JSON object for each row, or aligned text lines under a header, depending on the
/// output format of @p console.
[[nodiscard]] Reply buildTableReply(const ReportTable &table, const Console &console);

/// Returns the reply of an export that wrote @p rowCount rows to @p path.
[[nodiscard]] Reply buildFileSavedReply(const QString &path, qint64 rowCount);

} // namespace daymark::cli
