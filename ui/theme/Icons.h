#pragma once

#include "ui/theme/Theme.h"

#include <QIcon>

namespace daymark::theme {

/// Creates an icon from resources/icons/NAME.svg, tinted with @p colorRole of the current scheme.
[[nodiscard]] QIcon createIcon(const QString &name, ColorRole colorRole = &Colors::textColor);

/// Returns the icon @p name in @p color as a square of @p sideLength device pixels. The result is
/// cached.
[[nodiscard]] QPixmap getIconPixmap(const QString &name, int sideLength, const QColor &color);

} // namespace daymark::theme
