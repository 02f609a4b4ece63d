#pragma once

#include "storage/archive/MemberBatchReconciler.h"
#include "storage/sqlite/changes/ChangeLog.h"
#include "storage/sqlite/store/SqliteStore.h"

namespace daymark::archive {

using Report = ArchiveReport;

/// Synchronizes the archive with one data directory. It holds no state that a crash could lose, and
/// a lock serializes any number of archivers on one archive. Each step is one transaction that
/// leaves a member's derived rows consistent with the source data. It takes the local write lock
/// only once, to start the change log, and never while waiting for MySQL.
class Archiver
{
public:
    Archiver(sqlite::SqliteStore &store, Connection &connection);

    /// Compares all data.
    Result<Report> reconcileAll(TableReconciler::Mode mode = TableReconciler::Mode::Repair);
    /// Compares the changes since this data directory's last pass, or all data if those are
    /// unknown.
    Result<Report> reconcileIncrementally();

private:
    struct Pass;
    using Position = sqlite::ChangeLog::Position;

    Result<Report> runPass(TableReconciler::Mode mode,
                           const std::function<Result<>(Pass &)> &operation);
    Result<> preparePass(Pass &pass);
    Result<> mergeSite(Pass &pass);

    Result<> compareEverything(Pass &pass);
    Result<> compareMembers(Pass &pass, QList<MemberId> ids);
    Result<> compareLog(Pass &pass, const QList<Scan> &journalScans);

    Result<> compareLoggedChanges(Pass &pass);
    void recordArchivedScans(const QList<Scan> &journalScans);
    Result<> applyLoggedChanges(Pass &pass, const sqlite::ChangeLog::LoggedChanges &changes);
    static void savePosition(Pass &pass, Position position);

    sqlite::SqliteStore &m_store;
    Connection &m_connection;
    bool m_hasWritePermission = false;
    QMultiHash<MemberId, Scan> m_archivedJournalScans; ///< The journal's scans as of the last pass.
};

} // namespace daymark::archive
