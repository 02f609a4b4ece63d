#pragma once

#include "app/cli/parser/Command.h"

namespace daymark::cli {

/// Returns the OPTIONS, COMMANDS and EXAMPLES sections of daymarkctl(1), in roff.
[[nodiscard]] QString generateManPage(const QList<Command> &commands);

} // namespace daymark::cli
