#pragma once

#include "app/cli/parser/Command.h"

namespace daymark::cli {

/// A parsed command line.
struct Request
{
    const Command *command = nullptr; ///< Null if the request only prints `text`.
    Arguments arguments;
    std::optional<QString> dataDirectory;
    QString text; ///< The help, the version, the man page or the completions.
};

/// Parses @p words, the arguments after the program name. A failure is a usage error.
Result<Request> parseCommandLine(const QList<Command> &commands, const QByteArrayList &words);

/// Returns whether @p words include --json. Works on an invalid command line too, whose error must
/// use the requested format.
[[nodiscard]] bool hasJsonFlag(const QByteArrayList &words);

} // namespace daymark::cli
