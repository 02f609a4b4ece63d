#pragma once

#include "models/backend/Backend.h"

namespace daymark {

/// Keeps the result of a read-only job current, by running it again after each commit.
///
///     query.setQuery(listStaff, [this](const Result<QList<StaffAccount>> &staff) { ... });
///
/// At most one refresh runs at a time. All requests that arrive during it are coalesced into one
/// further refresh, and the result of a query that has been replaced is discarded.
class AsyncQuery : public QObject
{
    Q_OBJECT

public:
    struct Options
    {
        Backend::WorkQueue workQueue = Backend::WorkQueue::Staff;
        /// After a job, automatic refreshes wait for this multiple of its execution time, clamped
        /// to minRefreshDelay and maxRefreshDelay. This bounds their CPU share under many commits.
        int refreshDelayFactor = 0;
        std::chrono::milliseconds minRefreshDelay{0};
        std::chrono::milliseconds maxRefreshDelay = std::chrono::hours(1);
        /// If positive, the result also becomes stale at this interval without any commit.
        std::chrono::milliseconds pollInterval{0};
        /// While this returns false, every refresh is deferred. See refreshIfDue().
        std::function<bool()> isEnabled = [] { return true; };
        /// While this returns false, automatic refreshes are deferred, but refreshResult() is not.
        std::function<bool()> canAutoRefresh = [] { return true; };
    };

    /// Runs nothing until it has a query or a loader.
    AsyncQuery(Backend &backend, Options options, QObject *parent = nullptr);

    /// Replaces the query and refreshes. @p onResult receives each Result of @p job.
    template<typename Job, typename Callback>
    void setQuery(Job job, Callback onResult)
    {
        setLoader([this, job = std::move(job), onResult = std::move(onResult)] {
            runJob(job, onResult);
        });
    }

    /// As setQuery(), for a job whose arguments are read when each refresh starts. @p loader is
    /// called on this thread, and calls runJob() unless there is nothing to load.
    void setLoader(std::function<void()> loader);

    /// Queues @p job at once. No refresh starts until @p onResult has returned, so a job that
    /// @p onResult queues in this way is part of the same refresh.
    template<typename Job, typename Callback>
    void runJob(Job job, Callback onResult)
    {
        ++m_runningJobCount;
        const auto duration = std::make_shared<std::chrono::milliseconds>(0);
        m_backend.runJob(
            m_options.workQueue, this,
            [job = std::move(job), duration](const Context &context) {
                const std::chrono::milliseconds startTime = context.clock.getUptime();
                auto result = job(context);
                *duration = context.clock.getUptime() - startTime;
                return result;
            },
            [this, onResult = std::move(onResult), duration,
             token = m_requests.getToken()](const auto &result) {
                if (token.isValid()) {
                    m_loadingTimer.stop();
                    onResult(result);
                }
                finishJob(*duration);
            });
    }

    /// Requests a refresh that ignores the refresh delay and Options::canAutoRefresh.
    void refreshResult();
    /// Requests an automatic refresh, as a commit does.
    void markStale();
    /// Starts a deferred refresh. Call it when a predicate in Options may have become true.
    void refreshIfDue();

    [[nodiscard]] bool isRunning() const { return m_runningJobCount > 0; }
    /// True if markStale() was called after the last refresh started.
    [[nodiscard]] bool isStale() const { return m_isStale; }

signals:
    /// A new query has had no result for 200 ms, so the previous query's result should be hidden.
    void loadingDelayed();
    /// The last running job has finished, and no refresh was due.
    void becameIdle();

private:
    void finishJob(std::chrono::milliseconds duration);

    Backend &m_backend;
    Options m_options;
    std::function<void()> m_loader;
    RequestTokenSource m_requests;
    int m_runningJobCount = 0;
    bool m_isStale = false;
    bool m_isRefreshRequested = false;
    QTimer m_refreshDelayTimer;
    QTimer m_loadingTimer;
    QTimer m_pollTimer;
};

} // namespace daymark
