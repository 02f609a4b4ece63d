// Compares one durable check-in with a minimal SQLite commit, and with a check-in on a shared site
// whose Redis is down or stalled. The variants alternate, so that all have the same disk
// conditions.

#include "storage/sharing/SyncService.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"

#include <QRandomGenerator>

#include <sqlite3.h>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int roundCount = 40;
constexpr int checkInsPerRound = 100;

/// A prepared INSERT of three integers through SQLite's C API, in WAL with synchronous=FULL.
class BaselineCommit
{
public:
    BaselineCommit()
    {
        sqlite3_open(qUtf8Printable(m_directory.filePath(u"bare.sqlite"_s)), &m_database);
        sqlite3_exec(m_database,
                     "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                     "CREATE TABLE visits (member, day, at)",
                     nullptr, nullptr, nullptr);
        sqlite3_prepare_v2(m_database, "INSERT INTO visits VALUES (1, 2, 3)", -1, &m_insert,
                           nullptr);
    }
    ~BaselineCommit()
    {
        sqlite3_finalize(m_insert);
        sqlite3_close(m_database);
    }
    Q_DISABLE_COPY_MOVE(BaselineCommit)

    void operator()()
    {
        if (sqlite3_step(m_insert) != SQLITE_DONE || sqlite3_reset(m_insert) != SQLITE_OK)
            qFatal("%s", sqlite3_errmsg(m_database));
    }

private:
    QTemporaryDir m_directory;
    sqlite3 *m_database = nullptr;
    sqlite3_stmt *m_insert = nullptr;
};

/// A site with a running SyncService, as in the GUI.
struct Kiosk
{
    Kiosk(int memberCount, int dayCount, const RedisServer *redis = nullptr)
        : siteMemberCount(memberCount)
    {
        populateSite(site, siteMemberCount, dayCount);
        if (redis)
            requireSuccess(site.services.sharing.publishSite({redis->getUrl()}));
    }

    void checkInRandomMember()
    {
        const QString code = getMemberNumber(random.bounded(siteMemberCount));
        timings.measureDuration([&] {
            if (site.scanCode(code).view->stats.streak < 1)
                qFatal("Expected streak >= 1 after a check-in");
        });
        service.requestSync();
    }

    int siteMemberCount;
    TestSite site;
    sync::SyncService service{site.dataDirectory};
    QRandomGenerator random{1};
    Timings timings;
};

void printTimings(const char *name, const Timings &timings, const Timings &baseline)
{
    std::printf("  %-24s mean %.3f ms (%.2fx)  median %.3f ms (%.2fx)  p99 %.3f ms\n", name,
                timings.getMean(), timings.getMean() / baseline.getMean(),
                timings.getPercentile(50), timings.getPercentile(50) / baseline.getPercentile(50),
                timings.getPercentile(99));
}

void benchmarkCheckIns(int memberCount, int dayCount)
{
    RedisServer downServer;
    RedisServer stalledServer;
    Kiosk local(memberCount, dayCount);
    Kiosk down(memberCount, dayCount, &downServer);
    Kiosk stalled(memberCount, dayCount, &stalledServer);
    downServer.killProcess();
    stalledServer.setStalled(true);

    BaselineCommit commit;
    Timings baselineTimings;
    for (int round = 0; round < roundCount; ++round) {
        for (int count = 0; count < checkInsPerRound; ++count)
            baselineTimings.measureDuration([&] { commit(); });
        for (Kiosk *kiosk : {&local, &down, &stalled}) {
            for (int count = 0; count < checkInsPerRound; ++count)
                kiosk->checkInRandomMember();
            kiosk->site.clock.advanceBy(3h);
        }
    }
    std::printf("%d members, %d days of history, %d check-ins each\n", memberCount, dayCount,
                roundCount * checkInsPerRound);
    printTimings("bare SQLite commit", baselineTimings, baselineTimings);
    printTimings("check-in / bare", local.timings, baselineTimings);
    printTimings("Redis down / local", down.timings, local.timings);
    printTimings("Redis stalled / local", stalled.timings, local.timings);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    benchmarkCheckIns(1000, 365);
    benchmarkCheckIns(100'000, 3650);
    return 0;
}
