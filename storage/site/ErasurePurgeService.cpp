#include "storage/site/ErasurePurgeService.h"

#include "storage/site/ErasurePurger.h"

namespace daymark {

ErasurePurgeService::ErasurePurgeService(const LocalDataDirectory &dataDirectory)
    : m_purger(std::make_unique<ErasurePurger>(dataDirectory))
{
    m_thread.postTask([this] {
        m_timer = std::make_unique<QTimer>();
        m_timer->callOnTimeout([this] { m_timer->start(m_purger->attemptPurge().nextDelay); });
        m_timer->start(std::chrono::milliseconds(500)); // After the program's own start-up.
    });
}

ErasurePurgeService::~ErasurePurgeService()
{
    m_thread.postTask([this] {
        m_timer.reset();
        m_purger.reset();
    });
}

} // namespace daymark
