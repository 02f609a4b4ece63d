#include "storage/backup/FactMerger.h"

#include "models/context/ScanChanges.h"
#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/import/ImportRecords.h"
#include "models/members/RemovedMembers.h"
#include "models/store/LedgerRecords.h"
#include "models/store/Member.h"
#include "models/store/RecordNames.h"
#include "models/store/RecordValidation.h"
#include "storage/backup/LaterImports.h"
#include "storage/backup/MissingScans.h"
#include "storage/sharing/PostMergeTasks.h"
#include "storage/sqlite/visits/RetiredYearStore.h"

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

constexpr qsizetype factsPerMerge = 5000;

/// A record of the current site that the backup lacks, or has in another version.
struct RecordDifference
{
    Record current;
    QString backupValue;
    RestorePolicy policy;
    std::optional<Record> fact; ///< The version to keep, if any.
};

bool isSpend(const Record &record)
{
    if (!record.name.startsWith(records::ledger))
        return false;
    const Result<LedgerEntry> entry = readLedgerEntry(record);
    return entry && entry->kind != LedgerEntry::Kind::Grant
           && entry->kind != LedgerEntry::Kind::Reversal;
}

MemberId getLinkTarget(const Record &link)
{
    return parseId<MemberId>(link.name.sliced(records::link.size())).value_or(link.owner);
}

bool hasRecord(sqlite::BackupTransaction &transaction, MemberId owner, const QString &name)
{
    return transaction.findStoredRecord(owner, name).has_value();
}

class FactMerger
{
public:
    FactMerger(sqlite::BackupTransaction &current, sqlite::BackupTransaction &backup,
               const LaterImports &imports)
        : m_current(current)
        , m_backup(backup)
        , m_imports(imports)
    {}

    Result<RestoreSummary> mergeAllFacts()
    {
        const QList<MemberId> owners = m_current.getIdsByRow();
        mergeScans();
        mergeUnloggedVisits(owners);
        QList<MemberId> changedOwners;
        std::ranges::copy_if(owners, std::back_inserter(changedOwners),
                             [this](MemberId owner) { return inspectOwner(owner); });
        countMissingMembers();
        for (const MemberId owner : std::as_const(changedOwners))
            DAYMARK_CHECK(mergeOwner(owner));
        flushRecords();
        reinstateRequiredMembers();
        resolveCodeClashes();
        mergeLocalValues();
        if (sqlite::RetiredYearStore::isVerificationDue(m_backup))
            m_backup.getRetiredYears().verifyHistory();
        if (m_imports.getCount() > 0)
            m_summary.reverted[RestoreCategory::Imports].count = m_imports.getCount();
        return m_summary;
    }

private:
    void countMember(RestoreSummary::Lines &lines, RestoreCategory category, MemberId member,
                     qint64 count = 1)
    {
        if (category == RestoreCategory::Unlisted)
            return;
        if (category == RestoreCategory::Badges && m_badgeRecordCounts[{&lines, member}]++ > 0)
            return;
        RestoreSummary::Line &line = lines[category];
        line.count += count;
        if (line.hasMoreNames || member == siteOwner)
            return;
        sqlite::BackupTransaction &transaction =
            hasRecord(m_current, member, records::name) ? m_current : m_backup;
        line.addName(transaction.findStoredRecord(member, records::name).value_or(Record()).value);
    }

    void countRecord(RestoreSummary::Lines &lines, const RecordDifference &difference)
    {
        const Record &record = difference.current;
        const RestoreCategory category = difference.policy.category;
        // A link has a record on each side.
        if (record.value == difference.backupValue
            || (category == RestoreCategory::Merges && getLinkTarget(record) < record.owner))
            return;
        countMember(lines, category, record.owner);
        if (category == RestoreCategory::Staff) {
            const QString &account = record.value.isEmpty() ? difference.backupValue : record.value;
            lines[category].addName(parseJsonObject(account).value("name"_L1).toString());
        }
    }

    void mergeScans()
    {
        m_requiredMembers = findMembersWithHeldScans(m_current);
        forEachDayOfMissingScans(m_current, m_backup, [this](const QList<Scan> &scans) {
            for (const Scan &scan : scans) {
                m_requiredMembers.insert(scan.member);
                countMember(m_summary.kept, RestoreCategory::Scans, scan.member);
            }
            sync::mergeRemoteChanges(m_backup, {.scans = scans});
            if (m_backup.getUnfoldedScans().size() >= 20 * factsPerMerge)
                m_backup.foldJournal();
        });
    }

