#pragma once

#include "ui/theme/Theme.h"

namespace daymark::theme {

/// Returns the WCAG contrast ratio of @p a and @p b, from 1 to 21. Level AA requires 4.5 for text.
[[nodiscard]] double computeContrastRatio(const QColor &a, const QColor &b);

/// Returns @p colors with an accent and a heat ramp in the hue of @p requested, darkened or
/// lightened until all text meets WCAG AA.
[[nodiscard]] Colors applyAccent(Colors colors, const QColor &requested);

/// Returns the heat ramp index for a day with streak length @p streak.
[[nodiscard]] size_t getHeatLevel(int streak);

} // namespace daymark::theme
