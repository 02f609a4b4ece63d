#include "models/store/SiteRecords.h"

#include "models/core/JsonText.h"
#include "models/core/Tr.h"
#include "models/rules/RulesJson.h"
#include "models/rules/ZoneAliases.h"
#include "models/store/RecordNames.h"
#include "models/store/Store.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr auto dayStartFormat = u"HH:mm";

Result<> readRulesVersion(Site &site, const Record &record)
{
    const Result<Rules> rules = parseRules(record.value.toUtf8());
    DAYMARK_CHECK(rules);
    if (record.name == records::firstRules) {
        site.rules.insert(site.rules.getVersions().first().days.first, *rules);
        return {};
    }
    return Day::parseDay(record.name.sliced(records::rules.size())).map([&](Day from) {
        site.rules.insert(from, *rules);
    });
}

} // namespace

QString readSiteId(Reader &reader)
{
    return reader.getRecords(siteOwner, records::siteId).value(0).value;
}

Result<> readSiteRecord(Site &site, const Record &record)
{
    SiteSettings &settings = site.settings;
    const QString &value = record.value;
    if (record.name == records::siteName) {
        settings.name = value;
    } else if (record.name == records::nameSearch) {
        settings.isNameSearchEnabled = value == "on"_L1;
    } else if (record.name == records::keypad) {
        settings.isKeypadEnabled = value != "off"_L1;
    } else if (record.name == records::accent) {
        settings.accentColor = isColorCode(value) ? value : QString();
    } else if (record.name == records::logoDigest) {
        settings.logoDigest = value;
    } else if (record.name == records::zone) {
        settings.zone = loadZoneOrAlias(value.toUtf8());
        if (value.isEmpty() || !settings.zone.isValid()) {
            return makeFailure(
                Error::Kind::Io,
                Tr::tr("This machine does not know the site's time zone, “%1”. Install or "
                       "update its time zone data.")
                    .arg(value));
        }
    } else if (record.name == records::dayStart) {
        settings.dayStart = QTime::fromString(value, dayStartFormat);
        if (!settings.dayStart.isValid())
            return makeFailure(makeMalformedRecordError(record));
    } else if (record.name == records::firstWeekday) {
        return parseWeekday(value).map([&](Qt::DayOfWeek day) { settings.firstWeekday = day; });
    } else if (record.name == records::rewardsFrom) {
        return Day::parseDay(value).map([&](Day day) { settings.rewardsFrom = day; });
    } else if (record.name == records::firstRules
               || (record.name.startsWith(records::rules) && !value.isEmpty())) {
        return readRulesVersion(site, record);
    } else if (record.name.startsWith(records::closure) && !value.isEmpty()) {
        return readAbsence(record, records::closure).map([&](const Absence &closure) {
            site.closures.append(closure);
        });
    }
    return {};
}

Result<Site> readSite(const QList<Record> &records)
{
    Site site;
    for (const Record &record : records)
        DAYMARK_CHECK(readSiteRecord(site, record));
    if (!site.settings.zone.isValid())
        return makeFailure(Error::Kind::Damaged, Tr::tr("The site's settings are missing."));
    std::ranges::sort(site.closures, {}, &Absence::days);
    return site;
}

QList<Record> makeSettingsRecords(const SiteSettings &settings, Instant timestamp)
{
    return {
        {siteOwner, records::siteName, settings.name, timestamp},
        {siteOwner, records::zone, QString::fromUtf8(settings.zone.id()), timestamp},
        {siteOwner, records::dayStart, settings.dayStart.toString(dayStartFormat), timestamp},
        {siteOwner, records::firstWeekday, getWeekdayKey(settings.firstWeekday), timestamp},
        {siteOwner, records::rewardsFrom, settings.rewardsFrom.toString(), timestamp},
        {siteOwner, records::nameSearch, settings.isNameSearchEnabled ? u"on"_s : u"off"_s,
         timestamp},
        {siteOwner, records::keypad, settings.isKeypadEnabled ? QString() : u"off"_s, timestamp},
        {siteOwner, records::accent, settings.accentColor, timestamp},
    };
}

Record makeRulesRecord(const Rules &rules, std::optional<Day> from, Instant timestamp)
{
    return {siteOwner, from ? records::rules + from->toString() : QString(records::firstRules),
            serializeJson(toJson(rules)), timestamp};
}

Result<Absence> readAbsence(const Record &record, QLatin1StringView prefix)
{
    const std::optional id = parseId<EntryId>(QStringView(record.name).sliced(prefix.size()));
    const Result<DayRange> days = DayRange::parseRange(record.value);
    if (!id || !days)
        return makeFailure(makeMalformedRecordError(record));
    return Absence{*id, *days};
}

Error makeMalformedRecordError(const Record &record)
{
    return {Error::Kind::Damaged,
            Tr::tr("The record “%1” of %2 is malformed.").arg(record.name, formatId(record.owner))};
}

} // namespace daymark
