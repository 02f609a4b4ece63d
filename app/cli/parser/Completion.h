#pragma once

#include "app/cli/parser/Command.h"

namespace daymark::cli {

/// Returns the completions of the last of @p words, which may be empty. A single ":files" or
/// ":folders" delegates to the shell, whose scripts are in installer/completion.
[[nodiscard]] QStringList computeCompletions(const QList<Command> &commands,
                                             const QByteArrayList &words);

} // namespace daymark::cli
