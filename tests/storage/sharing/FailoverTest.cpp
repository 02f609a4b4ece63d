#include "models/members/Identity.h"
#include "models/rewards/Rewards.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/servers/RedisCluster.h"
#include "tests/support/servers/RedisSentinels.h"
#include "tests/support/sites/TestKiosk.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int failoverMemberCount = 120;
constexpr int failoverTimeoutMs = 120'000;

/// A site shared by two kiosks.
struct FailoverFixture
{
    FailoverFixture(const RedisDeployment &redis, std::optional<int> partitions)
        : a(redis, TestKiosk::InitialState::WithSite)
        , b(redis, TestKiosk::InitialState::EmptyDirectory)
    {
        redis.flushAll();
        for (int number = 0; number < failoverMemberCount; ++number)
            ids.append(a.addMember(QString::number(number), u"Member %1"_s.arg(number)));
        a.login = b.login = {redis.getUrl()};
        a.login.partitionCount = partitions;
        a.shareSite();
        b.joinSite();
    }

    [[nodiscard]] Day getToday() const { return a.loadView(u"0"_s).stats.attendance.today; }

    TestKiosk a;
    TestKiosk b;
    QList<MemberId> ids;
};

int countVisitorsOnDay(const TestKiosk &kiosk, Day day)
{
    return requireSuccess(kiosk.store->runRead(
        [&](Reader &reader) -> Result<int> { return reader.countVisitors(day); }));
}

/// Kills the master while both kiosks scan. Only SyncService synchronizes them.
void killMasterUnderLoad(ReplicatedRedisDeployment &deployment, FailoverFixture &site)
{
    sync::SyncService serviceA(site.a.dataDirectory);
    sync::SyncService serviceB(site.b.dataDirectory);
    const auto scanMembers = [&](int first, int end) {
        for (int number = first; number < end; ++number) {
            (number % 2 == 0 ? site.a : site.b).scanCode(QString::number(number));
            serviceA.requestSync();
            serviceB.requestSync();
        }
    };
    scanMembers(0, 40);
    RedisServer &master = deployment.findMasterForKey(site.a.makeKey("meta"));
    deployment.suspendReplica(master);
    scanMembers(40, 80);
    // These scans are acknowledged, read back and removed from the outbox, and the failover will
    // lose them.
    QTRY_COMPARE_WITH_TIMEOUT(site.a.getStatus().pendingCount + site.b.getStatus().pendingCount, 0,
                              failoverTimeoutMs);
    deployment.killMaster(master);
    scanMembers(80, failoverMemberCount);

    QTRY_COMPARE_WITH_TIMEOUT(countVisitorsOnDay(site.a, site.getToday()), failoverMemberCount,
                              failoverTimeoutMs);
    QTRY_COMPARE_WITH_TIMEOUT(countVisitorsOnDay(site.b, site.getToday()), failoverMemberCount,
                              failoverTimeoutMs);
    const auto isInRedis = [&](MemberId id) {
        return isInBitmap(deployment, site.a, id, site.getToday());
    };
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(site.ids, isInRedis), failoverTimeoutMs);
}

} // namespace

class FailoverTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<RedisSentinels> m_sentinels;
    std::unique_ptr<RedisCluster> m_cluster;

