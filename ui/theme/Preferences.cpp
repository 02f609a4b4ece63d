#include "ui/theme/Preferences.h"

#include <QSettings>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr int preferencesVersion = 1;
}

std::optional<Preferences> Preferences::readSettings(const QSettings &settings)
{
    if (settings.value("version"_L1).toInt() > preferencesVersion)
        return std::nullopt;
    return Preferences{.language = settings.value("language"_L1).toString(),
                       .scheme = theme::parseScheme(settings.value("theme"_L1).toString()),
                       .soundsEnabled = settings.value("sounds"_L1).toBool(),
                       .reducedMotion = settings.value("reducedMotion"_L1).toBool(),
                       .treatMouseAsTouch = settings.value("mouseIsFinger"_L1).toBool()};
}

void Preferences::writeSettings(QSettings &settings) const
{
    settings.setValue("version"_L1, preferencesVersion);
    settings.setValue("language"_L1, language);
    settings.setValue("theme"_L1, scheme ? theme::getSchemeKey(*scheme) : QString());
    settings.setValue("sounds"_L1, soundsEnabled);
    settings.setValue("reducedMotion"_L1, reducedMotion);
    settings.setValue("mouseIsFinger"_L1, treatMouseAsTouch);
}

} // namespace daymark
