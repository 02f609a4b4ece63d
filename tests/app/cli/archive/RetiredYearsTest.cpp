#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/servers/RedisServer.h"

using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// A shared site with a 12-day streak from 2020 into 2021, and members in both partitions.
struct RetiredYearsFixture
{
    explicit RetiredYearsFixture(QString archiveUrl)
        : archive(std::move(archiveUrl))
    {
        desk.writeFile(u"roster.csv"_s, "number,name\n1,A\n2,B\n3,C\n4,D\n"_ba);
        desk.runExpectingSuccess(u"import members roster.csv"_s);
        desk.runExpectingSuccess(u"visits add 1001 2020-12-22..2021-01-02"_s);
        desk.runExpectingSuccess(u"visits add 1 2020-03-01..2020-03-03"_s);
        desk.runExpectingSuccess(u"visits void 1 2020-03-02"_s);
        desk.runExpectingSuccess("share --partitions 2 "_L1 + redis.getUrl());
    }

    void retireYear(int year = 2020) const
    {
        desk.runExpectingSuccess(u"years retire %1 %2"_s.arg(year).arg(archive));
    }
    void joinSite(const Daymarkctl &kiosk, const QString &options = {}) const
    {
        kiosk.runExpectingSuccess("join "_L1 + redis.getUrl() + u' ' + options);
    }
    [[nodiscard]] qsizetype countBitmaps(const char *year) const
    {
        return redis.listKeys("*:day:"_ba + year + "-*").size();
    }

    /// Stops Redis while @p operation runs, so that its changes stay in the outbox.
    void runWhileOffline(const std::function<void()> &operation)
    {
        redis.killProcess();
        operation();
        redis.restartProcess();
    }

    RedisServer redis;
    CliSite desk;
    QString archive;
};

QJsonArray loadMemberStatsJson(const Daymarkctl &kiosk)
{
    QJsonArray stats;
    for (const auto code : {"1001"_L1, "1"_L1, "2"_L1, "3"_L1})
        stats.append(kiosk.runExpectingSuccess("show --as-of 2021-01-02 "_L1 + code));
    return stats;
}

} // namespace

class RetiredYearsTest : public QObject
{
    Q_OBJECT

    MariaDbServer m_server;

private slots:
    void verifyRetiredBitmapsAreNotRecreated()
    {
        const RetiredYearsFixture site(m_server.createDatabase());
        const Daymarkctl other;
        site.joinSite(other);
        const QJsonArray before = loadMemberStatsJson(site.desk);
        QVERIFY(site.countBitmaps("2020") >= 12);
        site.retireYear();
        site.retireYear();
        QCOMPARE(site.countBitmaps("2020"), 0);
        QCOMPARE(site.countBitmaps("2021"), 2);
        QCOMPARE(loadMemberStatsJson(site.desk), before);

        // A kiosk that has not received the retirement repopulates the empty server first.
        site.redis.flushAll();
        other.runExpectingSuccess(u"sync"_s);
        site.desk.runExpectingSuccess(u"sync"_s);
        other.runExpectingSuccess(u"sync --full"_s);
        QCOMPARE(site.countBitmaps("2020"), 0);
        site.redis.flushAll();
        other.runExpectingSuccess(u"sync"_s);
        QCOMPARE(site.countBitmaps("2020"), 0);
        QCOMPARE(site.countBitmaps("2021"), 2);
        QCOMPARE(loadMemberStatsJson(other), before);
        COMPARE_JSON(other.runExpectingSuccess(u"years show"_s),
                     R"({"retiredThrough": 2020, "complete": true})");
    }

    void verifyRetirementRequiresArchive()
    {
        const RetiredYearsFixture site(m_server.createDatabase("SELECT"));
        QVERIFY(site.desk.runCommand("years retire 2020 "_L1 + site.archive)
                    .standardError.contains("permission"_L1));
        QVERIFY(site.desk.runCommand("years retire 2199 "_L1 + site.archive)
                    .standardError.contains("is over"_L1));
        QVERIFY(site.countBitmaps("2020") >= 12);
        COMPARE_JSON(site.desk.runExpectingSuccess(u"years show"_s), R"({"retiredThrough": null})");
    }

