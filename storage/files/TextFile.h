#pragma once

#include "models/import/TableReader.h"

namespace daymark::files {

/// Calls @p handleChunk with the text of @p source as UTF-8, in chunks, without the byte order
/// mark. The first chunk is long enough for format detection.
Result<> readTextFile(const TableSource &source,
                      const std::function<Result<>(QByteArrayView)> &handleChunk);

} // namespace daymark::files
