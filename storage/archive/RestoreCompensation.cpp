#include "storage/archive/RestoreCompensation.h"

#include "models/import/ImportRecords.h"
#include "models/import/OpeningPoints.h"
#include "models/members/RemovedMembers.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"
#include "models/store/RecordValidation.h"
#include "models/store/SiteRecords.h"
#include "storage/archive/MemberSourceData.h"
#include "storage/sqlite/changes/ChangeLog.h"

namespace daymark::archive {

namespace {

/// Ledger entries are immutable, and a restore reverts only those of opening points. Adds the
/// entries of @p archived, and one that returns the opening points to the restored total.
void compensateOpeningPoints(sqlite::ArchiveTransaction &restored, MemberId id,
                             const QList<Record> &archived)
{
    int targetPoints = 0;
    for (const QList entries =
             loadProfile(restored, id).history.getEffectiveEntries(Day::getMaxDay());
         const LedgerEntry &entry : entries)
        targetPoints += isOpeningEntry(id, entry) ? entry.points : 0;
    const QList<Record> added = restored.mergeChanges({.records = archived});
    if (added.isEmpty())
        return;
    const History history = loadProfile(restored, id).history;
    if (std::optional entry = makeOpeningEntry(id, history, targetPoints)) {
        entry->timestamp = history.ledger.last().timestamp;
        entry->day = history.ledger.last().day;
        entry->kiosk = restored.getKioskId();
        restored.saveChanges({.records = {makeLedgerRecord(id, *entry)}});
    }
}

/// The value that the record @p name must have for the archive to agree with @p target.
QString getTargetValue(const MemberSourceData &target, const QString &name)
{
    if (target.records.contains(name) || !name.startsWith(records::correction))
        return target.records.value(name).value;
    return target.days.contains(records::parseCorrectionDay(name).value()) ? records::visited
                                                                           : records::voided;
}

void compensateOwner(sqlite::ArchiveTransaction &restored, MemberId id,
                     const MemberSourceData &archived)
{
    const MemberSourceData target = readLocalSourceData(restored, id);
    // A member whom the restore drops keeps their fields, under a removal marker.
    const bool isDropped = archived.records.contains(records::number)
                           && !target.records.contains(records::number)
                           && !target.records.contains(records::erased);
    Changes adopted;
    Changes superseding; // save() raises each stamp above that of the adopted record.
    QList<Record> ledger;
    for (const Record &record : archived.records) {
        if (target.records.contains(record.name)
            && !record.hasPrecedenceOver(target.records.value(record.name)))
            continue;
        if (record.name.startsWith(records::ledger)) {
            ledger.append(record);
            continue;
        }
        adopted.records.append(record);
        const Record replacement{id, record.name, getTargetValue(target, record.name)};
        const bool isKeptField = isDropped && !records::isRetainedAfterErasure(record.name);
        if (!isKeptField && replacement.value != record.value && validateRecord(replacement))
            superseding.records.append(replacement);
    }
    if (const DaySet days = archived.days - target.days; !days.isEmpty()) {
        adopted.visits.append({id, days});
        for (const QList list = days.toList(); const Day day : list) {
            const QString name = records::makeCorrectionName(day);
            if (!archived.records.contains(name) && !target.records.contains(name))
                superseding.records.append(makeImportCorrection(id, day, false));
        }
    }
    if (isDropped)
        superseding.records.append(makeRemovalRecord(id, {}));
    if (!adopted.isEmpty())
        restored.mergeChanges(adopted);
    if (!superseding.isEmpty())
        restored.saveChanges(superseding);
    if (!ledger.isEmpty())
        compensateOpeningPoints(restored, id, ledger);
}

} // namespace

void compensateRevertedEdits(sqlite::ArchiveTransaction &current,
                             sqlite::ArchiveTransaction &restored)
{
    if (!current.getChangeLog().getEndPosition() || readSiteId(current) != readSiteId(restored))
        return;
    // Without a change log, the store would clear the bits of imported visits and save no voids.
    if (sqlite::ChangeLog changeLog = restored.getChangeLog(); !changeLog.getEndPosition())
        changeLog.enableLogging();
    for (const QList ids = current.getIdsByRow(); const MemberId id : ids)
        compensateOwner(restored, id, readLocalSourceData(current, id));
}

} // namespace daymark::archive
