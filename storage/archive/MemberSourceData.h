#pragma once

#include "models/store/Store.h"
#include "storage/archive/Connection.h"

#include <QByteArrayList>

#include <map>

namespace daymark::archive {

/// The archive's source data for one member id, or for the site. All other rows are derived from
/// it.
struct MemberSourceData
{
    QMap<QString, Record> records; ///< Keyed by name, including tombstones.
    DaySet days;                   ///< Voids not applied.

    /// Merges by the same rules as sync, so the result does not depend on which side is stale.
    void mergeFrom(const MemberSourceData &other);
    void dropPersonalRecords();
    /// Returns the linked ids, including those whose merge was undone.
    [[nodiscard]] QList<MemberId> getLinkedIds() const;

    friend bool operator==(const MemberSourceData &, const MemberSourceData &) = default;
};

/// Returns the local data to archive for @p owner: the profile, and all that the rules read.
/// Password and PIN hashes are excluded, because analysts read the archive.
[[nodiscard]] MemberSourceData readLocalSourceData(Reader &reader, MemberId owner);

struct ArchivedSourceData
{
    std::map<MemberId, MemberSourceData> byOwner;
    /// The owner of each row that was modified externally, and is skipped.
    QList<MemberId> corruptOwners;
};

/// @p condition is an SQL condition on member_id. Invalid rows are skipped; validation fails only
/// on a local I/O error.
Result<ArchivedSourceData> readArchivedSourceData(Connection &connection,
                                                  const QByteArray &condition);
/// Returns the ids in ascending order, excluding the site's.
[[nodiscard]] QList<MemberId> queryArchivedIds(Connection &connection);

[[nodiscard]] QByteArrayList buildRecordRows(const MemberSourceData &sourceData);
[[nodiscard]] QByteArray buildMarkedDaysRow(MemberId owner, const DaySet &days);

} // namespace daymark::archive
