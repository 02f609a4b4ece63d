#include "storage/sharing/FullMerge.h"

#include "models/core/Tr.h"
#include "models/store/RecordValidation.h"
#include "storage/sharing/BitmapMerge.h"
#include "storage/sharing/PostMergeTasks.h"
#include "storage/sqlite/visits/RetiredYearStore.h"

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

using sqlite::SyncTransaction;

constexpr qsizetype recordsPerPage = 1000;
/// A commit rewrites index pages throughout the file, and no other writer waits for the lock during
/// a join.
constexpr qsizetype recordsPerJoinCommit = 100'000;

size_t computeRecordDigest(int partition, const Record &record)
{
    static_assert(sizeof(size_t) == 8, "Digests must not collide among millions of records.");
    // With seed zero, Qt hashes text with SipHash on every processor.
    const std::array<quint64, 5> parts{
        qToUnderlying(record.owner), qHash(record.name, 0), qHash(record.value, 0),
        static_cast<quint64>(toMilliseconds(record.timestamp)), static_cast<quint64>(partition)};
    return qHashBits(parts.data(), sizeof parts, 0);
}

} // namespace

Error makeIncompleteSiteError()
{
    return {Error::Kind::Refused,
            Tr::tr("The server does not have all of this site at the moment. Let one of its "
                   "kiosks finish syncing, then join again."),
            ErrorField::None, ErrorCode::SiteMismatch};
}

FullMerge::FullMerge(Feed &feed, Role role, QDeadlineTimer deadline)
    : m_feed(feed)
    , m_role(role)
    , m_flowControl(feed, deadline)
{}

Result<> FullMerge::mergePartitions(const QList<int> &partitions)
{
    for (const int partitionIndex : partitions) {
        const Result<RemotePartition::Contents> index =
            m_feed.getPartitions()[partitionIndex].readContents();
        DAYMARK_CHECK(index);
        if (m_role == Role::JoiningKiosk && !index->isFilled)
            return makeFailure(makeIncompleteSiteError());
        m_indexes.insert(partitionIndex, *index);
    }
    // Merge the records first, so that the bitmaps are read and written with voids applied.
    DAYMARK_CHECK(collectLocalDigests());
    for (const auto &[partitionIndex, index] : m_indexes.asKeyValueRange())
        DAYMARK_CHECK(pullRecords(m_feed.getPartitions()[partitionIndex], index.recordHashes));
    DAYMARK_CHECK(pushRecords());
    DAYMARK_CHECK(mergeVisits());
    for (const int partitionIndex : m_role == Role::Kiosk ? partitions : QList<int>())
        DAYMARK_CHECK(m_feed.getPartitions()[partitionIndex].markFilled());
    DAYMARK_CHECK(m_feed.exchangeChanges());
    return dropRetiredYears();
}

/// Drops the bitmaps of retired years. Any new visits found in them have already been sent as
/// records.
Result<> FullMerge::dropRetiredYears()
{
    int year = 0;
    const Result<bool> hasCompleteHistory = m_feed.getStore().readAs<SyncTransaction>(
        [&](SyncTransaction &transaction) -> Result<bool> {
            year = transaction.findLatestRetirement().value_or(Retirement()).year;
            return requireCompleteHistory(transaction).has_value();
        });
    DAYMARK_CHECK(hasCompleteHistory);
    for (const auto &[partitionIndex, index] : m_indexes.asKeyValueRange()) {
        // The retirement record for the missing bitmaps belongs to another partition, which lost
        // it.
        if (m_role == Role::JoiningKiosk && index.retiredYear > year)
            return makeFailure(makeIncompleteSiteError());
        if (m_role == Role::Kiosk && *hasCompleteHistory && index.retiredYear < year)
            DAYMARK_CHECK(m_feed.getPartitions()[partitionIndex].retireYears(year));
    }
    return {};
}

/// Calls @p handlePage with the index of a partition that is being merged, and a page of the local
/// records that belong to it.
Result<> FullMerge::forEachLocalPage(const std::function<Result<>(int, QList<Record>)> &handlePage)
{
    for (sqlite::Row nextRow{};;) {
        const Result<QList<Record>> page = m_feed.getStore().readAs<SyncTransaction>(
            [&](SyncTransaction &transaction) -> Result<QList<Record>> {
                return transaction.readRecordPage(
                    nextRow, recordsPerPage * m_feed.getPartitioning().getPartitionCount());
            });
        DAYMARK_CHECK(page);
        if (page->isEmpty())
            return {};
        QList<Changes> parts = m_feed.getPartitioning().splitChanges({.records = *page});
        for (const QList partitionIndexes = m_indexes.keys();
             const int partitionIndex : partitionIndexes)
            DAYMARK_CHECK(handlePage(partitionIndex, std::move(parts[partitionIndex].records)));
        DAYMARK_CHECK(m_flowControl.exchangeChangesIfDue(page->size()));
    }
}

