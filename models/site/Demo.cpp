#include "models/site/Demo.h"

#include "models/core/Tr.h"
#include "models/members/Absences.h"
#include "models/members/Members.h"
#include "models/site/DemoHistoryGenerator.h"
#include "models/site/Sites.h"
#include "models/store/RecordNames.h"

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int firstDemoMemberNumber = 1001;
constexpr int demoHistoryDayCount = 365;
constexpr int demoCouponStreak = 7;

/// Given and family names of one culture, so that every combination is plausible.
struct DemoNameGroup
{
    QStringView given;
    QStringView family;
    QStringView pattern = u"%1 %2";
};

constexpr std::array demoNameGroups{
    DemoNameGroup{u"Emma Oliver Grace Jack Hannah", u"Bennett O'Connor Clarke Hughes"},
    DemoNameGroup{u"María José Lucía Mateo João", u"López García Fernandes Ruiz"},
    DemoNameGroup{u"Zoë Søren Léa Jonas Ingrid", u"Müller Dubois Lindqvist Novák"},
    DemoNameGroup{u"Priya Arjun Meera Rohan", u"Patel Nair Sharma Iyer"},
    DemoNameGroup{u"Amara Kwame Chidi Zuri", u"Okafor Mensah Diallo"},
    DemoNameGroup{u"Layla Omar Yasmin Emre", u"Haddad Karimi Yılmaz"},
    DemoNameGroup{u"Yuki Haruto Mei", u"Tanaka Sato Nakamura"},
    DemoNameGroup{u"伟 小明 丽 雨桐", u"张 王 李 陈", u"%2%1"},
};

QStringList generateDemoNames()
{
    QStringList names;
    for (const DemoNameGroup &group : demoNameGroups) {
        for (const QStringView given : group.given.tokenize(u' ')) {
            for (const QStringView family : group.family.tokenize(u' '))
                names.append(group.pattern.arg(given, family));
        }
    }
    std::ranges::shuffle(names, QRandomGenerator(1));
    return names;
}

NewSiteConfig makeDemoSiteConfig(const DemoSite &demo, const Clock &clock)
{
    NewSiteConfig site{
        .settings = {.name = Tr::tr("Riverside Gym"),
                     .zone = parseZone(QString::fromUtf8(QTimeZone::systemTimeZoneId()))
                                 .value_or(QTimeZone::utc())},
        .admin = StaffAccount{demo.staffName},
        .adminPassword = demo.password};
    const Day today = Site{site.settings}.toDay(clock.getCurrentTime());
    site.rewardsFrom = today - demoHistoryDayCount;
    site.rules.weeklyGoal = 4;
    // Keep the site open on the current weekday.
    site.rules.closedWeekdays = {today.getWeekday() == Qt::Sunday ? Qt::Monday : Qt::Sunday};
    site.rules.rewards = {
        {u"coupon"_s, Tr::tr("Coupon"), Reward::Trigger::DayStreak, demoCouponStreak},
        {u"t-shirt"_s, Tr::tr("T-shirt"), Reward::Trigger::TotalVisits, 100},
        *site.rules.findReward(makeUpRewardId)};
    return site;
}

Result<QList<DemoSite::Suggestion>> populateDemoSite(Writer &writer, const QString &actor,
                                                     Instant now)
{
    const Day today = writer.getSite().toDay(now);
    for (const DayRange days : {DayRange{today - 45, today - 44}, {today - 200, today - 196}})
        writer.saveChanges(
            {.records = {makeAbsenceRecord(siteOwner, records::closure, days, now)}});

    int nextNumber = firstDemoMemberNumber;
    const auto addDemoMember = [&](const QString &name, int index, bool hasBadge) {
        const QStringList groups{Tr::tr("Adults"), Tr::tr("Students"), Tr::tr("Seniors")};
        const QString number = QString::number(index);
        return saveProfile(writer, {},
                           {.number = number,
                            .name = name,
                            .email = u"member%1@example.org"_s.arg(number),
                            .phone = u"555-01%1"_s.arg(number.right(2)),
                            .badges = hasBadge ? QStringList{u"0042"_s + number} : QStringList(),
                            .groups = {groups.at(index % 5 % groups.size())},
                            .expires = today + 20 + index * 37 % demoHistoryDayCount},
                           now);
    };

    struct FeaturedMember
    {
        QString name;
        int number;
        int streak; ///< Zero for a member with no visits.
        QString (*getCaption)();
    };
    DemoHistoryGenerator historyGenerator(writer.getSite(), writer.getKioskId(), actor, now);
    QList<DemoSite::Suggestion> suggestions;
    // Demo users type these numbers. They are not three adjacent numbers, which GuessLimiter would
    // detect, and have no badge, which would hide earlier months.
    for (const FeaturedMember &featured :
         {FeaturedMember{u"Ora Klein"_s, nextNumber++, 2 * demoCouponStreak - 1,
                         [] { return Tr::tr("Earns a reward today"); }},
          FeaturedMember{u"Daniel Adeyemi"_s, nextNumber++, 122,
                         [] { return Tr::tr("On a long streak"); }},
          FeaturedMember{u"Sofia Rossi"_s, 5001, 0,
                         [] { return Tr::tr("Here for the first time"); }}}) {
        suggestions.append({QString::number(featured.number), featured.getCaption});
        const Result<MemberId> id = addDemoMember(featured.name, featured.number, false);
        DAYMARK_CHECK(id);
        if (featured.streak > 0)
            historyGenerator.addMemberWithStreak(*id, featured.streak);
    }
    for (const QStringList names = generateDemoNames(); const QString &name : names)
        DAYMARK_CHECK(addDemoMember(name, nextNumber++, true).map([&](MemberId id) {
            historyGenerator.addRegularMember(id);
        }));
    writer.saveChanges(historyGenerator.getChanges());
    return suggestions;
}

} // namespace

QString DemoSite::formatHint() const
{
    QStringList lines{Tr::tr("This is a demo. Try these numbers:")};
    for (const Suggestion &suggestion : suggestions)
        lines += u"%1 · %2"_s.arg(suggestion.number, suggestion.getCaption());
    lines += Tr::tr("The staff password is %1").arg(password);
    return lines.join(u'\n');
}

Result<DemoSite> createDemoSite(const DataDirectory &dataDirectory, const Clock &clock)
{
    DemoSite demo{.staffName = u"admin"_s, .password = u"daymark-demo"_s};
    const Result<QList<Record>> initialRecords =
        buildInitialRecords(makeDemoSiteConfig(demo, clock), clock);
    DAYMARK_CHECK(initialRecords);
    DAYMARK_CHECK(dataDirectory.createSite(*initialRecords));
    const Result<std::unique_ptr<Store>> store = dataDirectory.openStore();
    DAYMARK_CHECK(store);
    const auto suggestions = (*store)->runWrite([&](Writer &writer) {
        return populateDemoSite(writer, demo.staffName, clock.getCurrentTime());
    });
    DAYMARK_CHECK(suggestions);
    demo.suggestions = *suggestions;
    return demo;
}

} // namespace daymark
