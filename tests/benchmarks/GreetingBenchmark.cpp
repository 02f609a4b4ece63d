// Measures the latency from a badge reader's Enter key to the greeting on screen: the durable
// commit, computing the member's stats, and painting and flushing the real window. Usage: xvfb-run
// -s '-screen 0 1920x1920x24' GreetingBenchmark [MEMBERS [DAYS]]

#include "models/import/ImportVisits.h"
#include "models/reports/Leaderboard.h"
#include "models/sharing/Sharing.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/ui/KioskFixture.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QThread>

#include <cstdio>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int greetingCount = 300;

/// Counts a widget's paint events.
struct PaintCounter : QObject
{
    bool eventFilter(QObject *, QEvent *event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
    int count = 0;
};

void printTimings(const char *label, const Timings &timings)
{
    std::printf("  %-22s median %5.2f ms   p99 %5.2f ms   worst %5.2f ms\n", label,
                timings.getPercentile(50), timings.getPercentile(99), timings.getPercentile(100));
}

/// Rotates @p memberIndexes, so a small site continues with repeat check-ins after every member has
/// scanned.
QString takeNextCode(QList<int> &memberIndexes)
{
    memberIndexes.append(memberIndexes.takeFirst());
    return getMemberNumber(memberIndexes.constLast());
}

void measureGreetings(KioskFixture &fixture, QSize size, QList<int> &memberIndexes,
                      const char *loadLabel = "nothing")
{
    fixture.window.resize(size);
    QTest::qWait(300);
    PaintCounter paintCounter;
    fixture.window.findChild<QWidget *>(u"greeting"_s)
        ->findChild<QWidget *>(u"title"_s)
        ->installEventFilter(&paintCounter);

    Timings greetingTimings;
    Timings commitTimings;
    for (int scanIndex = 0; scanIndex < greetingCount; ++scanIndex) {
        fixture.pressKeys(takeNextCode(memberIndexes), 8ms);
        paintCounter.count = 0;
        greetingTimings.measureDuration([&] {
            fixture.pressKeys(u"\n"_s, 8ms);
            // The event loop iteration that paints the window also flushes it.
            while (paintCounter.count == 0)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QGuiApplication::sync(); // Waits until the display server has processed it.
        });
        if (!fixture.getLabelText("detail").contains("checked in"_L1, Qt::CaseInsensitive))
            qFatal("A member was not greeted: %s", qPrintable(fixture.getLabelText("detail")));
        fixture.tapButton(u"done"_s);
        QTest::qWait(10);
        commitTimings.measureDuration([&] { fixture.site.scanCode(takeNextCode(memberIndexes)); });
        QTest::qWait(10);
    }
    std::printf("%dx%d, %d scans, during %s\n", size.width(), size.height(), greetingCount,
                loadLabel);
    printTimings("Enter to greeting", greetingTimings);
    printTimings("the check-in alone", commitTimings);
}

/// Measures greetings while @p job runs repeatedly on another connection.
void measureUnderLoad(KioskFixture &fixture, QList<int> &memberIndexes, const char *label,
                      const std::function<void(const Context &)> &job)
{
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        const std::unique_ptr<Store> store = requireSuccess(fixture.site.dataDirectory.openStore());
        while (!QThread::currentThread()->isInterruptionRequested())
            job({*store, fixture.site.clock, {}, Role::Admin});
    }));
    thread->start();
    measureGreetings(fixture, {1280, 800}, memberIndexes, label);
    thread->requestInterruption();
    thread->wait();
}

void importDayForAllMembers(const Context &context, int memberCount, Day day)
{
    const auto source = [&](VisitSink &visitSink, const Progress &) -> Result<> {
        for (int index = 0; index < memberCount; ++index)
            DAYMARK_CHECK(visitSink.addVisits(index, {getMemberNumber(index)}, day));
        return {};
    };
    requireSuccess(importVisits(context, source, {}));
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const int memberCount = arguments.value(1, u"100000"_s).toInt();
    const int historyDayCount = arguments.value(2, u"3653"_s).toInt();

    TestSite site;
    populateSite(site, memberCount, historyDayCount);
    QList<int> memberIndexes(memberCount);
    std::iota(memberIndexes.begin(), memberIndexes.end(), 0);
    std::shuffle(memberIndexes.begin(), memberIndexes.end(), QRandomGenerator(1));

    std::printf("%d members, %d days of history, on %s; a 60 Hz frame is 16.67 ms\n", memberCount,
                historyDayCount, qPrintable(QGuiApplication::platformName()));
    KioskFixture fixture(site);
    measureGreetings(fixture, {1280, 800}, memberIndexes);
    measureGreetings(fixture, {1920, 1080}, memberIndexes);

    measureUnderLoad(fixture, memberIndexes, "a report", [](const Context &context) {
        requireSuccess(buildLeaderboardReport(context, {RelativeRange::AllTime, {}, 100},
                                              {LeaderboardOptions::Metric::Points}));
    });
    Day day = requireSuccess(loadToday(site.getContext())).day - historyDayCount;
    measureUnderLoad(fixture, memberIndexes, "an import", [&](const Context &context) {
        importDayForAllMembers(context, memberCount, day = day - 1);
    });
    const RedisServer redis;
    measureUnderLoad(fixture, memberIndexes, "a full sync", [&](const Context &) {
        requireSuccess(site.services.sharing.publishSite({redis.getUrl()}));
        requireSuccess(site.services.sharing.runSync(Sharing::SyncMode::Full));
    });
    return 0;
}
