#pragma once

#include "models/store/Store.h"
#include "storage/sqlite/records/MemberRows.h"
#include "storage/sqlite/visits/RetiredYearStore.h"

namespace daymark::sqlite {

/// The operations that sync, backup and the archive have in common: reading a whole site, and
/// merging changes from another replica. Valid for one transaction.
class ReplicaTransaction : public Writer
{
public:
    [[nodiscard]] virtual bool isShared() const = 0;
    /// Starts or stops queueing changes. Stopping drops the queue, not the changes.
    virtual void setShared(bool shared) = 0;
    /// Applies remote @p changes without queueing them. Returns the records that took precedence.
    virtual QList<Record> mergeChanges(const Changes &changes) = 0;

    /// Indexed by Row.
    [[nodiscard]] virtual QList<MemberId> getIdsByRow() = 0;
    /// Ignores deferred writes.
    [[nodiscard]] virtual std::optional<Record> findStoredRecord(MemberId owner,
                                                                 const QString &name) = 0;
    /// Returns the records of whole members from @p nextRow on, at least @p minimumCount unless
    /// the table ends first, and advances @p nextRow.
    [[nodiscard]] virtual QList<Record> readRecordPage(Row &nextRow, qsizetype minimumCount) = 0;
    /// True if any id has a removal marker.
    [[nodiscard]] virtual bool hasRemovalMarkers() = 0;

    [[nodiscard]] virtual const QList<Scan> &getUnfoldedScans() const = 0;
    /// Moves the journal's scans to the visit tiles and the visit log.
    virtual void foldJournal() = 0;

    /// Returns the first day that is not retired from Redis.
    [[nodiscard]] virtual Day getFirstRetainedDay() const = 0;
    [[nodiscard]] virtual std::optional<Retirement> findLatestRetirement() = 0;
    [[nodiscard]] virtual RetiredYearStore getRetiredYears() = 0;
};

} // namespace daymark::sqlite
