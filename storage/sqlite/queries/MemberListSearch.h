#pragma once

#include "models/store/MemberQuery.h"
#include "storage/sqlite/records/MemberRows.h"

#include <map>

namespace daymark::sqlite {

/// Evaluates a MemberQuery on the tables that MemberListIndex maintains. Joining a filter to a sort
/// order costs a lookup per match, which takes seconds if most of a million members match. So each
/// condition is one index scan that flags rows, each sort order is a row list cached until a
/// profile changes, and the two are combined in memory.
class MemberListSearch
{
public:
    explicit MemberListSearch(Database &database);

    /// Returns the rows that match @p query, sorted. Valid until the next call.
    [[nodiscard]] const std::vector<Row> &findRows(const MemberQuery &query);

private:
    using RowFlags = std::vector<bool>; ///< Indexed by Row.

    template<typename... Values>
    [[nodiscard]] std::vector<Row> queryRows(Sql sql, const Values &...values);
    [[nodiscard]] RowFlags makeRowFlags(const std::vector<Row> &rows) const;

    [[nodiscard]] RowFlags matchQuery(const MemberQuery &query);
    [[nodiscard]] RowFlags matchText(const MemberQuery &query);
    [[nodiscard]] std::vector<MemberStatus> readStatuses(Day today);
    /// Returns the rows that have a value for @p sortKey, ascending.
    [[nodiscard]] const std::vector<Row> &getSortedRows(MemberQuery::SortKey sortKey);
    [[nodiscard]] std::vector<Row> readSortedRows(MemberQuery::SortKey sortKey);

    Database &m_database;
    std::optional<qint64> m_revision; ///< The people_revision for which the fields below are valid.
    size_t m_rowCount = 0;
    std::map<MemberQuery::SortKey, std::vector<Row>> m_sortedRows;
    std::optional<MemberQuery> m_query;
    std::vector<Row> m_matchingRows;
};

} // namespace daymark::sqlite
