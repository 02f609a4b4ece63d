#include "tests/support/sites/RealisticSiteGenerator.h"

#include "models/context/ClockGuard.h"
#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"
#include "tests/support/sites/LargeSite.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

constexpr int historyDays = 3653;
constexpr int loggedDays = 30;

void fillRealisticProfile(Profile &profile, int index)
{
    if (index % 3 == 1) {
        const QString familyNames = u"王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高"_s;
        const auto makeGivenNameCharacter = [](int at) {
            return QChar(0x4e00 + at % 3000 * 7 % 20'000);
        };
        profile.name = familyNames.at(index % familyNames.size())
                       + QString(makeGivenNameCharacter(index)) + makeGivenNameCharacter(index / 7);
    }
    profile.badges = {QString::number(qint64{index} * 2'654'435'761 % 9'999'999'967 + 10'000'000)};
    profile.email = u"m%1@example.org"_s.arg(qint64{index} * 7919 % 10'000'019);
    profile.groups = {u"Class %1"_s.arg(index % 40)};
    profile.joined = Day::parseDay(u"2020-01-01"_s).value() + index % 2000;
    if (index % 5 == 4)
        profile.expires = *profile.joined + 2000;
}

QList<Record> buildMonthlySiteRecords(Day today, Instant now)
{
    QList<Record> list;
    for (int month = 1; month <= 120; ++month) {
        Rules rules = Rules::fromPreset(month % 2 == 0 ? Preset::Gym : Preset::DailyHabit);
        rules.pointsLadder = {1, 2, 3 + month % 7};
        rules.closedWeekdays = month % 3 == 0 ? Weekdays{Qt::Sunday} : Weekdays();
        const Day from = today - month * 30;
        list.append(makeRulesRecord(rules, from, now));
        list.append(
            makeAbsenceRecord(siteOwner, records::closure, {from + 9, from + 9 + month % 3}, now));
    }
    return list;
}

void addHoldsAndLedgerEntries(Changes &changes, MemberId id, int count, QRandomGenerator &random,
                              Day today, Instant now)
{
    for (int entryIndex = 0; entryIndex < count; ++entryIndex) {
        const Day day = today - 1 - random.bounded(historyDays);
        LedgerEntry entry{
            .id = generateRandomId<EntryId>(), .timestamp = now - 24h * (today - day), .day = day};
        if (entryIndex % 4 == 1) {
            changes.records.append(
                makeAbsenceRecord(id, records::hold, {day, day + entryIndex % 9}, now));
            continue;
        }
        if (entryIndex % 4 == 2) {
            entry.kind = LedgerEntry::Kind::Adjustment;
            entry.points = random.bounded(-20, 50);
            entry.reason = u"Goodwill"_s;
        } else {
            entry.kind = LedgerEntry::Kind::HandOver;
            entry.reward = u"coupon"_s;
        }
        changes.records.append(makeLedgerRecord(id, entry));
    }
}

} // namespace

void populateRealisticSite(TestSite &site, int memberCount)
{
    site.clock.setWallClock(SystemClock().getCurrentTime());
    requireSuccess(confirmClock(site.getContext()));
    populateSite(site, memberCount, historyDays, 11, fillRealisticProfile);

    QRandomGenerator random(12);
    const Instant now = site.clock.getCurrentTime();
    const Day today = requireSuccess(loadToday(site.getContext())).day;
    QList<MemberId> ids;
    requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
        ids = writer.queryMemberIds({.sortKey = MemberQuery::SortKey::Number});
        Changes changes{.records = buildMonthlySiteRecords(today, now), .visits = {{ids.first()}}};
        changes.visits.first().days.insert({today - historyDays, today - 1});
        for (const MemberId id : std::as_const(ids)) {
            addHoldsAndLedgerEntries(changes, id, id == ids.first() ? 1000 : random.bounded(6),
                                     random, today, now);
            for (const QList days =
                     writer.getMarkedDays(id).getIntersection({today - loggedDays, today}).toList();
                 const Day day : days)
                changes.scans.append({id, day, now - 24h * (today - day), writer.getKioskId()});
            if (id != ids.first() && random.bounded(10) == 0) {
                const Day day = today - 1 - random.bounded(historyDays);
                changes.records.append(
                    {id, records::makeCorrectionName(day), records::voided, now});
            }
        }
        writer.saveChanges(changes);
        return {};
    }));
    for (int index = 100; index + 1 < memberCount; index += 200)
        requireSuccess(mergeMembers(site.getContext(), ids.at(index), ids.at(index + 1)));
    requireSuccess(site.store->compactJournal());
}

} // namespace daymark::test
