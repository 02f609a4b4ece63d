#pragma once

#include <QThread>

#include <atomic>
#include <chrono>
#include <functional>

namespace daymark {

/// A thread with an event loop that runs posted tasks in order. Declare it after the members that
/// its tasks use, so that it is joined before they are destroyed.
class WorkerThread
{
public:
    using Task = std::function<void()>;

    WorkerThread();
    /// Runs the tasks that are still queued, then joins the thread.
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    /// Thread-safe.
    void postTask(Task task);
    /// As postTask(), but drops @p task if an earlier coalesced task has not started yet.
    void postCoalescedTask(Task task);

    /// Calls @p task on the calling thread while every WorkerThread of the process is paused
    /// between two events. Returns false, without calling it, if one is still busy after
    /// @p timeout. Must not be called from a WorkerThread.
    [[nodiscard]] static bool tryRunExclusively(const Task &task,
                                                std::chrono::milliseconds timeout);

private:
    QThread m_thread;
    QObject m_taskReceiver;
    std::atomic<bool> m_isCoalescedTaskQueued = false;
};

} // namespace daymark