Result<> FullMerge::collectLocalDigests()
{
    return forEachLocalPage([this](int partition, const QList<Record> &page) -> Result<> {
        for (const Record &record : page)
            m_localOnlyDigests.insert(computeRecordDigest(partition, record));
        return {};
    });
}

Result<> FullMerge::pullRecords(RemotePartition &partition, const QByteArrayList &hashes)
{
    Changes remoteOnly;
    const auto commitRecords = [&] {
        // Group the records by member, so that each member is indexed once.
        std::ranges::stable_sort(remoteOnly.records, {}, &Record::owner);
        return m_feed.commitWithCursors([&](SyncTransaction &transaction) {
            mergeRemoteChanges(transaction, std::exchange(remoteOnly, {}));
        });
    };
    for (const QByteArray &hash : hashes) {
        DAYMARK_CHECK(partition.scanRecords(hash, [&](const QList<Record> &page) {
            for (const Record &record : page) {
                if (!m_localOnlyDigests.remove(
                        computeRecordDigest(partition.getPartitionIndex(), record))
                    && partition.isAuthoritativeFor(record))
                    remoteOnly.records.append(record);
            }
            return m_flowControl.exchangeChangesIfDue(page.size());
        }));
        if (remoteOnly.size()
            >= (m_role == Role::JoiningKiosk ? recordsPerJoinCommit : recordsPerPage))
            DAYMARK_CHECK(commitRecords());
    }
    return remoteOnly.isEmpty() ? Result<>() : commitRecords();
}

Result<> FullMerge::pushRecords()
{
    if (m_localOnlyDigests.isEmpty())
        return {};
    return forEachLocalPage([this](int partition, QList<Record> page) -> Result<> {
        // Otherwise other kiosks would remove a malformed record and this one would restore it,
        // indefinitely.
        page.removeIf([&](const Record &record) {
            return !m_localOnlyDigests.contains(computeRecordDigest(partition, record))
                   || !validateRecord(record);
        });
        if (page.isEmpty())
            return {};
        return m_flowControl.exchangeChangesAfterWrite(
            m_feed.getPartitions()[partition].putRecords(page));
    });
}

Result<> FullMerge::mergeVisits()
{
    QList<MemberId> localIds;
    Day firstRetainedDay;
    Result<QList<int>> wordIndexes = m_feed.getStore().writeAs<SyncTransaction>(
        [&](SyncTransaction &transaction) -> Result<QList<int>> {
            transaction.foldJournal();
            localIds = transaction.getIdsByRow();
            firstRetainedDay = transaction.getFirstRetainedDay();
            return transaction.getVisitedWordIndexes();
        });
    DAYMARK_CHECK(wordIndexes);

    std::vector<BitmapMerge> merges;
    DaySet remoteDays;
    for (const auto &[partitionIndex, index] : m_indexes.asKeyValueRange()) {
        remoteDays |= index.days;
        DAYMARK_CHECK(merges
                          .emplace_back(m_feed, m_flowControl,
                                        m_feed.getPartitions()[partitionIndex], index.days)
                          .matchRows(localIds));
    }
    for (const QList days = remoteDays.toList(); const Day day : days) {
        if (!wordIndexes->contains(DaySet::getWordIndex(day)))
            wordIndexes->append(DaySet::getWordIndex(day));
    }

    for (const int wordIndex : std::as_const(*wordIndexes)) {
        const Result<std::vector<quint64>> localWords = m_feed.getStore().readAs<SyncTransaction>(
            [&](SyncTransaction &transaction) -> Result<std::vector<quint64>> {
                return transaction.readVisitWords(wordIndex, localIds.size());
            });
        DAYMARK_CHECK(localWords);
        for (BitmapMerge &merge : merges)
            DAYMARK_CHECK(merge.mergeWord(wordIndex, *localWords, firstRetainedDay));
    }
    return {};
}

} // namespace daymark::sync
