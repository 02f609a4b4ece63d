#include "storage/archive/IncrementalArchiver.h"

#include "storage/archive/Errors.h"
#include "storage/sharing/SyncService.h"

using namespace std::chrono_literals;

namespace daymark::archive {

namespace {
constexpr auto archivePollInterval = 250ms;
// Keeps the connection alive, and detects an archive that was emptied or restored.
constexpr auto maxPassInterval = 60s;
} // namespace

IncrementalArchiver::IncrementalArchiver(sqlite::SqliteStore &store, Address address)
    : m_store(store)
    , m_address(std::move(address))
{}

Result<IncrementalArchiver::StepResult> IncrementalArchiver::runStep()
{
    const Result<qint64> revision = m_store.getRevision();
    if (revision && *revision == m_revision && !m_nextPassDeadline.hasExpired())
        return StepResult{.delay = archivePollInterval};

    const Result<Report> report = revision ? runPass() : makeFailure(revision.error());
    if (report) {
        m_failureCount = 0;
        m_revision = *revision;
        m_nextPassDeadline.setRemainingTime(maxPassInterval);
        return StepResult{.report = *report, .delay = archivePollInterval};
    }
    m_revision.reset();
    m_archiver.reset();
    m_connection.reset();
    if (!isTransientError(report.error()))
        return makeFailure(report.error());
    return StepResult{.transientError = report.error(),
                      .delay = sync::computeBackoffDelay(++m_failureCount)};
}

Result<Report> IncrementalArchiver::runPass()
{
    if (!m_connection) {
        Result<std::unique_ptr<Connection>> connection = Connection::openConnection(m_address);
        DAYMARK_CHECK(connection);
        m_connection = std::move(*connection);
        m_archiver.emplace(m_store, *m_connection);
    }
    return m_archiver->reconcileIncrementally();
}

} // namespace daymark::archive
