#include "ui/theme/Accent.h"

#include <cmath>

namespace daymark::theme {

namespace {

double computeLuminance(const QColor &color)
{
    const auto linearizeChannel = [](int channel) {
        const double value = channel / 255.;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linearizeChannel(color.red()) + 0.7152 * linearizeChannel(color.green())
           + 0.0722 * linearizeChannel(color.blue());
}

/// Returns the colour with the hue and saturation of @p base and the luminance of @p target.
QColor matchLuminance(const QColor &base, const QColor &target, float maxSaturation = 1)
{
    const auto makeColor = [&](float lightness) {
        return QColor(QColor::fromHslF(base.hslHueF(),
                                       std::min(base.hslSaturationF(), maxSaturation), lightness)
                          .rgb());
    };
    float low = 0;
    float high = 1;
    for (int step = 0; step < 12; ++step) {
        const float middle = (low + high) / 2;
        (computeLuminance(makeColor(middle)) < computeLuminance(target) ? low : high) = middle;
    }
    return makeColor(low);
}

} // namespace

double computeContrastRatio(const QColor &a, const QColor &b)
{
    const double ratio = (computeLuminance(a) + 0.05) / (computeLuminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colors applyAccent(Colors colors, const QColor &requested)
{
    // Contrast depends only on luminance, so colours with the luminance of the standard palette
    // still meet AA.
    const bool hasEnoughContrast = computeContrastRatio(requested, colors.backgroundColor)
                                   >= computeContrastRatio(colors.accent, colors.backgroundColor);
    colors.accent = hasEnoughContrast ? requested : matchLuminance(requested, colors.accent);
    for (QColor &heat : colors.heat)
        heat = matchLuminance(requested, heat, 0.7F);
    colors.heat.back() = colors.accent;
    return colors;
}

size_t getHeatLevel(int streak)
{
    constexpr std::array levelThresholds{3, 6, 10};
    return static_cast<size_t>(std::ranges::upper_bound(levelThresholds, streak)
                               - levelThresholds.begin());
}

} // namespace daymark::theme
