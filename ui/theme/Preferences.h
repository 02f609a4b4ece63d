#pragma once

#include "ui/theme/Theme.h"

#include <optional>

class QSettings;

namespace daymark {

/// Per-machine appearance, sound and input settings of the window. They are not part of the site's
/// data.
struct Preferences
{
    QString language;                    ///< A Language::code, or empty for the system language.
    std::optional<theme::Scheme> scheme; ///< If unset, the desktop's scheme is used.
    bool soundsEnabled = false;
    bool reducedMotion = false;
    bool treatMouseAsTouch = false; ///< For a touch screen that reports itself as a mouse.

    /// Returns std::nullopt if a newer Daymark version wrote @p settings, which must then not be
    /// overwritten.
    [[nodiscard]] static std::optional<Preferences> readSettings(const QSettings &settings);
    void writeSettings(QSettings &settings) const;

    friend bool operator==(const Preferences &, const Preferences &) = default;
};

} // namespace daymark
