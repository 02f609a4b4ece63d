#include "models/core/WorkerThread.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

namespace daymark {

namespace {

struct WorkerRegistry
{
    std::mutex mutex;
    std::vector<WorkerThread *> workers;
};

WorkerRegistry &getWorkerRegistry()
{
    static WorkerRegistry registry;
    return registry;
}

/// Uses the standard library's primitives, which ThreadSanitizer instruments.
class PauseBarrier
{
public:
    void pauseCurrentThread()
    {
        std::unique_lock lock(m_mutex);
        ++m_pausedCount;
        m_condition.notify_all();
        m_condition.wait(lock, [this] { return m_isReleased; });
    }

    [[nodiscard]] bool waitForThreads(size_t threadCount, std::chrono::milliseconds timeout)
    {
        std::unique_lock lock(m_mutex);
        return m_condition.wait_for(lock, timeout, [&] { return m_pausedCount == threadCount; });
    }

    void releaseThreads()
    {
        const std::lock_guard lock(m_mutex);
        m_isReleased = true;
        m_condition.notify_all();
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_condition;
    size_t m_pausedCount = 0;
    bool m_isReleased = false;
};

} // namespace

WorkerThread::WorkerThread()
{
    WorkerRegistry &registry = getWorkerRegistry();
    const std::lock_guard lock(registry.mutex);
    registry.workers.push_back(this);
    m_taskReceiver.moveToThread(&m_thread);
    m_thread.start();
}

WorkerThread::~WorkerThread()
{
    postTask([this] { m_thread.quit(); });
    m_thread.wait();
    WorkerRegistry &registry = getWorkerRegistry();
    const std::lock_guard lock(registry.mutex);
    std::erase(registry.workers, this);
}

void WorkerThread::postTask(Task task)
{
    QMetaObject::invokeMethod(&m_taskReceiver, std::move(task), Qt::QueuedConnection);
}

void WorkerThread::postCoalescedTask(Task task)
{
    if (m_isCoalescedTaskQueued.exchange(true))
        return;
    postTask([this, queuedTask = std::move(task)] {
        m_isCoalescedTaskQueued = false;
        queuedTask();
    });
}

bool WorkerThread::tryRunExclusively(const Task &task, std::chrono::milliseconds timeout)
{
    WorkerRegistry &registry = getWorkerRegistry();
    const std::lock_guard lock(registry.mutex);
    // Shared, because a busy thread reaches the barrier after this function has returned.
    const auto barrier = std::make_shared<PauseBarrier>();
    for (WorkerThread *worker : registry.workers)
        worker->postTask([barrier] { barrier->pauseCurrentThread(); });
    const bool areAllPaused = barrier->waitForThreads(registry.workers.size(), timeout);
    if (areAllPaused)
        task();
    barrier->releaseThreads();
    return areAllPaused;
}

} // namespace daymark
