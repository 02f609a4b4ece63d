// Measures the real executable: its startup time, and its resident memory after some greetings and
// after one million more scans. Requires an X display, and xdotool to simulate the badge reader.
// Usage: WindowBenchmark [MEMBERS...]

#include "models/context/ClockGuard.h"
#include "tests/support/ResidentMemory.h"
#include "tests/support/Timings.h"
#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/servers/ReplicatedRedisDeployment.h"
#include "tests/support/sites/LargeSite.h"

#include <QFileInfo>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int greetingsPerRound = 200;

class WindowProcess
{
public:
    /// Blocks until the process is ready for a scan.
    explicit WindowProcess(const Daymarkctl &ctl)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_CONFIG_HOME"_s, ctl.temporaryDirectory.path());
        environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
        m_process.setProcessEnvironment(environment);
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(QFileInfo(Daymarkctl::getProgramPath()).dir().filePath(u"daymark"_s),
                        {u"--data"_s, ctl.dataDirectory});
        for (QByteArray log; !log.contains("Ready"); log += m_process.readAll()) {
            if (!m_process.waitForReadyRead(60'000))
                qFatal("The window did not open: %s", log.constData());
        }
    }
    ~WindowProcess()
    {
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(WindowProcess)

    [[nodiscard]] int getMemoryMegabytes() const
    {
        return getResidentMegabytes(m_process.processId());
    }

private:
    QProcess m_process;
};

void scanWithXdotool(const TestSite &site, int firstMemberIndex)
{
    const int visitorsBefore = requireSuccess(loadToday(site.getContext())).visitorCount;
    QString keys;
    for (int index = firstMemberIndex; index < firstMemberIndex + greetingsPerRound; ++index)
        keys += getMemberNumber(index) + u'\n';
    QProcess::execute(u"xdotool"_s, u"mousemove 100 100 type --delay 8"_s.split(u' ') << keys);
    waitUntil("the scans to be saved", [&] {
        return requireSuccess(loadToday(site.getContext())).visitorCount
               == visitorsBefore + greetingsPerRound;
    });
}

void benchmarkWindow(int memberCount)
{
    TestSite site;
    site.clock.setWallClock(SystemClock().getCurrentTime());
    requireSuccess(confirmClock(site.getContext()));
    populateSite(site, memberCount, 365);
    const Daymarkctl ctl(site.dataDirectory.getPath());
    // Creates the daily backup now, so that it does not affect the measurement.
    ctl.runExpectingSuccess(u"backups keep"_s);

    Timings startupTimings;
    std::optional<WindowProcess> window;
    for (int round = 0; round < 7; ++round) {
        window.reset();
        startupTimings.measureDuration([&] { window.emplace(ctl); });
    }
    scanWithXdotool(site, 1);
    const int initialMegabytes = window->getMemoryMegabytes();

    QByteArray scans;
    constexpr int reservedMemberCount = 1 + 2 * greetingsPerRound;
    for (int count = 0; count < 1'000'000; ++count)
        scans += getMemberNumber(reservedMemberCount + count % (memberCount - reservedMemberCount))
                     .toLatin1()
                 + '\n';
    if (ctl.runCommand(u"checkin -"_s, scans).exitCode != 0)
        qFatal("daymarkctl checkin - returned a non-zero exit code");
    scanWithXdotool(site, 1 + greetingsPerRound);
    std::printf("%7d members: start %.0f ms; %d MB after %d greetings, %d MB after a million scans "
                "and %d more\n",
                memberCount, startupTimings.getPercentile(50), initialMegabytes, greetingsPerRound,
                window->getMemoryMegabytes(), greetingsPerRound);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    for (const QList sizes = parseSiteSizes(); const int memberCount : sizes)
        benchmarkWindow(memberCount);
    return 0;
}
