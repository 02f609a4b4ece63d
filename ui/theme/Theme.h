#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <optional>

class QWidget;

namespace daymark::theme {

enum class Scheme { Light, Dark };

struct Colors
{
    QColor backgroundColor;
    QColor card;
    QColor textColor;
    QColor muted;
    QColor line;
    QColor inputBorder; ///< The outline of an input, which needs more contrast than `line`.
    QColor accent;
    QColor onAccent;
    std::array<QColor, 4> heat;   ///< The heat ramp, from a short streak to a long one.
    std::array<QColor, 4> onHeat; ///< The text colour for each `heat` entry.
    QColor reward;
    QColor rewardBackground;
    QColor danger;
    QColor dangerBackground;
};

/// Identifies a colour independently of the scheme, such as `&Colors::muted`.
using ColorRole = QColor Colors::*;

/// Returns "light" or "dark".
[[nodiscard]] QString getSchemeKey(Scheme scheme);
[[nodiscard]] std::optional<Scheme> parseScheme(const QString &key);
/// Returns the desktop's scheme at program start.
[[nodiscard]] Scheme getDesktopScheme();
/// Applies @p scheme to the whole application, including open windows.
void applyScheme(Scheme scheme);
/// Restyles the application with the site's @p accent, or with the standard accent if @p accent is
/// invalid.
void setAccent(const QColor &accent);

[[nodiscard]] const Colors &getColors();
[[nodiscard]] const Colors &getStandardColors(Scheme scheme);
[[nodiscard]] QFont makeFont(int pixelSize, QFont::Weight weight = QFont::Normal);

/// Sets the property @p name, which style sheet selectors use, and repolishes @p widget.
void setStyleProperty(QWidget *widget, const char *name, const QVariant &value);
/// Sets or clears the error outline of a line edit, combo box or spin box.
void setInvalid(QWidget *field, bool invalid);

} // namespace daymark::theme
