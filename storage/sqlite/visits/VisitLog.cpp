#include "storage/sqlite/visits/VisitLog.h"

#include "models/core/Tr.h"

#include <QtEndian>

#include <map>

namespace daymark::sqlite {

namespace {

constexpr quint32 rowsPerBlock = 256;

struct PackedLogEntry
{
    quint32_le row;
    quint32_le method;
    qint64_le timestamp;
    quint64_le kiosk;
};
constexpr qsizetype packedLogEntryBytes = 24;
static_assert(sizeof(PackedLogEntry) == packedLogEntryBytes);

quint32 getLogBlock(Row row)
{
    return qToUnderlying(row) / rowsPerBlock;
}

} // namespace

VisitLog::VisitLog(Database &database)
    : m_database(database)
{}

void VisitLog::addEntries(std::span<const Entry> entries)
{
    for (auto entry = entries.begin(); entry != entries.end();) {
        const quint32 block = getLogBlock(entry->row);
        std::map<Day, QByteArray> days;
        for (; entry != entries.end() && getLogBlock(entry->row) == block; ++entry) {
            const PackedLogEntry packed{quint32_le(qToUnderlying(entry->row)),
                                        quint32_le(qToUnderlying(entry->method)),
                                        qint64_le(toMilliseconds(entry->timestamp)),
                                        quint64_le(qToUnderlying(entry->kiosk))};
            days[entry->day].append(reinterpret_cast<const char *>(&packed), packedLogEntryBytes);
        }
        for (const auto &[day, bytes] : days)
            m_database.executeStatement("INSERT INTO visit_log VALUES (?, ?, ?)", day, block,
                                        bytes);
    }
}

std::vector<VisitLog::Entry> VisitLog::readEntries(Day day)
{
    return unpackEntries(m_database.runQuery("SELECT scans FROM visit_log WHERE day = ?", day), day,
                         {});
}

std::vector<VisitLog::Entry> VisitLog::readEntries(Day day, Row row)
{
    return unpackEntries(
        m_database.runQuery("SELECT scans FROM visit_log WHERE day = ? AND block = ?", day,
                            getLogBlock(row)),
        day, row);
}

std::optional<Day> VisitLog::findFirstDayFrom(Day day)
{
    return m_database.queryValue<Day>(
        "SELECT day FROM visit_log WHERE day >= ? ORDER BY day LIMIT 1", day);
}

std::vector<VisitLog::Entry> VisitLog::unpackEntries(Database::ResultSet resultSet, Day day,
                                                     std::optional<Row> rowFilter)
{
    std::vector<Entry> entries;
    while (resultSet.fetchNextRow()) {
        const auto bytes = resultSet.getValue<QByteArrayView>(0);
        if (bytes.size() % packedLogEntryBytes != 0) {
            m_database.latchCorruptionError(Tr::tr("a check-in cannot be read"));
            return {};
        }
        for (qsizetype offset = 0; offset < bytes.size(); offset += packedLogEntryBytes) {
            PackedLogEntry packed;
            std::memcpy(&packed, bytes.constData() + offset, packedLogEntryBytes);
            if (const Row row{quint32{packed.row}}; row == rowFilter.value_or(row)) {
                entries.push_back({row, day, fromEpochMilliseconds(packed.timestamp),
                                   KioskId{quint64{packed.kiosk}},
                                   static_cast<ScanMethod>(quint32{packed.method})});
            }
        }
    }
    return entries;
}

} // namespace daymark::sqlite
