#pragma once

#include "models/import/Progress.h"

namespace daymark::cli {

/// Returns a Progress that shows a percentage on standard error, if that is a terminal, until its
/// last copy is destroyed. Ctrl+C cancels: an interrupted transaction changes nothing.
[[nodiscard]] Progress createProgressLine();

} // namespace daymark::cli
