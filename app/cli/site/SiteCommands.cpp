#include "app/cli/Commands.h"
#include "app/cli/site/RulesFile.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QString formatOnOff(bool isEnabled)
{
    return isEnabled ? u"on"_s : u"off"_s;
}

Reply buildSettingsReply(const SiteSettings &settings)
{
    const QString zone = QString::fromUtf8(settings.zone.id());
    const QString dayStart = settings.dayStart.toString(u"HH:mm");
    return {QJsonObject{
                {u"name"_s, settings.name},
                {u"zone"_s, zone},
                {u"dayStarts"_s, dayStart},
                {u"weekStarts"_s, getWeekdayKey(settings.firstWeekday)},
                {u"rewardsFrom"_s, settings.rewardsFrom.toString()},
                {u"nameSearch"_s, settings.isNameSearchEnabled},
                {u"keypad"_s, settings.isKeypadEnabled},
                {u"accent"_s, settings.accentColor.isEmpty() ? QJsonValue() : settings.accentColor},
                {u"logo"_s, !settings.logoDigest.isEmpty()}},
            formatTable({{Tr::tr("Name", "of a site"), settings.name},
                         {Tr::tr("Time zone"), zone},
                         {Tr::tr("Day starts"), dayStart},
                         {Tr::tr("Week starts"), getWeekdayKey(settings.firstWeekday)},
                         {Tr::tr("Rewards from"), settings.rewardsFrom.toString()},
                         {Tr::tr("Name search"), formatOnOff(settings.isNameSearchEnabled)},
                         {Tr::tr("Number keypad"), formatOnOff(settings.isKeypadEnabled)},
                         {Tr::tr("Accent"), settings.accentColor.isEmpty() ? Tr::tr("standard")
                                                                           : settings.accentColor},
                         {Tr::tr("Logo"),
                          settings.logoDigest.isEmpty() ? Tr::tr("none") : Tr::tr("set")}})};
}

Result<Rules> loadInitialRules(const Arguments &arguments)
{
    if (arguments.contains("--rules") && arguments.contains("--preset"))
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("Give either --rules or --preset, not both."));
    if (arguments.contains("--rules"))
        return readRulesFile(arguments.getText("--rules"));
    const QMap<QString, Preset> presets{{u"gym"_s, Preset::Gym},
                                        {u"weekly-club"_s, Preset::WeeklyClub}};
    return Rules::fromPreset(presets.value(arguments.getText("--preset"), Preset::DailyHabit));
}

Result<NewSiteConfig> parseNewSiteConfig(const Arguments &arguments)
{
    const Result<QTimeZone> zone = parseZone(arguments.getText("--zone"));
    DAYMARK_CHECK(zone);
    const QString dayStartText = arguments.getText("--day-starts", u"00:00"_s);
    const QTime dayStart = QTime::fromString(dayStartText, u"H:mm");
    if (!dayStart.isValid()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("“%1” is not a time of day. Write it as HH:MM.").arg(dayStartText));
    }
    const Result<Qt::DayOfWeek> firstWeekday =
        parseWeekday(arguments.getText("--week-starts", u"mon"_s));
    DAYMARK_CHECK(firstWeekday);
    const Result<std::optional<Day>> rewardsFrom = arguments.getOptionalDay("--rewards-from");
    DAYMARK_CHECK(rewardsFrom);
    const Result<Rules> rules = loadInitialRules(arguments);
    DAYMARK_CHECK(rules);
    return NewSiteConfig{.settings = {.name = arguments.getText("--name", u"Daymark"_s),
                                      .zone = *zone,
                                      .dayStart = dayStart,
                                      .firstWeekday = *firstWeekday},
                         .rewardsFrom = *rewardsFrom,
                         .rules = *rules};
}

Result<Reply> runInit(const DirectoryCall &call)
{
    const Result<NewSiteConfig> siteConfig = parseNewSiteConfig(call.arguments);
    DAYMARK_CHECK(siteConfig);
    const Result<QList<Record>> initialRecords = buildInitialRecords(*siteConfig, call.clock);
    DAYMARK_CHECK(initialRecords);
    DAYMARK_CHECK(call.dataDirectory.createSite(*initialRecords));
    return Reply{
        QJsonObject{{u"name"_s, siteConfig->settings.name},
                    {u"data"_s, call.dataDirectory.getPath()}},
        {Tr::tr("Set up %1 in %2.").arg(siteConfig->settings.name, call.dataDirectory.getPath()),
         Tr::tr("Its admin screens stay locked until “daymarkctl staff add” creates an admin.")}};
}

Result<Reply> runSiteShow(const SiteCall &call)
{
    return loadSite(call).map([](const Site &site) { return buildSettingsReply(site.settings); });
}

Result<Reply> runSiteSet(const SiteCall &call)
{
    const auto applyOptions = [&](SiteSettings &settings) {
        settings.name = call.arguments.getText("--name", settings.name);
        const QString accent = call.arguments.getText("--accent", settings.accentColor);
        settings.accentColor = accent == "standard"_L1 ? QString() : accent;
        settings.isNameSearchEnabled =
            call.arguments.getText("--name-search", formatOnOff(settings.isNameSearchEnabled))
            == formatOnOff(true);
        settings.isKeypadEnabled =
            call.arguments.getText("--keypad", formatOnOff(settings.isKeypadEnabled))
            == formatOnOff(true);
    };
    return changeSettings(call, applyOptions).map([](const Site &site) {
        return buildSettingsReply(site.settings);
    });
}

} // namespace

QList<Command> createSiteCommands()
{
    const Parameter name{"--name NAME", Tr::tr("What the kiosk calls the site")};
    return {
        {.name = "init",
         .summary = Tr::tr("Set up a new site"),
         .parameters = {makeRequiredParameter("--zone ZONE", Tr::tr("Its IANA time zone")),
                        name,
                        {"--day-starts HH:MM", Tr::tr("Earlier scans count for the day before")},
                        {"--week-starts DAY", Tr::tr("mon to sun; Monday unless given")},
                        {"--rewards-from DATE",
                         Tr::tr("Earlier days earn nothing; today unless given")},
                        {"--preset daily-habit|gym|weekly-club", Tr::tr("The rules to start with")},
                        {"--rules FILE", Tr::tr("A rules file, instead of a preset")}},
         .examples = {"--zone America/New_York --name 'Riverside Gym' --preset gym",
                      "--zone Asia/Shanghai --day-starts 03:00 --rules rules.json"},
         .effect = Command::Effect::Writes,
         .handler = runInit},
        {.name = "site", .summary = Tr::tr("Show or change the site's settings")},
        {.name = "site show",
         .summary = Tr::tr("Show the settings"),
         .examples = {"--json"},
         .handler = runSiteShow},
        {.name = "site set",
         .summary = Tr::tr("Change settings"),
         .parameters = {name,
                        {"--name-search on|off", Tr::tr("Whether the kiosk finds members by name")},
                        {"--keypad on|off", Tr::tr("Whether the kiosk accepts typed numbers")},
                        {"--accent COLOUR", Tr::tr("Such as 1d5fd1, or “standard”")}},
         .examples = {"--name 'Riverside Gym' --name-search off"},
         .effect = Command::Effect::Writes,
         .handler = runSiteSet},
    };
}

} // namespace daymark::cli
