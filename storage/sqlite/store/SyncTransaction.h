#pragma once

#include "storage/sqlite/changes/Outbox.h"
#include "storage/sqlite/store/ReplicaTransaction.h"

namespace daymark::sqlite {

/// The interface of a transaction for synchronization with Redis.
class SyncTransaction : public virtual ReplicaTransaction
{
public:
    [[nodiscard]] virtual Outbox &getOutbox() = 0;
    /// Returns the indexes of the DaySet words in which the tiles may have visits.
    [[nodiscard]] virtual QList<int> getVisitedWordIndexes() = 0;
    /// Returns DaySet word @p word of each of the first @p rowCount rows, with voids applied. Call
    /// foldJournal() first.
    [[nodiscard]] virtual std::vector<quint64> readVisitWords(int word, qsizetype rowCount) = 0;
    [[nodiscard]] virtual qint64 countErasures() = 0;
};

} // namespace daymark::sqlite
