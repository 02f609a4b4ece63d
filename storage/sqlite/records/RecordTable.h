#pragma once

#include "models/store/Store.h"
#include "storage/sqlite/records/MemberRows.h"

namespace daymark::sqlite {

/// The timestamped records, and the lookup of members by number or badge.
class RecordTable
{
public:
    enum class WriteMode {
        Replace, ///< A local change: its timestamp is raised until it takes precedence.
        Merge,   ///< A remote change: it is stored only if it already takes precedence.
    };

    RecordTable(Database &database, MemberRows &rows);

    [[nodiscard]] QList<Record> getRecords(MemberId owner, const QString &prefix);
    [[nodiscard]] QList<Record> getNewestRecords(const QString &prefix, int limit,
                                                 const RecordCursor &before);
    [[nodiscard]] std::optional<Record> findRecord(MemberId owner, const QString &name);
    /// Returns all records of each member from @p nextRow on, until there are at least @p
    /// minRecordCount. Advances @p nextRow.
    [[nodiscard]] QList<Record> readPage(Row &nextRow, qsizetype minRecordCount);
    /// Stores @p record and returns whether anything changed. A personal record of an erased member
    /// is ignored.
    bool putRecord(Record record, WriteMode writeMode);

    /// True if any id has a removal marker.
    [[nodiscard]] bool hasRemovalMarkers();
    [[nodiscard]] QList<MemberId> findMembersByCode(const QString &code);
    [[nodiscard]] QStringList findDuplicateCodes();
    [[nodiscard]] QList<Row> findVoidedRows(Day day);

private:
    void indexCode(Row row, const QString &name, const QString &oldCode, const QString &newCode);
    void dropPersonalRecords(MemberId owner, Row row);

    Database &m_database;
    MemberRows &m_rows;
};

/// Returns the smallest string that sorts after all strings that begin with @p prefix.
[[nodiscard]] QString getPrefixUpperBound(const QString &prefix);

} // namespace daymark::sqlite
