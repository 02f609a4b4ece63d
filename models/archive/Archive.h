#pragma once

#include "models/archive/ArchiveTypes.h"
#include "models/import/ImportVisits.h"
#include "models/sharing/Sharing.h"

namespace daymark {

/// One connection between a data directory and a MySQL database, for one thread.
class ArchiveSession
{
public:
    virtual ~ArchiveSession() = default;

    /// Compares every row with the data directory and, unless @p isDryRun, repairs the differences.
    virtual Result<ArchiveReport> reconcileArchive(bool isDryRun) = 0;
    /// False if the database's user_sign table belongs to another program.
    virtual Result<bool> containsArchive() = 0;
    /// Creates the archive's site in the data directory, or adds to the same site what it lacks.
    virtual Result<ImportReport> rebuildSite(bool isDryRun) = 0;
    virtual Result<> readExternalVisits(const ExternalVisitTable &table, VisitSink &log) = 0;
};

/// Keeps an archive up to date, and a shared data directory in sync, across server outages.
class ArchiveFollower
{
public:
    virtual ~ArchiveFollower() = default;

    /// Archives the changes since the last call. Fails only for an error that is not transient.
    virtual Result<ArchiveFollowStep> archiveChanges() = 0;
};

/// The MySQL archive and the retired years of one data directory. May be used from any thread.
/// Calls block on the network.
class Archive
{
public:
    /// Called on a background thread.
    using SyncStateHandler = std::function<void(const SyncState &)>;

    virtual ~Archive() = default;

    /// Checks the syntax of @p login without connecting.
    virtual Result<> validateLogin(const ArchiveLogin &login) const = 0;
    virtual Result<std::unique_ptr<ArchiveSession>>
    openSession(const ArchiveLogin &login) const = 0;
    /// Does not connect to MySQL, so it succeeds during an outage.
    virtual Result<std::unique_ptr<ArchiveFollower>>
    createFollower(const ArchiveLogin &login, const SyncStateHandler &onSyncStateChanged) const = 0;

    virtual Result<RetirementStatus> getRetirementStatus() const = 0;
    /// Records the retirement of the years up to @p lastYear if the archive has exactly the data
    /// directory's visits. Calls @p onRetired in the same transaction, unless they were retired.
    virtual Result<> recordRetirement(const ArchiveLogin &login, int lastYear,
                                      const std::function<void(Writer &)> &onRetired) const = 0;
    /// @p source is the URL of an archive or the path of a backup.
    virtual Result<> fetchRetiredVisits(const QString &source, const QString &caFile) const = 0;
    /// @p source is as for fetchRetiredVisits(). It is not opened until the result is called.
    virtual Result<MarkedDaysSource> createHistorySource(const QString &source,
                                                         const QString &caFile) const = 0;
};

} // namespace daymark
