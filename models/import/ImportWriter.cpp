#include "models/import/ImportWriter.h"

#include "models/context/Audit.h"
#include "models/context/ClockTrust.h"
#include "models/import/ImportRecords.h"

namespace daymark {

namespace {
constexpr qsizetype recordsPerSave = 5000;
}

ImportWriter::ImportWriter(Writer &writer, const Context &context)
    : m_writer(writer)
    , m_context(context)
{}

void ImportWriter::addMember(MemberId member, const QList<Record> &records)
{
    m_steps.append({member, ImportStep::Kind::Added});
    enqueueRecords(records);
}

void ImportWriter::updateMember(MemberId member, const QList<Record> &records)
{
    QList<Replacement> replacements;
    for (const Record &record : records)
        replacements.append(
            {record, findRecordValue(m_writer.getRecords(record.owner, record.name), record)});
    m_steps.append({member, ImportStep::Kind::Updated});
    enqueueRecords(records
                   + QList{makeReplacementsRecord(member, m_id, replacements,
                                                  m_context.clock.getCurrentTime())});
}

void ImportWriter::addVisits(MemberId member, const DaySet &days, const DaySet &undoneDays)
{
    m_steps.append({member, ImportStep::Kind::Visited, days});
    m_visits.append({member, days});
    for (const QList restoredDays = (days - (days - undoneDays)).toList();
         const Day day : restoredDays)
        enqueueRecords({makeImportCorrection(member, day, true)});
}

void ImportWriter::finishImport(const AuditEvent &event)
{
    m_writer.saveChanges({.records = m_records, .visits = m_visits});
    writeAuditEntry(m_writer, m_context, event);
    saveImportHistory(
        m_writer, {m_id, getTrustedTimestamp(m_writer, m_context.clock), m_context.actor, event},
        m_steps);
}

void ImportWriter::enqueueRecords(const QList<Record> &records)
{
    m_records += records;
    if (m_records.size() >= recordsPerSave)
        m_writer.saveChanges({.records = std::exchange(m_records, {})});
}

} // namespace daymark
