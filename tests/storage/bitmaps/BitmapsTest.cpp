#include "storage/bitmaps/RedisBitmaps.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/servers/RedisCluster.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

Q_DECLARE_METATYPE(BitmapLayout)

class BitmapsTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] BitmapServerConfig makeServerConfig(const char *user, BitmapLayout layout,
                                                      bool daysFromOne = false) const
    {
        return {u"redis://%1:pw@127.0.0.1:%2"_s.arg(QLatin1StringView(user)).arg(m_redis.getPort()),
                layout, u"sign:"_s, daysFromOne};
    }

    /// Sets the bits listed in @p bits, which has the format "KEY=BIT KEY=BIT".
    void setBits(const QByteArray &bits) const
    {
        for (const QByteArrayList entries = bits.split(' '); const QByteArray &bit : entries)
            m_redis.executeCommand({"SETBIT", bit.split('=').first(), bit.split('=').last(), "1"});
    }

    static Result<ImportReport> runBitmapImport(const TestSite &site,
                                                const BitmapServerConfig &sourceConfig)
    {
        return importBitmaps(site.getContext(), RedisBitmaps(), sourceConfig,
                             {.shouldCreateMembers = true});
    }

    RedisServer m_redis;

private slots:
    void initTestCase()
    {
        // These ACLs make an import fail if it writes or uses KEYS.
        m_redis.executeCommand(
            {"ACL", "SETUSER", "reader", "on", ">pw", "~*", "+scan", "+getrange", "+ping"});
        m_redis.executeCommand(
            {"ACL", "SETUSER", "writer", "on", ">pw", "~*", "+bitfield", "+ping"});
    }

    void init() { m_redis.flushAll(); }

    void verifyEachLayoutImportsAndExports_data()
    {
        QTest::addColumn<BitmapLayout>("layout");
        QTest::addColumn<bool>("fromOne");
        QTest::addColumn<QByteArray>("bits");
        QTest::newRow("month") << BitmapLayout::Month << false
                               << "sign:7:202402=28 sign:7:202412=30 sign:3000000:202601=0"_ba;
        QTest::newRow("month from 1")
            << BitmapLayout::Month << true
            << "sign:7:202402=29 sign:7:202412=31 sign:3000000:202601=1"_ba;
        QTest::newRow("year") << BitmapLayout::Year << false
                              << "sign:7:2024=59 sign:7:2024=365 sign:3000000:2026=0"_ba;
        QTest::newRow("year from 1") << BitmapLayout::Year << true
                                     << "sign:7:2024=60 sign:7:2024=366 sign:3000000:2026=1"_ba;
        QTest::newRow("day") << BitmapLayout::Day << false
                             << "sign:20240229=7 sign:20241231=7 sign:20260101=3000000"_ba;
    }

    void verifyEachLayoutImportsAndExports()
    {
        QFETCH(BitmapLayout, layout);
        QFETCH(bool, fromOne);
        QFETCH(QByteArray, bits);
        const TestSite site;
        setBits(bits);
        QCOMPARE(formatImportCounts(requireSuccess(
                     runBitmapImport(site, makeServerConfig("reader", layout, fromOne)))),
                 u"3 0 0"_s);
        QCOMPARE(formatVisitsByMember(site), u"3000000 01-01; 7 2024-02-29 2024-12-31"_s);

        m_redis.flushAll();
        const BitmapServerConfig targetConfig = makeServerConfig("writer", layout, fromOne);
        QCOMPARE(requireSuccess(exportBitmaps(site.getContext(), RedisBitmaps(), targetConfig))
                     .addedCount,
                 3);
        QCOMPARE(requireSuccess(exportBitmaps(site.getContext(), RedisBitmaps(), targetConfig))
                     .unchangedCount,
                 3);
        for (const QByteArrayList entries = bits.split(' '); const QByteArray &bit : entries)
            QCOMPARE(
                m_redis.executeCommand({"GETBIT", bit.split('=').first(), bit.split('=').last()})
                    .integer,
                1);
    }

    void verifyMalformedKeysAreReported()
    {
        const TestSite site;
        setBits("s*:a:b:202602=0 s*:a:b:202602=30 s*:7:202613=0 s*:7:202604=0 sx:7:202601=0");
        m_redis.executeCommand({"HSET", "s*:8:202601", "a", "b"});
        BitmapServerConfig sourceConfig = makeServerConfig("reader", BitmapLayout::Month);
        sourceConfig.prefix = u"s*:"_s;
        QCOMPARE(requireSuccess(runBitmapImport(site, sourceConfig)).skippedCount, 4);
        QCOMPARE(formatVisitsByMember(site), u"a:b 02-01"_s);
    }

    void verifySettingsInconsistentWithDataAreRejected()
    {
        const TestSite site;
        VERIFY_FAILS(runBitmapImport(site, makeServerConfig("reader", BitmapLayout::Month)),
                     NotFound, u"sign:USER:yyyyMM");
        setBits("sign:7:202601=31 sign:7:202601=4");
        VERIFY_FAILS(runBitmapImport(site, makeServerConfig("reader", BitmapLayout::Year)),
                     NotFound, u"sign:7:202601");
        VERIFY_FAILS(runBitmapImport(site, makeServerConfig("reader", BitmapLayout::Month)),
                     Ambiguous, u"from 1");
        m_redis.flushAll();
        setBits("sign:7:202601=0");
        VERIFY_FAILS(runBitmapImport(site, makeServerConfig("reader", BitmapLayout::Month, true)),
                     Ambiguous, u"from 0");
        QVERIFY(!runBitmapImport(site, makeServerConfig("writer", BitmapLayout::Month)));
        QCOMPARE(formatVisitsByMember(site), QString());
    }

    void verifyImportReadsMultipleScanPages()
    {
        const TestSite site;
        m_redis.executeCommand(
            {"EVAL",
             "for i = 1, 2500 do redis.call('SETBIT', 'sign:' .. i % 50 .. ':' .. "
             "1970 + math.floor((i - 1) / 50), 0, 1) end",
             "0"});
        QCOMPARE(
            requireSuccess(runBitmapImport(site, makeServerConfig("reader", BitmapLayout::Year)))
                .addedCount,
            2500);
    }

    void verifyAllClusterNodesAreRead()
    {
        RedisCluster cluster;
        const auto applyAclRule = [&](const QByteArray &rule) {
            for (const QList masters = cluster.listMasters(); const RedisServer *master : masters)
                master->executeCommand({"ACL", "SETUSER", "old", "on", ">pw", "~*", rule});
        };
        applyAclRule("+@all");
        const BitmapServerConfig clusterConfig{
            u"redis://old:pw@127.0.0.1:%1"_s.arg(cluster.getPort()), BitmapLayout::Day};
        const TestSite source;
        source.addMember(u"7"_s, u"7"_s);
        source.addHistory(u"7"_s, u"02-01..02-28"_s);
        QCOMPARE(requireSuccess(exportBitmaps(source.getContext(), RedisBitmaps(), clusterConfig))
                     .addedCount,
                 28);
        const TestSite site;
        requireSuccess(runBitmapImport(site, clusterConfig));
        QCOMPARE(formatVisitsByMember(site), formatVisitsByMember(source));

        // The old node answers ASK for a key that has moved while its slot is migrating.
        cluster.beginSlotMigration("sign:20260201", 100);
        QCOMPARE(requireSuccess(exportBitmaps(source.getContext(), RedisBitmaps(), clusterConfig))
                     .unchangedCount,
                 28);
        const TestSite migratingSite;
        requireSuccess(runBitmapImport(migratingSite, clusterConfig));
        QCOMPARE(formatVisitsByMember(migratingSite), formatVisitsByMember(source));
        cluster.finishSlotMigration();

        // The import must fail instead of reading the keys of only one node.
        applyAclRule("-cluster");
        QVERIFY(!runBitmapImport(site, clusterConfig));
    }

    void verifyDayLayoutExportsOnlyRoundTripNumbers()
    {
        const TestSite site;
        requireSuccess(importLogText(site,
                                     "ID,Date\n12,2026-03-02\n0012,2026-03-03\nA1,2026-03-03\n",
                                     {.shouldCreateMembers = true}));
        setBits("sign:20260302=5");
        const BitmapServerConfig targetConfig = makeServerConfig("writer", BitmapLayout::Day);
        QCOMPARE(requireSuccess(exportBitmaps(site.getContext(), RedisBitmaps(), targetConfig))
                     .skippedNumbers.size(),
                 2);
        QCOMPARE(m_redis.listKeys(), {"sign:20260302"});
        QCOMPARE(m_redis.executeCommand({"BITCOUNT", "sign:20260302"}).integer, 2);

        site.addMember(u"4000000000"_s, u"Di"_s);
        site.addHistory(u"4000000000"_s, u"03-02..03-05"_s);
        VERIFY_FAILS(exportBitmaps(site.getContext(), RedisBitmaps(), targetConfig), Refused,
                     u"memory");
    }
};

DAYMARK_REGISTER_TEST(BitmapsTest)
#include "BitmapsTest.moc"
