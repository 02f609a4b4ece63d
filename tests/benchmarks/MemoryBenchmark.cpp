// Measures the GUI's resident memory over many scans, each typed, saved, greeted and painted. Every
// member checks in once a day. Usage: MemoryBenchmark [SCANS [MEMBERS]]

#include "tests/support/ResidentMemory.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/ui/KioskFixture.h"

#include <QApplication>

#include <cstdio>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int scanCount = QApplication::arguments().value(1, u"1000000"_s).toInt();
    const int memberCount = QApplication::arguments().value(2, u"10000"_s).toInt();
    TestSite site;
    populateSite(site, memberCount, 365);
    KioskFixture fixture(site);
    fixture.window.resize(800, 480);

    for (int scanNumber = 1; scanNumber <= scanCount; ++scanNumber) {
        fixture.pressKeys(getMemberNumber(scanNumber % memberCount) + u'\n', 8ms);
        while (fixture.backend.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (scanNumber % (scanCount / 10) == 0) {
            if (!fixture.getLabelText("detail").contains("checked in"_L1, Qt::CaseInsensitive))
                qFatal("A member was not greeted: %s", qPrintable(fixture.getLabelText("detail")));
            std::printf("%8d greetings: %d MB\n", scanNumber,
                        getResidentMegabytes(QCoreApplication::applicationPid()));
            std::fflush(stdout);
        }
        if (scanNumber % memberCount == 0)
            site.clock.advanceBy(24h);
    }
    return 0;
}
