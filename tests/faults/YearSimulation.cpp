#include "tests/faults/YearSimulation.h"

#include "models/backup/Backups.h"
#include "models/context/ClockGuard.h"
#include "models/members/Absences.h"
#include "tests/models/rules/ReferenceRules.h"
#include "tests/support/SeededRandomScope.h"
#include "tests/support/sites/TestSite.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark::test {

namespace {

/// For each member, the probability in percent of a scan at each of a day's four scan times.
constexpr std::array visitPercentages{90, 50, 35, 20, 10, 3};
constexpr int yearMemberCount = visitPercentages.size();

/// Returns midnight in New York at the start of @p date, independently of the zone database.
Instant getStartOfDay(Day date)
{
    const bool isWinter = date > makeDay("2026-11-01") && date <= makeDay("2027-03-14");
    return Instant(hours(24 * date.getIndex() + (isWinter ? 5 : 4)));
}

class YearSimulation
{
public:
    explicit YearSimulation(quint32 seed)
        : m_randomScope(seed)
        , m_random(seed)
    {
        const ReferenceHistory emptyHistory{.versions = {{m_days.first, Rules::fromPreset()}},
                                            .closures = {{.days = m_holidays}},
                                            .rewardsFrom = m_days.first};
        for (int member = 0; member < yearMemberCount; ++member) {
            m_site.addMember(QString::number(member), u"Member %1"_s.arg(member));
            m_histories.append(emptyHistory);
        }
        requireSuccess(addClosure(m_site.getContext(), m_holidays));
        const DayRange holdRange = makeDayRange("2026-07-20..2026-08-09");
        requireSuccess(addHold(m_site.getContext(), u"1"_s, holdRange));
        m_histories[1].holds.append({.days = holdRange});
    }

    void runSimulation()
    {
        for (Day today = m_days.first; today <= m_days.last && !QTest::currentTestFailed();
             ++today) {
            if (!m_holidays.contains(today))
                simulateDay(today);
        }
        if (QTest::currentTestFailed())
            return;
        m_site.reopenStore();
        compareAllMembers(*m_site.store, m_days.last, m_histories);
        requireSuccess(getBackups().verifyDatabase());
        compareBackups();
    }

private:
    [[nodiscard]] const Backups &getBackups() const { return m_site.services.backups; }
    bool drawPercent(int percent) { return m_random.bounded(100) < percent; }

    void restartKiosk(Instant bootTime)
    {
        m_site.clock.simulateReboot(bootTime);
        m_site.reopenStore();
    }

    void simulateDay(Day today)
    {
        TestClock &clock = m_site.clock;
        const Instant start = getStartOfDay(today);
        if (today == m_holidays.last + 1 || drawPercent(10))
            restartKiosk(start);
        else
            clock.advanceTo(start);
        scanRandomMembers(today);
        if (drawPercent(5)
            && !m_holidays.contains(today - 1)) { // The clock was ahead and is corrected.
            clock.setWallClock(start - 2min);
            scanRandomMembers(today - 1);
        }

        clock.advanceTo(start + minutes(m_random.bounded(1, 11 * 60)));
        if (drawPercent(5))
            bootWithResetClock(today);
        else
            scanRandomMembers(today);

        clock.advanceTo(start + 12h);
        QVERIFY(getBackups().getDueMaintenance() != Backups::DueMaintenance::None);
        requireSuccess(getBackups().runMaintenance(Backups::MaintenanceScope::All));
        m_historiesAtNoon.insert(today, m_histories);

        clock.advanceBy(minutes(m_random.bounded(10 * 60)));
        scanRandomMembers(today);
        clock.advanceTo(getStartOfDay(today + 1) - 1ms);
        scanRandomMembers(today);
        const auto hasVisitToday = [&](const ReferenceHistory &history) {
            return history.visits.contains(today);
        };
        QCOMPARE(requireSuccess(loadToday(m_site.getContext())).visitorCount,
                 std::ranges::count_if(std::as_const(m_histories), hasVisitToday));
    }

