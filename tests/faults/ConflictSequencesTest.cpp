#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/sharing/Conflicts.h"
#include "tests/support/sites/KioskPair.h"

#include <QTest>

using namespace daymark;
using namespace daymark::test;
using namespace daymark::test::pair;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Disconnected kiosks change the same member. Each sequence is a counterexample to a simpler
/// design; docs/development/sync.md gives the rule that handles it.
class ConflictSequencesTest : public QObject
{
    Q_OBJECT

    RedisServer m_redis;

private slots:
    void verifyScanAfterVoidCounts_data()
    {
        QTest::addColumn<bool>("scanIsLater");
        QTest::addColumn<bool>("scanArrivesFirst");
        QTest::newRow("later, sent first") << true << true;
        QTest::newRow("later, sent last") << true << false;
        QTest::newRow("earlier, sent first") << false << true;
        QTest::newRow("earlier, sent last") << false << false;
    }

    void verifyScanAfterVoidCounts()
    {
        QFETCH(bool, scanIsLater);
        QFETCH(bool, scanArrivesFirst);
        KioskPair site(m_redis);
        site.a.scanCode(x);
        site.a.clock.advanceBy(2h);
        requireSuccess(voidVisits(site.a.getContext(), x, {today, today}));
        site.b.clock.advanceBy(scanIsLater ? 3h : 1h);
        site.b.scanCode(x);
        (scanArrivesFirst ? site.b : site.a).runSync();

        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(hasVisit(site.a, x), scanIsLater);
        QCOMPARE(isInBitmap(m_redis, site.a, site.xId, today), scanIsLater);
    }

    void verifyVoidOverridesKnownScanFromFastClock()
    {
        KioskPair site(m_redis);
        site.b.clock.advanceBy(1h);
        site.b.scanCode(x);
        QVERIFY(site.syncAndCompareKiosks());
        requireSuccess(voidVisits(site.a.getContext(), x, {today, today}));
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(!hasVisit(site.b, x));
    }

    void verifyDuplicateNumberIsReportedAsConflict()
    {
        KioskPair site(m_redis);
        site.a.addMember(u"7"_s, u"Maria Lopez"_s);
        const MemberId second = site.b.addMember(u"8"_s, u"Tom Baker"_s, {u"7"_s});
        QVERIFY(site.syncAndCompareKiosks());

        const CheckInResult ambiguousScan = site.a.scanCode(u"7"_s);
        QCOMPARE(ambiguousScan.outcome, CheckInResult::Outcome::Ambiguous);
        QCOMPARE(ambiguousScan.candidates.size(), 2);
        QCOMPARE(requireSuccess(loadConflicts(site.b.getContext())).duplicateCodes.value(0).code,
                 u"7"_s);

        requireSuccess(editMember(site.b.getContext(), second, {.badges = {u"7"_s}}, {}));
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(requireSuccess(loadConflicts(site.a.getContext())).duplicateCodes.isEmpty());
        QCOMPARE(site.a.scanCode(u"7"_s).view->member.profile.name, u"Maria Lopez"_s);
    }

    void verifyMergeKeepsConcurrentScan()
    {
        KioskPair site(m_redis);
        requireSuccess(mergeMembers(site.a.getContext(), x, y));
        site.b.scanCode(y);
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.a, x));
        QCOMPARE(requireSuccess(loadToday(site.a.getContext())).visitorCount, 1);

        site.advanceClocks(1h);
        requireSuccess(voidVisits(site.a.getContext(), x, {today, today}));
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(!hasVisit(site.b, y));
        QVERIFY(!isInBitmap(m_redis, site.a, site.yId, today));
    }

    void verifyOppositeMergesConverge()
    {
        KioskPair site(m_redis);
        site.a.scanCode(x);
        site.b.scanCode(y);
        requireSuccess(mergeMembers(site.a.getContext(), x, y));
        requireSuccess(mergeMembers(site.b.getContext(), y, x));
        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(site.a.loadView(x).member.id, site.b.loadView(y).member.id);
        QCOMPARE(requireSuccess(listMembers(site.a.getContext(), {})).size(), 1);
        QCOMPARE(site.b.loadView(x).stats.points, 1);
    }

    void verifyErasedMemberStaysErased_data()
    {
        QTest::addColumn<bool>("emptied");
        QTest::newRow("Redis remembers") << false;
        QTest::newRow("the old kiosk refills an empty Redis first") << true;
    }

    void verifyErasedMemberStaysErased()
    {
        QFETCH(bool, emptied);
        KioskPair site(m_redis);
        site.a.scanCode(x);
        requireSuccess(eraseMember(site.a.getContext(), x));
        site.a.runSync();
        QVERIFY(!m_redis.containsText("Xenia"));

        site.b.clock.advanceBy(1h);
        requireSuccess(editMember(site.b.getContext(), x, {},
                                  {.name = u"Xenia Renamed"_s, .badges = {u"XB-1"_s}}));
        requireSuccess(mergeMembers(site.b.getContext(), x, y));
        if (emptied)
            m_redis.flushAll();
        site.b.runSync();

        QVERIFY(site.syncAndCompareKiosks());
        for (const char *detail : {"Xenia", "XB-1", "Yusuf"}) {
            QVERIFY2(!m_redis.containsText(detail), detail);
            QVERIFY2(site.b.dumpData().filter(QLatin1StringView(detail)).isEmpty(), detail);
        }
        QCOMPARE(site.b.scanCode(u"XB-1"_s).outcome, CheckInResult::Outcome::Unknown);
        QCOMPARE(requireSuccess(loadToday(site.b.getContext())).visitorCount, 1);
        QVERIFY(isInBitmap(m_redis, site.a, site.xId, today));
    }

    void verifyErasureDoesNotCrossUndoneMerge()
    {
        KioskPair site(m_redis);
        requireSuccess(mergeMembers(site.a.getContext(), x, y));
        QVERIFY(site.syncAndCompareKiosks());
        const auto stillMerged = m_redis.takeSnapshot();
        requireSuccess(unmergeMember(site.a.getContext(), site.yId));
        site.a.runSync();
        m_redis.restoreSnapshot(stillMerged);
        requireSuccess(eraseMember(site.a.getContext(), x));
        // The batch is sent, but no refill follows.
        site.a.proxy.setOneShotRule("feed", [] { return Action::Disconnect; });
        QVERIFY(!site.a.trySync());
        site.b.runSync();

        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(site.b.loadView(y).member.profile.name, u"Yusuf Demir"_s);
    }

    void verifyOfflineScansOnTwoKiosksCountOnce()
    {
        KioskPair site(m_redis);
        site.a.addHistory(x, u"03-03..03-08"_s);
        QVERIFY(site.syncAndCompareKiosks());
        for (TestKiosk *kiosk : {&site.a, &site.b}) {
            QCOMPARE(kiosk->scanCode(x).view->stats.streak, 7);
            kiosk->reopenStore();
        }
        site.advanceClocks(24h);
        QVERIFY(site.syncAndCompareKiosks());
        const MemberView view = site.b.loadView(x);
        QCOMPARE(view.member.history.visits, makeDaySet(u"03-03..03-09"_s));
        QCOMPARE(view.stats.points, 28);
        QCOMPARE(view.stats.getAvailableCount(coupon), 1);
    }
};

DAYMARK_REGISTER_TEST(ConflictSequencesTest)
#include "ConflictSequencesTest.moc"
