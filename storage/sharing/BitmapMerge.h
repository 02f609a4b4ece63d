#pragma once

#include "storage/sharing/MergeFlowControl.h"

namespace daymark::sync {

/// Merges the visits of one partition in a full merge: transposes its per-day bitmaps into
/// per-member DaySet words, and back.
class BitmapMerge
{
public:
    /// @p remoteDays are the days that have a bitmap in Redis.
    BitmapMerge(Feed &feed, MergeFlowControl &flowControl, RemotePartition &partition,
                DaySet remoteDays);

    /// Maps local rows to remote rows. Call it first. @p localIds is indexed by local row, and has
    /// the members of all partitions.
    Result<> matchRows(const QList<MemberId> &localIds);
    /// Copies the missing bits of DaySet word @p wordIndex in both directions. @p localWords is
    /// indexed by local row. Days before @p firstRetainedDay are pulled, but not pushed.
    Result<> mergeWord(int wordIndex, const std::vector<quint64> &localWords, Day firstRetainedDay);

private:
    static constexpr quint32 noRow = ~quint32{0};

    struct RowMapping
    {
        MemberId id{};
        quint32 localRow = noRow;
        quint32 remoteRow = noRow;
    };

    Result<std::vector<quint64>> readRemoteWord(int wordIndex);
    Result<> pullVisits(int wordIndex, const std::vector<quint64> &localWords,
                        const std::vector<quint64> &remoteWords);
    Result<> pushVisits(int wordIndex, quint64 retainedDayMask,
                        const std::vector<quint64> &localWords,
                        const std::vector<quint64> &remoteWords);
    Result<> assignRows(std::span<RowMapping *> mappings);

    Feed &m_feed;
    MergeFlowControl &m_flowControl;
    RemotePartition &m_partition;
    DaySet m_remoteDays;
    std::vector<RowMapping> m_mappings; ///< In local order, so that a page touches few tiles.
    qsizetype m_remoteRowCount = 0;
};

} // namespace daymark::sync
