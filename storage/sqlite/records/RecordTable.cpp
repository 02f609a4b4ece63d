#include "storage/sqlite/records/RecordTable.h"

#include "models/core/Names.h"
#include "models/store/RecordNames.h"

namespace daymark::sqlite {

QString getPrefixUpperBound(const QString &prefix)
{
    return prefix + QStringView(u"\U0010FFFF").toString();
}

RecordTable::RecordTable(Database &database, MemberRows &rows)
    : m_database(database)
    , m_rows(rows)
{}

QList<Record> RecordTable::getRecords(MemberId owner, const QString &prefix)
{
    QList<Record> results;
    if (const std::optional<Row> row = m_rows.findRow(owner)) {
        auto rows = m_database.runQuery("SELECT name, value, stamp FROM records "
                                        "WHERE member = ? AND name >= ? AND name < ? ORDER BY name",
                                        *row, prefix, getPrefixUpperBound(prefix));
        while (rows.fetchNextRow())
            results.append({owner, rows.getValue<QString>(0), rows.getValue<QString>(1),
                            rows.getValue<Instant>(2)});
    }
    return results;
}

QList<Record> RecordTable::getNewestRecords(const QString &prefix, int limit,
                                            const RecordCursor &before)
{
    QList<Record> results;
    auto rows = m_database.runQuery(
        "SELECT id, name, value, stamp FROM records INDEXED BY by_age "
        "CROSS JOIN members USING (member) "
        "WHERE (records.member = 0 OR name GLOB 'ledger/*') AND value <> '' "
        "AND substr(name, 1, instr(name, '/')) = ? AND stamp <= ? AND (stamp < ? OR name < ?) "
        "ORDER BY stamp DESC, name DESC LIMIT ?",
        prefix, before.timestamp, before.timestamp, before.name, qint64{limit});
    while (rows.fetchNextRow()) {
        results.append({rows.getValue<MemberId>(0), rows.getValue<QString>(1),
                        rows.getValue<QString>(2), rows.getValue<Instant>(3)});
    }
    return results;
}

std::optional<Record> RecordTable::findRecord(MemberId owner, const QString &name)
{
    const std::optional<Row> row = m_rows.findRow(owner);
    if (!row)
        return std::nullopt;
    auto rows = m_database.runQuery(
        "SELECT value, stamp FROM records WHERE member = ? AND name = ?", *row, name);
    if (!rows.fetchNextRow())
        return std::nullopt;
    return Record{owner, name, rows.getValue<QString>(0), rows.getValue<Instant>(1)};
}

QList<Record> RecordTable::readPage(Row &nextRow, qsizetype minRecordCount)
{
    QList<Record> results;
    auto rows =
        m_database.runQuery("SELECT member, id, name, value, stamp FROM members "
                            "CROSS JOIN records USING (member) WHERE member >= ? ORDER BY member",
                            nextRow);
    while (rows.fetchNextRow()) {
        const auto owner = rows.getValue<MemberId>(1);
        if (results.size() >= minRecordCount && owner != results.last().owner)
            break;
        results.append({owner, rows.getValue<QString>(2), rows.getValue<QString>(3),
                        rows.getValue<Instant>(4)});
        nextRow = Row{rows.getValue<quint32>(0) + 1};
    }
    return results;
}

bool RecordTable::putRecord(Record record, WriteMode writeMode)
{
    if (!records::isRetainedAfterErasure(record.name) && findRecord(record.owner, records::erased))
        return false;
    const std::optional<Record> existing = findRecord(record.owner, record.name);
    if (writeMode == WriteMode::Replace)
        record.timestamp = std::max(
            record.timestamp, existing ? existing->timestamp + Instant::duration(1) : Instant());
    else if (existing && !record.hasPrecedenceOver(*existing))
        return false;

    const Row row = m_rows.findOrAddRow(record.owner);
    m_database.executeStatement("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", row,
                                record.name, record.value, record.timestamp);
    indexCode(row, record.name, existing ? existing->value : QString(), record.value);
    if (record.name == records::erased)
        dropPersonalRecords(record.owner, row);
    return true;
}

void RecordTable::indexCode(Row row, const QString &name, const QString &oldCode,
                            const QString &newCode)
{
    if (name != records::number && !name.startsWith(records::badge))
        return;
    if (!oldCode.isEmpty()) {
        m_database.executeStatement(
            "DELETE FROM codes WHERE code = ? AND member = ? AND record = ?",
            normalizeCode(oldCode), row, name);
    }
    if (!newCode.isEmpty())
        m_database.executeStatement("INSERT INTO codes VALUES (?, ?, ?)", normalizeCode(newCode),
                                    row, name);
}

void RecordTable::dropPersonalRecords(MemberId owner, Row row)
{
    for (const QList ownerRecords = getRecords(owner, {}); const Record &record : ownerRecords) {
        if (records::isRetainedAfterErasure(record.name))
            continue;
        m_database.executeStatement("DELETE FROM records WHERE member = ? AND name = ?", row,
                                    record.name);
        indexCode(row, record.name, record.value, {});
    }
}

bool RecordTable::hasRemovalMarkers()
{
    return m_database
        .queryValue<Row>(
            "SELECT member FROM records WHERE value = 'void' AND name = 'removed' LIMIT 1")
        .has_value();
}

QList<MemberId> RecordTable::findMembersByCode(const QString &code)
{
    QList<MemberId> ids;
    auto rows = m_database.runQuery(
        "SELECT id, member FROM codes JOIN members USING (member) WHERE code = ?",
        normalizeCode(code));
    while (rows.fetchNextRow()) {
        const auto id = rows.getValue<MemberId>(0);
        m_rows.cacheRow(id, rows.getValue<Row>(1));
        if (!ids.contains(id))
            ids.append(id);
    }
    return ids;
}

QStringList RecordTable::findDuplicateCodes()
{
    return m_database.queryColumn<QString>(
        "SELECT code FROM codes GROUP BY code HAVING min(member) < max(member)");
}

QList<Row> RecordTable::findVoidedRows(Day day)
{
    return m_database.queryColumn<Row>(
        "SELECT member FROM records WHERE value = 'void' AND name = ?",
        records::makeCorrectionName(day));
}

} // namespace daymark::sqlite