    /// A visit without a scan comes from an import, except on a site that was once shared, where a
    /// full merge brings other kiosks' visits. A retirement's checksum covers imported visits too.
    void mergeUnloggedVisits(const QList<MemberId> &members)
    {
        const bool wasShared =
            m_current.isShared() || !m_current.getLocalValue(u"wasShared"_s).isEmpty();
        const DayRange retiredDays{Day::getMinDay(), m_current.getFirstRetainedDay() - 1};
        if (!wasShared && retiredDays.isEmpty())
            return;
        for (const MemberId member : members) {
            const DaySet missingDays =
                m_current.getMarkedDays(member) - m_backup.getMarkedDays(member);
            DaySet days = missingDays.getIntersection(retiredDays);
            if (wasShared)
                days |= missingDays - m_imports.getImportedDays(member) - findUndoneDays(member);
            if (days.isEmpty())
                continue;
            m_requiredMembers.insert(member);
            countMember(m_summary.kept, RestoreCategory::Scans, member, days.count());
            m_backup.mergeChanges({.visits = {{member, days}}});
        }
    }

    /// The marked days of @p member that came from an import which was undone.
    DaySet findUndoneDays(MemberId member)
    {
        DaySet days;
        for (const QList corrections = m_current.getRecords(member, records::correction);
             const Record &correction : corrections) {
            if (const Result<Day> day = records::parseCorrectionDay(correction.name);
                day && isImportVoid(correction))
                days.insert(*day);
        }
        return days;
    }

    QList<RecordDifference> findDifferences(MemberId owner)
    {
        const QList<Record> currentRecords = m_current.readStoredRecords(owner);
        const QList<Record> backupRecords = m_backup.readStoredRecords(owner);
        if (currentRecords == backupRecords)
            return {};
        QHash<QString, Record> backupByName;
        for (const Record &record : backupRecords)
            backupByName.insert(record.name, record);
        QList<RecordDifference> differences;
        for (const Record &record : currentRecords) {
            const Record backupRecord = backupByName.value(record.name);
            if (record == backupRecord)
                continue;
            RecordDifference difference{record, backupRecord.value, getRestorePolicy(record)};
            if (difference.policy.action != RestoreAction::Revert)
                difference.fact = m_imports.revertRecord(record);
            const std::optional<Record> &fact = difference.fact;
            const bool isOnlyImported =
                fact && fact->value != record.value && fact->value == backupRecord.value;
            if (isOnlyImported || (fact && !fact->hasPrecedenceOver(backupRecord)))
                difference.fact.reset();
            differences.append(difference);
        }
        return differences;
    }

    /// Marks the members that the facts of @p owner need. Returns whether any record differs.
    bool inspectOwner(MemberId owner)
    {
        const QList<RecordDifference> differences = findDifferences(owner);
        bool hasSpend = false;
        for (const RecordDifference &difference : differences) {
            if (!difference.fact || difference.fact->value.isEmpty())
                continue;
            if (difference.policy.action == RestoreAction::KeepWithMember)
                m_requiredMembers.insert(owner);
            hasSpend = hasSpend || isSpend(*difference.fact);
        }
        // A spend may draw on the days of every merged id, so unmerging could pay it again.
        if (const QList ids = hasSpend ? loadProfile(m_current, owner).ids : QList<MemberId>();
            ids.size() > 1) {
            for (const MemberId id : ids) {
                m_requiredMembers.insert(id);
                m_mergedSpenders.insert(id);
            }
        }
        return !differences.isEmpty();
    }

    void countMissingMembers()
    {
        for (const QList ids = m_backup.getIdsByRow(); const MemberId id : ids) {
            if (!hasRecord(m_current, id, records::number)
                && hasRecord(m_backup, id, records::number))
                countMember(m_summary.reverted, RestoreCategory::MissingMembers, id);
        }
    }

    Result<> mergeOwner(MemberId owner)
    {
        const bool isNew = hasRecord(m_current, owner, records::number)
                           && !hasRecord(m_backup, owner, records::number);
        const bool isRequired = m_requiredMembers.contains(owner);
        if (isNew) {
            countMember(isRequired ? m_summary.kept : m_summary.reverted,
                        RestoreCategory::NewMembers, owner);
        }
        for (const QList differences = findDifferences(owner);
             const RecordDifference &difference : differences) {
            const Record &record = difference.current;
            if (isRequiredLink(record) || (difference.fact && (!isNew || isRequired))) {
                countRecord(m_summary.kept, difference);
                DAYMARK_CHECK(keepRecord(difference.fact.value_or(record)));
            } else if (!isNew || difference.policy.category == RestoreCategory::Merges) {
                countRecord(m_summary.reverted, difference);
            } else if (isRequired && isPartOfMember(record)) {
                DAYMARK_CHECK(keepRecord(record));
            }
        }
        return {};
    }

