#include "models/context/UndoableChange.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

QString readStoredRecordValue(Reader &reader, const Record &record)
{
    const QList<Record> stored = reader.getRecords(record.owner, record.name);
    return !stored.isEmpty() && stored.first().name == record.name ? stored.first().value
                                                                   : QString();
}

bool hasScanAfterChange(Reader &reader, const UndoableChange &change, MemberId id, Day day)
{
    return std::ranges::any_of(reader.getScans(id, day), [&](const Scan &scan) {
        return scan.method != ScanMethod::Staff && !change.scans.contains(scan);
    });
}

/// Replaces @p expectedRecords with @p targetRecords.
Result<> applyChangeTransition(const Context &context, const UndoableChange &change,
                               const QList<Record> &expectedRecords,
                               const QList<Record> &targetRecords, AuditCode auditCode)
{
    const bool isSiteChange = change.member == siteOwner;
    DAYMARK_CHECK(context.requireRole(isSiteChange ? Role::Admin : Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        if (!isSiteChange)
            DAYMARK_CHECK(findMember(writer, change.member));
        Changes changes;
        for (qsizetype index = 0; index < targetRecords.size(); ++index) {
            Record record = targetRecords.at(index);
            record.timestamp = context.clock.getCurrentTime();
            if (record.name.startsWith(records::correction)) {
                const Result<Day> day = records::parseCorrectionDay(record.name);
                DAYMARK_CHECK(day);
                DAYMARK_CHECK(getTrustedTime(writer, context.clock));
                if (hasScanAfterChange(writer, change, record.owner, *day))
                    continue;
                if (record.value == records::voided)
                    record = makeVoidRecord(writer, record.owner, *day, record.timestamp);
            } else if (readStoredRecordValue(writer, record) != expectedRecords.at(index).value) {
                return makeFailure(
                    Error::Kind::Refused,
                    Tr::tr("Someone has changed this since, so it stays as it is now."));
            }
            changes.records.append(record);
        }
        if (changes.isEmpty()) {
            return makeFailure(Error::Kind::Refused,
                               Tr::tr("The member has checked in since, so the visit stays."));
        }
        writer.saveChanges(changes);
        writeAuditEntry(writer, context, {auditCode, {change.event.toJson()}}, change.member,
                        change.days);
        return {};
    });
}

} // namespace

Result<> undoChange(const Context &context, const UndoableChange &change)
{
    return applyChangeTransition(context, change, change.after, change.before, AuditCode::Undone);
}

Result<> redoChange(const Context &context, const UndoableChange &change)
{
    return applyChangeTransition(context, change, change.before, change.after, AuditCode::Redone);
}

UndoableChange saveUndoableChange(Writer &writer, const Context &context, UndoableChange change)
{
    if (change.isEmpty())
        return change;
    for (const Record &record : std::as_const(change.after))
        change.before.append({record.owner, record.name, readStoredRecordValue(writer, record)});
    writer.saveChanges({.records = change.after});
    writeAuditEntry(writer, context, change.event, change.member, change.days);
    return change;
}

Record makeVoidRecord(Reader &reader, MemberId id, Day day, Instant now)
{
    for (const QList scans = reader.getScans(id, day); const Scan &scan : scans)
        now = std::max(now, scan.timestamp + Instant::duration(1));
    return {id, records::makeCorrectionName(day), records::voided, now};
}

} // namespace daymark
