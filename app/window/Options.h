#pragma once

#include "ui/theme/Theme.h"

#include <QStringList>

#include <variant>

namespace daymark {

struct Options
{
    QString dataDirectory;
    bool isKioskMode = false;
    bool isDemo = false;
    std::optional<theme::Scheme> scheme; ///< If unset, the saved preference is used.
    QString language;                    ///< If empty, the saved preference is used.
};

/// Parses @p arguments. Returns an exit code instead of Options after printing the help, the
/// version or a usage error.
[[nodiscard]] std::variant<Options, int> parseOptions(const QStringList &arguments);

} // namespace daymark
