#include "models/backend/Backend.h"

#include "models/core/WorkerThread.h"

using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr auto pollInterval = 200ms;
}

/// A thread, and the store that is opened, used and closed on it.
class Backend::Worker
{
public:
    explicit Worker(const DataDirectory &dataDirectory)
        : m_dataDirectory(dataDirectory)
    {}

    ~Worker() { closeStore(); }

    void postWork(std::function<void(const Result<Store *> &)> work)
    {
        m_thread.postTask([this, work = std::move(work)] { work(getOrOpenStore()); });
    }

    void closeStore()
    {
        m_thread.postTask([this] { m_store.reset(); });
    }

private:
    Result<Store *> getOrOpenStore()
    {
        if (!m_store) {
            Result<std::unique_ptr<Store>> opened = m_dataDirectory.openStore();
            DAYMARK_CHECK(opened);
            m_store = std::move(*opened);
        }
        return m_store.get();
    }

    const DataDirectory &m_dataDirectory;
    std::unique_ptr<Store> m_store;
    WorkerThread m_thread;
};

Backend::Backend(const Services &services, const Clock &clock, QObject *parent)
    : QObject(parent)
    , m_services(services)
    , m_clock(clock)
{
    for (std::unique_ptr<Worker> &worker : m_workers)
        worker = std::make_unique<Worker>(services.dataDirectory);
    connect(&m_pollTimer, &QTimer::timeout, this, &Backend::checkForChanges);
    m_pollTimer.start(pollInterval);
    checkForChanges();
}

Backend::~Backend() = default;

void Backend::enqueueTask(WorkQueue workQueue, QObject *receiver, Task task)
{
    ++m_pendingJobCount;
    auto work = [this, receiver = QPointer(receiver), task = std::move(task),
                 staff = m_staff](const Result<Store *> &store) {
        const Completion completion = task(store.map([&](Store *openStore) {
            return staff ? Context{*openStore, m_clock, staff->name, staff->role}
                         : Context{*openStore, m_clock};
        }));
        // The receiver is accessed only on its own thread.
        QMetaObject::invokeMethod(this, [this, receiver, completion] {
            --m_pendingJobCount;
            if (receiver)
                completion();
            checkForChanges();
        });
    };
    m_workers.at(static_cast<size_t>(workQueue))->postWork(std::move(work));
}

void Backend::reopenStores()
{
    for (const std::unique_ptr<Worker> &worker : m_workers)
        worker->closeStore();
}

void Backend::setSyncState(const SyncState &state)
{
    if (std::exchange(m_syncState, state) != state)
        emit syncStateChanged();
}

void Backend::checkForChanges()
{
    m_needsRecheck = std::exchange(m_isChecking, true);
    if (m_needsRecheck)
        return;
    // Revisions are comparable only within one store, and this work queue is never busy for long.
    m_workers.at(static_cast<size_t>(WorkQueue::CheckIn))
        ->postWork([this](const Result<Store *> &store) {
            const Result<qint64> revision =
                store ? (*store)->getRevision() : makeFailure(store.error());
            QMetaObject::invokeMethod(this, [this, revision] {
                m_isChecking = false;
                if (m_needsRecheck)
                    checkForChanges();
                if (revision && std::exchange(m_revision, *revision) != *revision)
                    emit storeChanged();
            });
        });
}

} // namespace daymark
