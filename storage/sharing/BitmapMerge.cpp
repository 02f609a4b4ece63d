#include "storage/sharing/BitmapMerge.h"

#include "storage/redis/Bits.h"
#include "storage/sharing/PostMergeTasks.h"

#include <bit>

namespace daymark::sync {

namespace {

constexpr size_t rowsPerPage = 10'000;
constexpr qsizetype bitmapBytesPerPage = 1 << 20;

quint64 getWordAtRow(const std::vector<quint64> &words, quint32 row)
{
    return row < words.size() ? words[row] : 0;
}

} // namespace

BitmapMerge::BitmapMerge(Feed &feed, MergeFlowControl &flowControl, RemotePartition &partition,
                         DaySet remoteDays)
    : m_feed(feed)
    , m_flowControl(flowControl)
    , m_partition(partition)
    , m_remoteDays(std::move(remoteDays))
{}

Result<> BitmapMerge::matchRows(const QList<MemberId> &localIds)
{
    Result<QList<MemberId>> remoteIds = m_partition.readMemberIds();
    DAYMARK_CHECK(remoteIds);
    m_remoteRowCount = remoteIds->size();
    QHash<MemberId, quint32> remoteRows;
    remoteRows.reserve(m_remoteRowCount);
    for (quint32 row = 0; row < m_remoteRowCount; ++row)
        remoteRows.insert(remoteIds->at(row), row);

    for (quint32 row = 0; row < localIds.size(); ++row) {
        const MemberId id = localIds.at(row);
        if (id == siteOwner
            || m_feed.getPartitioning().getPartitionIndex(id) != m_partition.getPartitionIndex())
            continue;
        const RowMapping &mapping =
            m_mappings.emplace_back(RowMapping{id, row, remoteRows.value(id, noRow)});
        if (mapping.remoteRow != noRow)
            (*remoteIds)[mapping.remoteRow] = siteOwner;
    }
    for (quint32 row = 0; row < m_remoteRowCount; ++row) {
        if (remoteIds->at(row) != siteOwner)
            m_mappings.push_back({remoteIds->at(row), noRow, row});
    }
    return {};
}

Result<> BitmapMerge::mergeWord(int wordIndex, const std::vector<quint64> &localWords,
                                Day firstRetainedDay)
{
    const Result<std::vector<quint64>> remoteWords = readRemoteWord(wordIndex);
    DAYMARK_CHECK(remoteWords);
    DAYMARK_CHECK(pullVisits(wordIndex, localWords, *remoteWords));
    DAYMARK_CHECK(pushVisits(wordIndex,
                             DaySet::makeRangeMask(wordIndex, {firstRetainedDay, Day::getMaxDay()}),
                             localWords, *remoteWords));
    return m_flowControl.exchangeChangesIfDue(std::ssize(m_mappings) / 10);
}

Result<std::vector<quint64>> BitmapMerge::readRemoteWord(int wordIndex)
{
    std::vector<quint64> bits(m_remoteRowCount);
    const QList<Day> days =
        m_remoteDays
            .getIntersection({DaySet::getDayAt(wordIndex), DaySet::getDayAt(wordIndex + 1) - 1})
            .toList();
    const qsizetype daysPerPage = bitmapBytesPerPage / (m_remoteRowCount / 8 + 1) + 1;
    for (qsizetype offset = 0; offset < days.size(); offset += daysPerPage) {
        const QList<Day> page = days.mid(offset, daysPerPage);
        const Result<QByteArrayList> bitmaps = m_partition.readBitmaps(page);
        DAYMARK_CHECK(bitmaps);
        for (qsizetype index = 0; index < page.size(); ++index) {
            const quint64 dayBit = quint64{1} << DaySet::getBitIndex(page.at(index));
            // The visits of a row that was assigned after matchRows() arrive through the feed.
            redis::forEachSetBit(bitmaps->at(index), [&](qsizetype row) {
                if (row < m_remoteRowCount)
                    bits[row] |= dayBit;
            });
        }
    }
    return bits;
}

Result<> BitmapMerge::pullVisits(int wordIndex, const std::vector<quint64> &localWords,
                                 const std::vector<quint64> &remoteWords)
{
    Changes newVisits;
    const auto commitNewVisits = [&] {
        return m_feed.commitWithCursors([&](sqlite::SyncTransaction &transaction) {
            mergeRemoteChanges(transaction, std::exchange(newVisits, {}));
        });
    };
    for (const RowMapping &mapping : m_mappings) {
        if (const quint64 bits = getWordAtRow(remoteWords, mapping.remoteRow)
                                 & ~getWordAtRow(localWords, mapping.localRow))
            newVisits.visits.emplaceBack(Visits{mapping.id}).days.insertWord(wordIndex, bits);
        if (std::cmp_equal(newVisits.size(), rowsPerPage))
            DAYMARK_CHECK(commitNewVisits());
    }
    return newVisits.isEmpty() ? Result<>() : commitNewVisits();
}

Result<> BitmapMerge::pushVisits(int wordIndex, quint64 retainedDayMask,
                                 const std::vector<quint64> &localWords,
                                 const std::vector<quint64> &remoteWords)
{
    const auto getMissingBits = [&](const RowMapping &mapping) {
        return getWordAtRow(localWords, mapping.localRow)
               & ~getWordAtRow(remoteWords, mapping.remoteRow) & retainedDayMask;
    };
    quint64 missingDayMask = 0;
    std::vector<RowMapping *> unassigned;
    for (RowMapping &mapping : m_mappings) {
        if (getMissingBits(mapping) != 0 && mapping.remoteRow == noRow)
            unassigned.push_back(&mapping);
        missingDayMask |= getMissingBits(mapping);
    }
    for (std::span remaining(unassigned); !remaining.empty();) {
        const size_t count = std::min(remaining.size(), rowsPerPage);
        DAYMARK_CHECK(assignRows(remaining.first(count)));
        remaining = remaining.subspan(count);
    }
    std::vector<quint64> byRemoteRow(m_remoteRowCount);
    for (const RowMapping &mapping : m_mappings) {
        if (mapping.remoteRow != noRow)
            byRemoteRow[mapping.remoteRow] = getMissingBits(mapping);
    }

    QMap<Day, QByteArray> page;
    while (missingDayMask != 0) {
        const int bit = std::countr_zero(missingDayMask);
        missingDayMask &= missingDayMask - 1;
        QByteArray &bitmap =
            page[DaySet::getDayAt(wordIndex, bit)].fill('\0', m_remoteRowCount / 8 + 1);
        auto *bytes = reinterpret_cast<quint8 *>(bitmap.data());
        for (size_t row = 0; row < byRemoteRow.size(); ++row)
            bytes[row / 8] |=
                static_cast<quint8>((byRemoteRow[row] >> bit & 1U) * (redis::highBit >> row % 8));
        if (missingDayMask == 0 || page.size() * bitmap.size() >= bitmapBytesPerPage)
            DAYMARK_CHECK(m_flowControl.exchangeChangesAfterWrite(
                m_partition.addBitmaps(std::exchange(page, {}))));
    }
    return {};
}

Result<> BitmapMerge::assignRows(std::span<RowMapping *> mappings)
{
    QList<MemberId> ids;
    for (const RowMapping *mapping : mappings)
        ids.append(mapping->id);
    const Result<QList<quint32>> rows = m_partition.assignRows(ids);
    DAYMARK_CHECK(rows);
    for (qsizetype index = 0; RowMapping * mapping : mappings) {
        mapping->remoteRow = rows->at(index++);
        m_remoteRowCount = std::max<qsizetype>(m_remoteRowCount, mapping->remoteRow + 1);
    }
    return m_flowControl.exchangeChangesAfterWrite({});
}

} // namespace daymark::sync
