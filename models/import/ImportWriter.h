#pragma once

#include "models/import/ImportHistory.h"

namespace daymark {

/// Saves an import's changes and their undo data, in batches of a few thousand records.
class ImportWriter
{
public:
    ImportWriter(Writer &writer, const Context &context);

    void addMember(MemberId member, const QList<Record> &records);
    void updateMember(MemberId member, const QList<Record> &records);
    /// @p undoneDays are the days voided by undoing an earlier import.
    void addVisits(MemberId member, const DaySet &days, const DaySet &undoneDays);

    /// Audits the import as @p event, and makes it the one that undoImport() reverts.
    void finishImport(const AuditEvent &event);

private:
    void enqueueRecords(const QList<Record> &records);

    Writer &m_writer;
    const Context &m_context;
    EntryId m_id = generateRandomId<EntryId>();
    QList<Record> m_records;
    QList<Visits> m_visits;
    QList<ImportStep> m_steps;
};

} // namespace daymark
