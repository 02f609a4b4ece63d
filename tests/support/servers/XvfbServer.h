#pragma once

#include <QProcess>

namespace daymark::test {

/// A private X server without a window manager, and xdotool to send it real input events.
class XvfbServer
{
public:
    /// @p layout is an XKB layout name, and @p screenSize is WIDTHxHEIGHT in pixels.
    explicit XvfbServer(const QString &layout = QStringLiteral("us"),
                        const QString &screenSize = QStringLiteral("1366x768"));
    ~XvfbServer();
    Q_DISABLE_COPY_MOVE(XvfbServer)

    /// Returns @p environment with the variables that make a Qt program use this server.
    [[nodiscard]] QProcessEnvironment addDisplayVariables(QProcessEnvironment environment) const;
    /// Returns the standard output of xdotool. Fails the test if it fails.
    QString runXdotool(const QStringList &arguments) const;

private:
    QString runClient(const QString &program, const QStringList &arguments) const;

    QProcess m_process;
    QString m_display;
};

} // namespace daymark::test
