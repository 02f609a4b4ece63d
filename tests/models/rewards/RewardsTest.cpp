#include "models/rewards/Rewards.h"

#include "models/members/Absences.h"
#include "models/members/Visits.h"
#include "tests/support/sites/TestSite.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// A site with one member.
struct RewardsFixture : TestSite
{
    explicit RewardsFixture(const QString &visited,
                            const NewSiteConfig &site = makeDefaultSiteConfig())
        : TestSite(site)
        , ora(addMember(u"1"_s, u"Ora"_s))
    {
        addHistory(u"1"_s, visited);
    }

    [[nodiscard]] MemberStats getStats() const { return loadView(u"1"_s).stats; }

    MemberId ora;
};

} // namespace

class RewardsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyPurchaseRequiresEnoughPoints()
    {
        const RewardsFixture fixture(u"03-03..03-09"_s);
        VERIFY_FAILS(buyReward(fixture.getContext(), fixture.ora, makeUpRewardId), Refused,
                     u"costs 30 points, and Ora has 28");
        VERIFY_FAILS(buyReward(fixture.getContext(), fixture.ora, u"coupon"_s), Refused,
                     u"not for sale");
        VERIFY_FAILS(buyReward(fixture.getContext(), fixture.ora, u"hat"_s), NotFound,
                     u"coupon, makeup");
        VERIFY_FAILS(buyReward(fixture.getContext(), u"9"_s, makeUpRewardId), NotFound, u"“9”");
        QVERIFY(fixture.loadView(u"1"_s).member.history.ledger.isEmpty());

        requireSuccess(adjustPoints(fixture.getContext(), fixture.ora, 2, u"Birthday"_s));
        requireSuccess(buyReward(fixture.getContext(), fixture.ora, makeUpRewardId));
        QCOMPARE(fixture.getStats().points, 0);
        QCOMPARE(fixture.getStats().getAvailableCount(makeUpRewardId), 1);
    }

    void verifyRewardIsHandedOverOnce()
    {
        const RewardsFixture fixture(u"03-03..03-09"_s);
        const MemberView after =
            requireSuccess(handOverReward(fixture.getContext(), fixture.ora, u"coupon"_s));
        QCOMPARE(after.member.history.ledger.first().actor, u"test"_s);
        for (const SpendValidationScope scope :
             {SpendValidationScope::Site, SpendValidationScope::Local})
            VERIFY_FAILS(handOverReward(fixture.getContext(), fixture.ora, u"coupon"_s, scope),
                         Refused, u"no “Coupon”");
        VERIFY_FAILS(handOverReward(fixture.getContext(), fixture.ora, u"hat"_s), NotFound, u"hat");
        VERIFY_FAILS(grantReward(fixture.getContext(), fixture.ora, u"hat"_s), NotFound, u"hat");
    }

    void verifyClockRollbackDoesNotUndoSpend()
    {
        RewardsFixture fixture(u"03-01..03-07"_s);
        requireSuccess(handOverReward(fixture.getContext(), fixture.ora, u"coupon"_s));
        fixture.clock.simulateReboot(fixture.clock.getCurrentTime() - 12h);
        VERIFY_FAILS(handOverReward(fixture.getContext(), fixture.ora, u"coupon"_s), Refused,
                     u"Coupon");
    }

    void verifyInvalidMakeUpIsRefused_data()
    {
        QTest::addColumn<Day>("missed");
        QTest::addColumn<QString>("because");
        QTest::newRow("tomorrow") << makeDay("2026-03-10") << "not over yet";
        QTest::newRow("today") << makeDay("2026-03-09") << "not over yet";
        QTest::newRow("visited") << makeDay("2026-03-08") << "was visited";
        QTest::newRow("closed") << makeDay("2026-03-07") << "closed or on hold";
        QTest::newRow("on hold") << makeDay("2026-03-06") << "closed or on hold";
        QTest::newRow("no card left") << makeDay("2026-03-05") << "no “Make-up card”";
        QTest::newRow("made up") << makeDay("2026-03-02") << "made up already";
        QTest::newRow("eight days ago") << makeDay("2026-03-01") << "reach back 7 days";
        QTest::newRow("before the first visit") << makeDay("2026-02-19") << "first visit";
    }

    void verifyInvalidMakeUpIsRefused()
    {
        QFETCH(Day, missed);
        QFETCH(QString, because);
        const RewardsFixture fixture(u"02-20 03-08"_s);
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-03-07")));
        requireSuccess(addHold(fixture.getContext(), fixture.ora, makeDayRange("2026-03-06")));
        requireSuccess(grantReward(fixture.getContext(), fixture.ora, makeUpRewardId));
        requireSuccess(makeUpDay(fixture.getContext(), fixture.ora, makeDay("2026-03-02")));
        VERIFY_FAILS(makeUpDay(fixture.getContext(), fixture.ora, missed), Refused, because);
    }

    void verifyMakeUpIsRefundedByVisitButNotByClosure()
    {
        const RewardsFixture fixture(u"03-07 03-09"_s);
        requireSuccess(grantReward(fixture.getContext(), fixture.ora, makeUpRewardId));
        requireSuccess(makeUpDay(fixture.getContext(), fixture.ora, makeDay("2026-03-08")));
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-03-08")));
        QCOMPARE(fixture.getStats().streak, 3);
        QCOMPARE(fixture.getStats().getAvailableCount(makeUpRewardId), 0);

        requireSuccess(addVisits(fixture.getContext(), fixture.ora, makeDayRange("2026-03-08")));
        QCOMPARE(fixture.getStats().totalVisits, 3);
        QCOMPARE(fixture.getStats().getAvailableCount(makeUpRewardId), 1);
    }

    void verifyEntryIsReversedOnceAndRequiresReason()
    {
        const RewardsFixture fixture(u""_s);
        VERIFY_FAILS(adjustPoints(fixture.getContext(), fixture.ora, 0, u"Why"_s), Invalid,
                     u"zero");
        VERIFY_FAILS(adjustPoints(fixture.getContext(), fixture.ora, 5, u" "_s), Invalid,
                     u"reason");
        const EntryId entry =
            requireSuccess(adjustPoints(fixture.getContext(), fixture.ora, -5, u"Why"_s))
                .member.history.ledger.first()
                .id;
        QCOMPARE(fixture.getStats().points, -5);

        VERIFY_FAILS(reverseEntry(fixture.getContext(), fixture.ora, entry, {}), Invalid,
                     u"reason");
        requireSuccess(reverseEntry(fixture.getContext(), fixture.ora, entry, u"Mistake"_s));
        QCOMPARE(fixture.getStats().points, 0);
        VERIFY_FAILS(reverseEntry(fixture.getContext(), fixture.ora, entry, u"Again"_s), NotFound,
                     u"reversed already");
    }

    void verifyVisitsBeforeSetupEarnNothing()
    {
        NewSiteConfig site = makeDefaultSiteConfig();
        site.rewardsFrom.reset();
        const RewardsFixture fixture(u"02-01..03-09"_s, site);
        QCOMPARE(fixture.getStats().streak, 37);
        QCOMPARE(fixture.getStats().points, 7);
        QVERIFY(fixture.getStats().awards.isEmpty());
    }

    void verifyNewRulesDoNotAffectEarlierDays()
    {
        const RewardsFixture fixture(u"03-02..03-09"_s);
        Rules rules = Rules::fromPreset();
        rules.pointsLadder = {100};
        rules.rewards.clear();
        QCOMPARE(requireSuccess(setRules(fixture.getContext(), rules)).changes.size(), 3);
        QCOMPARE(fixture.getStats().points, 128);
        QVERIFY(handOverReward(fixture.getContext(), fixture.ora, u"coupon"_s));
        QVERIFY(requireSuccess(setRules(fixture.getContext(), rules)).changes.isEmpty());

        rules.pointsLadder = {0};
        QCOMPARE(requireSuccess(setRules(fixture.getContext(), rules, makeDay("2026-03-04"))).days,
                 makeDayRange("2026-03-04..2026-03-08"));
        QCOMPARE(fixture.getStats().points, 103);

        rules.weeklyGoal = 9;
        VERIFY_FAILS(setRules(fixture.getContext(), rules), Invalid, u"weeklyGoal");
        QCOMPARE(requireSuccess(loadSite(fixture.getContext())).rules.getVersions().size(), 3);
    }
};

DAYMARK_REGISTER_TEST(RewardsTest)
#include "RewardsTest.moc"
