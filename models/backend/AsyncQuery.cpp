#include "models/backend/AsyncQuery.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace daymark {

AsyncQuery::AsyncQuery(Backend &backend, Options options, QObject *parent)
    : QObject(parent)
    , m_backend(backend)
    , m_options(std::move(options))
{
    m_refreshDelayTimer.setSingleShot(true);
    connect(&m_refreshDelayTimer, &QTimer::timeout, this, &AsyncQuery::refreshIfDue);
    m_loadingTimer.setSingleShot(true);
    connect(&m_loadingTimer, &QTimer::timeout, this, &AsyncQuery::loadingDelayed);
    connect(&backend, &Backend::storeChanged, this, &AsyncQuery::markStale);
    connect(&m_pollTimer, &QTimer::timeout, this, &AsyncQuery::markStale);
    if (m_options.pollInterval > 0ms)
        m_pollTimer.start(m_options.pollInterval);
}

void AsyncQuery::setLoader(std::function<void()> loader)
{
    m_loader = std::move(loader);
    m_requests.invalidateTokens();
    m_loadingTimer.start(200ms);
    refreshResult();
}

void AsyncQuery::refreshResult()
{
    m_isRefreshRequested = true;
    refreshIfDue();
}

void AsyncQuery::markStale()
{
    m_isStale = true;
    refreshIfDue();
}

void AsyncQuery::refreshIfDue()
{
    if (isRunning() || !m_loader || !m_options.isEnabled())
        return;
    const bool isAutoRefreshDue =
        m_isStale && !m_refreshDelayTimer.isActive() && m_options.canAutoRefresh();
    if (!m_isRefreshRequested && !isAutoRefreshDue)
        return;
    m_isStale = m_isRefreshRequested = false;
    m_loader();
}

void AsyncQuery::finishJob(std::chrono::milliseconds duration)
{
    --m_runningJobCount;
    const std::chrono::milliseconds delay =
        std::clamp(duration * m_options.refreshDelayFactor, m_options.minRefreshDelay,
                   m_options.maxRefreshDelay);
    if (delay > 0ms)
        m_refreshDelayTimer.start(delay);
    else
        m_refreshDelayTimer.stop();
    refreshIfDue();
    if (!isRunning())
        emit becameIdle();
}

} // namespace daymark
