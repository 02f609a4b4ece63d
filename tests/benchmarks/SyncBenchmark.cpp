// Measures the latency until a check-in appears on another kiosk, the CPU use of an idle kiosk, and
// the duration of sharing, joining and reconnecting on a small and a large site.

#include "models/backend/Backend.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"

#include <QEventLoop>

#include <cstdio>
#include <ctime>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// The GUI's SyncService and Backend, without widgets.
struct HeadlessKiosk
{
    explicit HeadlessKiosk(const TestSite &site)
        : service(site.dataDirectory)
        , backend(site.services, site.clock)
    {
        service.attachBackend(backend);
    }

    sync::SyncService service;
    Backend backend;
};

template<typename Operation>
double measureMilliseconds(Operation operation)
{
    Timings timings;
    timings.measureDuration(operation);
    return timings.getMean();
}

void runEventLoopFor(std::chrono::milliseconds duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void measurePropagationDelay(const TestSite &sourceSite, const TestSite &targetSite)
{
    HeadlessKiosk sourceKiosk(sourceSite);
    HeadlessKiosk targetKiosk(targetSite);
    runEventLoopFor(500ms);
    Timings delays;
    for (int index = 0; index < 300; ++index) {
        const QString code = getMemberNumber(index);
        QEventLoop loop;
        QObject::connect(&targetKiosk.backend, &Backend::storeChanged, &loop, [&] {
            if (const MemberView view = targetSite.loadView(code);
                view.member.history.visits.contains(view.stats.attendance.today))
                loop.quit();
        });
        delays.measureDuration([&] {
            sourceKiosk.backend.runJob(
                Backend::WorkQueue::CheckIn, &loop,
                [code](const Context &context) { return checkInMember(context, {code}); },
                [](const Result<CheckInResult> &result) { requireSuccess(result); });
            loop.exec();
        });
        runEventLoopFor(10ms);
    }
    std::printf("  scan to another kiosk      median %.1f ms, p99 %.1f ms, worst %.1f ms\n",
                delays.getPercentile(50), delays.getPercentile(99), delays.getPercentile(100));
}

void measureIdleCpu(TestSite &site)
{
    constexpr auto period = 30s; // Includes one status report and one audit.
    const HeadlessKiosk kiosk(site);
    runEventLoopFor(500ms);
    const std::clock_t cpuTimeBefore = std::clock();
    site.clock.advanceBy(period);
    runEventLoopFor(period);
    const double seconds = static_cast<double>(std::clock() - cpuTimeBefore) / CLOCKS_PER_SEC;
    std::printf("  idle                       %.2f%% of a core\n", 100 * seconds / period.count());
}

void benchmarkSync(int memberCount)
{
    const RedisServer redis;
    TestSite first;
    TestSite second(std::nullopt);
    populateSite(first, memberCount, 365);
    std::printf("%d members, a year of history\n", memberCount);
    std::printf("  share                      %.0f ms\n", measureMilliseconds([&] {
                    requireSuccess(first.services.sharing.publishSite({redis.getUrl()}));
                }));
    std::printf("  join                       %.0f ms\n", measureMilliseconds([&] {
                    requireSuccess(second.services.sharing.joinSite({redis.getUrl()}, {}));
                }));
    second.reopenStore();

    const auto measureSync = [](const TestSite &site, Sharing::SyncMode syncMode) {
        return measureMilliseconds(
            [&] { requireSuccess(site.services.sharing.runSync(syncMode)); });
    };
    for (int index = 400; index < 500; ++index)
        first.scanCode(getMemberNumber(index));
    measureSync(first, Sharing::SyncMode::Incremental);
    std::printf("  reconnect, 100 changes     %.0f ms\n",
                measureSync(second, Sharing::SyncMode::Incremental));
    if (requireSuccess(loadToday(second.getContext())).visitorCount != 100)
        qFatal("Expected 100 visitors on the second kiosk after the sync");
    std::printf("  full merge, no difference  %.0f ms\n",
                measureSync(second, Sharing::SyncMode::Full));

    measurePropagationDelay(first, second);
    measureIdleCpu(first);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    benchmarkSync(1000);
    benchmarkSync(100'000);
    return 0;
}
