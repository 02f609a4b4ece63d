#include "models/members/Identity.h"
#include "models/rewards/Rewards.h"
#include "models/sharing/Conflicts.h"
#include "tests/support/sites/KioskPair.h"

#include <QTest>

using namespace daymark;
using namespace daymark::test;
using namespace daymark::test::pair;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// A spend coincides with a fault or with another kiosk's change. Each sequence is a counterexample
/// to a simpler design; docs/development/sync.md gives the rule that handles it.
class SpendSequencesTest : public QObject
{
    Q_OBJECT

    RedisServer m_redis;

private slots:
    void verifyStaleKioskCannotSpendAsMergedMember()
    {
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.a.getContext(), y, coupon));
        QVERIFY(site.syncAndCompareKiosks());
        // A spends after B has synced and validated its own spend.
        site.b.proxy.setOneShotRule("handOver", [&] {
            const auto store = requireSuccess(site.a.dataDirectory.openStore());
            requireSuccess(mergeMembers({*store, site.a.clock, {}, Role::Admin}, x, y));
            requireSuccess(handOverReward({*store, site.a.clock, {}, Role::Admin}, x, coupon));
            return Action::Forward;
        });
        VERIFY_FAILS(handOverReward(site.b.getContext(), y, coupon), Refused,
                     u"no “Coupon” available");
        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(countUsedCoupons(site.b, y), 1);
    }

    void verifySpendSucceedsUnderCheckInLoad()
    {
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.b.getContext(), x, coupon));
        site.b.proxy.setRule([&](const redis::Command &) {
            const auto store = requireSuccess(site.a.dataDirectory.openStore());
            requireSuccess(checkInMember({*store, site.a.clock, {}, Role::Admin}, {x}));
            requireSuccess(grantReward({*store, site.a.clock, {}, Role::Admin}, y, coupon));
            site.a.runSync();
            return Action::Forward;
        });
        QVERIFY(handOverReward(site.b.getContext(), x, coupon));
    }

    void verifySpendWithLostReplyIsReversed_data()
    {
        QTest::addColumn<Action>("fate");
        QTest::newRow("it landed") << Action::DropReply;
        QTest::newRow("it never arrived") << Action::Disconnect;
        QTest::newRow("it lands after its reversal") << Action::Postpone;
    }

    void verifySpendWithLostReplyIsReversed()
    {
        QFETCH(Action, fate);
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.a.getContext(), x, coupon));
        site.a.proxy.setOneShotRule("handOver", [fate] { return fate; });
        VERIFY_FAILS(handOverReward(site.a.getContext(), x, coupon), Offline, u"Nothing was spent");
        site.a.runSync();
        site.a.proxy.deliverPostponed();

        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(countUsedCoupons(site.b, x), 0);
        QVERIFY(handOverReward(site.b.getContext(), x, coupon));
    }

    void verifyPendingSpendBlocksOtherProcesses()
    {
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.a.getContext(), x, coupon));
        Result<> concurrentSync;
        site.a.proxy.setOneShotRule("handOver", [&] {
            concurrentSync = site.a.trySync({.lockTimeout = 0ms});
            return Action::Forward;
        });
        QVERIFY(handOverReward(site.a.getContext(), x, coupon));
        VERIFY_FAILS(concurrentSync, Locked, u"busy");
        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(countUsedCoupons(site.b, x), 1);
    }

    void verifySpendIsReversedAfterCrash()
    {
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.a.getContext(), x, coupon));
        // A copy of the files while the spend is in flight is the state that a crash would leave.
        const QString crashed = site.a.directory.filePath(u"crashed"_s);
        site.a.proxy.setOneShotRule("handOver", [&] {
            copyFiles(site.a.dataDirectory.getPath(), crashed);
            return Action::DropReply;
        });
        QVERIFY(!handOverReward(site.a.getContext(), x, coupon));
        site.b.runSync();
        QCOMPARE(countUsedCoupons(site.b, x), 1);

        site.a.store.reset();
        copyFiles(crashed, site.a.dataDirectory.getPath());
        site.a.reopenStore();
        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(countUsedCoupons(site.b, x), 0);
    }

    void verifyDoubleSpendAfterRollbackIsReported()
    {
        KioskPair site(m_redis);
        requireSuccess(grantReward(site.a.getContext(), x, coupon));
        QVERIFY(site.syncAndCompareKiosks());
        const auto before = m_redis.takeSnapshot();
        requireSuccess(handOverReward(site.a.getContext(), x, coupon));
        site.a.runSync();
        m_redis.restoreSnapshot(before);
        requireSuccess(handOverReward(site.b.getContext(), x, coupon));

        QVERIFY(site.syncAndCompareKiosks());
        for (const TestKiosk *kiosk : {&site.a, &site.b}) {
            QCOMPARE(countUsedCoupons(*kiosk, x), 2);
            const auto found = requireSuccess(loadConflicts(kiosk->getContext())).doubleSpends;
            QCOMPARE(found.size(), 1);
            QCOMPARE(found.first().rewards, QStringList{u"Coupon"_s});
        }
        requireSuccess(grantReward(site.a.getContext(), x, coupon));
        QVERIFY(requireSuccess(loadConflicts(site.a.getContext())).doubleSpends.isEmpty());
    }
};

DAYMARK_REGISTER_TEST(SpendSequencesTest)
#include "SpendSequencesTest.moc"
