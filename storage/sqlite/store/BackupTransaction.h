#pragma once

#include "storage/sqlite/store/ReplicaTransaction.h"
#include "storage/sqlite/visits/VisitLog.h"

namespace daymark::sqlite {

/// The interface of a transaction for making and restoring backups.
class BackupTransaction : public virtual ReplicaTransaction
{
public:
    /// Ignores deferred writes.
    [[nodiscard]] virtual QList<Record> readStoredRecords(MemberId owner) = 0;
    [[nodiscard]] virtual VisitLog getVisitLog() = 0;
    /// The ids that have a row, but neither a number nor an erasure record.
    [[nodiscard]] virtual QList<MemberId> findIdsWithoutNumber() = 0;
    /// Stores @p kioskId for later connections. It does not change the result of getKioskId().
    virtual void storeKioskId(KioskId kioskId) = 0;
};

} // namespace daymark::sqlite
