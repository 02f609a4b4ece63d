#include "storage/archive/Rebuild.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"
#include "storage/archive/Literals.h"
#include "storage/archive/Schema.h"
#include "storage/archive/VisitLog.h"
#include "storage/sharing/SharedStore.h"
#include "storage/site/LocalDataDirectory.h"

#include <QDir>

namespace daymark::archive {

namespace {

using sqlite::ArchiveTransaction;
using SourceDataPage = std::map<MemberId, MemberSourceData>;
/// Runs one step of a rebuild on the data directory.
using RebuildStepRunner =
    std::function<Result<>(const std::function<void(ArchiveTransaction &)> &)>;

constexpr qsizetype rebuildPageSize = 1000;

Result<SourceDataPage> readVerifiedPage(Connection &connection, const QByteArray &condition)
{
    Result<ArchivedSourceData> found = readArchivedSourceData(connection, condition);
    DAYMARK_CHECK(found);
    if (!found->corruptOwners.isEmpty()) {
        return makeFailure(
            Error::Kind::Damaged,
            Tr::tr("A row of “records” or “marked_days” with the member_id %1 has been "
                   "altered. Mend it with “daymarkctl archive” from a folder that has the "
                   "site, or delete it and do without.")
                .arg(qToUnderlying(found->corruptOwners.first())));
    }
    return std::move(found->byOwner);
}

void countRebuiltMember(ImportReport &report, const MemberSourceData &before,
                        const MemberSourceData &after)
{
    if (!after.records.contains(records::number))
        return;
    if (before.records.isEmpty())
        ++report.addedCount;
    else
        ++(after == before ? report.unchangedCount : report.updatedCount);
}

Result<ImportReport> compareWithArchive(Connection &connection, Store *store)
{
    ImportReport report;
    DAYMARK_CHECK(forEachSourceDataPage(connection, [&](const SourceDataPage &page) -> Result<> {
        const auto countAll = [&](Reader *reader) -> Result<> {
            for (const auto &[id, archived] : page) {
                const MemberSourceData before =
                    reader ? readLocalSourceData(*reader, id) : MemberSourceData();
                MemberSourceData after = before;
                after.mergeFrom(archived);
                countRebuiltMember(report, before, after);
            }
            return {};
        };
        return store ? store->runRead([&](Reader &reader) { return countAll(&reader); })
                     : countAll(nullptr);
    }));
    return report;
}

void mergeSourceData(ArchiveTransaction &transaction, const SourceDataPage &page)
{
    Changes changes;
    for (const auto &[id, sourceData] : page) {
        changes.records += sourceData.records.values();
        if (!sourceData.days.isEmpty() && id != siteOwner)
            changes.visits.append({id, sourceData.days});
    }
    transaction.mergeChanges(changes);
    if (transaction.isShared())
        sync::scheduleFullMerge(transaction);
}

/// Merging a scan marks its day, but only marked_days is authoritative for visits.
void mergeArchivedScans(ArchiveTransaction &transaction, QList<Scan> scans,
                        QHash<MemberId, DaySet> &markedDaysByMember)
{
    scans.removeIf([&](const Scan &scan) {
        return !markedDaysByMember.value(scan.member).contains(scan.day);
    });
    transaction.mergeChanges({.scans = scans});
    transaction.flushJournal();
}

Result<> copyArchive(Connection &connection, const SourceDataPage &site,
                     const RebuildStepRunner &runStep)
{
    QHash<MemberId, DaySet> markedDaysByMember;
    DAYMARK_CHECK(
        runStep([&](ArchiveTransaction &transaction) { mergeSourceData(transaction, site); }));
    DAYMARK_CHECK(forEachSourceDataPage(connection, [&](const SourceDataPage &page) {
        for (const auto &[id, sourceData] : page)
            markedDaysByMember.insert(id, sourceData.days);
        return runStep(
            [&](ArchiveTransaction &transaction) { mergeSourceData(transaction, page); });
    }));
    for (const QList days = queryLoggedDays(connection); const Day day : days) {
        const QList<Scan> scans = queryLoggedScans(connection, day);
        DAYMARK_CHECK(runStep([&](ArchiveTransaction &transaction) {
            mergeArchivedScans(transaction, scans, markedDaysByMember);
        }));
    }
    DAYMARK_CHECK(connection.takeFailure());
    return runStep([](ArchiveTransaction &transaction) { transaction.foldJournal(); });
}

Result<> copyArchiveInBatches(Connection &connection, const SourceDataPage &site,
                              sqlite::SqliteStore &store)
{
    return copyArchive(connection, site, [&](const auto &step) {
        return store.writeAs<ArchiveTransaction>([&](ArchiveTransaction &transaction) -> Result<> {
            step(transaction);
            return {};
        });
    });
}

bool isSiteUnused(ArchiveTransaction &transaction)
{
    return !transaction.isShared() && transaction.getIdsByRow().size() <= 1
           && transaction.getUnfoldedScans().isEmpty();
}

Error makeSiteMismatchError(const LocalDataDirectory &dataDirectory)
{
    return {Error::Kind::Refused,
            Tr::tr("%1 holds another site than the archive does. Rebuild into a new folder.")
                .arg(QDir::toNativeSeparators(dataDirectory.getPath()))};
}

/// Preserves the staff accounts.
Result<> replaceUnusedSite(Connection &connection, const SourceDataPage &site,
                           const LocalDataDirectory &dataDirectory, sqlite::SqliteStore &store)
{
    return store.writeAs<ArchiveTransaction>([&](ArchiveTransaction &transaction) -> Result<> {
        if (!isSiteUnused(transaction))
            return makeFailure(makeSiteMismatchError(dataDirectory));
        transaction.deleteSiteRecords();
        return copyArchive(connection, site, [&](const auto &step) -> Result<> {
            step(transaction);
            return {};
        });
    });
}

Result<ImportReport> rebuildSite(const LocalDataDirectory &dataDirectory, Connection &connection,
                                 const QString &siteId, bool isDryRun)
{
    Result<SourceDataPage> site = readVerifiedPage(connection, "member_id = 0");
    DAYMARK_CHECK(site);
    DAYMARK_CHECK(readSite((*site)[siteOwner].records.values()));
    connection.executeStatement("SELECT * FROM visit_log WHERE FALSE"); // Tests the permission.

    if (dataDirectory.requireEmpty()) {
        Result<ImportReport> report = compareWithArchive(connection, nullptr);
        if (report && !isDryRun) {
            DAYMARK_CHECK(dataDirectory.buildSite([&](sync::SharedStore &store) {
                return copyArchiveInBatches(connection, *site, store);
            }));
        }
        return report;
    }

    const Result<std::unique_ptr<sync::SharedStore>> store = dataDirectory.openSharedStore();
    DAYMARK_CHECK(store);
    const Result<bool> isSameSite =
        (*store)->readAs<ArchiveTransaction>([&](ArchiveTransaction &transaction) -> Result<bool> {
            const bool isMatch = readSiteId(transaction) == siteId;
            if (!isMatch && !isSiteUnused(transaction))
                return makeFailure(makeSiteMismatchError(dataDirectory));
            return isMatch;
        });
    DAYMARK_CHECK(isSameSite);
    Result<ImportReport> report = compareWithArchive(connection, store->get());
    if (report && !isDryRun) {
        DAYMARK_CHECK(*isSameSite ? copyArchiveInBatches(connection, *site, **store)
                                  : replaceUnusedSite(connection, *site, dataDirectory, **store));
    }
    return report;
}

} // namespace

Result<ImportReport> rebuildFromArchive(const LocalDataDirectory &dataDirectory,
                                        Connection &connection, bool isDryRun)
{
    ImportReport report;
    // Reads one snapshot, so that an archiver can run concurrently.
    DAYMARK_CHECK(connection.runTransaction([&]() -> Result<> {
        const Result<State> state = inspectArchive(connection);
        DAYMARK_CHECK(state);
        DAYMARK_CHECK(requireCompleteArchive(connection, *state));
        return rebuildSite(dataDirectory, connection, state->siteId, isDryRun)
            .map([&](const ImportReport &result) { report = result; });
    }));
    return report;
}

Result<> forEachSourceDataPage(Connection &connection,
                               const std::function<Result<>(const SourceDataPage &)> &handlePage)
{
    const QList<MemberId> ids = queryArchivedIds(connection);
    for (qsizetype first = 0; first < ids.size(); first += rebuildPageSize) {
        const MemberId last = ids.at(std::min(first + rebuildPageSize, ids.size()) - 1);
        const Result<SourceDataPage> page =
            readVerifiedPage(connection, "member_id BETWEEN " + formatLiteral(ids.at(first))
                                             + " AND " + formatLiteral(last));
        DAYMARK_CHECK(page);
        DAYMARK_CHECK(handlePage(*page));
    }
    return connection.takeFailure();
}

} // namespace daymark::archive
