// Opens every section and report of the admin console, and the most active member's screens, on
// realistic sites. Measures the time from the tap until loading and painting finish, and the
// longest time that the event loop was blocked. Usage: xvfb-run ScreensBenchmark [MEMBERS...]

#include "tests/support/Timings.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/sites/RealisticSiteGenerator.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/admin/shell/Sidebar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTabBar>
#include <QTableView>
#include <QTimer>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

void measureStep(KioskFixture &fixture, const QString &label, const std::function<void()> &step)
{
    QElapsedTimer sinceHeartbeat;
    qint64 maxBlockedMs = 0;
    QTimer heartbeat;
    heartbeat.callOnTimeout(
        [&] { maxBlockedMs = std::max(maxBlockedMs, sinceHeartbeat.restart()); });
    heartbeat.start(1);
    sinceHeartbeat.start();
    Timings timing;
    timing.measureDuration([&] {
        step();
        fixture.waitUntilIdle();
        fixture.window.repaint();
    });
    std::printf("%9.0f %9lld  %s\n", timing.getMean(),
                std::max(maxBlockedMs, sinceHeartbeat.elapsed()), qPrintable(label));
    QTest::qWait(100);
}

void benchmarkScreens(int memberCount)
{
    TestSite site;
    populateRealisticSite(site, memberCount);
    KioskFixture::addAdmin(site);
    KioskFixture fixture(site);
    fixture.window.resize(1280, 800);
    QTest::qWait(300);
    const auto measureTap = [&](const QString &button) {
        measureStep(fixture, button, [&] { fixture.tapButton(button); });
    };
    std::printf("%9s %9s  ms, with %d members\n", "loaded", "frozen", memberCount);

    measureStep(fixture, u"a first greeting"_s,
                [&] { fixture.scanCode(getMemberNumber(2) + u'\n'); });
    measureStep(fixture, u"the regular's greeting"_s,
                [&] { fixture.scanCode(getMemberNumber(0) + u'\n'); });
    fixture.tapButton(u"done"_s);
    fixture.tapButton(u"findName"_s);
    measureStep(fixture, u"finding a name"_s, [&] { fixture.typeText(u"wan"_s); });
    fixture.tapButton(u"back"_s);
    measureStep(fixture, u"signing in"_s, [&] { fixture.signInAsAdmin(); });
    for (const QList entries = fixture.requireWidget<Sidebar>()->findChildren<QAbstractButton *>();
         const QAbstractButton *entry : entries) {
        if (entry->objectName().endsWith("Section"_L1))
            measureTap(entry->objectName());
    }

    fixture.tapButton(u"reportsSection"_s);
    for (auto *reportTabs = fixture.requireWidget<QTabBar>();
         reportTabs->currentIndex() + 1 < reportTabs->count();) {
        const int nextIndex = reportTabs->currentIndex() + 1;
        measureStep(fixture, reportTabs->tabText(nextIndex),
                    [&] { reportTabs->setCurrentIndex(nextIndex); });
    }
    fixture.tapButton(u"rulesSection"_s);
    measureTap(u"closures"_s);
    measureTap(u"addClosure"_s);

    fixture.tapButton(u"membersSection"_s);
    measureStep(fixture, u"searching"_s, [&] { fixture.typeText(getMemberNumber(0)); });
    measureStep(fixture, u"the regular's page"_s, [&] {
        const auto *table = fixture.requireWidget<QTableView>("members");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
    });
    measureTap(u"rewardsTab"_s);
    measureTap(u"edit"_s);
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    for (const QList sizes = parseSiteSizes(); const int memberCount : sizes)
        benchmarkScreens(memberCount);
    return 0;
}
