#include "ui/kiosk/SiteMonitor.h"

using namespace std::chrono;

namespace daymark {

SiteMonitor::SiteMonitor(Backend &backend)
    : m_backend(backend)
    , m_query(backend, {.workQueue = Backend::WorkQueue::Status,
                        .canAutoRefresh = [this] { return !m_isThrottled || m_storageError; }})
{
    connect(&m_pollTimer, &QTimer::timeout, this, &SiteMonitor::handleTimerTick);
    m_pollTimer.start(1s);
    m_query.setLoader([this] { loadStatus(); });
}

void SiteMonitor::setRefreshThrottled(bool isThrottled)
{
    m_isThrottled = isThrottled;
    m_query.refreshIfDue();
}

void SiteMonitor::handleTimerTick()
{
    if (m_query.isRunning()) {
        emit statusChanged(); // Keeps the displayed time current during a slow query.
        return;
    }
    if (m_storageError && m_storageError->kind != Error::Kind::NoSite
        && m_storageError->kind != Error::Kind::Locked)
        m_backend.reopenStores();
    if (m_storageError || m_query.isStale()
        || floor<minutes>(m_backend.getClock().getCurrentTime()) != m_lastRefreshMinute)
        refreshStatus();
}

void SiteMonitor::refreshStatus()
{
    m_query.refreshResult();
}

void SiteMonitor::loadStatus()
{
    m_lastRefreshMinute = floor<minutes>(m_backend.getClock().getCurrentTime());
    m_query.runJob(loadIdleStatus, [this](const Result<IdleStatus> &status) {
        if (!status)
            return finishRefresh(status.error());
        const bool needsWriteCheck = !m_status || m_storageError;
        m_status = *status;
        return needsWriteCheck ? probeWritability() : finishRefresh({});
    });
}

void SiteMonitor::probeWritability()
{
    emit statusChanged(); // The status is shown without waiting for the commit.
    m_query.runJob(checkWritable, [this](const Result<> &result) {
        finishRefresh(result ? std::nullopt : std::optional(result.error()));
    });
}

void SiteMonitor::finishRefresh(const std::optional<Error> &storageError)
{
    m_storageError = storageError;
    emit statusChanged();
}

void SiteMonitor::reportStorageError(const Error &storageError)
{
    m_storageError = storageError;
    emit statusChanged();
}

} // namespace daymark