    void verifyJoinRequiresRetiredHistory()
    {
        const RetiredYearsFixture site(m_server.createDatabase());
        const QString outdatedBackup = site.desk.temporaryDirectory.filePath(u"early"_s);
        const QString currentBackup = site.desk.temporaryDirectory.filePath(u"recent"_s);
        const QString otherSiteBackup = site.desk.temporaryDirectory.filePath(u"foreign"_s);
        site.desk.runExpectingSuccess("backup "_L1 + outdatedBackup);
        site.desk.runExpectingSuccess(u"visits add 2 2020-06-01"_s);
        site.desk.runExpectingSuccess("backup "_L1 + currentBackup);
        CliSite().runExpectingSuccess("backup "_L1 + otherSiteBackup);
        site.retireYear();

        const Daymarkctl fromArchive;
        for (const auto &[options, cause] :
             {std::pair(QString(), "--history"_L1),
              {"--history "_L1 + outdatedBackup, "as they were retired"_L1},
              {"--history "_L1 + otherSiteBackup, "another site"_L1}}) {
            const ProcessResult result =
                fromArchive.runCommand("join "_L1 + site.redis.getUrl() + u' ' + options);
            QVERIFY2(result.exitCode == 1 && result.standardError.contains(cause),
                     qPrintable(result.standardError));
            COMPARE_JSON(fromArchive.runCommand(u"--json status"_s).toJson(),
                         R"({"error": "no-site"})");
        }
        const Daymarkctl fromBackup;
        site.joinSite(fromArchive, "--history "_L1 + site.archive);
        site.joinSite(fromBackup, "--history "_L1 + currentBackup);
        COMPARE_JSON(loadMemberStatsJson(fromArchive).first(), R"({"streak": 12, "points": 63})");
        QCOMPARE(loadMemberStatsJson(fromArchive), loadMemberStatsJson(site.desk));
        QCOMPARE(loadMemberStatsJson(fromBackup), loadMemberStatsJson(site.desk));
    }

    void verifyJoinFailsWhileRetirementRecordIsMissing()
    {
        const RetiredYearsFixture site(m_server.createDatabase());
        RedisServer::Snapshot mixedSnapshot = site.redis.takeSnapshot();
        site.retireYear();
        // Only the partition with the site's records is rolled back.
        const auto isInSecondPartition = [](const auto &key) { return key.key().contains(":1}:"); };
        RedisServer::Snapshot secondPartitionSnapshot = site.redis.takeSnapshot();
        secondPartitionSnapshot.removeIf(std::not_fn(isInSecondPartition));
        mixedSnapshot.removeIf(isInSecondPartition);
        mixedSnapshot.insert(secondPartitionSnapshot);
        site.redis.restoreSnapshot(mixedSnapshot);

        const Daymarkctl newKiosk;
        QVERIFY(newKiosk.runCommand("join "_L1 + site.redis.getUrl())
                    .standardError.contains("not have all"_L1));
        site.desk.runExpectingSuccess(u"sync"_s);
        site.joinSite(newKiosk, "--history "_L1 + site.archive);
        QCOMPARE(loadMemberStatsJson(newKiosk), loadMemberStatsJson(site.desk));
        QCOMPARE(site.countBitmaps("2020"), 0);
    }

