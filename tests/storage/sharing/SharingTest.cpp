#include "models/rewards/Rewards.h"
#include "models/staff/Staff.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/sites/TestKiosk.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

using enum TestKiosk::InitialState;

const QString ann = u"1"_s;
const QString sharedRewardId = u"coupon"_s;
constexpr int sharingTimeoutMs = 60'000;

/// Runs a SyncService for a kiosk, as the GUI does.
struct SyncServiceFixture
{
    explicit SyncServiceFixture(const TestKiosk &kiosk)
        : service(kiosk.dataDirectory)
    {
        QObject::connect(&service, &sync::SyncService::stateChanged, &service,
                         [this](const SyncState &newState) { state = newState; });
        service.requestSync();
    }

    SyncState state;
    sync::SyncService service;
};

} // namespace

class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyJoinCopiesCompleteSite()
    {
        const RedisServer redis;
        const TestKiosk first(redis, WithSite);
        populateSite(first, 1500, 500);
        requireSuccess(addStaff(first.getContext(), {u"Dana"_s}, u"long enough"_s));
        first.shareSite();
        TestKiosk second(redis, EmptyDirectory);
        second.joinSite();
        QCOMPARE(second.dumpData(), first.dumpData());
        QCOMPARE(second.loadView(getMemberNumber(77)).stats.points,
                 first.loadView(getMemberNumber(77)).stats.points);
        QVERIFY(authenticateStaff(second.getContext(), u"Dana"_s, u"long enough"_s));
    }

    void verifyJoinWithFutureClockLeavesScansUndated()
    {
        const RedisServer redis;
        const TestKiosk first(redis, WithSite);
        first.addMember(ann, u"Ann"_s);
        first.shareSite();
        TestKiosk second(redis, EmptyDirectory);
        second.clock.setWallClock(makeInstant("2036-01-01T00:00:00Z"));
        second.joinSite();
        QCOMPARE(second.scanCode(ann).outcome, CheckInResult::Outcome::Undated);
        second.clock.setWallClock(first.clock.getCurrentTime());
        QCOMPARE(second.scanCode(ann).outcome, CheckInResult::Outcome::AlreadyCheckedIn);
    }

    void verifyMultipleSitesShareOneServer()
    {
        const RedisServer redis;
        const TestKiosk gym(redis, WithSite);
        const TestKiosk club(redis, WithSite);
        requireSuccess(changeSettings(
            club.getContext(), [](SiteSettings &settings) { settings.name = u"Chess Club"_s; }));
        gym.addMember(ann, u"Ann"_s);
        club.addMember(ann, u"Anatoly"_s);
        gym.shareSite();
        const QStringList before = gym.dumpData();
        club.shareSite();
        requireSuccess(gym.services.sharing.runSync(Sharing::SyncMode::Full));
        QCOMPARE(gym.dumpData(), before);

        TestKiosk newKiosk(redis, EmptyDirectory);
        VERIFY_FAILS(newKiosk.services.sharing.joinSite(newKiosk.login, {}), Ambiguous,
                     u"Chess Club");
        VERIFY_FAILS(newKiosk.services.sharing.joinSite(newKiosk.login, u"Pool"_s), NotFound,
                     u"Riverside Gym");
        requireSuccess(newKiosk.services.sharing.joinSite(newKiosk.login, u"chess club"_s));
        QCOMPARE(newKiosk.dumpData(), club.dumpData());
    }

    void verifyJoinDoesNotOverwriteSite()
    {
        const RedisServer redis;
        const TestKiosk first(redis, WithSite);
        const TestKiosk other(redis, WithSite);
        first.shareSite();
        const QStringList before = other.dumpData();
        VERIFY_FAILS(other.services.sharing.joinSite(other.login, {}), Refused,
                     u"already holds a site");
        QCOMPARE(other.dumpData(), before);
    }

    void verifyFailedJoinCreatesNoSite()
    {
        const RedisServer redis;
        const TestKiosk first(redis, WithSite);
        TestKiosk second(redis, EmptyDirectory);
        VERIFY_FAILS(second.services.sharing.joinSite(second.login, {}), NotFound,
                     u"No site is shared");
        first.addMember(ann, u"Ann"_s);
        first.scanCode(ann);
        first.shareSite();

        second.proxy.setOneShotRule("day:", [] { return FaultProxy::Action::Disconnect; });
        QVERIFY(!second.services.sharing.joinSite(second.login, {}));
        redis.executeCommand({"DEL", first.makeKey("day:2026-03-09")});
        VERIFY_FAILS(second.services.sharing.joinSite(second.login, {}), Refused,
                     u"finish syncing");
        QVERIFY(second.dataDirectory.requireEmpty());
        QVERIFY(!QFile::exists(second.dataDirectory.getPath() + "/redis-password"_L1));

        first.runSync();
        second.joinSite();
        QCOMPARE(second.loadView(ann).stats.streak, 1);
    }

    void verifyUnreachableServerIsNotSaved()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, WithSite);
        QVERIFY(!kiosk.services.sharing.publishSite({redis.getUrl(findFreePort())}));
        QVERIFY(!kiosk.getStatus().isShared);
        VERIFY_FAILS(kiosk.services.sharing.runSync(Sharing::SyncMode::Incremental), Refused,
                     u"not shared");
    }

    void verifyServerMigrationLosesNoData()
    {
        RedisServer oldServer;
        const RedisServer newServer;
        const TestKiosk a(oldServer, WithSite);
        a.addMember(ann, u"Ann"_s);
        a.shareSite();
        TestKiosk b(oldServer, EmptyDirectory);
        b.joinSite();
        oldServer.killProcess();
        b.scanCode(ann);

        requireSuccess(a.services.sharing.publishSite({newServer.getUrl()}));
        requireSuccess(b.services.sharing.publishSite({newServer.getUrl()}));
        a.runSync();
        QCOMPARE(a.loadView(ann).stats.streak, 1);
    }

    void verifyPasswordChangeRequiresNoFullMerge()
    {
        const RedisServer redis;
        TestKiosk kiosk(redis, WithSite);
        kiosk.shareSite();
        redis.executeCommand({"ACL", "SETUSER", "daymark", "resetpass", ">new"});
        kiosk.addMember(ann, u"Ann Lee"_s);
        VERIFY_FAILS(kiosk.trySync(), Denied, u"password");
        kiosk.proxy.setOneShotRule("index", [] { return FaultProxy::Action::Disconnect; });
        requireSuccess(kiosk.services.sharing.publishSite({kiosk.login.url, u"new"_s}));
        QVERIFY(redis.containsText("Ann Lee"));
    }

    void verifyLeaveKeepsAllData()
    {
        const RedisServer redis;
        const TestKiosk a(redis, WithSite);
        a.addMember(ann, u"Ann"_s);
        a.shareSite();
        TestKiosk b(redis, EmptyDirectory);
        b.joinSite();
        requireSuccess(grantReward(a.getContext(), ann, sharedRewardId));
        a.runSync();
        b.scanCode(ann);

        b.proxy.setDisconnected(true);
        VERIFY_FAILS(b.services.sharing.leaveSite(Sharing::PendingChangesPolicy::Refuse), Offline,
                     u"leave anyway");
        b.proxy.setDisconnected(false);
        requireSuccess(b.services.sharing.leaveSite(Sharing::PendingChangesPolicy::Refuse));
        a.runSync();
        QCOMPARE(b.dumpData(), a.dumpData());
        QCOMPARE(a.getStatus().kiosks.size(), 1);

        b.proxy.setDisconnected(true);
        QVERIFY(!b.getStatus().isShared);
        QVERIFY(handOverReward(b.getContext(), ann, sharedRewardId));
        QVERIFY(!QFile::exists(b.dataDirectory.getPath() + "/redis-password"_L1));
    }

    void verifyOfflineLeaveAndReshareKeepsChanges()
    {
        const RedisServer redis;
        TestKiosk kiosk(redis, WithSite);
        kiosk.shareSite();
        kiosk.proxy.setDisconnected(true);
        kiosk.addMember(ann, u"Ann Lee"_s);
        requireSuccess(kiosk.services.sharing.leaveSite(Sharing::PendingChangesPolicy::KeepLocal));
        kiosk.proxy.setDisconnected(false);
        kiosk.shareSite();
        QVERIFY(redis.containsText("Ann Lee"));
    }

    void verifyOfflineSpendRequiresAdminOverride()
    {
        const RedisServer redis;
        TestKiosk kiosk(redis, WithSite);
        kiosk.addMember(ann, u"Ann"_s);
        kiosk.shareSite();
        kiosk.proxy.setDisconnected(true);
        requireSuccess(grantReward(kiosk.getContext(), ann, sharedRewardId));
        VERIFY_FAILS(handOverReward(kiosk.getContext(), ann, sharedRewardId), Offline,
                     u"needs the server");
        VERIFY_FAILS(handOverReward(kiosk.getContext(), u"2"_s, sharedRewardId), NotFound,
                     u"No member");
        QVERIFY(
            handOverReward(kiosk.getContext(), ann, sharedRewardId, SpendValidationScope::Local));
        VERIFY_FAILS(
            handOverReward(kiosk.getContext(), ann, sharedRewardId, SpendValidationScope::Local),
            Refused, u"available");
    }

    void verifyKiosksAreListedAndCanBeRetired()
    {
        const RedisServer redis;
        const TestKiosk a(redis, WithSite);
        a.addMember(ann, u"Ann"_s);
        a.shareSite();
        TestKiosk b(redis, EmptyDirectory);
        b.joinSite();
        b.clock.advanceBy(2h);
        b.scanCode(ann);
        requireSuccess(b.services.sharing.sendHeartbeat());
        a.runSync();

        QList<KioskStatus> kiosks = a.getStatus().kiosks;
        std::ranges::sort(kiosks, {}, &KioskStatus::isLocal);
        QCOMPARE(kiosks.size(), 2);
        QCOMPARE(kiosks.first().pendingCount, 1);
        QCOMPARE(kiosks.first().lastContact + kiosks.first().clockOffset, b.clock.getCurrentTime());
        VERIFY_FAILS(a.services.sharing.unregisterKiosk(kiosks.last().id), Refused,
                     u"this machine");
        requireSuccess(a.services.sharing.unregisterKiosk(kiosks.first().id));
        QCOMPARE(a.getStatus().kiosks.size(), 1);

        syncUntilConverged({&b, &a});
        QCOMPARE(a.loadView(ann).stats.streak, 1);
    }

    void verifyReconnectTrafficIsIndependentOfSiteSize()
    {
        const RedisServer redis;
        const auto measureSyncBytes = [&](int memberCount) {
            redis.flushAll();
            TestKiosk kiosk(redis, WithSite);
            populateSite(kiosk, memberCount, 100);
            kiosk.shareSite();
            kiosk.scanCode(getMemberNumber(0));
            kiosk.runSync(); // Loads the scripts into the Redis script cache.
            kiosk.scanCode(getMemberNumber(1));
            std::ignore = kiosk.proxy.takeByteCount();
            requireSuccess(kiosk.services.sharing.runSync(Sharing::SyncMode::Incremental));
            return kiosk.proxy.takeByteCount();
        };
        // The audit declares each of at most 256 record hashes, and 800 members use nearly all.
        const qint64 smallSiteBytes = measureSyncBytes(800);
        QVERIFY(measureSyncBytes(3000) < smallSiteBytes * 5 / 4);
    }

    void verifySyncServicesConvergeAfterOutage()
    {
        RedisServer redis;
        const TestKiosk a(redis, WithSite);
        TestKiosk b(redis, EmptyDirectory);
        SyncServiceFixture syncA(a);
        SyncServiceFixture syncB(b);
        a.addMember(ann, u"Ann"_s);
        a.addMember(u"2"_s, u"Ben"_s);
        a.shareSite();
        b.joinSite();
        QTRY_COMPARE_WITH_TIMEOUT(syncB.state.phase, SyncState::Phase::Online, sharingTimeoutMs);

        a.scanCode(ann);
        syncA.service.requestSync();
        QTRY_COMPARE_WITH_TIMEOUT(b.loadView(ann).stats.streak, 1, sharingTimeoutMs);

        redis.killProcess();
        QTRY_COMPARE_WITH_TIMEOUT(syncB.state.phase, SyncState::Phase::Offline, sharingTimeoutMs);
        QVERIFY(syncB.state.errorMessage.contains("127.0.0.1"_L1));
        b.scanCode(u"2"_s);
        redis.restartProcess();
        redis.flushAll();
        QTRY_COMPARE_WITH_TIMEOUT(a.loadView(u"2"_s).stats.streak, 1, sharingTimeoutMs);

        requireSuccess(b.services.sharing.leaveSite(Sharing::PendingChangesPolicy::Refuse));
        QTRY_COMPARE_WITH_TIMEOUT(syncB.state.phase, SyncState::Phase::Local, sharingTimeoutMs);
    }
};

DAYMARK_REGISTER_TEST(SharingTest)
#include "SharingTest.moc"
