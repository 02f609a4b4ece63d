#pragma once

#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/servers/XvfbServer.h"

namespace daymark::test {

/// Runs the real `daymark` program on an X server, with the keyboard focus on its window.
class WindowProcess
{
public:
    /// Opens the data directory of @p site, and returns when the window accepts scans.
    WindowProcess(const XvfbServer &server, const Daymarkctl &site,
                  const QStringList &arguments = {});
    ~WindowProcess();
    Q_DISABLE_COPY_MOVE(WindowProcess)

    /// Ends the program with SIGKILL.
    void killProcess();
    [[nodiscard]] const QString &getWindowId() const { return m_windowId; }

    /// Returns the log lines not yet returned, up to and including the first that contains @p text.
    /// Fails the test on a timeout. The log includes the debug output of "daymark.input".
    QStringList readLogUntil(const QString &text);

private:
    QProcess m_process;
    QString m_windowId;
};

} // namespace daymark::test
