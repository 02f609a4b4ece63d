#include "models/import/Reinstatement.h"

#include "models/context/Audit.h"
#include "models/context/ScanChanges.h"
#include "models/import/ImportHistory.h"
#include "models/import/ImportRecords.h"
#include "models/import/OpeningPoints.h"
#include "models/members/RemovedMembers.h"
#include "models/store/RecordNames.h"

namespace daymark {

bool hasActivity(Reader &reader, const Member &member)
{
    const QList<LedgerEntry> entries = member.history.getEffectiveEntries(Day::getMaxDay());
    const auto isByAnotherImport = [](const Record &record) {
        return record.name.startsWith(replacementsPrefix);
    };
    const auto isCardPrinting = [](const AuditEntry &entry) {
        return entry.description == AuditEvent(AuditCode::CardIssued).toString()
               || entry.description == AuditEvent(AuditCode::CardReplaced).toString();
    };
    return member.ids.size() > 1 || !member.history.visits.isEmpty() || member.hasPin()
           || !std::ranges::all_of(
               entries, [&](const LedgerEntry &entry) { return isOpeningEntry(member.id, entry); })
           || std::ranges::any_of(member.records, isByAnotherImport)
           || !std::ranges::all_of(loadAuditEntries(reader, member), isCardPrinting);
}

void reinstateIfActive(Writer &writer, MemberId id)
{
    if (hasRemovalMarker(writer, id) && hasActivity(writer, loadMember(writer, id)))
        writer.saveChanges({.records = {makeReinstatementRecord(id)}});
}

void applyScansOverUndo(Writer &writer, const QList<Scan> &scans)
{
    for (const Scan &scan : scans) {
        if (hasRemovalMarker(writer, scan.member))
            writer.saveChanges({.records = {makeReinstatementRecord(scan.member)}});
        const QString name = records::makeCorrectionName(scan.day);
        if (isImportVoid(writer.getRecords(scan.member, name).value(0)))
            writer.saveChanges(
                {.records = {{scan.member, name, records::visited, scan.timestamp}}});
    }
}

} // namespace daymark
