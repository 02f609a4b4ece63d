#include "storage/sharing/Partitioning.h"

#include "models/store/RecordNames.h"

namespace daymark::sync {

int Partitioning::getPartitionIndex(const Record &record) const
{
    const bool isInFirstPartition = record.name == records::erased
                                    || record.name.startsWith(records::link)
                                    || record.name.startsWith(records::ledger);
    return isInFirstPartition ? 0 : getPartitionIndex(record.owner);
}

QVarLengthArray<int, 2> Partitioning::getStoringPartitions(const Record &record) const
{
    if (record.name == records::erased && getPartitionIndex(record.owner) != 0)
        return {0, getPartitionIndex(record.owner)};
    return {getPartitionIndex(record)};
}

QList<Changes> Partitioning::splitChanges(const Changes &changes) const
{
    QList<Changes> parts(m_count);
    for (const Record &record : changes.records) {
        for (const int partition : getStoringPartitions(record))
            parts[partition].records.append(record);
    }
    for (const Scan &scan : changes.scans)
        parts[getPartitionIndex(scan.member)].scans.append(scan);
    for (const Visits &visits : changes.visits)
        parts[getPartitionIndex(visits.member)].visits.append(visits);
    return parts;
}

} // namespace daymark::sync
