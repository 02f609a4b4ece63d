#include "storage/sqlite/queries/MemberIndexMap.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

#include <set>

namespace daymark::sqlite {

namespace {

QList<Row> findReachableRows(Row start, const std::multimap<Row, Row> &neighbours)
{
    QList<Row> linkedRows{start};
    for (qsizetype index = 0; index < linkedRows.size(); ++index) {
        for (auto [edge, end] = neighbours.equal_range(linkedRows.at(index)); edge != end; ++edge) {
            if (!linkedRows.contains(edge->second))
                linkedRows.append(edge->second);
        }
    }
    return linkedRows;
}

} // namespace

MemberIndexMap::MemberIndexMap(Database &database, MemberRows &rows)
    : m_database(database)
    , m_rows(rows)
    , m_rowFlags(std::max<qsizetype>(rows.getRowCount(), 1))
{
    for (const QList erasedRows = database.queryColumn<Row>(
             "SELECT member FROM records INDEXED BY erasures WHERE name = 'erased'");
         const Row row : erasedRows) {
        setFlag(row, Erased);
    }
    readLinks();
    for (const QList removedRows =
             database.queryColumn<Row>("SELECT member FROM records INDEXED BY voids WHERE value = "
                                       "'void' AND name = 'removed'");
         const Row row : removedRows) {
        if (!isLinked(row))
            setFlag(row, Erased);
    }
}

Row MemberIndexMap::getOrAssignRow(MemberId id)
{
    if (const std::optional<Row> row = m_rows.findRow(id))
        return *row;
    if (!m_unstoredRows.contains(id)) {
        m_unstoredRows.insert(id, Row{getRowCount()});
        m_rowFlags.push_back(Erased);
    }
    return m_unstoredRows.value(id);
}

void MemberIndexMap::setFlag(Row row, RowFlag flag)
{
    if (const auto index = static_cast<size_t>(row); index < m_rowFlags.size())
        m_rowFlags[index] |= flag;
    else
        m_database.latchCorruptionError(Tr::tr("a record belongs to no member"));
}

void MemberIndexMap::readLinks()
{
    QList<std::pair<Row, MemberId>> links;
    std::set<Row> primaryCandidates;
    for (auto rows = m_database.runQuery(
             "SELECT member, members.id, records.name, people.id FROM records INDEXED BY links "
             "CROSS JOIN members USING (member) LEFT JOIN people USING (member) "
             "WHERE records.name >= 'link/' AND records.name < 'link0' AND value <> ''");
         rows.fetchNextRow();) {
        const auto row = rows.getValue<Row>(0);
        m_rows.cacheRow(rows.getValue<MemberId>(1), row);
        if (const auto other =
                parseId<MemberId>(rows.getValue<QString>(2).mid(records::link.size())))
            links.append({row, *other});
        if (rows.getValue<MemberId>(3) != MemberId{})
            primaryCandidates.insert(row);
    }

    std::multimap<Row, Row> neighbours;
    for (const auto &[row, id] : std::as_const(links)) {
        const Row other = getOrAssignRow(id);
        neighbours.insert({{row, other}, {other, row}});
    }
    for (const auto &link : neighbours) {
        if (isLinked(link.first))
            continue;
        const QList<Row> linkedRows = findReachableRows(link.first, neighbours);
        // The people table identifies the primary id. It contains no id of an erased member.
        const auto primaryRow = std::ranges::find_if(
            linkedRows, [&](Row row) { return primaryCandidates.contains(row); });
        for (const Row row : linkedRows) {
            setFlag(row, Linked);
            if (primaryRow == linkedRows.end())
                setFlag(row, Erased);
            m_primaryRows.emplace(row, primaryRow == linkedRows.end() ? link.first : *primaryRow);
        }
    }
}

} // namespace daymark::sqlite
