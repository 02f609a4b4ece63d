// Compares the throughput of "daymarkctl checkin -" on a shared site with redis-benchmark's SETBIT
// on the same server. Also measures the Redis memory used by the site's visits.

#include "models/context/ClockGuard.h"
#include "models/sharing/Sharing.h"
#include "tests/support/Timings.h"
#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <unistd.h>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int scanCount = 1'000'000;
constexpr int batchRoundCount = 3;

double measureSetBitRate(const RedisServer &redis, int memberCount, int pipelineDepth)
{
    QProcess process;
    process.start(
        u"redis-benchmark"_s,
        u"-p %1 --user tester -a tester -c 50 -n %2 -r %3 -P %4 --csv SETBIT peer:__rand_int__ 1 1"_s
            .arg(redis.getPort())
            .arg(scanCount / 4)
            .arg(memberCount)
            .arg(pipelineDepth)
            .split(u' '));
    const double rate = ProcessResult::waitForExit(process)
                            .standardOutput.section(u'\n', 1)
                            .section(u'"', 3, 3)
                            .toDouble();
    redis.executeCommand(
        {"EVAL", "for _, key in ipairs(redis.call('KEYS', 'peer:*')) do redis.call('DEL', key) end",
         "0"});
    return rate;
}

qint64 queryMemoryUsage(const RedisServer &redis, const QByteArray &pattern)
{
    qint64 bytes = 0;
    for (const QByteArrayList keys = redis.listKeys(pattern); const QByteArray &key : keys)
        bytes += redis.executeCommand({"MEMORY", "USAGE", key}).integer;
    return bytes;
}

/// Returns scanCount lines, as repeated random permutations of all member numbers.
QByteArray generateShuffledCodes(int memberCount)
{
    QRandomGenerator random(7);
    std::vector<int> order(memberCount);
    std::iota(order.begin(), order.end(), 0);
    QByteArray lines;
    for (int count = 0; count < scanCount; ++count) {
        if (count % memberCount == 0)
            std::shuffle(order.begin(), order.end(), random);
        lines += getMemberNumber(order[count % memberCount]).toLatin1() + '\n';
    }
    return lines;
}

/// Verifies that the responses match the stats from a regular member query, and that Redis has
/// every visit.
void verifyResponses(const TestSite &site, const RedisServer &redis, int memberCount,
                     const QString &responsesPath)
{
    QFile file(responsesPath);
    const QByteArrayList lines =
        file.open(QFile::ReadOnly) ? file.readAll().trimmed().split('\n') : QByteArrayList();
    bool isConsistent = lines.size() == scanCount;
    for (qsizetype index = 0; isConsistent && index < lines.size(); index += 997) {
        const QJsonObject response = QJsonDocument::fromJson(lines.at(index)).object();
        const MemberStats stats = site.loadView(response["code"_L1].toString()).stats;
        isConsistent =
            response["result"_L1] == (index < memberCount ? "checked-in"_L1 : "already"_L1)
            && response["streak"_L1] == stats.streak && response["points"_L1] == stats.points;
    }
    const SharingStatus status = requireSuccess(site.services.sharing.getStatus());
    const QString today = requireSuccess(loadToday(site.getContext())).day.toString();
    if (!isConsistent || status.pendingCount != 0
        || redis.executeCommand({"BITCOUNT", (status.keyPrefix + "day:"_L1 + today).toUtf8()})
                   .integer
               != memberCount)
        qFatal("The stream's responses or the Redis bitmap do not match the store, or changes are "
               "still pending");
}

void benchmarkStream(int memberCount)
{
    const RedisServer redis({u"--auto-aof-rewrite-percentage"_s, u"0"_s});
    TestSite site;
    site.clock.setWallClock(SystemClock().getCurrentTime());
    requireSuccess(confirmClock(site.getContext()));
    populateSite(site, memberCount, 365);
    requireSuccess(site.services.sharing.publishSite({redis.getUrl()}));
    std::printf("%d members with a year of visits, %d scans\n", memberCount, scanCount);
    std::printf("  Redis memory for the visits: %.1f B a member, and %.1f B for the rows\n",
                static_cast<double>(queryMemoryUsage(redis, "*:day:*")) / memberCount,
                static_cast<double>(queryMemoryUsage(redis, "*:rows")) / memberCount);

    const Daymarkctl ctl(site.dataDirectory.getPath());
    const QString inputPath = ctl.writeFile(u"scans"_s, generateShuffledCodes(memberCount));
    const QString responsesPath = ctl.temporaryDirectory.filePath(u"answers"_s);
    // Otherwise the first round would end by starting the daily backup.
    ctl.runExpectingSuccess(u"backups keep"_s);
    site.store.reset();
    const QString initialDatabasePath = ctl.temporaryDirectory.filePath(u"pristine"_s);
    QFile::copy(site.dataDirectory.getDatabasePath(), initialDatabasePath);
    const RedisServer::Snapshot initialSnapshot = redis.takeSnapshot();

    Timings streamTimings;
    Timings baselineRates;
    for (int round = 0; round < batchRoundCount; ++round) {
        site.store.reset();
        QFile::remove(site.dataDirectory.getDatabasePath());
        QFile::copy(initialDatabasePath, site.dataDirectory.getDatabasePath());
        redis.restoreSnapshot(initialSnapshot);
        baselineRates.addSample(measureSetBitRate(redis, memberCount, 1));
        ::sync();
        streamTimings.measureDuration([&] {
            QProcess process;
            process.setStandardInputFile(inputPath);
            process.setStandardOutputFile(responsesPath);
            process.start(Daymarkctl::getProgramPath(),
                          {u"--data"_s, ctl.dataDirectory, u"--json"_s, u"checkin"_s, u"-"_s});
            process.waitForFinished(-1);
        });
        site.reopenStore();
        verifyResponses(site, redis, memberCount, responsesPath);
    }
    const double rate = scanCount * 1e3 / streamTimings.getPercentile(50);
    std::printf(
        "  checkin -: %.0f/s. SETBIT from 50 clients: %.0f/s (%.2fx); pipelined by 16: %.0f/s\n",
        rate, baselineRates.getPercentile(50), rate / baselineRates.getPercentile(50),
        measureSetBitRate(redis, memberCount, 16));
}

} // namespace

/// Usage: RushBenchmark [MEMBERS...]
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    for (const QList sizes = parseSiteSizes(); const int memberCount : sizes)
        benchmarkStream(memberCount);
    return 0;
}
