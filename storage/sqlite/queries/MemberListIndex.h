#pragma once

#include "models/store/Member.h"
#include "storage/sqlite/queries/MemberListSearch.h"

namespace daymark::sqlite {

/// The member list and its search, derived from records.
class MemberListIndex
{
public:
    MemberListIndex(Database &database, MemberRows &rows);

    /// Returns whether a change to the record @p recordName requires updateMember().
    [[nodiscard]] static bool isIndexedRecord(const QString &recordName);
    void updateMember(const Member &member);
    /// Changes the index's revision. Call it after a series of updateMember() calls.
    void markChanged();

    [[nodiscard]] QList<MemberId> findMemberIds(const MemberQuery &query);
    [[nodiscard]] MemberSlice querySlice(const MemberQuery &query, int offset, int count);
    [[nodiscard]] QList<MemberId> suggestMembers(const QString &text, int limit);
    [[nodiscard]] QStringList getGroups();
    /// Returns a summary for each of @p ids. For an id that is not a member, only the id is set.
    [[nodiscard]] QList<MemberSummary> getSummaries(const QList<MemberId> &ids);

private:
    void removeRow(Row row);
    [[nodiscard]] MemberSummary readSummary(Row row);

    Database &m_database;
    MemberRows &m_rows;
    MemberListSearch m_search;
};

} // namespace daymark::sqlite