    [[nodiscard]] bool isRequiredLink(const Record &record) const
    {
        return record.name.startsWith(records::link)
               && (m_mergedSpenders.contains(record.owner)
                   || m_mergedSpenders.contains(getLinkTarget(record)));
    }

    Result<> keepRecord(const Record &record)
    {
        if (record.name == records::erased && hasRecord(m_backup, record.owner, records::erased))
            return {};
        if (!record.value.isEmpty()) {
            DAYMARK_CHECK(validateRecord(record)); // The current database may be a damaged one.
            if (record.name == records::number || record.name.startsWith(records::badge))
                m_keptCodes.append(record);
        }
        m_pendingRecords.append(record);
        if (m_pendingRecords.size() >= factsPerMerge)
            flushRecords();
        return {};
    }

    void flushRecords() { m_backup.mergeChanges({.records = std::exchange(m_pendingRecords, {})}); }

    /// A backup made after the undo of an import may have a required member as removed.
    void reinstateRequiredMembers()
    {
        for (const MemberId id : std::as_const(m_requiredMembers)) {
            if (hasRemovalMarker(m_backup, id) && !hasRemovalMarker(m_current, id))
                m_backup.saveChanges({.records = {makeReinstatementRecord(id)}});
        }
    }

    /// A member who held a kept code in the backup keeps the edit that freed it.
    void resolveCodeClashes()
    {
        while (!m_keptCodes.isEmpty()) {
            const Record code = m_keptCodes.takeLast();
            for (const QList holders = m_backup.findMembersByCode(code.value);
                 const MemberId holder : holders) {
                if (holder != code.owner)
                    releaseCode(holder, code.value);
            }
        }
    }

    void releaseCode(MemberId holder, const QString &code)
    {
        for (const QList all = m_backup.readStoredRecords(holder); const Record &record : all) {
            const bool isCode =
                record.name == records::number || record.name.startsWith(records::badge);
            if (!isCode || normalizeCode(record.value) != normalizeCode(code))
                continue;
            const std::optional<Record> edit = m_current.findStoredRecord(holder, record.name);
            if (!edit || edit->value == record.value)
                continue;
            m_backup.saveChanges({.records = {*edit}});
            if (!edit->value.isEmpty())
                m_keptCodes.append(*edit);
            uncountRevertedRecord(getRestorePolicy(record).category, holder);
            countMember(m_summary.kept, getRestorePolicy(record).category, holder);
        }
    }

    void uncountRevertedRecord(RestoreCategory category, MemberId member)
    {
        if (category == RestoreCategory::Badges
            && --m_badgeRecordCounts[{&m_summary.reverted, member}] > 0)
            return;
        if (--m_summary.reverted[category].count <= 0)
            m_summary.reverted.remove(category);
    }

    void mergeLocalValues()
    {
        const QMap<QString, QString> values = m_current.getLocalValues({});
        for (const QStringList names = m_backup.getLocalValues({}).keys() + values.keys();
             const QString &name : names) {
            if (isLocalValueKept(name))
                m_backup.setLocalValue(name, values.value(name));
        }
        m_backup.storeKioskId(m_current.getKioskId());
    }

    sqlite::BackupTransaction &m_current;
    sqlite::BackupTransaction &m_backup;
    const LaterImports &m_imports;
    QSet<MemberId> m_requiredMembers;
    QSet<MemberId> m_mergedSpenders;
    QList<Record> m_pendingRecords;
    QList<Record> m_keptCodes;
    RestoreSummary m_summary;
    /// RestoreCategory::Badges counts each member once, since one replaced card is several records.
    QMap<std::pair<const RestoreSummary::Lines *, MemberId>, int> m_badgeRecordCounts;
};

} // namespace

Result<RestoreSummary> mergeFacts(sqlite::BackupTransaction &current,
                                  sqlite::BackupTransaction &backup)
{
    const Result<LaterImports> imports = LaterImports::loadImports(current, backup);
    DAYMARK_CHECK(imports);
    return FactMerger(current, backup, *imports).mergeAllFacts();
}

} // namespace daymark::backup
