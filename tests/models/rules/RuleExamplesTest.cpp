#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/rules/Calendar.h"
#include "models/rules/RewardProgress.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

MemberStats computeExampleStats(const QString &visits, const QString &asOf,
                                const Rules &rules = Rules::fromPreset(), const QString &hold = {})
{
    History history{.visits = makeDaySet(visits)};
    if (!hold.isEmpty())
        history.holds.append({{}, makeDaySet(hold).getBounds()});
    return MemberStats::fromHistory(history,
                                    {makeDefaultSiteConfig().settings, VersionedRules(rules)},
                                    makeDaySet(asOf).getBounds().first);
}

Rules makeRulesClosedOnSundays()
{
    Rules rules = Rules::fromPreset();
    rules.closedWeekdays = {Qt::Sunday};
    return rules;
}

} // namespace

class RuleExamplesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDayStreak_data()
    {
        QTest::addColumn<bool>("sundaysClosed");
        QTest::addColumn<QString>("visits");
        QTest::addColumn<QString>("hold");
        QTest::addColumn<QString>("asOf");
        QTest::addColumn<int>("streak");
        const char *september = "2020-09-01..2020-09-03 2020-09-10..2020-09-17";
        QTest::newRow("never came") << false << "" << "" << "03-09" << 0;
        QTest::newRow("came today") << false << september << "" << "2020-09-17" << 8;
        QTest::newRow("today pending") << false << september << "" << "2020-09-18" << 8;
        QTest::newRow("missed yesterday") << false << september << "" << "2020-09-19" << 0;
        QTest::newRow("later visits ignored") << false << september << "" << "2020-09-11" << 2;
        QTest::newRow("new year") << false << "12-30..2027-01-02" << "" << "2027-01-02" << 4;
        QTest::newRow("leap day") << false << "2028-02-28..2028-03-01" << "" << "2028-03-01" << 3;
        QTest::newRow("leap day missed")
            << false << "2028-02-28 2028-03-01" << "" << "2028-03-01" << 1;
        QTest::newRow("no cap") << false << "2016-03-10..03-09" << "" << "03-09" << 3652;
        QTest::newRow("closed day, before the scan")
            << true << "03-06..03-07" << "" << "03-09" << 2;
        QTest::newRow("closed day, after it") << true << "03-06..03-07 03-09" << "" << "03-09" << 3;
        QTest::newRow("visit on a closed day") << true << "03-06..03-09" << "" << "03-09" << 4;
        QTest::newRow("a gap") << true << "11-28 11-30 12-02" << "" << "12-02" << 1;
        QTest::newRow("the gap filled") << true << "11-28 11-30..12-02" << "" << "12-02" << 4;
        QTest::newRow("hold") << true << "03-02..03-06 03-23" << "03-07..03-21" << "03-23" << 6;
    }

    void verifyDayStreak()
    {
        QFETCH(bool, sundaysClosed);
        QFETCH(QString, visits);
        QFETCH(QString, hold);
        QFETCH(QString, asOf);
        const Rules rules = sundaysClosed ? makeRulesClosedOnSundays() : Rules::fromPreset();
        QTEST(computeExampleStats(visits, asOf, rules, hold).streak, "streak");
    }

    void verifyWeekStreak_data()
    {
        QTest::addColumn<QString>("visits");
        QTest::addColumn<QString>("hold");
        QTest::addColumn<int>("streak");
        QTest::newRow("current week pending") << "03-02..03-04 03-12..03-14" << "" << 2;
        QTest::newRow("last week unmet") << "03-02..03-04 03-12..03-13" << "" << 0;
        QTest::newRow("hold lowers the need") << "03-02..03-04 03-09" << "03-10..03-15" << 2;
        QTest::newRow("week on hold") << "03-02..03-04" << "03-09..03-15" << 1;
        QTest::newRow("visit in a week on hold") << "03-02..03-04 03-11" << "03-09..03-15" << 2;
        QTest::newRow("future hold counts") << "03-16" << "03-17..03-22" << 1;
    }

    void verifyWeekStreak()
    {
        QFETCH(QString, visits);
        QFETCH(QString, hold);
        QTEST(computeExampleStats(visits, u"03-16"_s, Rules::fromPreset(), hold).currentWeek.streak,
              "streak");
    }

    void verifyMonthStats()
    {
        const MemberStats stats = computeExampleStats(
            u"2020-09-01..2020-09-03 2020-09-10..2020-09-17"_s, u"2020-09-17"_s);
        QCOMPARE(stats.longestStreak, 8);
        QCOMPARE(stats.monthVisits, 11);
        QCOMPARE(stats.points, 41);
        QCOMPARE(stats.getAvailableCount(u"coupon"_s), 1);

        int bitsMsbFirst = 0;
        for (Day currentDay = makeDay("2020-09-01"); currentDay <= makeDay("2020-09-17");
             ++currentDay)
            bitsMsbFirst =
                bitsMsbFirst * 2 + (stats.attendance.visited.contains(currentDay) ? 1 : 0);
        QCOMPARE(bitsMsbFirst, 114943);
    }

    void verifySiteDayBoundaries_data()
    {
        QTest::addColumn<int>("startHour");
        QTest::addColumn<QStringList>("scans");
        QTest::addColumn<QString>("visited");
        QTest::newRow("clocks go back")
            << 0 << QStringList{u"2026-11-01T04:30Z"_s, u"2026-11-02T04:30Z"_s} << "11-01";
        QTest::newRow("clocks go forward")
            << 0 << QStringList{u"2026-03-08T04:30Z"_s, u"2026-03-09T04:15Z"_s} << "03-07 03-09";
        QTest::newRow("before the day starts")
            << 3 << QStringList{u"2026-12-01T01:00-05:00"_s} << "11-30";
        QTest::newRow("as the day starts")
            << 3 << QStringList{u"2026-12-01T03:00-05:00"_s} << "12-01";
    }

    void verifySiteDayBoundaries()
    {
        QFETCH(int, startHour);
        QFETCH(QStringList, scans);
        QFETCH(QString, visited);
        NewSiteConfig siteConfig = makeDefaultSiteConfig();
        siteConfig.settings.dayStart = QTime(startHour, 0);
        TestSite site(siteConfig);
        site.addMember(u"1"_s, u"Ora"_s);
        for (const QString &timestamp : std::as_const(scans)) {
            site.clock.advanceTo(makeInstant(qPrintable(timestamp)));
            site.scanCode(u"1"_s);
        }
        const MemberStats stats = site.loadView(u"1"_s).stats;
        QCOMPARE(stats.attendance.visited, makeDaySet(visited));
        QCOMPARE(stats.streak, 1);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).day,
                 makeDaySet(visited).getBounds().last);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 1);
    }

    void verifyCorrectionDoesNotDuplicateReward()
    {
        const TestSite site;
        const MemberId ora = site.addMember(u"1"_s, u"Ora"_s);
        site.addHistory(u"1"_s, u"03-03..03-09"_s);
        requireSuccess(handOverReward(site.getContext(), ora, u"coupon"_s));
        requireSuccess(voidVisits(site.getContext(), ora, makeDayRange("2026-03-09")));
        QCOMPARE(site.loadView(u"1"_s).stats.rewards.first().getAvailableCount(), -1);

        requireSuccess(addVisits(site.getContext(), ora, makeDayRange("2026-03-09")));
        const RewardBalance coupon = site.loadView(u"1"_s).stats.rewards.first();
        QCOMPARE(coupon.earnedCount, 1);
        QCOMPARE(coupon.usedCount, 1);
    }

    void verifyMakeUpJoinsTwoStreaks()
    {
        const TestSite site;
        const MemberId ora = site.addMember(u"1"_s, u"Ora"_s);
        site.addHistory(u"1"_s, u"03-01..03-03 03-05..03-07"_s);
        requireSuccess(grantReward(site.getContext(), ora, makeUpRewardId));
        requireSuccess(makeUpDay(site.getContext(), ora, makeDay("2026-03-04")));

        const MemberStats stats = site.loadView(u"1"_s, makeDay("2026-03-07")).stats;
        QCOMPARE(stats.streak, 7);
        QCOMPARE(stats.totalVisits, 6);
        QCOMPARE(stats.points, 28);
        QCOMPARE(stats.getAvailableCount(u"coupon"_s), 1);
    }

    void verifyCalendarClassifiesDays()
    {
        const Site site{makeDefaultSiteConfig().settings,
                        VersionedRules(makeRulesClosedOnSundays())};
        const History history{.visits = makeDaySet(u"03-03"_s),
                              .holds = {{{}, makeDayRange("2026-03-06..2026-03-07")}},
                              .ledger = {{.id = EntryId{1},
                                          .kind = LedgerEntry::Kind::MakeUp,
                                          .day = makeDay("2026-03-04")}}};
        QList<CalendarDay::Kind> kinds;
        for (const QList cells = buildCalendarDays(
                 makeDayRange("2026-03-02..2026-03-10"),
                 MemberStats::fromHistory(history, site, makeDay("2026-03-09")), history, site);
             const CalendarDay &cell : cells) {
            kinds.append(cell.kind);
        }
        using enum CalendarDay::Kind;
        QCOMPARE(kinds,
                 (QList{Blank, Visited, MadeUp, Missed, OnHold, OnHold, Closed, Blank, Blank}));
    }

    void verifyProgressCountsFromLastReward()
    {
        const QList<RewardProgress> next = computeNextRewards(
            computeExampleStats(u"03-01..03-09"_s, u"03-09"_s), {makeDefaultSiteConfig().settings});
        QCOMPARE(next.size(), 1); // The make-up card is affordable already.
        QCOMPARE(next.first().reward.id, u"coupon"_s);
        QCOMPARE(next.first().getRemaining(), 5);
    }
};

DAYMARK_REGISTER_TEST(RuleExamplesTest)
#include "RuleExamplesTest.moc"
