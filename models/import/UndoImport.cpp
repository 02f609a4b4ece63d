#include "models/import/UndoImport.h"

#include "models/context/Audit.h"
#include "models/core/Tr.h"
#include "models/import/ImportRecords.h"
#include "models/import/Reinstatement.h"
#include "models/members/RemovedMembers.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

constexpr qsizetype undoRecordsPerSave = 20'000;

class ImportReverter
{
public:
    ImportReverter(Writer &writer, const PastImport &import, Instant now)
        : m_writer(writer)
        , m_now(now)
        , m_report{import}
    {}

    Result<UndoReport> revertImport(const Progress &progress)
    {
        const QList<ImportStep> steps = loadImportSteps(m_writer, m_report.import.id);
        findScannedDays(steps);
        qint64 processedCount = 0;
        // Visits are removed first, so that members added with them have no visits left when
        // checked.
        using enum ImportStep::Kind;
        for (const auto &[kind, revertStep] : {std::pair(Visited, &ImportReverter::removeVisits),
                                               {Updated, &ImportReverter::restoreMember},
                                               {Added, &ImportReverter::removeMember}}) {
            for (const ImportStep &step : steps) {
                if (step.kind != kind)
                    continue;
                DAYMARK_CHECK(progress.reportProgress(processedCount++, steps.size()));
                (this->*revertStep)(step);
                if (m_records.size() >= undoRecordsPerSave)
                    flushRecords();
            }
            flushRecords();
        }
        rememberClearedVisits(m_writer, m_undoneVisits);
        return m_report;
    }

private:
    void flushRecords() { m_writer.saveChanges({.records = std::exchange(m_records, {})}); }

    /// Most imported history predates every scan, so this avoids a lookup for each visit.
    void findScannedDays(const QList<ImportStep> &steps)
    {
        DaySet imported;
        for (const ImportStep &step : steps)
            imported |= step.days;
        if (!imported.isEmpty()) {
            m_writer.createBulkReader()->forEachArrival(
                imported.getBounds(),
                [this](const Arrival &arrival) { m_scannedDays.insert(arrival.day); });
        }
    }

    void removeVisits(const ImportStep &step)
    {
        DaySet possiblyScannedDays = m_scannedDays;
        // A visit entered by staff is not reported as an arrival.
        for (const QList changes = loadAuditEntries(m_writer, {.ids = {step.member}});
             const AuditEntry &change : changes) {
            if (change.days)
                possiblyScannedDays.insert(*change.days);
        }
        DaySet days = step.days;
        for (const QList corrections = m_writer.getRecords(step.member, records::correction);
             const Record &record : corrections) {
            const Day day = records::parseCorrectionDay(record.name).value();
            if (record.timestamp < importTimestampLimit || !days.contains(day))
                continue;
            days.remove(day);
            m_report.visitsKept += record.value == records::visited ? 1 : 0;
        }
        ImportStep undone{step.member, ImportStep::Kind::Visited};
        for (const QList dayList = days.toList(); const Day day : dayList) {
            if (!possiblyScannedDays.contains(day)
                || m_writer.getScans(step.member, day).isEmpty()) {
                m_records.append(makeImportCorrection(step.member, day, false));
                undone.days.insert(day);
                ++m_report.visitsRemoved;
            } else {
                ++m_report.visitsKept;
            }
        }
        if (!undone.days.isEmpty())
            m_undoneVisits.append(undone);
    }

    void restoreMember(const ImportStep &step)
    {
        const Member member = loadProfile(m_writer, step.member);
        const qsizetype initialRecordCount = m_records.size();
        for (const QList replacements = readReplacements(m_writer, step.member, m_report.import.id);
             const auto &[written, previousValue] : replacements) {
            if (written.name.startsWith(records::ledger))
                reverseLedgerRecord(member, written);
            else if (findRecordValue(member.records, written) == written.value)
                m_records.append({written.owner, written.name, previousValue, m_now});
            else
                ++m_report.fieldsKept;
        }
        m_report.membersRestored += m_records.size() > initialRecordCount ? 1 : 0;
    }

    void reverseLedgerRecord(const Member &member, const Record &record)
    {
        const Result<LedgerEntry> entry = readLedgerEntry(record);
        if (entry && member.history.getEffectiveEntries(Day::getMaxDay()).contains(*entry)) {
            m_records.append(makeLedgerRecord(
                record.owner, makeReversalEntry(*entry, Tr::tr("The import was undone"))));
        }
    }

    void removeMember(const ImportStep &step)
    {
        const Member member = loadMember(m_writer, step.member);
        if (member.isErased || member.isRemoved)
            return;
        if (hasActivity(m_writer, member)) {
            ++m_report.membersKept;
            return;
        }
        m_records.append(makeRemovalRecord(step.member, m_now));
        ++m_report.membersRemoved;
    }

    Writer &m_writer;
    Instant m_now;
    UndoReport m_report;
    DaySet m_scannedDays; ///< Days with a scan by any member.
    QList<Record> m_records;
    QList<ImportStep> m_undoneVisits;
};

} // namespace

Result<QList<PastImport>> listImports(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    Result<QList<PastImport>> imports = context.store.runRead(loadPastImports);
    if (imports)
        std::ranges::reverse(*imports);
    return imports;
}

Result<UndoReport> undoImport(const Context &context, std::optional<EntryId> expectedId,
                              const Progress &progress)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoReport> {
        const Result<QList<PastImport>> imports = loadPastImports(writer);
        DAYMARK_CHECK(imports);
        if (imports->isEmpty())
            return makeFailure(Error::Kind::NotFound,
                               Tr::tr("This machine has no import to undo."));
        const PastImport &latest = imports->last();
        if (expectedId.value_or(latest.id) != latest.id) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("That is no longer the latest import, so nothing was undone."));
        }
        Result<UndoReport> report =
            ImportReverter(writer, latest, context.clock.getCurrentTime()).revertImport(progress);
        DAYMARK_CHECK(report);
        removeImportHistory(writer, latest.id, context.clock.getCurrentTime());
        writeAuditEntry(writer, context, {AuditCode::Undone, {latest.event.toJson()}});
        return report;
    });
}

QStringList describeUndoReport(const UndoReport &report)
{
    QStringList lines;
    const auto appendIfNonZero = [&](int count, const QString &sentence) {
        if (count > 0)
            lines.append(sentence);
    };
    appendIfNonZero(report.visitsRemoved,
                    Tr::tr("Took back %Ln visit(s).", nullptr, report.visitsRemoved));
    appendIfNonZero(report.membersRemoved,
                    Tr::tr("Removed %Ln member(s).", nullptr, report.membersRemoved));
    appendIfNonZero(report.membersRestored, Tr::tr("Restored the details of %Ln member(s).",
                                                   nullptr, report.membersRestored));
    appendIfNonZero(report.visitsKept,
                    Tr::tr("Kept %Ln visit(s) that really happened.", nullptr, report.visitsKept));
    appendIfNonZero(report.membersKept, Tr::tr("Kept %Ln new member(s) who came or changed since.",
                                               nullptr, report.membersKept));
    appendIfNonZero(report.fieldsKept, Tr::tr("Kept %Ln detail(s) that staff edited since.",
                                              nullptr, report.fieldsKept));
    return lines;
}

} // namespace daymark
