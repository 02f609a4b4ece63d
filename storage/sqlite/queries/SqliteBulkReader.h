#pragma once

#include "storage/sqlite/queries/MemberIndexMap.h"
#include "storage/sqlite/visits/Journal.h"

namespace daymark::sqlite {

/// Scans the tiles in row order. Other member data is sparse, so it is read through partial
/// indexes, and a member who has only visits costs no separate SQL row.
class SqliteBulkReader final : public BulkReader
{
public:
    SqliteBulkReader(Database &database, MemberRows &rows, VisitTiles &tiles, Journal &journal);

    bool hasMembers() override;
    bool filterByGroup(const QString &group) override;
    void forEachMember(const ReadOptions &options, const Visitor &visitor) override;
    qsizetype getMemberIndexLimit() override { return m_memberIndexMap.getRowCount(); }
    void forEachSimpleMember(bool includeNames,
                             const std::function<void(const Membership &)> &visitor) override;
    void forEachCode(const std::function<void(const QString &, MemberIndex)> &visitor) override;
    QList<MemberId> listRemovedMembers() override;
    void forEachArrival(DayRange days,
                        const std::function<void(const Arrival &)> &visitor) override;
    QList<IndexedMember> resolveMembers(const QList<MemberIndex> &memberIndexes,
                                        qsizetype limit) override;

    /// Returns the number of members that forEachMember() would visit for @p day, without building
    /// a BulkMember for each.
    [[nodiscard]] int countVisitors(Day day);

private:
    /// Sorted by row.
    using RowDays = std::vector<std::pair<Row, Day>>;

    [[nodiscard]] RowDays getUnfoldedVisits(DayRange days);
    [[nodiscard]] RowDays readVoids(DayRange days);
    /// Returns the holds and ledgers of the rows from @p firstRow to @p endRow, exclusive.
    [[nodiscard]] std::map<Row, History> readHoldsAndLedgers(const ReadOptions &options,
                                                             quint32 firstRow, quint32 endRow);
    [[nodiscard]] Database::ResultSet queryLedgerRows(LedgerScope ledgerScope, quint32 firstRow,
                                                      quint32 endRow);
    [[nodiscard]] RowDays readJoinDays(quint32 firstRow, quint32 endRow);
    /// Returns the arrivals of @p day. @p unfolded holds its scans that are not yet in the visit
    /// log.
    [[nodiscard]] QList<Arrival> readArrivals(Day day, const QList<Scan> &unfolded);
    [[nodiscard]] bool isIncluded(MemberIndex memberIndex) const
    {
        const auto index = static_cast<size_t>(memberIndex);
        return !m_groupFlags || (index < m_groupFlags->size() && (*m_groupFlags)[index]);
    }
    /// Returns a flag for each row, set for those in @p rows.
    [[nodiscard]] std::vector<bool> makeRowFlags(Database::ResultSet rows) const;

    Database &m_database;
    MemberRows &m_rows;
    VisitTiles &m_tiles;
    Journal &m_journal;
    MemberIndexMap m_memberIndexMap;
    std::optional<std::vector<bool>> m_groupFlags;
};

} // namespace daymark::sqlite
