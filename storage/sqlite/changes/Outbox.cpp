#include "storage/sqlite/changes/Outbox.h"

namespace daymark::sqlite {

Outbox::Outbox(Database &database, MemberRows &rows, Journal &journal, RecordTable &records)
    : m_database(database)
    , m_rows(rows)
    , m_journal(journal)
    , m_records(records)
{}

void Outbox::enqueueChanges(const QList<Record> &records, const QList<Visits> &visits)
{
    const auto enqueueEntry = [this](MemberId owner, const QString &name) {
        m_database.executeStatement("INSERT INTO outbox (member, name) VALUES (?, ?)",
                                    m_rows.findOrAddRow(owner), name);
    };
    for (const Record &record : records)
        enqueueEntry(record.owner, record.name);
    for (const Visits &memberVisits : visits)
        enqueueEntry(memberVisits.member, {});
}

OutboxBatch Outbox::readNextBatch(qsizetype limit, const OutboxBatch &previousBatch)
{
    OutboxBatch batch{.lastOutboxSeq = previousBatch.lastOutboxSeq};
    qsizetype weight = 0;
    auto queued = m_database.runQuery("SELECT seq, id, name FROM outbox CROSS JOIN members USING "
                                      "(member) WHERE seq > ? ORDER BY seq",
                                      previousBatch.lastOutboxSeq);
    while (weight < limit && queued.fetchNextRow()) {
        batch.lastOutboxSeq = queued.getValue<qint64>(0);
        const auto owner = queued.getValue<MemberId>(1);
        if (const auto name = queued.getValue<QString>(2); name.isEmpty()) {
            batch.changes.visits.append({owner, m_journal.getMarkedDays(owner)});
            // A visit costs far less than a record.
            weight += batch.changes.visits.last().days.count() / 8;
        } else if (const std::optional<Record> record = m_records.findRecord(owner, name)) {
            batch.changes.records.append(*record);
        }
        ++weight;
    }
    // Relative cost in Redis and in the following commit.
    constexpr qsizetype scansPerRecord = 25;
    batch.lastJournalSeq = m_journal.readUnsentScans(batch.changes.scans, limit * scansPerRecord,
                                                     previousBatch.lastJournalSeq);
    batch.isLastBatch = weight < limit && batch.changes.scans.size() < limit * scansPerRecord;
    return batch;
}

void Outbox::confirmBatch(const OutboxBatch &sentBatch)
{
    m_database.executeStatement("DELETE FROM outbox WHERE seq <= ?", sentBatch.lastOutboxSeq);
    m_journal.confirmSent(sentBatch.lastJournalSeq);
}

void Outbox::clear()
{
    m_journal.flushAppended();
    constexpr qint64 maxSeq = std::numeric_limits<qint64>::max();
    confirmBatch({.lastOutboxSeq = maxSeq, .lastJournalSeq = maxSeq});
}

qint64 Outbox::countPendingChanges()
{
    return m_database.queryValue<qint64>("SELECT count(*) FROM outbox").value_or(0)
           + m_journal.countUnsentScans();
}

} // namespace daymark::sqlite
