#include "tests/support/servers/XvfbServer.h"

#include "tests/support/TestRunner.h"
#include "tests/support/cli/Daymarkctl.h"

#include <sys/prctl.h>

#include <csignal>

using namespace Qt::StringLiterals;

namespace daymark::test {

XvfbServer::XvfbServer(const QString &layout, const QString &screenSize)
{
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    // Xvfb selects a free display and prints its number. Without -noreset, it would discard the
    // layout when setxkbmap disconnects.
    m_process.start(
        u"Xvfb"_s,
        u"-displayfd 1 -noreset -nolisten tcp -screen 0 %1x24"_s.arg(screenSize).split(u' '));
    const QByteArray displayNumber = readNextLine(m_process).trimmed();
    if (displayNumber.isEmpty()) {
        failTest(u"Xvfb did not start: %1 %2"_s.arg(
            m_process.errorString(), QString::fromUtf8(m_process.readAllStandardError())));
    }
    m_display = u':' + QString::fromLatin1(displayNumber);
    // The first event makes the XTEST device the source of the core keyboard's layout.
    runXdotool({u"key"_s, u"Shift_L"_s});
    runClient(u"setxkbmap"_s, {layout});
}

XvfbServer::~XvfbServer()
{
    m_process.terminate();
    m_process.waitForFinished();
}

QProcessEnvironment XvfbServer::addDisplayVariables(QProcessEnvironment environment) const
{
    environment.insert(u"DISPLAY"_s, m_display);
    environment.insert(u"QT_QPA_PLATFORM"_s, u"xcb"_s);
    environment.insert(u"QT_IM_MODULE"_s, u"compose"_s); // Qt's default, whatever the desktop's is.
    environment.remove(u"WAYLAND_DISPLAY"_s);
    return environment;
}

QString XvfbServer::runXdotool(const QStringList &arguments) const
{
    return runClient(u"xdotool"_s, arguments);
}

QString XvfbServer::runClient(const QString &program, const QStringList &arguments) const
{
    QProcess process;
    process.setProcessEnvironment(addDisplayVariables(QProcessEnvironment::systemEnvironment()));
    process.start(program, arguments);
    if (!process.waitForStarted())
        failTest(u"%1 did not start: %2"_s.arg(program, process.errorString()));
    const ProcessResult result = ProcessResult::waitForExit(process);
    if (result.exitCode != 0)
        failTest(u"%1 exited with status %2: %3"_s.arg(program)
                     .arg(result.exitCode)
                     .arg(result.standardError));
    return result.standardOutput;
}

} // namespace daymark::test
