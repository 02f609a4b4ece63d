#include "storage/backup/MissingScans.h"

#include "models/core/JsonText.h"
#include "models/store/RecordNames.h"
#include "storage/backup/BackupFile.h"
#include "storage/backup/RestorePolicy.h"

#include <QFileInfo>

#include <map>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::backup {

namespace {

constexpr auto replacedBackupName = "restore/replaced"_L1;
/// Far longer than a check-in that began before the restore's commit can take.
constexpr auto concurrentScanWindow = 10min;

auto getScanKey(const Scan &scan)
{
    return std::tuple(scan.member, scan.timestamp, scan.kiosk, scan.method);
}

/// Returns @p scans and the logged scans of @p day, sorted and without duplicates.
QList<Scan> readSortedScans(sqlite::BackupTransaction &transaction, const QList<MemberId> &idsByRow,
                            Day day, QList<Scan> scans = {})
{
    for (const sqlite::VisitLog::Entry &line : transaction.getVisitLog().readEntries(day)) {
        if (const MemberId id = idsByRow.value(qToUnderlying(line.row)); id != siteOwner)
            scans.append(line.toScan(id));
    }
    std::ranges::sort(scans, {}, getScanKey);
    scans.resize(scans.size() - std::ranges::ssize(std::ranges::unique(scans)));
    return scans;
}

QSet<MemberId> findScannedIdsWithoutMember(sqlite::BackupTransaction &transaction)
{
    transaction.foldJournal();
    QSet<MemberId> ids = findMembersWithHeldScans(transaction);
    for (const QList withoutNumber = transaction.findIdsWithoutNumber();
         const MemberId id : withoutNumber)
        ids.insert(id);
    ids.removeIf([&](MemberId id) { return transaction.findStoredRecord(id, records::number); });
    return ids;
}

Result<> copyMembers(const QString &backupPath, const QSet<MemberId> &ids,
                     sqlite::BackupTransaction &target)
{
    if (ids.isEmpty() || !QFileInfo::exists(backupPath))
        return {};
    const Result<std::unique_ptr<Store>> source = openBackupFile(backupPath);
    DAYMARK_CHECK(source);
    return (*source)->runRead([&](Reader &reader) -> Result<> {
        for (const MemberId id : ids) {
            QList<Record> memberRecords = reader.getRecords(id);
            memberRecords.removeIf(std::not_fn(isPartOfMember));
            target.saveChanges({.records = memberRecords});
        }
        return {};
    });
}

} // namespace

void forEachDayOfMissingScans(sqlite::BackupTransaction &current, sqlite::BackupTransaction &backup,
                              const std::function<void(const QList<Scan> &)> &visit)
{
    std::map<Day, QList<Scan>> unfoldedByDay;
    for (const Scan &scan : current.getUnfoldedScans())
        unfoldedByDay[scan.day].append(scan);
    sqlite::VisitLog log = current.getVisitLog();
    for (std::optional day = log.findFirstDayFrom(Day::getMinDay()); day;
         day = log.findFirstDayFrom(*day + 1))
        unfoldedByDay.try_emplace(*day);

    const QList<MemberId> currentIds = current.getIdsByRow();
    const QList<MemberId> backupIds = backup.getIdsByRow();
    for (const auto &[day, unfolded] : unfoldedByDay) {
        QList<Scan> missing;
        std::ranges::set_difference(readSortedScans(current, currentIds, day, unfolded),
                                    readSortedScans(backup, backupIds, day),
                                    std::back_inserter(missing), {}, getScanKey, getScanKey);
        if (!missing.isEmpty())
            visit(missing);
    }
}

QSet<MemberId> findMembersWithHeldScans(Reader &reader)
{
    QSet<MemberId> ids;
    for (const QMap values = reader.getLocalValues(u"clock/held/"_s);
         const QString &value : values) {
        if (const auto id = parseId<MemberId>(parseJsonObject(value).value("member"_L1).toString()))
            ids.insert(*id);
    }
    return ids;
}

void recordReplacedBackup(Writer &writer, const QString &path, Instant now)
{
    writer.setLocalValue(replacedBackupName, serializeJson({{u"file"_s, QFileInfo(path).fileName()},
                                                            {u"at"_s, toMilliseconds(now)}}));
}

Result<> recoverConcurrentlyScannedMembers(sqlite::SqliteStore &store,
                                           const QString &backupDirectory, Instant now)
{
    const Result<QJsonObject> replaced = store.runRead([](Reader &reader) -> Result<QJsonObject> {
        return parseJsonObject(reader.getLocalValue(replacedBackupName));
    });
    DAYMARK_CHECK(replaced);
    if (replaced->isEmpty())
        return {};
    const Instant restoredAt = fromEpochMilliseconds(replaced->value("at"_L1).toInteger());
    return store.writeAs<sqlite::BackupTransaction>([&](sqlite::BackupTransaction &transaction) {
        if (abs(now - restoredAt) > concurrentScanWindow)
            transaction.setLocalValue(replacedBackupName, {});
        return copyMembers(backupDirectory + u'/' + replaced->value("file"_L1).toString(),
                           findScannedIdsWithoutMember(transaction), transaction);
    });
}

} // namespace daymark::backup
