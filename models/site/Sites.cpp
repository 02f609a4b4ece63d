#include "models/site/Sites.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/rules/RulesJson.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

Result<SiteSettings> validateSiteSettings(SiteSettings settings)
{
    settings.name = settings.name.simplified();
    if (settings.name.isEmpty())
        return makeFailure(Error::Kind::Invalid, Tr::tr("The site needs a name."),
                           ErrorField::SiteName);
    if (settings.name.size() > maxTextLength) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The site's name can have at most %1 characters.").arg(maxTextLength),
            ErrorField::SiteName);
    }
    if (!settings.zone.isValid())
        return makeFailure(Error::Kind::Invalid, Tr::tr("The site needs a time zone."),
                           ErrorField::Zone);
    if (!settings.dayStart.isValid())
        return makeFailure(Error::Kind::Invalid, Tr::tr("The day must start at a time of day."),
                           ErrorField::DayStart);
    settings.accentColor = settings.accentColor.trimmed().toLower();
    if (!settings.accentColor.isEmpty() && !settings.accentColor.startsWith(u'#'))
        settings.accentColor.prepend(u'#');
    if (!settings.accentColor.isEmpty() && !isColorCode(settings.accentColor)) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("Write the accent colour as six hexadecimal digits, such as #1d5fd1."),
            ErrorField::Accent);
    }
    return settings;
}

} // namespace

Result<QList<Record>> buildInitialRecords(const NewSiteConfig &site, const Clock &clock)
{
    Result<SiteSettings> settings = validateSiteSettings(site.settings);
    DAYMARK_CHECK(settings);
    DAYMARK_CHECK(validateRules(site.rules));
    const Instant now = clock.getCurrentTime();
    settings->rewardsFrom =
        site.rewardsFrom.value_or(std::max(Site{*settings}.toDay(now), Day::getMinDay()));

    QList<Record> initialRecords = makeSettingsRecords(*settings, now);
    initialRecords.removeIf([](const Record &record) { return record.value.isEmpty(); });
    initialRecords.append({siteOwner, records::siteId, formatId(generateRandomId<EntryId>()), now});
    initialRecords.append(makeRulesRecord(site.rules, std::nullopt, now));
    if (site.admin) {
        const Result<Record> admin = makeStaffRecord(*site.admin, site.adminPassword, now);
        DAYMARK_CHECK(admin);
        initialRecords.append(*admin);
    }
    return initialRecords;
}

Result<Site> loadSite(const Context &context)
{
    return context.store.runRead([](Reader &reader) -> Result<Site> { return reader.getSite(); });
}

Result<SiteToday> loadToday(const Context &context)
{
    return context.store.runRead([&](Reader &reader) -> Result<SiteToday> {
        const Day day = reader.getSite().toDay(context.clock.getCurrentTime());
        return SiteToday{reader.getSite(), day, reader.countVisitors(day)};
    });
}

Result<Site> changeSettings(const Context &context,
                            const std::function<void(SiteSettings &)> &editSettings)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<Site> {
        const Instant now = context.clock.getCurrentTime();
        SiteSettings changed = writer.getSite().settings;
        const QList<Record> before = makeSettingsRecords(changed, now);
        editSettings(changed);
        const Result<SiteSettings> settings = validateSiteSettings(changed);
        DAYMARK_CHECK(settings);

        QList<Record> after = makeSettingsRecords(*settings, now);
        after.removeIf([&](const Record &record) { return before.contains(record); });
        writer.saveChanges({.records = after});
        if (!after.isEmpty())
            writeAuditEntry(writer, context, AuditCode::SettingsChanged);
        return writer.getSite();
    });
}

Result<RulesChange> planRulesChange(Reader &reader, const Clock &clock, const Rules &rules,
                                    std::optional<Day> from, ClosedWeekdayScope weekdayScope)
{
    DAYMARK_CHECK(validateRules(rules));
    const Result<Day> firstDay = from ? Result<Day>(*from) : getTrustedDay(reader, clock);
    DAYMARK_CHECK(firstDay);
    const VersionedRules versionedRules = reader.getSite().rules;
    const VersionedRules::Version &replaced = versionedRules.getVersionOn(*firstDay);
    RulesChange change{.days = {*firstDay, std::min(replaced.days.last, Day::getMaxDay())},
                       .replaced = replaced.rules};

    QList<Record> &records = change.undoableChange.after;
    for (const VersionedRules::Version &version : versionedRules.getVersions()) {
        if (weekdayScope != ClosedWeekdayScope::AllHistory || version.days.first == *firstDay
            || version.rules.closedWeekdays == rules.closedWeekdays) {
            continue;
        }
        Rules rewritten = version.rules;
        rewritten.closedWeekdays = rules.closedWeekdays;
        const Day start = version.days.first;
        records +=
            makeRulesRecord(rewritten, start.isSupported() ? std::optional(start) : std::nullopt,
                            clock.getCurrentTime());
        change.rewritesHistory = true;
    }
    if (replaced.rules != rules)
        records += makeRulesRecord(rules, *firstDay, clock.getCurrentTime());
    QList<AuditEvent> differences = describeChanges(replaced.rules, rules);
    if (change.rewritesHistory)
        differences.append(AuditCode::WeekdaysBackdated);
    QJsonArray differenceList;
    for (const AuditEvent &difference : std::as_const(differences)) {
        change.changes.append(difference.toString());
        differenceList.append(difference.toJson());
    }
    change.undoableChange.event = {AuditCode::RulesChanged, {firstDay->toString(), differenceList}};
    return change;
}

Result<RulesChange> setRules(const Context &context, const Rules &rules, std::optional<Day> from,
                             ClosedWeekdayScope weekdayScope)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<RulesChange> {
        Result<RulesChange> change =
            planRulesChange(writer, context.clock, rules, from, weekdayScope);
        if (change)
            change->undoableChange = saveUndoableChange(writer, context, change->undoableChange);
        return change;
    });
}

} // namespace daymark
