#include "ui/window/EventLog.h"

#include "models/core/ErrorKey.h"
#include "ui/kiosk/SiteMonitor.h"

using namespace Qt::StringLiterals;

namespace daymark {

Q_LOGGING_CATEGORY(eventLog, "daymark", QtInfoMsg)

EventLog::EventLog(Backend &backend, SiteMonitor &monitor)
{
    connect(&monitor, &SiteMonitor::statusChanged, this, [this, &monitor] {
        if (const std::optional<Error> &storageError = monitor.getStorageError())
            logIfChanged(m_storageState,
                         "Check-ins cannot be saved: "_L1 + getErrorKey(storageError->kind));
        else if (!m_storageState.isEmpty())
            logIfChanged(m_storageState, u"Check-ins can be saved again"_s);

        if (monitor.getStatus() && !monitor.getStatus()->clock.isTrusted)
            logIfChanged(m_clockState, u"The clock looks wrong"_s);
        else if (!m_clockState.isEmpty())
            logIfChanged(m_clockState, u"The clock is believed again"_s);
    });
    connect(&backend, &Backend::syncStateChanged, this, [this, &backend] {
        if (backend.getSyncState().phase == SyncState::Phase::Offline)
            logIfChanged(m_serverState, u"The server is out of reach"_s);
        else if (backend.getSyncState().phase == SyncState::Phase::Online)
            logIfChanged(m_serverState, u"The server is in reach"_s);
    });
}

void EventLog::logIfChanged(QString &lastState, const QString &state)
{
    if (std::exchange(lastState, state) != state)
        qCInfo(eventLog).noquote() << state;
}

} // namespace daymark
