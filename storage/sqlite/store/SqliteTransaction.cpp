#include "storage/sqlite/store/SqliteTransaction.h"

#include "models/context/ClockTrust.h"
#include "models/core/Tr.h"
#include "models/import/ImportRecords.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"
#include "storage/sqlite/changes/ChangeLog.h"
#include "storage/sqlite/queries/SqliteBulkReader.h"
#include "storage/sqlite/visits/RetiredYearStore.h"

namespace daymark::sqlite {

namespace {

/// Redis may still hold the visits of a data directory that has left the shared site.
constexpr QLatin1StringView wasSharedKey("wasShared");
/// This many visits indicate a full merge, which looks up every member for each DaySet word.
constexpr qsizetype bulkVisitThreshold = 5000;

/// Clears the bits of undone imported visits instead of storing voids, which every report would
/// read. Valid only if no replica holds the bits. Returns the remaining records.
QList<Record> clearUndoneVisits(QList<Record> records, MemberRows &rows, VisitTiles &tiles)
{
    std::map<Row, DaySet> undone;
    records.removeIf([&](const Record &record) {
        if (!isImportVoid(record))
            return false;
        undone[rows.findOrAddRow(record.owner)].insert(
            records::parseCorrectionDay(record.name).value());
        return true;
    });
    tiles.removeVisits({undone.begin(), undone.end()});
    return records;
}

} // namespace

SqliteTransaction::SqliteTransaction(Database &database)
    : m_database(database)
    , m_rows(database)
    , m_tiles(database)
    , m_journal(database, m_rows, m_tiles)
    , m_records(database, m_rows)
    , m_memberListIndex(database, m_rows)
    , m_outbox(database, m_rows, m_journal, m_records)
    , m_localValues(database)
{}

void SqliteTransaction::refreshCaches()
{
    // This also takes the transaction's snapshot.
    const std::optional version = m_database.queryValue<qint64>("PRAGMA data_version");
    if (std::exchange(m_dataVersion, version) == version)
        return;
    m_localValues.invalidateCache();
    auto state = m_database.runQuery(
        "SELECT kiosk, shared, site_revision, folded, member_revision FROM state");
    if (!state.fetchNextRow()) {
        m_database.latchCorruptionError(Tr::tr("its state is missing"));
        return;
    }
    m_kiosk = state.getValue<KioskId>(0);
    m_isShared = state.getValue<bool>(1);
    if (const auto revision = state.getValue<qint64>(2);
        std::exchange(m_siteRevision, revision) != revision) {
        m_isSiteStale = true;
        m_externallyScannedMembers.reset();
        m_rows.invalidateCache(); // A restore may have assigned different rows to the members.
    }
    const std::optional<QList<Scan>> appended = m_journal.readNewScans(state.getValue<qint64>(3));
    if (const auto revision = state.getValue<qint64>(4);
        std::exchange(m_memberRevision, revision) != revision || !appended)
        m_externallyScannedMembers.reset();
    else
        recordExternalScans(*appended);
    readRetirement();
}

void SqliteTransaction::recordExternalScans(const QList<Scan> &scans)
{
    if (m_externallyScannedMembers)
        std::ranges::transform(scans, std::back_inserter(*m_externallyScannedMembers),
                               &Scan::member);
}

void SqliteTransaction::markMembersChanged(const Changes &changes)
{
    const auto isSiteRecord = [](const Record &record) { return record.owner == siteOwner; };
    if (changes.visits.isEmpty() && std::ranges::all_of(changes.records, isSiteRecord))
        return;
    m_externallyScannedMembers.reset();
    m_memberRevision = static_cast<qint64>(generateRandomId<EntryId>());
    m_database.executeStatement("UPDATE state SET member_revision = ?", m_memberRevision);
}

void SqliteTransaction::readRetirement()
{
    const std::optional<Retirement> latest = RetiredYearStore::findLatestRetirement(m_database);
    m_firstRetainedDay = latest ? latest->getDays().last + 1 : Day::getMinDay();
}

void SqliteTransaction::flushJournal()
{
    m_journal.flushAppended();
}

void SqliteTransaction::invalidateCaches()
{
    m_dataVersion.reset();
    m_localValues.invalidateCache();
    m_isSiteStale = true;
    m_hasErasure = false;
    m_externallyScannedMembers.reset();
    m_rows.invalidateCache();
    m_journal.invalidateCache();
}

void SqliteTransaction::beginDeferredWrite(const QList<Changes> &queuedChanges)
{
    m_deferredWrite.emplace();
    for (const Changes &changes : queuedChanges)
        overlayDeferredChanges(changes);
}

void SqliteTransaction::overlayDeferredChanges(const Changes &deferred)
{
    m_journal.appendScans(deferred.scans, Journal::DeliveryState::Delivered);
    for (const Record &record : deferred.records) {
        if (record.owner != siteOwner)
            m_overlayRecords.insert(record.owner, record);
    }
}

DeferredWrite SqliteTransaction::takeDeferredWrite()
{
    m_journal.discardAppended();
    m_overlayRecords.clear();
    return *std::exchange(m_deferredWrite, std::nullopt);
}

const Site &SqliteTransaction::getSite()
{
    if (std::exchange(m_isSiteStale, false)) {
        const Result<Site> parsedSite = readSite(m_records.getRecords(siteOwner, records::site));
        // The transaction fails without a site, but its body runs to completion and needs a
        // placeholder.
        m_site = parsedSite.value_or(Site{{.zone = QTimeZone::utc()}});
        if (!parsedSite)
            m_database.latchError(parsedSite.error());
    }
    return m_site;
}

QList<Record> SqliteTransaction::getRecords(MemberId owner, const QString &prefix)
{
    QList<Record> ownerRecords = m_records.getRecords(owner, prefix);
    for (const QList overlayRecords = m_overlayRecords.values(owner);
         const Record &record : overlayRecords) {
        if (const auto stored = std::ranges::find(ownerRecords, record.name, &Record::name);
            stored != ownerRecords.end())
            *stored = record;
    }
    return ownerRecords;
}

QList<Record> SqliteTransaction::getNewestRecords(const QString &prefix, int limit,
                                                  const RecordCursor &before)
{
    return m_records.getNewestRecords(prefix, limit, before);
}

DaySet SqliteTransaction::getMarkedDays(MemberId member)
{
    return m_journal.getMarkedDays(member);
}

QList<Scan> SqliteTransaction::getScans(MemberId member, Day day)
{
    return m_journal.getScans(member, day);
}

QList<MemberId> SqliteTransaction::findMembersByCode(const QString &code)
{
    return m_records.findMembersByCode(code);
}

QList<MemberId> SqliteTransaction::queryMemberIds(const MemberQuery &query)
{
    return m_memberListIndex.findMemberIds(query);
}

QList<MemberSummary> SqliteTransaction::getMemberSummaries(const QList<MemberId> &members)
{
    return m_memberListIndex.getSummaries(members);
}

int SqliteTransaction::countVisitors(Day day)
{
    return day.isSupported()
               ? SqliteBulkReader(m_database, m_rows, m_tiles, m_journal).countVisitors(day)
               : 0;
}

std::unique_ptr<BulkReader> SqliteTransaction::createBulkReader()
{
    return std::make_unique<SqliteBulkReader>(m_database, m_rows, m_tiles, m_journal);
}

QMap<QString, QString> SqliteTransaction::getLocalValues(const QString &prefix)
{
    return m_localValues.getByPrefix(prefix);
}

void SqliteTransaction::setLocalValue(const QString &name, const QString &value)
{
    if (m_deferredWrite)
        m_deferredWrite->localValues.insert(name, value);
    else
        m_localValues.setValue(name, value);
}

void SqliteTransaction::saveChanges(const Changes &changes)
{
    const std::optional<Changes> corrected =
        m_clock ? replaceUntrustedStamps(*this, *m_clock, changes) : std::nullopt;
    saveStamped(corrected ? *corrected : changes);
}

void SqliteTransaction::saveStamped(const Changes &changes)
{
    if (m_deferredWrite) {
        Q_ASSERT(changes.visits.isEmpty());
        m_deferredWrite->changes.records += changes.records;
        m_deferredWrite->changes.scans += changes.scans;
        overlayDeferredChanges(changes);
        return;
    }
    markMembersChanged(changes);
    QList<Record> records = changes.records + buildLateRecords(changes);
    if (std::ranges::any_of(std::as_const(records), isImportVoid) && !hasReplicas())
        records = clearUndoneVisits(records, m_rows, m_tiles);
    const QList<Record> saved = putRecords(records, RecordTable::WriteMode::Replace);
    putVisits(changes.visits);
    m_journal.appendScans(changes.scans, m_isShared ? Journal::DeliveryState::Unsent
                                                    : Journal::DeliveryState::Delivered);
    if (m_isShared)
        m_outbox.enqueueChanges(saved, changes.visits);
}

bool SqliteTransaction::hasReplicas()
{
    return m_isShared || !getLocalValue(wasSharedKey).isEmpty()
           || m_firstRetainedDay != Day::getMinDay() || ChangeLog(m_database).getEndPosition();
}

QList<Record> SqliteTransaction::mergeChanges(const Changes &changes)
{
    markMembersChanged(changes);
    recordExternalScans(changes.scans);
    const QList<Record> late = buildLateRecords(changes);
    putVisits(changes.visits);
    m_journal.appendScans(changes.scans, Journal::DeliveryState::Delivered);
    QList<Record> appliedRecords = putRecords(changes.records, RecordTable::WriteMode::Merge);
    if (!late.isEmpty())
        saveChanges({.records = late});
    return appliedRecords;
}

QList<Record> SqliteTransaction::buildLateRecords(const Changes &changes)
{
    const bool isPlainCheckIn = changes.records.isEmpty() && changes.visits.isEmpty()
                                && std::ranges::all_of(changes.scans, [&](const Scan &scan) {
                                       return scan.day >= m_firstRetainedDay;
                                   });
    if (m_firstRetainedDay == Day::getMinDay() || isPlainCheckIn)
        return {};
    return RetiredYearStore(*this).buildLateRecords(changes);
}

QList<Record> SqliteTransaction::putRecords(const QList<Record> &records,
                                            RecordTable::WriteMode writeMode)
{
    QList<Record> storedRecords;
    QList<MemberId> owners;
    QList<MemberId> idsToIndex;
    for (const Record &record : records) {
        if (!m_records.putRecord(record, writeMode))
            continue;
        storedRecords.append(record);
        owners.append(record.owner);
        if (record.name == records::erased && !std::exchange(m_hasErasure, true))
            m_database.executeStatement("UPDATE state SET unscrubbed = unscrubbed + 1");
        if (record.owner == siteOwner) {
            applySiteRecordEffects(record);
        } else if (MemberListIndex::isIndexedRecord(record.name)) {
            if (idsToIndex.isEmpty() || idsToIndex.last() != record.owner)
                idsToIndex.append(record.owner);
        } else if (record.name.startsWith(records::correction)
                   && record.value == records::visited) {
            Visits visit{record.owner};
            visit.days.insert(records::parseCorrectionDay(record.name).value());
            putVisits({visit});
        }
    }
    reindexMembers(idsToIndex);
    ChangeLog(m_database).recordChanges(owners);
    return storedRecords;
}

void SqliteTransaction::reindexMembers(const QList<MemberId> &members)
{
    for (const MemberId id : members)
        m_memberListIndex.updateMember(loadProfile(*this, id));
    if (!members.isEmpty())
        m_memberListIndex.markChanged();
}

void SqliteTransaction::applySiteRecordEffects(const Record &record)
{
    if (record.name.startsWith(records::site)) {
        m_database.executeStatement("UPDATE state SET site_revision = ?", ++m_siteRevision);
        m_isSiteStale = true;
    } else if (const std::optional late = LateVisits::fromRecordName(record.name)) {
        markMembersChanged({.visits = {late->visits}});
        putVisits({late->visits});
    } else if (record.name.startsWith(records::retired)) {
        readRetirement();
        RetiredYearStore(*this).markHistoryUnverified();
    }
}

void SqliteTransaction::putVisits(const QList<Visits> &visits)
{
    if (visits.size() >= bulkVisitThreshold)
        m_rows.reserveCacheForAllRows();
    QList<std::pair<Row, DaySet>> byRow;
    QList<MemberId> members;
    for (const Visits &memberVisits : visits) {
        byRow.append({m_rows.findOrAddRow(memberVisits.member), memberVisits.days});
        members.append(memberVisits.member);
    }
    ChangeLog(m_database).recordChanges(members);
    std::ranges::sort(byRow, {}, &std::pair<Row, DaySet>::first);
    m_tiles.addVisits(byRow);
}

void SqliteTransaction::setShared(bool isShared)
{
    if (std::exchange(m_isShared, isShared) && !isShared)
        setLocalValue(wasSharedKey, QStringLiteral("yes"));
    m_database.executeStatement("UPDATE state SET shared = ?", isShared);
    if (!isShared)
        m_outbox.clear();
}

std::vector<quint64> SqliteTransaction::readVisitWords(int wordIndex, qsizetype rowCount)
{
    std::vector<quint64> bits = m_tiles.readWords(wordIndex, rowCount);
    for (int bit = 0; bit < DaySet::bitsPerWord; ++bit) {
        for (const QList rows = m_records.findVoidedRows(DaySet::getDayAt(wordIndex, bit));
             const Row row : rows) {
            if (const auto index = static_cast<size_t>(row); index < bits.size())
                bits[index] &= ~(quint64{1} << bit);
        }
    }
    return bits;
}

qint64 SqliteTransaction::countErasures()
{
    return m_database
        .queryValue<qint64>(
            "SELECT count(*) FROM records INDEXED BY erasures WHERE name = 'erased'")
        .value_or(0);
}

QList<MemberId> SqliteTransaction::findIdsWithoutNumber()
{
    return m_database.queryColumn<MemberId>(
        "SELECT id FROM members WHERE member <> 0 AND NOT EXISTS (SELECT 1 FROM records "
        "WHERE records.member = members.member AND name IN ('number', 'erased'))");
}

void SqliteTransaction::storeKioskId(KioskId kioskId)
{
    m_database.executeStatement("UPDATE state SET kiosk = ?", kioskId);
}

void SqliteTransaction::deleteSiteRecords()
{
    m_database.executeStatement("DELETE FROM records WHERE member = 0 AND name GLOB 'site/*'");
}

} // namespace daymark::sqlite
