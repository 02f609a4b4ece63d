#include "tests/support/servers/WindowProcess.h"

#include "tests/support/TestRunner.h"

#include <QDir>
#include <QFileInfo>

#include <sys/prctl.h>

#include <csignal>

using namespace Qt::StringLiterals;

namespace daymark::test {

WindowProcess::WindowProcess(const XvfbServer &server, const Daymarkctl &site,
                             const QStringList &arguments)
{
    QProcessEnvironment environment = server.addDisplayVariables(site.environment);
    environment.insert(u"XDG_CONFIG_HOME"_s, site.temporaryDirectory.path());
    environment.insert(u"QT_LOGGING_RULES"_s, u"daymark.input.debug=true"_s);
    environment.insert(u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s);
    environment.remove(u"QT_MESSAGE_PATTERN"_s);
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(QFileInfo(Daymarkctl::getProgramPath()).dir().filePath(u"daymark"_s),
                    QStringList{u"--data"_s, site.dataDirectory} + arguments);
    readLogUntil(u"Ready for scans"_s);
    m_windowId = server.runXdotool(u"search --sync --onlyvisible --name ^Daymark$"_s.split(u' '))
                     .section(u'\n', 0, 0);
    server.runXdotool({u"windowfocus"_s, u"--sync"_s, m_windowId});
}

WindowProcess::~WindowProcess()
{
    killProcess();
}

void WindowProcess::killProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

QStringList WindowProcess::readLogUntil(const QString &text)
{
    QStringList lines;
    while (lines.isEmpty() || !lines.last().contains(text)) {
        const QByteArray line = readNextLine(m_process);
        if (line.isEmpty())
            failTest(
                u"daymark did not log \"%1\". Its output was:\n%2"_s.arg(text, lines.join(u'\n')));
        lines.append(QString::fromUtf8(line).trimmed());
    }
    return lines;
}

} // namespace daymark::test
