#pragma once

#include "models/store/BulkReader.h"
#include "storage/sqlite/records/MemberRows.h"

#include <map>
#include <vector>

namespace daymark::sqlite {

/// Maps rows to members. A member's index is the row of the primary id, which for nearly all
/// members is their only row, so only the exceptions are read.
class MemberIndexMap
{
public:
    MemberIndexMap(Database &database, MemberRows &rows);

    [[nodiscard]] quint32 getRowCount() const { return static_cast<quint32>(m_rowFlags.size()); }
    /// Returns the row of @p id. A scan can arrive from another kiosk before any record of its
    /// member; such an id is assigned a row after the stored ones.
    [[nodiscard]] Row getOrAssignRow(MemberId id);

    [[nodiscard]] MemberIndex getMemberIndex(Row row) const
    {
        return MemberIndex{static_cast<quint32>(isLinked(row) ? m_primaryRows.at(row) : row)};
    }
    [[nodiscard]] bool isLinked(Row row) const { return hasFlag(row, Linked); }
    [[nodiscard]] bool isErased(Row row) const { return hasFlag(row, Erased); }

private:
    enum RowFlag : quint8 { Linked = 1, Erased = 2 };

    [[nodiscard]] bool hasFlag(Row row, RowFlag flag) const
    {
        const auto index = static_cast<size_t>(row);
        return index < m_rowFlags.size() && (m_rowFlags[index] & flag) != 0;
    }
    void setFlag(Row row, RowFlag flag);
    void readLinks();

    Database &m_database;
    MemberRows &m_rows;
    std::vector<quint8> m_rowFlags;
    std::map<Row, Row> m_primaryRows;
    QHash<MemberId, Row> m_unstoredRows;
};

} // namespace daymark::sqlite
