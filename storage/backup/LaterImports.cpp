#include "storage/backup/LaterImports.h"

#include "models/import/OpeningPoints.h"
#include "models/store/LedgerRecords.h"
#include "models/store/Member.h"
#include "models/store/RecordNames.h"

namespace daymark::backup {

Result<LaterImports> LaterImports::loadImports(Reader &current, Reader &backup)
{
    const Result<QList<PastImport>> currentImports = loadPastImports(current);
    DAYMARK_CHECK(currentImports);
    const Result<QList<PastImport>> backupImports = loadPastImports(backup);
    DAYMARK_CHECK(backupImports);
    LaterImports imports(current, backup);
    for (const PastImport &import : *currentImports) {
        if (std::ranges::count(*backupImports, import.id, &PastImport::id) > 0)
            continue;
        imports.m_imports.prepend(import);
        for (const QList steps = loadImportSteps(current, import.id);
             const ImportStep &step : steps) {
            if (step.kind == ImportStep::Kind::Added)
                imports.m_addedAt.insert(step.member, import.timestamp);
            else if (step.kind == ImportStep::Kind::Visited)
                imports.m_days[step.member] |= step.days;
        }
    }
    return imports;
}

std::optional<Record> LaterImports::revertRecord(Record record) const
{
    if (record.name.startsWith(records::ledger))
        return isImportedLedgerEntry(record) ? std::nullopt : std::optional(record);
    if (record.owner == siteOwner || m_imports.isEmpty()
        || !(record.name == records::status || record.name.startsWith(records::badge)))
        return record;

    // An import stores its replacements under the id that a merge kept.
    const MemberId person = loadProfile(m_current, record.owner).id;
    for (const PastImport &import : m_imports) {
        for (const QList replacements = readReplacements(m_current, person, import.id);
             const auto &[written, previousValue] : replacements) {
            if (written.owner == record.owner && written.name == record.name
                && written.value == record.value) {
                record.value = previousValue;
                // The import's own record wins if the restore is undone.
                record.timestamp -= Instant::duration(1);
            }
        }
    }
    const auto addedAt = m_addedAt.constFind(record.owner);
    if (addedAt != m_addedAt.cend() && record.timestamp <= *addedAt)
        return std::nullopt;
    return record;
}

bool LaterImports::isImportedLedgerEntry(const Record &record) const
{
    const Result<LedgerEntry> entry = readLedgerEntry(record);
    if (!entry)
        return false;
    if (entry->kind != LedgerEntry::Kind::Reversal)
        return isOpeningEntry(record.owner, *entry);
    if (!isOpeningEntry(record.owner, {.id = entry->reversedEntryId}))
        return false;
    // Undoing an import gives the reversal the opening entry's timestamp; a staff reversal has its
    // own.
    const QList<Record> opening =
        m_backup.getRecords(record.owner, records::ledger + formatId(entry->reversedEntryId));
    return opening.isEmpty() || opening.first().timestamp == record.timestamp;
}

} // namespace daymark::backup
