#pragma once

#include "models/backend/RequestToken.h"
#include "models/backend/Services.h"
#include "models/sharing/Sharing.h"
#include "models/staff/Staff.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <array>

namespace daymark {

/// Runs use cases for a window on worker threads, and delivers their results on the window's
/// thread. See runJob().
class Backend : public QObject
{
    Q_OBJECT

public:
    /// Each work queue has its own thread and store, and runs its jobs in order.
    enum class WorkQueue {
        CheckIn,    ///< Only scans, so that no slow job delays the greeting.
        Staff,      ///< Interactive requests that a user is waiting for.
        Background, ///< Imports, reports and counts.
        Network,    ///< Jobs that block on a server.
        Status,     ///< The idle screen's status, which must not queue behind a long job.
    };

    /// The objects in @p services, and @p clock, must outlive this.
    Backend(const Services &services, const Clock &clock, QObject *parent = nullptr);
    /// Waits for every queued job, so that no scan is lost at shutdown.
    ~Backend() override;

    [[nodiscard]] const Clock &getClock() const { return m_clock; }
    [[nodiscard]] const Services &getServices() const { return m_services; }

    /// Sets the signed-in account, if any, for subsequently queued jobs.
    void setStaff(const std::optional<StaffAccount> &staff) { m_staff = staff; }
    [[nodiscard]] const std::optional<StaffAccount> &getStaff() const { return m_staff; }

    /// Calls @p job with a Context on the thread of @p workQueue, then @p onDone with its Result on
    /// this thread, unless @p receiver has been destroyed. If the store cannot be opened, @p onDone
    /// receives that error, and the next job retries.
    template<typename Job, typename Callback>
    void runJob(WorkQueue workQueue, QObject *receiver, Job job, Callback onDone)
    {
        using JobResult = std::invoke_result_t<Job, const Context &>;
        enqueueTask(workQueue, receiver,
                    [job = std::move(job),
                     onDone = std::move(onDone)](const Result<Context> &context) -> Completion {
                        return
                            [onDone, result = context ? job(*context)
                                                      : JobResult(makeFailure(context.error()))] {
                                onDone(result);
                            };
                    });
    }

    /// As runJob(), but discards the Result if @p token is no longer valid when it arrives. The job
    /// runs in either case.
    template<typename Job, typename Callback>
    void runJob(WorkQueue workQueue, QObject *receiver, const RequestToken &token, Job job,
                Callback onResult)
    {
        runJob(workQueue, receiver, std::move(job),
               [token, onResult = std::move(onResult)](const auto &result) {
                   if (token.isValid())
                       onResult(result);
               });
    }

    /// As runJob(), for a @p job that takes the Services because it runs without an open store.
    template<typename Job, typename Callback>
    void runOnDirectory(QObject *receiver, Job job, Callback onDone,
                        WorkQueue workQueue = WorkQueue::Staff)
    {
        enqueueTask(workQueue, receiver,
                    [this, job = std::move(job),
                     onDone = std::move(onDone)](const Result<Context> &) -> Completion {
                        return [onDone, result = job(m_services)] { onDone(result); };
                    });
    }

    /// Returns true while any job's result has not been delivered.
    [[nodiscard]] bool isBusy() const { return m_pendingJobCount > 0; }

    /// Checks for commits immediately instead of at the next poll.
    void checkForChanges();
    /// Closes each work queue's store after its queued jobs. A store opened on a read-only or
    /// corrupt file keeps failing after the file is repaired; a reopened one does not.
    void reopenStores();

    /// Only a window with a sync service can synchronize a shared site.
    [[nodiscard]] bool canShare() const { return m_canShare; }
    void enableSharing() { m_canShare = true; }
    [[nodiscard]] const SyncState &getSyncState() const { return m_syncState; }
    void setSyncState(const SyncState &state);

signals:
    void syncStateChanged();
    /// Emitted after a commit to the data directory, by this process or another.
    void storeChanged();

private:
    class Worker;
    using Completion = std::function<void()>;
    using Task = std::function<Completion(const Result<Context> &)>;

    void enqueueTask(WorkQueue workQueue, QObject *receiver, Task task);

    Services m_services;
    const Clock &m_clock;
    std::optional<StaffAccount> m_staff;
    SyncState m_syncState;
    QTimer m_pollTimer;
    std::optional<qint64> m_revision;
    bool m_canShare = false;
    bool m_isChecking = false;
    /// The running check may have read the revision before the latest commit.
    bool m_needsRecheck = false;
    int m_pendingJobCount = 0;
    std::array<std::unique_ptr<Worker>, 5> m_workers;
};

} // namespace daymark
