#include "app/window/Options.h"

#include "models/core/Language.h"
#include "models/core/Tr.h"
#include "storage/site/LocalDataDirectory.h"

#include <QCommandLineParser>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

int reportUsageError(const QString &reason)
{
    QTextStream(stderr) << Tr::tr("daymark: %1\nSee “daymark --help”.").arg(reason) << '\n';
    return 2;
}

int printToStdout(const QString &text)
{
    QTextStream(stdout) << text;
    return 0;
}

} // namespace

std::variant<Options, int> parseOptions(const QStringList &arguments)
{
    const QCommandLineOption dataOption(
        u"data"_s,
        Tr::tr("Keep the site in <DIR> instead of %1.").arg(LocalDataDirectory::getDefaultPath()),
        u"DIR"_s, LocalDataDirectory::getDefaultPath());
    const QCommandLineOption kioskOption(
        u"kiosk"_s, Tr::tr("Fill the screen. Only a staff password leaves it."));
    const QCommandLineOption demoOption(u"demo"_s,
                                        Tr::tr("Open a throwaway site with made-up members."));
    const QCommandLineOption themeOption(
        u"theme"_s, Tr::tr("light or dark, instead of the one last chosen."), u"NAME"_s);
    const QCommandLineOption languageOption(
        u"language"_s, Tr::tr("en or zh_CN, instead of the one last chosen."), u"CODE"_s);
    const QCommandLineOption helpOption({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption versionOption(u"version"_s, Tr::tr("Show the version."));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A check-in kiosk with streaks and rewards."));
    parser.addOptions({dataOption, kioskOption, demoOption, themeOption, languageOption, helpOption,
                       versionOption});
    if (!parser.parse(arguments))
        return reportUsageError(parser.errorText());
    if (parser.isSet(helpOption))
        return printToStdout(parser.helpText());
    if (parser.isSet(versionOption))
        return printToStdout(u"daymark %1\n"_s.arg(QLatin1StringView(DAYMARK_VERSION)));
    if (const QStringList extra = parser.positionalArguments(); !extra.isEmpty())
        return reportUsageError(Tr::tr("Unexpected argument “%1”.").arg(extra.first()));
    if (parser.value(dataOption).isEmpty())
        return reportUsageError(Tr::tr("--data needs the name of a folder."));

    Options options{parser.value(dataOption), parser.isSet(kioskOption), parser.isSet(demoOption),
                    theme::parseScheme(parser.value(themeOption)), parser.value(languageOption)};
    if (parser.isSet(themeOption) && !options.scheme)
        return reportUsageError(
            Tr::tr("The theme is light or dark, not “%1”.").arg(parser.value(themeOption)));
    if (parser.isSet(languageOption)
        && std::ranges::count(getLanguages(), options.language, &Language::code) == 0)
        return reportUsageError(
            Tr::tr("The language is en or zh_CN, not “%1”.").arg(options.language));
    return options;
}

} // namespace daymark
