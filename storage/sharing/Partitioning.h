#pragma once

#include "models/store/Changes.h"

#include <QVarLengthArray>

namespace daymark::sync {

/// Maps a site's data to its Redis partitions. A member's visits and details are in the partition
/// that their id selects. Partition 0 also has the data that must be consistent across members: the
/// site's records, ledgers, links and erasures. So a spend is decided in one slot, and an erasure
/// cannot be read before an earlier unmerge.
class Partitioning
{
public:
    static constexpr int maxCount = 64;

    explicit Partitioning(int count)
        : m_count(count)
    {}

    [[nodiscard]] int getPartitionCount() const { return m_count; }
    [[nodiscard]] int getPartitionIndex(MemberId member) const
    {
        return static_cast<int>(qToUnderlying(member) & 0xffffU) % m_count;
    }
    /// Returns the partition from which kiosks read @p record.
    [[nodiscard]] int getPartitionIndex(const Record &record) const;
    /// Returns getPartitionIndex(), and for an erasure also the member's partition, which must drop
    /// their details.
    [[nodiscard]] QVarLengthArray<int, 2> getStoringPartitions(const Record &record) const;

    /// Returns @p changes indexed by partition.
    [[nodiscard]] QList<Changes> splitChanges(const Changes &changes) const;

private:
    int m_count;
};

} // namespace daymark::sync
