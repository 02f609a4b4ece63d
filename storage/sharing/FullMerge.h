#pragma once

#include "storage/sharing/MergeFlowControl.h"

#include <QSet>

namespace daymark::sync {

/// Compares all local data with all data in some partitions, and copies what is missing in both
/// directions. Local changes made meanwhile are in the outbox, and remote ones in the feed, so
/// neither side needs a lock.
class FullMerge
{
public:
    enum class Role {
        Kiosk,
        /// Has no data yet, so it requires Redis to be filled and cannot mark it as filled.
        JoiningKiosk,
    };

    FullMerge(Feed &feed, Role role, QDeadlineTimer deadline);

    Result<> mergePartitions(const QList<int> &partitions);

private:
    Result<> collectLocalDigests();
    Result<> pullRecords(RemotePartition &partition, const QByteArrayList &hashes);
    Result<> pushRecords();
    Result<> forEachLocalPage(const std::function<Result<>(int, QList<Record>)> &handlePage);
    Result<> mergeVisits();
    Result<> dropRetiredYears();

    Feed &m_feed;
    Role m_role;
    MergeFlowControl m_flowControl;
    /// The contents of the partitions that are being merged.
    QMap<int, RemotePartition::Contents> m_indexes;
    /// Digests of the local records not yet found in Redis.
    QSet<size_t> m_localOnlyDigests;
};

/// Returns the error for a join while Redis lacks part of the site.
[[nodiscard]] Error makeIncompleteSiteError();

} // namespace daymark::sync
