// Runs 50 kiosks, each a data directory with a running SyncService, against one server and against
// a cluster. Unlike in production, all kiosks and servers share this machine.

#include "models/sharing/Sharing.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/RedisCluster.h"
#include "tests/support/sites/LargeSite.h"

#include <sys/resource.h>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int kioskCount = 50;
constexpr int sharedMemberCount = 3000;

struct SimulatedKiosk
{
    explicit SimulatedKiosk(const std::optional<NewSiteConfig> &siteConfig)
        : site(siteConfig)
    {}

    TestSite site;
    sync::SyncService service{site.dataDirectory};
};
using Kiosks = std::vector<std::unique_ptr<SimulatedKiosk>>;

double queryCpuSeconds(const QList<RedisServer *> &servers)
{
    double seconds = 0;
    for (const RedisServer *server : servers) {
        for (const QByteArrayList lines = server->executeCommand({"INFO", "cpu"}).text.split('\n');
             const QByteArray &line : lines) {
            if (line.startsWith("used_cpu_sys:") || line.startsWith("used_cpu_user:"))
                seconds += line.split(':').last().trimmed().toDouble();
        }
    }
    return seconds;
}

/// Scans @p scanCount more members, @p interval apart, on the kiosks in round-robin order.
void measureScans(const char *label, const Kiosks &kiosks, const QList<RedisServer *> &servers,
                  int &scannedCount, int scanCount, std::chrono::milliseconds interval)
{
    const double cpuSecondsBefore = queryCpuSeconds(servers);
    Timings checkInTimings;
    QElapsedTimer timer;
    timer.start();
    for (const int end = scannedCount + scanCount; scannedCount < end; ++scannedCount) {
        QTest::qSleep(std::max(static_cast<int>(interval.count()), 1));
        SimulatedKiosk &kiosk = *kiosks.at(scannedCount % kioskCount);
        checkInTimings.measureDuration([&] { kiosk.site.scanCode(getMemberNumber(scannedCount)); });
        kiosk.service.requestSync();
    }
    const qint64 scanDurationMs = timer.elapsed();
    for (const auto &kiosk : kiosks)
        waitUntil("all kiosks to converge", [&] {
            return requireSuccess(loadToday(kiosk->site.getContext())).visitorCount == scannedCount;
        });
    std::printf("  %-7s %4.0f scans/s: check-in p99 %.1f ms, all agree %lld ms after the last, "
                "Redis %.0f%% of a core\n",
                label, scanCount * 1e3 / static_cast<double>(scanDurationMs),
                checkInTimings.getPercentile(99), timer.elapsed() - scanDurationMs,
                1e5 * (queryCpuSeconds(servers) - cpuSecondsBefore)
                    / static_cast<double>(timer.elapsed()));
}

void benchmarkDeployment(const RedisDeployment &redis, const QList<RedisServer *> &servers)
{
    Kiosks kiosks;
    const TestSite &first =
        kiosks.emplace_back(std::make_unique<SimulatedKiosk>(makeDefaultSiteConfig()))->site;
    populateSite(first, sharedMemberCount, 365);
    requireSuccess(first.services.sharing.publishSite({redis.getUrl()}));
    while (std::ssize(kiosks) < kioskCount) {
        TestSite &site = kiosks.emplace_back(std::make_unique<SimulatedKiosk>(std::nullopt))->site;
        requireSuccess(site.services.sharing.joinSite({redis.getUrl()}, {}));
        site.reopenStore();
    }
    for (const auto &kiosk : kiosks)
        kiosk->service.requestSync();
    QTest::qSleep(2000);

    std::printf("%d kiosks; masters: %lld, partitions: %d\n", kioskCount, servers.size(),
                requireSuccess(first.services.sharing.getStatus()).partitionCount);
    int scannedCount = 0;
    measureScans("steady", kiosks, servers, scannedCount, 100, 100ms);
    measureScans("burst", kiosks, servers, scannedCount, 2000, 0ms);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    rlimit fileLimit{};
    getrlimit(RLIMIT_NOFILE, &fileLimit);
    fileLimit.rlim_cur = fileLimit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &fileLimit);
    {
        RedisServer server;
        benchmarkDeployment(server, {&server});
    }
    const RedisCluster cluster;
    benchmarkDeployment(cluster, cluster.listMasters());
    return 0;
}
