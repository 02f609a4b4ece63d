#include "storage/sqlite/visits/RetiredYearStore.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"
#include "storage/sqlite/store/SqliteTransaction.h"

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

constexpr auto verificationDueKey = "retired/check"_L1;
constexpr qsizetype membersPerMerge = 10'000;

QList<Record> makeLateVisitRecords(EntryId retirement, const QHash<MemberId, DaySet> &visits)
{
    QList<Record> results;
    for (const auto &[member, days] : visits.asKeyValueRange())
        results += LateVisits{retirement, {member, days}}.toRecords();
    return results;
}

} // namespace

RetiredYearStore::RetiredYearStore(SqliteTransaction &transaction)
    : m_transaction(transaction)
    , m_retirement(findLatestRetirement(transaction.getDatabase()))
{}

std::optional<Retirement> RetiredYearStore::findLatestRetirement(Database &database)
{
    const std::optional name = database.queryValue<QString>(
        "SELECT name FROM records WHERE member = 0 AND name >= 'retired/' AND name < 'retired0' "
        "ORDER BY name DESC LIMIT 1");
    return name ? Retirement::fromRecordName(*name) : std::nullopt;
}

void RetiredYearStore::forEachMarkedDaySet(ReplicaTransaction &transaction,
                                           const MarkedDaysVisitor &visitor)
{
    QList<MemberId> ids = transaction.getIdsByRow();
    QSet<MemberId> seenIds(ids.cbegin(), ids.cend());
    for (const Scan &scan : transaction.getUnfoldedScans()) {
        if (!seenIds.contains(scan.member)) {
            seenIds.insert(scan.member);
            ids.append(scan.member);
        }
    }
    for (const MemberId id : std::as_const(ids))
        visitor(id, transaction.getMarkedDays(id));
}

bool RetiredYearStore::isHistoryUnverified()
{
    return !m_transaction.getLocalValue(unverifiedHistoryKey).isEmpty();
}

QList<Record> RetiredYearStore::buildLateRecords(const Changes &changes)
{
    DaysByMember newVisits;
    for (const Scan &scan : changes.scans)
        newVisits[scan.member].insert(scan.day);
    for (const Visits &visits : changes.visits)
        newVisits[visits.member] |= visits.days;
    DaysByMember recordedVisits;
    for (const Record &record : changes.records) {
        if (const std::optional late = LateVisits::fromRecordName(record.name)) {
            DaysByMember &target =
                late->retirement == m_retirement->id ? recordedVisits : newVisits;
            target[late->visits.member] |= late->visits.days;
        }
    }
    for (auto &&[member, days] : newVisits.asKeyValueRange()) {
        days = days.getIntersection(m_retirement->getDays());
        if (!days.isEmpty())
            days -= m_transaction.getMarkedDays(member) | recordedVisits.value(member);
    }
    newVisits.removeIf([](const auto &entry) { return entry.value().isEmpty(); });

    if ((newVisits.isEmpty() && recordedVisits.isEmpty()) || !isHistoryUnverified())
        return makeLateVisitRecords(m_retirement->id, newVisits);
    m_transaction.setLocalValue(verificationDueKey, u"yes"_s);
    return {};
}

void RetiredYearStore::markHistoryUnverified()
{
    if (!m_retirement)
        return;
    m_transaction.setLocalValue(unverifiedHistoryKey, QString::number(m_retirement->year));
    m_transaction.setLocalValue(verificationDueKey, u"yes"_s);
}

bool RetiredYearStore::isVerificationDue(Reader &reader)
{
    return !reader.getLocalValue(verificationDueKey).isEmpty();
}

void RetiredYearStore::verifyHistory()
{
    if (m_retirement && isHistoryUnverified())
        tryVerifyHistory({});
    m_transaction.setLocalValue(verificationDueKey, {});
}

RetiredYearStore::DaysByMember RetiredYearStore::readLateVisits()
{
    DaysByMember visits;
    for (const QList lateVisitRecords =
             m_transaction.getRecords(siteOwner, records::late + formatId(m_retirement->id));
         const Record &record : lateVisitRecords) {
        if (const std::optional late = LateVisits::fromRecordName(record.name))
            visits[late->visits.member] |= late->visits.days;
    }
    return visits;
}

RetiredYearStore::DaysByMember RetiredYearStore::readVoids(DayRange days)
{
    DaysByMember voided;
    auto rows = m_transaction.getDatabase().runQuery(
        "SELECT id, name FROM records INDEXED BY voids CROSS JOIN members USING (member) "
        "WHERE value = 'void' AND name >= 'day/' AND name <= ?",
        records::makeCorrectionName(days.last));
    while (rows.fetchNextRow()) {
        if (const auto day = records::parseCorrectionDay(rows.getValue<QString>(1)))
            voided[rows.getValue<MemberId>(0)].insert(*day);
    }
    return voided;
}

