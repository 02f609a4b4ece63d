#pragma once

#include "storage/sqlite/records/RecordTable.h"
#include "storage/sqlite/visits/Journal.h"

namespace daymark::sqlite {

/// The oldest changes that are pending for Redis.
struct OutboxBatch
{
    Changes changes;
    qint64 lastOutboxSeq = 0;
    qint64 lastJournalSeq = 0;
    bool isLastBatch = true; ///< No other changes were pending.

    [[nodiscard]] bool isEmpty() const { return lastOutboxSeq == 0 && lastJournalSeq == 0; }
};

/// The queue of changes pending for Redis: records and visits by name, and the journal's unsent
/// scans.
class Outbox
{
public:
    Outbox(Database &database, MemberRows &rows, Journal &journal, RecordTable &records);

    void enqueueChanges(const QList<Record> &records, const QList<Visits> &visits);
    /// Returns a batch that costs about as much as @p limit records, with their current values. It
    /// follows @p previousBatch, and confirming it also confirms @p previousBatch.
    [[nodiscard]] OutboxBatch readNextBatch(qsizetype limit, const OutboxBatch &previousBatch = {});
    /// Removes @p sentBatch from the queue.
    void confirmBatch(const OutboxBatch &sentBatch);
    void clear();
    [[nodiscard]] qint64 countPendingChanges();

private:
    Database &m_database;
    MemberRows &m_rows;
    Journal &m_journal;
    RecordTable &m_records;
};

} // namespace daymark::sqlite
