#include "storage/archive/Archiver.h"

#include "models/core/Tr.h"
#include "models/store/SiteRecords.h"
#include "storage/archive/Literals.h"
#include "storage/archive/VisitLog.h"
#include "storage/location/Attachment.h"

#include <QFileInfo>

namespace daymark::archive {

namespace {

using sqlite::ArchiveTransaction;
using sqlite::ChangeLog;

constexpr qsizetype membersPerPage = 200;
constexpr QByteArrayView lockName = "concat('daymark ', left(DATABASE(), 56))";

/// Returns whether any day up to @p last earns different points under the two sites.
bool hasDifferentPointRules(const Site &site, const Site &otherSite, Day last)
{
    const DayRange days{Day::getMinDay(), last};
    if (site.settings.rewardsFrom != otherSite.settings.rewardsFrom
        || site.getClosedDays(days) != otherSite.getClosedDays(days)) {
        return true;
    }
    return std::ranges::any_of(site.rules.getVersions() + otherSite.rules.getVersions(),
                               [&](const VersionedRules::Version &version) {
                                   const Day day = std::max(version.days.first, days.first);
                                   return day <= last
                                          && site.rules.getRulesOn(day).pointsLadder
                                                 != otherSite.rules.getRulesOn(day).pointsLadder;
                               });
}

Day queryLastArchivedDay(Connection &connection)
{
    Day last = Day::getMinDay();
    connection.forEachRow(
        "SELECT max(sign_date) FROM user_sign UNION ALL SELECT max(sign_date) FROM made_up",
        [&](const Connection::Row &row) {
            last = std::max(last, Day::parseDay(row.getText(0)).value_or(last));
        });
    return last;
}

QByteArrayList buildDailyTotalRows(const DayCounts &visitorCounts)
{
    QByteArrayList rows;
    for (const auto &[day, count] : visitorCounts.asKeyValueRange()) {
        if (count > 0)
            rows.append(day + ',' + formatLiteral(count));
    }
    return rows;
}

void addToTotals(TableReconciler &reconciler, DayCounts visitorCounts)
{
    if (visitorCounts.isEmpty())
        return;
    const QByteArray scope = "sign_date IN (" + visitorCounts.keys().join(',') + ')';
    reconciler.getConnection().forEachRow(
        "SELECT sign_date, visitors FROM daily_totals WHERE " + scope,
        [&](const Connection::Row &row) {
            visitorCounts[row.getSqlLiteral(0)] += row.getInteger(1);
        });
    reconciler.reconcileRows(tables::dailyTotals, scope, buildDailyTotalRows(visitorCounts));
}

} // namespace

struct Archiver::Pass
{
    TableReconciler reconciler;
    bool isWriteEnabled = true;
    KioskId kiosk{};
    Site site;
    bool isConsistent = false;
    int aheadOfLocalCount = 0;
};

Archiver::Archiver(sqlite::SqliteStore &store, Connection &connection)
    : m_store(store)
    , m_connection(connection)
{}

Result<Report> Archiver::reconcileAll(TableReconciler::Mode mode)
{
    return runPass(mode, [&](Pass &pass) { return compareEverything(pass); });
}

Result<Report> Archiver::reconcileIncrementally()
{
    return runPass(TableReconciler::Mode::Repair, [&](Pass &pass) {
        return pass.isConsistent ? compareLoggedChanges(pass) : compareEverything(pass);
    });
}

Result<Report> Archiver::runPass(TableReconciler::Mode mode,
                                 const std::function<Result<>(Pass &)> &operation)
{
    if (mode == TableReconciler::Mode::Repair) {
        DAYMARK_CHECK(m_store.readAs<ArchiveTransaction>([](ArchiveTransaction &transaction) {
            return Attachment(QFileInfo(transaction.getDatabasePath()).path()).requireAttached();
        }));
    }
    if (m_connection.queryInteger("SELECT GET_LOCK(" + lockName.toByteArray() + ", 60)") != 1) {
        DAYMARK_CHECK(m_connection.takeFailure());
        return makeFailure(
            Error::Kind::Locked,
            Tr::tr("Another Daymark is writing to this archive. Try again when it is done."));
    }
    Pass pass{TableReconciler(m_connection, mode), mode == TableReconciler::Mode::Repair};
    Result<> result = preparePass(pass);
    if (result)
        result = operation(pass);
    m_connection.executeStatement("DO RELEASE_LOCK(" + lockName.toByteArray() + ')');
    const Result<> releaseResult = m_connection.takeFailure();
    DAYMARK_CHECK(result);
    DAYMARK_CHECK(releaseResult);
    return Report{pass.reconciler.getDifferences(), pass.aheadOfLocalCount};
}

Result<> Archiver::preparePass(Pass &pass)
{
    const Result<QString> siteId = m_store.runRead([&](Reader &reader) -> Result<QString> {
        pass.kiosk = reader.getKioskId();
        return readSiteId(reader);
    });
    DAYMARK_CHECK(siteId);
    const Result<State> state = inspectArchive(m_connection);
    DAYMARK_CHECK(state);
    DAYMARK_CHECK(requireUsableDatabase(m_connection, *state, *siteId));
    if (!pass.isWriteEnabled) {
        DAYMARK_CHECK(requireCompleteArchive(m_connection, *state));
    } else if (!state->isConsistent || !m_hasWritePermission) {
        DAYMARK_CHECK(checkWritePermissions(m_connection));
        m_hasWritePermission = true;
        if (!state->isConsistent)
            DAYMARK_CHECK(createMissingTables(m_connection, *state, *siteId));
    }
    pass.isConsistent = state->isConsistent;
    return m_connection.runTransaction([&] { return mergeSite(pass); });
}

Result<> Archiver::mergeSite(Pass &pass)
{
    Result<ArchivedSourceData> remoteData = readArchivedSourceData(m_connection, "member_id = 0");
    DAYMARK_CHECK(remoteData);
    const MemberSourceData &archived = remoteData->byOwner[siteOwner];
    const Result<MemberSourceData> localData =
        m_store.runRead([](Reader &reader) -> Result<MemberSourceData> {
            return readLocalSourceData(reader, siteOwner);
        });
    DAYMARK_CHECK(localData);
    MemberSourceData merged = *localData;
    merged.mergeFrom(archived);
    const Result<Site> site = readSite(merged.records.values());
    DAYMARK_CHECK(site);
    pass.site = *site;
    pass.aheadOfLocalCount += merged != *localData ? 1 : 0;
    if (merged == archived && remoteData->corruptOwners.isEmpty())
        return {};

    pass.reconciler.reconcileRows(tables::records, "member_id = 0", buildRecordRows(merged));
    if (const Result<Site> previousSite = readSite(archived.records.values());
        !previousSite
        || hasDifferentPointRules(*previousSite, *site, queryLastArchivedDay(m_connection))) {
        pass.reconciler.executeWrite("UPDATE daymark_archive SET settled = 0");
        pass.isConsistent = false;
    }
    return {};
}

Result<> Archiver::compareEverything(Pass &pass)
{
    // Changes after this snapshot may be missed by this pass, but are read by the next.
    std::optional<Position> position;
    QList<MemberId> ids;
    QList<Scan> journalScans;
    DAYMARK_CHECK(
        m_store.readAs<ArchiveTransaction>([&](ArchiveTransaction &transaction) -> Result<> {
            position = transaction.getChangeLog().getEndPosition();
            journalScans = transaction.getUnfoldedScans();
            ids = transaction.getIdsByRow();
            std::ranges::transform(std::as_const(journalScans), std::back_inserter(ids),
                                   &Scan::member);
            return {};
        }));
    if (!position && pass.isWriteEnabled) {
        DAYMARK_CHECK(
            m_store.writeAs<ArchiveTransaction>([](ArchiveTransaction &transaction) -> Result<> {
                transaction.getChangeLog().enableLogging();
                return {};
            }));
        return compareEverything(pass);
    }

    pass.reconciler.executeWrite("UPDATE daymark_archive SET settled = 0");
    DAYMARK_CHECK(compareMembers(pass, ids + queryArchivedIds(m_connection)));
    DAYMARK_CHECK(compareLog(pass, journalScans));
    DAYMARK_CHECK(m_connection.runTransaction([&]() -> Result<> {
        savePosition(pass, position.value_or(Position()));
        pass.reconciler.executeWrite("UPDATE daymark_archive SET settled = 1, filled = 1");
        return {};
    }));
    if (pass.isWriteEnabled)
        recordArchivedScans(journalScans);
    return {};
}

Result<> Archiver::compareMembers(Pass &pass, QList<MemberId> ids)
{
    std::ranges::sort(ids);
    ids.resize(ids.size() - std::ranges::ssize(std::ranges::unique(ids)));
    ids.removeOne(siteOwner);

    // The pages cover the id range without gaps, so orphaned rows are found too.
    DayCounts visitorCounts;
    MemberId from{};
    for (qsizetype first = 0; first == 0 || first < ids.size(); first += membersPerPage) {
        const QList<MemberId> page = ids.mid(first, membersPerPage);
        const MemberId to =
            first + membersPerPage < ids.size() ? page.last() : MemberId{~quint64{0}};
        MemberBatchReconciler memberReconciler(m_store, pass.site, pass.reconciler);
        DAYMARK_CHECK(m_connection.runTransaction(
            [&] { return memberReconciler.reconcileRange(page, from, to, visitorCounts); }));
        pass.aheadOfLocalCount += memberReconciler.getAheadOfLocalCount();
        from = MemberId{qToUnderlying(to) + 1};
    }
    return m_connection.runTransaction([&]() -> Result<> {
        pass.reconciler.reconcileRows(tables::dailyTotals, "TRUE",
                                      buildDailyTotalRows(visitorCounts));
        return {};
    });
}

Result<> Archiver::compareLog(Pass &pass, const QList<Scan> &journalScans)
{
    QMap<Day, QList<Scan>> pendingScansByDay;
    for (const Scan &scan : journalScans)
        pendingScansByDay[scan.day].append(scan);
    for (Day from = Day::getMinDay();;) {
        Result<QList<Scan>> scans = m_store.readAs<ArchiveTransaction>(
            [&](ArchiveTransaction &transaction) -> Result<QList<Scan>> {
                return transaction.readFoldedScans(from);
            });
        DAYMARK_CHECK(scans);
        const bool isLast = scans->isEmpty();
        from = isLast ? Day::getMaxDay() + 1 : scans->last().day + 1;
        while (!pendingScansByDay.isEmpty() && pendingScansByDay.firstKey() < from)
            *scans += pendingScansByDay.take(pendingScansByDay.firstKey());
        DAYMARK_CHECK(m_connection.runTransaction([&]() -> Result<> {
            archiveScans(pass.reconciler, *scans);
            return {};
        }));
        if (isLast)
            return {};
    }
}

Result<> Archiver::compareLoggedChanges(Pass &pass)
{
    Position position;
    m_connection.forEachRow(
        "SELECT position, token FROM daymark_progress WHERE kiosk = " + formatLiteral(pass.kiosk),
        [&](const Connection::Row &row) { position = {row.getInteger(0), row.getInteger(1)}; });
    DAYMARK_CHECK(m_connection.takeFailure());

    std::optional<ChangeLog::LoggedChanges> changes;
    QList<Scan> journalScans;
    DAYMARK_CHECK(
        m_store.readAs<ArchiveTransaction>([&](ArchiveTransaction &transaction) -> Result<> {
            changes = transaction.getChangeLog().readChangesAfter(position);
            journalScans = transaction.getUnfoldedScans();
            return {};
        }));
    if (!changes)
        return compareEverything(pass);

    // A scan appears first in the journal, and again in the change log once it is folded.
    changes->scans += journalScans;
    changes->scans.removeIf(
        [&](const Scan &scan) { return m_archivedJournalScans.contains(scan.member, scan); });
    if (changes->end != position || !changes->scans.isEmpty())
        DAYMARK_CHECK(applyLoggedChanges(pass, *changes));
    recordArchivedScans(journalScans);
    return {};
}

void Archiver::recordArchivedScans(const QList<Scan> &journalScans)
{
    m_archivedJournalScans.clear();
    for (const Scan &scan : journalScans)
        m_archivedJournalScans.insert(scan.member, scan);
}

Result<> Archiver::applyLoggedChanges(Pass &pass, const ChangeLog::LoggedChanges &changes)
{
    QSet<MemberId> changed(changes.members.begin(), changes.members.end());
    for (const Scan &scan : changes.scans)
        changed.insert(scan.member);
    changed.remove(siteOwner);
    QList<MemberId> ids = changed.values();
    std::ranges::sort(ids);

    for (qsizetype first = 0; first < ids.size(); first += membersPerPage) {
        DAYMARK_CHECK(m_connection.runTransaction([&] {
            DayCounts visitorCounts;
            return MemberBatchReconciler(m_store, pass.site, pass.reconciler)
                .reconcileChanged(ids.mid(first, membersPerPage), visitorCounts)
                .map([&] { addToTotals(pass.reconciler, visitorCounts); });
        }));
    }
    return m_connection.runTransaction([&]() -> Result<> {
        archiveScans(pass.reconciler, changes.scans);
        savePosition(pass, changes.end);
        return {};
    });
}

void Archiver::savePosition(Pass &pass, Position position)
{
    pass.reconciler.executeWrite("REPLACE INTO daymark_progress VALUES ("
                                 + formatLiterals(pass.kiosk, position.offset, position.token)
                                 + ')');
}

} // namespace daymark::archive