VisitChecksum RetiredYearStore::computeChecksumExcluding(const DaysByMember &excluded,
                                                         DayRange days)
{
    VisitChecksum checksum;
    forEachMarkedDaySet(m_transaction, [&](MemberId member, const DaySet &marked) {
        checksum.addVisits(member, marked.getIntersection(days) - excluded.value(member));
    });
    return checksum;
}

bool RetiredYearStore::tryVerifyHistory(const DaysByMember &late)
{
    const DaysByMember recordedVisits = readLateVisits();
    DaysByMember excluded = recordedVisits;
    for (const auto &[member, days] : late.asKeyValueRange())
        excluded[member] |= days;
    const std::optional expectedChecksum = VisitChecksum::fromText(
        m_transaction.getRecords(siteOwner, m_retirement->toRecordName()).value(0).value);
    const std::optional surplus = expectedChecksum
                                      ? computeChecksumExcluding(excluded, m_retirement->getDays())
                                            .computeSurplus(*expectedChecksum)
                                      : std::nullopt;
    if (!surplus)
        return false;
    for (const auto &[member, day] : *surplus) {
        if (!(day - m_transaction.getMarkedDays(member)).isEmpty())
            return false;
        excluded[member] |= day;
    }

    for (auto &&[member, days] : excluded.asKeyValueRange())
        days -= recordedVisits.value(member);
    m_transaction.setLocalValue(unverifiedHistoryKey, {});
    m_transaction.setLocalValue(verificationDueKey, {});
    m_transaction.saveChanges({.records = makeLateVisitRecords(m_retirement->id, excluded)});
    return true;
}

Result<> RetiredYearStore::retireYears(int year, const MarkedDaysSource &archive, Instant now)
{
    DAYMARK_CHECK(requireCompleteHistory(m_transaction));
    if (m_retirement && m_retirement->year >= year)
        return {};
    const Retirement newRetirement{year, generateRandomId<EntryId>()};
    // Kiosks differ in whether a voided day is marked, since bitmaps have voids applied.
    const DaysByMember voided = readVoids(newRetirement.getDays());
    const QString checksum = computeChecksumExcluding(voided, newRetirement.getDays()).toText();
    VisitChecksum archiveChecksum;
    DAYMARK_CHECK(archive(readSiteId(m_transaction), [&](MemberId member, const DaySet &marked) {
        archiveChecksum.addVisits(member, marked.getIntersection(newRetirement.getDays())
                                              - voided.value(member));
    }));
    if (archiveChecksum.toText() != checksum) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("Nothing was retired: the archive and this folder differ in the visits "
                   "up to %1. Run “daymarkctl import mysql”, and try again.")
                .arg(year));
    }
    m_transaction.saveChanges(
        {.records = makeLateVisitRecords(newRetirement.id, voided)
                    + QList{Record{siteOwner, newRetirement.toRecordName(), checksum, now}}});
    m_retirement = newRetirement;
    verifyHistory();
    return {};
}

Result<> RetiredYearStore::fetchRetiredVisits(const MarkedDaysSource &source)
{
    if (!m_retirement || !isHistoryUnverified())
        return {};
    const DayRange retiredDays = m_retirement->getDays();
    DaysByMember localOnlyVisits;
    QSet<MemberId> sourceMembers;
    Changes newVisits;
    const auto compareVisits = [&](MemberId member, const DaySet &sourceDays) {
        const DaySet localDays = m_transaction.getMarkedDays(member);
        if (const DaySet days = (localDays - sourceDays).getIntersection(retiredDays);
            !days.isEmpty())
            localOnlyVisits.insert(member, days);
        if (const DaySet days = (sourceDays - localDays).getIntersection(retiredDays);
            !days.isEmpty())
            newVisits.visits.append({member, days});
    };
    DAYMARK_CHECK(source(readSiteId(m_transaction), [&](MemberId member, const DaySet &sourceDays) {
        sourceMembers.insert(member);
        compareVisits(member, sourceDays);
        if (newVisits.size() == membersPerMerge)
            m_transaction.mergeChanges(std::exchange(newVisits, {}));
    }));
    m_transaction.mergeChanges(newVisits);
    forEachMarkedDaySet(m_transaction, [&](MemberId member, const DaySet &) {
        if (!sourceMembers.contains(member))
            compareVisits(member, {});
    });

    // The source may lack visits that exist locally, or the local visits may include some that no
    // replica has.
    if (tryVerifyHistory({}) || tryVerifyHistory(localOnlyVisits))
        return {};
    return makeFailure(
        Error::Kind::Refused,
        Tr::tr("That does not hold this site's visits up to %1 as they were retired. Use "
               "the site's archive, or a backup that was made since.")
            .arg(m_retirement->year));
}

} // namespace daymark::sqlite