private slots:
    void initTestCase()
    {
        m_sentinels = std::make_unique<RedisSentinels>();
        m_cluster = std::make_unique<RedisCluster>();
    }

    void verifyAddressesAreParsed_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("kept");
        QTest::newRow("the sentinels' port")
            << u"redis+sentinel://a"_s << u"redis+sentinel://a:26379"_s;
        QTest::newRow("all parts") << u"rediss+sentinel://u:p%40@a:1,[::1]:2,c/my%20gym/3"_s
                                   << u"rediss+sentinel://u@a:1,[::1]:2,c:26379/my%20gym/3"_s;
        QTest::newRow("a cluster's nodes") << u"redis://a,b:7"_s << u"redis://a:6379,b:7"_s;
    }
    void verifyAddressesAreParsed()
    {
        QFETCH(QString, given);
        QFETCH(QString, kept);
        QCOMPARE(requireSuccess(redis::Address::parseUrl(given)).toUrl(), kept);
        QCOMPARE(requireSuccess(redis::Address::parseUrl(kept)).toUrl(), kept);
    }

    void verifyAddressErrorsAreReported()
    {
        const TestSite site;
        const Sharing &sharing = site.services.sharing;
        const QString url = m_sentinels->getUrl();
        requireSuccess(sharing.testConnection({url.chopped(4)}));
        VERIFY_FAILS(sharing.testConnection({url + "nasium"_L1}), Offline, u"watches: gym");
        VERIFY_FAILS(sharing.testConnection({m_sentinels->getUrl(findFreePort())}), Offline,
                     u"Nothing listens");
        VERIFY_FAILS(sharing.testConnection({url, u"wrong"_s}), Denied, u"password");
        VERIFY_FAILS(sharing.testConnection({m_sentinels->getUrl(m_cluster->getPort())}), Offline,
                     u"not a sentinel");
        VERIFY_FAILS(sharing.testConnection({m_cluster->getUrl() + "/1"_L1}), Offline,
                     u"no database but 0");
        VERIFY_FAILS(sharing.publishSite({.url = url, .partitionCount = 65}), Invalid, u"1 to 64");
        QVERIFY(!requireSuccess(sharing.getStatus()).isShared);
    }

    void verifySentinelFailoverToLaggingReplica()
    {
        FailoverFixture site(*m_sentinels, {});
        QCOMPARE(site.b.getStatus().partitionCount, 1);
        killMasterUnderLoad(*m_sentinels, site);
        m_sentinels->recoverServers();
    }

    void verifyDiscoveredSentinelsAreQueried()
    {
        const FailoverFixture site(*m_sentinels, {});
        m_sentinels->killFirstSentinel();
        site.a.scanCode(u"1"_s);
        syncUntilConverged({&site.a, &site.b});
        QCOMPARE(countVisitorsOnDay(site.b, site.getToday()), 1);
    }

    void verifyMembersAreDistributedAcrossCluster()
    {
        const FailoverFixture site(*m_cluster, 32);
        QCOMPARE(site.b.getStatus().partitionCount, 32);
        for (const QList masters = m_cluster->listMasters(); const RedisServer *master : masters)
            QVERIFY(master->containsText("Member "));
        requireSuccess(grantReward(site.a.getContext(), site.ids.at(1), u"coupon"_s));
        requireSuccess(mergeMembers(site.a.getContext(), site.ids.at(2), site.ids.at(1)));
        requireSuccess(eraseMember(site.b.getContext(), site.ids.at(77)));
        syncUntilConverged({&site.a, &site.b});
        requireSuccess(handOverReward(site.a.getContext(), site.ids.at(2), u"coupon"_s));
        QVERIFY(!handOverReward(site.b.getContext(), site.ids.at(1), u"coupon"_s));
        syncUntilConverged({&site.a, &site.b});
        QCOMPARE(site.a.dumpData(), site.b.dumpData());
        QVERIFY(!m_cluster->containsText("Member 77"));
    }

    void verifyPartitionCountMustMatchServer()
    {
        FailoverFixture site(*m_cluster, {});
        QCOMPARE(site.a.getStatus().partitionCount, 16);
        site.a.login.partitionCount = 4;
        VERIFY_FAILS(site.a.services.sharing.publishSite(site.a.login), Refused, u"16");

        m_cluster->flushAll();
        site.a.shareSite();
        site.b.scanCode(u"1"_s);
        VERIFY_FAILS(site.b.trySync(), Offline, u"another number of partitions");
        site.b.shareSite();
        syncUntilConverged({&site.a, &site.b});
        QCOMPARE(site.b.getStatus().partitionCount, 4);
        QCOMPARE(countVisitorsOnDay(site.a, site.getToday()), 1);
    }

    void verifySyncWaitsForSlotMigration_data()
    {
        QTest::addColumn<int>("keysMoved");
        QTest::newRow("just begun") << 1;
        QTest::newRow("half way") << 20;
        QTest::newRow("all moved, but not handed over") << 1000;
    }
    void verifySyncWaitsForSlotMigration()
    {
        QFETCH(int, keysMoved);
        const FailoverFixture site(*m_cluster, 2);
        m_cluster->beginSlotMigration(site.a.makeKey("meta"), keysMoved);
        for (int number = 0; number < failoverMemberCount; ++number)
            site.a.scanCode(QString::number(number));
        VERIFY_FAILS(site.a.trySync(), Offline, u"moving");
        // This single-key command follows the ASK redirection.
        requireSuccess(site.b.services.sharing.sendHeartbeat());

        Result<> syncResult = makeFailure(Error{});
        const std::unique_ptr<QThread> syncThread(QThread::create(
            [&] { syncResult = site.a.services.sharing.runSync(Sharing::SyncMode::Incremental); }));
        syncThread->start();
        QTest::qSleep(200);
        m_cluster->finishSlotMigration();
        syncThread->wait();
        requireSuccess(syncResult);
        site.b.runSync();
        QCOMPARE(countVisitorsOnDay(site.b, site.getToday()), failoverMemberCount);
        QVERIFY(!site.a.getStatus().hasDataWarnings && !site.b.getStatus().hasDataWarnings);
    }

    void verifySyncContinuesAfterClusterNodeFailure()
    {
        FailoverFixture site(*m_cluster, 6);
        // The URL lists only the node that will be killed.
        site.a.login = site.b.login = {
            m_cluster->getUrl(m_cluster->findMasterForKey(site.a.makeKey("meta")).getPort())};
        site.a.shareSite();
        site.b.shareSite();
        killMasterUnderLoad(*m_cluster, site);
        requireSuccess(site.a.services.sharing.runSync(Sharing::SyncMode::Incremental));
        m_cluster->recoverServers();
    }
};

DAYMARK_REGISTER_TEST(FailoverTest)
#include "FailoverTest.moc"