    void verifyRetiredYearChangesReachAllKiosks()
    {
        RetiredYearsFixture site(m_server.createDatabase());
        const Daymarkctl idleKiosk;
        const Daymarkctl offlineKiosk;
        site.joinSite(idleKiosk);
        site.joinSite(offlineKiosk);
        site.runWhileOffline(
            [&] { offlineKiosk.runExpectingSuccess(u"checkin 3 --at 2020-07-01T08:00"_s); });
        site.retireYear();
        site.desk.runExpectingSuccess(u"visits add 1001 2020-12-20..2020-12-21"_s);
        site.desk.runExpectingSuccess(u"visits add 2 2020-12-21"_s);
        site.desk.runExpectingSuccess(u"visits add 1 2020-03-02"_s);
        site.desk.runExpectingSuccess(u"visits void 1 2020-03-03"_s);
        offlineKiosk.runExpectingSuccess(u"sync"_s);
        COMPARE_JSON(offlineKiosk.runExpectingSuccess(u"years show"_s), R"({"complete": true})");
        QCOMPARE(site.countBitmaps("2020"), 0);

        // For idleKiosk and newKiosk, these changes are in neither the feed nor the archive.
        site.redis.flushAll();
        offlineKiosk.runExpectingSuccess(u"sync"_s);
        idleKiosk.runExpectingSuccess(u"sync"_s);
        const Daymarkctl newKiosk;
        site.joinSite(newKiosk, "--history "_L1 + site.archive);
        site.desk.runExpectingSuccess(u"sync"_s);
        const QJsonArray expected = loadMemberStatsJson(site.desk);
        COMPARE_JSON(expected[0], R"({"streak": 14})");
        COMPARE_JSON(expected[1], R"({"days": ["2020-03-01", "2020-03-02"]})");
        COMPARE_JSON(expected[3], R"({"days": ["2020-07-01"]})");
        for (const Daymarkctl *kiosk : {&idleKiosk, &offlineKiosk, &newKiosk})
            QCOMPARE(loadMemberStatsJson(*kiosk), expected);

        site.retireYear(2021);
        idleKiosk.runExpectingSuccess(u"sync"_s);
        QCOMPARE(site.countBitmaps("*"), 0);
        QCOMPARE(loadMemberStatsJson(idleKiosk), expected);
    }

    void verifyStaleKioskShowsNoStatsUntilFetch()
    {
        RetiredYearsFixture site(m_server.createDatabase());
        const Daymarkctl staleKiosk;
        site.joinSite(staleKiosk);
        site.runWhileOffline([&] {
            staleKiosk.runExpectingSuccess(u"visits add 2 2020-05-05"_s);
            staleKiosk.runExpectingSuccess(u"visits add 3 2020-05-05"_s);
        });
        site.desk.runExpectingSuccess(u"visits add 1001 2020-12-01..2020-12-21"_s);
        site.retireYear();
        site.redis.flushAll();
        site.desk.runExpectingSuccess(u"sync"_s);

        QVERIFY(staleKiosk.runExpectingSuccess(u"sync"_s)["warnings"_L1]
                    .toVariant()
                    .toStringList()
                    .join(u' ')
                    .contains("years fetch"_L1));
        for (const QString &command : {u"show 1001"_s, u"buy 1001 makeup"_s, u"owed"_s,
                                       u"report top --by points"_s, u"export visits out.csv"_s}) {
            const ProcessResult result = staleKiosk.runCommand(command);
            QVERIFY2(result.exitCode == 1 && result.standardError.contains("years fetch"_L1),
                     qPrintable(command));
        }
        const QJsonValue scan =
            staleKiosk.runExpectingSuccess(u"checkin 1001 --at 2021-01-03T08:00"_s);
        COMPARE_JSON(scan, R"({"result": "saved", "day": "2021-01-03"})");
        QVERIFY(scan["streak"_L1].isUndefined());

        // The visits that only staleKiosk had must survive the loss of the feed.
        site.redis.flushAll();
        site.desk.runExpectingSuccess(u"sync"_s);
        COMPARE_JSON(staleKiosk.runExpectingSuccess("years fetch "_L1 + site.archive),
                     R"({"complete": true})");
        staleKiosk.runExpectingSuccess(u"sync"_s);
        site.desk.runExpectingSuccess(u"sync"_s);
        COMPARE_JSON(staleKiosk.runExpectingSuccess(u"show 1001 --as-of 2021-01-03"_s),
                     R"({"streak": 34})");
        COMPARE_JSON(site.desk.runExpectingSuccess(u"show 3"_s), R"({"days": ["2020-05-05"]})");
        QCOMPARE(loadMemberStatsJson(staleKiosk), loadMemberStatsJson(site.desk));
    }
};

DAYMARK_REGISTER_TEST(RetiredYearsTest)
#include "RetiredYearsTest.moc"