    void scanRandomMembers(Day today)
    {
        for (int member = 0; member < yearMemberCount; ++member) {
            if (!drawPercent(visitPercentages.at(member)))
                continue;
            const CheckInResult scan = m_site.scanCode(QString::number(member));
            const bool isFirst = m_histories[member].visits.insert(today).second;
            QCOMPARE(scan.day, today);
            QCOMPARE(scan.outcome, isFirst ? CheckInResult::Outcome::CheckedIn
                                           : CheckInResult::Outcome::AlreadyCheckedIn);
            if (isFirst)
                compareStats(scan.view->stats, m_histories.at(member), today);
        }
    }

    /// Scans a member while the clock reads 1970, then sets the clock as NTP would.
    void bootWithResetClock(Day today)
    {
        const Instant trueTime = m_site.clock.getCurrentTime();
        const int member = m_random.bounded(yearMemberCount);
        restartKiosk(Instant());
        QCOMPARE(m_site.scanCode(QString::number(member)).outcome, CheckInResult::Outcome::Undated);
        m_histories[member].visits.insert(today);
        m_site.clock.advanceBy(10min);
        m_site.clock.setWallClock(trueTime + 10min);
        QCOMPARE(requireSuccess(checkClock(m_site.getContext())).undatedScanCount, 0);
    }

    void compareStats(const MemberStats &stats, const ReferenceHistory &history, Day today) const
    {
        const ReferenceStats expected = ReferenceRules::computeStats(history, m_days.first, today);
        QCOMPARE(stats.streak, expected.streak);
        QCOMPARE(stats.longestStreak, expected.longestStreak);
        QCOMPARE(stats.longestWeekStreak, expected.longestWeekStreak);
        QCOMPARE(stats.monthVisits, expected.monthVisits);
        QCOMPARE(stats.totalVisits, expected.totalVisits);
        QCOMPARE(stats.points, expected.points);
        for (const RewardBalance &balance : stats.rewards)
            QCOMPARE(balance.getAvailableCount(), expected.available.value(balance.reward.id));
    }

    void compareAllMembers(Store &store, Day today, const QList<ReferenceHistory> &histories) const
    {
        for (int member = 0; member < yearMemberCount; ++member) {
            const ReferenceHistory &history = histories.at(member);
            const MemberView view = requireSuccess(loadMemberView(
                {store, m_site.clock, {}, Role::Admin}, QString::number(member), today));
            QCOMPARE(view.member.history.visits.toList(),
                     QList(history.visits.begin(), history.visits.end()));
            compareStats(view.stats, history, today);
        }
    }

    void compareBackups() const
    {
        const Site site = requireSuccess(loadSite(m_site.getContext()));
        DaySet retainedDays;
        for (const QList backupList = getBackups().listBackups();
             const Backup &backup : backupList) {
            const Day madeOn = site.toDay(backup.createdAt);
            QVERIFY(!retainedDays.contains(madeOn));
            retainedDays.insert(madeOn);
            compareAllMembers(*requireSuccess(getBackups().openBackup(backup.path)), madeOn,
                              m_historiesAtNoon.value(madeOn));
        }
        QCOMPARE(retainedDays,
                 test::makeDaySet(u"10-31 11-30 12-31 2027-01-31 2027-02-28 2027-03-07 "
                                  "2027-03-10..2027-03-16"_s));
    }

    DayRange m_days = makeDayRange("2026-03-10..2027-03-16");
    /// The site is closed and the kiosk is off.
    DayRange m_holidays = makeDayRange("2026-12-24..2026-12-27");
    SeededRandomScope m_randomScope;
    QRandomGenerator m_random;
    TestSite m_site;
    QList<ReferenceHistory> m_histories;
    QMap<Day, QList<ReferenceHistory>> m_historiesAtNoon;
};

} // namespace

void simulateYear(quint32 seed)
{
    YearSimulation(seed).runSimulation();
}

} // namespace daymark::test
