#include "storage/sharing/PostMergeTasks.h"

#include "models/context/Audit.h"
#include "models/import/ImportHistory.h"
#include "models/import/Reinstatement.h"
#include "models/members/RemovedMembers.h"
#include "models/sharing/Conflicts.h"
#include "models/store/RecordNames.h"
#include "storage/sharing/Settings.h"
#include "storage/sqlite/visits/RetiredYearStore.h"

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

constexpr auto doubleSpendTaskKey = "spends"_L1;
/// Set once the removal markers that release 0.1 stored without indexing them are applied.
constexpr auto removalsAppliedName = "removalsApplied"_L1;

void overrideVoidIfScannedLater(sqlite::ReplicaTransaction &transaction, MemberId member, Day day)
{
    const QString name = records::makeCorrectionName(day);
    const std::optional<Record> correction = transaction.findStoredRecord(member, name);
    if (!correction || correction->value != records::voided)
        return;
    const QList<Scan> scans = transaction.getScans(member, day);
    if (!scans.isEmpty() && scans.last().timestamp > correction->timestamp)
        transaction.saveChanges(
            {.records = {{member, name, records::visited, scans.last().timestamp}}});
}

void propagateErasure(sqlite::ReplicaTransaction &transaction, MemberId member)
{
    for (const QList ids = loadProfile(transaction, member).ids; const MemberId id : ids) {
        const std::optional<Record> erasureRecord =
            transaction.findStoredRecord(id, records::erased);
        if (!erasureRecord)
            continue;
        // Follow only the erased member's side of a link: the other side may be stale.
        for (const QList linked = loadProfile(transaction, id).ids;
             const MemberId linkedId : linked) {
            if (!transaction.findStoredRecord(linkedId, records::erased))
                transaction.saveChanges(
                    {.records = {{linkedId, records::erased, erasureRecord->value,
                                  erasureRecord->timestamp}}});
        }
    }
}

/// Reinstates the removed members whom @p changes has scans of, and schedules a check of those
/// whom its visits or @p appliedRecords refer to.
void checkRemovedMembers(sqlite::ReplicaTransaction &transaction, const Changes &changes,
                         const QList<Record> &appliedRecords)
{
    if (!transaction.hasRemovalMarkers())
        return;
    applyScansOverUndo(transaction, changes.scans);
    QSet<MemberId> ids;
    for (const Visits &visits : changes.visits)
        ids.insert(visits.member);
    for (const Record &record : appliedRecords) {
        const std::optional entry =
            record.name.startsWith(records::audit) ? readAuditEntry(record) : std::nullopt;
        ids.insert(entry ? entry->member : record.owner);
    }
    for (const MemberId id : std::as_const(ids)) {
        if (hasRemovalMarker(transaction, id))
            transaction.setLocalValue(local::postMergeTask + formatId(id), formatId(id));
    }
}

void applyStoredRemovals(sqlite::ReplicaTransaction &transaction)
{
    for (const QList ids = transaction.createBulkReader()->listRemovedMembers();
         const MemberId id : ids) {
        if (transaction.getMemberSummaries({id}).first().number.isEmpty())
            continue;
        // Saving the marker again updates the member list index.
        transaction.saveChanges({.records = {makeRemovalRecord(id, {})}});
        reinstateIfActive(transaction, id);
    }
    transaction.setLocalValue(removalsAppliedName, u"yes"_s);
}

} // namespace

void mergeRemoteChanges(sqlite::ReplicaTransaction &transaction, const Changes &changes)
{
    voidClearedVisits(transaction);
    const QList<Record> appliedRecords = transaction.mergeChanges(changes);
    for (const Record &record : appliedRecords) {
        if (record.name.startsWith(records::correction)) {
            overrideVoidIfScannedLater(transaction, record.owner,
                                       records::parseCorrectionDay(record.name).value());
        } else if (record.name == records::erased || record.name.startsWith(records::link)) {
            transaction.setLocalValue(local::postMergeTask + formatId(record.owner),
                                      formatId(record.owner));
        } else if (record.name.startsWith(records::ledger)) {
            markPossibleDoubleSpend(transaction, record.owner);
            transaction.setLocalValue(local::postMergeTask + doubleSpendTaskKey,
                                      doubleSpendTaskKey);
        }
    }
    for (const Scan &scan : changes.scans)
        overrideVoidIfScannedLater(transaction, scan.member, scan.day);
    checkRemovedMembers(transaction, changes, appliedRecords);
}

bool hasPostMergeTasks(Reader &reader)
{
    return !reader.getLocalValues(local::postMergeTask).isEmpty()
           || sqlite::RetiredYearStore::isVerificationDue(reader) || hasClearedVisits(reader)
           || reader.getLocalValue(removalsAppliedName).isEmpty();
}

void runPostMergeTasks(sqlite::ReplicaTransaction &transaction, const Clock &clock)
{
    if (sqlite::RetiredYearStore::isVerificationDue(transaction))
        transaction.getRetiredYears().verifyHistory();
    voidClearedVisits(transaction);
    if (transaction.getLocalValue(removalsAppliedName).isEmpty())
        applyStoredRemovals(transaction);
    for (const QMap pendingTasks = transaction.getLocalValues(local::postMergeTask);
         const QString &key : pendingTasks) {
        if (const std::optional member = parseId<MemberId>(key)) {
            propagateErasure(transaction, *member);
            reinstateIfActive(transaction, *member);
        } else {
            pruneDoubleSpendCandidates(transaction, clock);
        }
        transaction.setLocalValue(local::postMergeTask + key, {});
    }
}

} // namespace daymark::sync
