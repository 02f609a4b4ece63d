#pragma once

#include "storage/archive/Archiver.h"

#include <QDeadlineTimer>

namespace daymark::archive {

/// Keeps an archive up to date across MySQL outages, as long as runStep() is called repeatedly.
class IncrementalArchiver
{
public:
    IncrementalArchiver(sqlite::SqliteStore &store, Address address);

    using StepResult = ArchiveFollowStep;

    /// Runs a pass if the data directory has changed. Fails only for a non-transient error.
    Result<StepResult> runStep();

private:
    Result<Report> runPass();

    sqlite::SqliteStore &m_store;
    Address m_address;
    std::unique_ptr<Connection> m_connection;
    std::optional<Archiver> m_archiver;
    std::optional<qint64> m_revision; ///< The store's revision before the last successful pass.
    QDeadlineTimer m_nextPassDeadline;
    int m_failureCount = 0;
};

} // namespace daymark::archive
