#pragma once

#include <QLoggingCategory>
#include <QObject>

namespace daymark {

class Backend;
class SiteMonitor;

Q_DECLARE_LOGGING_CATEGORY(eventLog)

/// Logs each change of the kiosk's storage, clock and server state once. It writes only fixed
/// strings, since an error message may contain a name, a badge code or a server address.
class EventLog : public QObject
{
public:
    EventLog(Backend &backend, SiteMonitor &monitor);

private:
    static void logIfChanged(QString &lastState, const QString &state);

    QString m_storageState;
    QString m_clockState;
    QString m_serverState;
};

} // namespace daymark
