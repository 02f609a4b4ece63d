#pragma once

#include "app/cli/parser/Command.h"

/// Accessors for the command table, shared by the parser, the man page and completion.
namespace daymark::cli {

/// Returns daymarkctl itself, as a command with an empty name. Every command also accepts its
/// parameters.
[[nodiscard]] Command createRootCommand();

/// Returns "--as-of" for an option, or "CODE" for a positional argument.
[[nodiscard]] QString getParameterName(const Parameter &parameter);
/// Returns "DATE" for an option, or the choices of a positional argument, such as "all|any".
/// Otherwise returns an empty string.
[[nodiscard]] QString getValueSyntax(const Parameter &parameter);
[[nodiscard]] bool isOption(const Parameter &parameter);
/// Returns the examples of @p command as complete command lines.
[[nodiscard]] QStringList formatExamples(const Command &command);

} // namespace daymark::cli
