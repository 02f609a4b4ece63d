#pragma once

#include "storage/sqlite/changes/ChangeLog.h"
#include "storage/sqlite/store/ReplicaTransaction.h"

namespace daymark::sqlite {

/// The interface of a transaction for updating the MySQL archive and rebuilding a site from it.
class ArchiveTransaction : public virtual ReplicaTransaction
{
public:
    [[nodiscard]] virtual QString getDatabasePath() const = 0;
    [[nodiscard]] virtual ChangeLog getChangeLog() = 0;
    /// The folded scans of some whole days from @p firstDay on, in order of day.
    [[nodiscard]] virtual QList<Scan> readFoldedScans(Day firstDay) = 0;
    /// Writes buffered scans to the journal.
    virtual void flushJournal() = 0;
    /// Deletes the site's `site/` records without tombstones, before another site's are merged.
    virtual void deleteSiteRecords() = 0;
};

} // namespace daymark::sqlite
