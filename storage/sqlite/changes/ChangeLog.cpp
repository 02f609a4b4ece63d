#include "storage/sqlite/changes/ChangeLog.h"

#include "storage/sqlite/changes/ChangeCodec.h"
#include "storage/sqlite/visits/VisitLog.h"

#include <QDataStream>
#include <QIODevice>

namespace daymark::sqlite {

namespace {
constexpr qint64 maxChangeLogBytes = 16 << 20;
constexpr qint64 bytesPerEntry = 32;
constexpr qsizetype scansPerPage = 10'000;
} // namespace

ChangeLog::ChangeLog(Database &database)
    : m_database(database)
{}

void ChangeLog::enableLogging()
{
    if (!getEndPosition())
        m_database.executeStatement("INSERT INTO change_log VALUES (0, random(), x'', x'')");
}

void ChangeLog::recordChanges(const QList<MemberId> &members, const QList<Scan> &scans)
{
    const std::optional<Position> lastEntry =
        members.isEmpty() && scans.isEmpty() ? std::nullopt : getEndPosition();
    if (!lastEntry)
        return;
    QByteArray ids;
    QDataStream stream(&ids, QIODevice::WriteOnly);
    for (const MemberId id : members)
        stream << id;
    const QByteArray packed = encodeChanges(scans);
    const qint64 offset = lastEntry->offset + bytesPerEntry + ids.size() + packed.size();
    m_database.executeStatement("DELETE FROM change_log WHERE position < ?",
                                offset - maxChangeLogBytes);
    m_database.executeStatement("INSERT INTO change_log VALUES (?, random(), ?, ?)", offset, ids,
                                packed);
}

std::optional<ChangeLog::Position> ChangeLog::getEndPosition()
{
    auto lastEntry = m_database.runQuery(
        "SELECT position, token FROM change_log ORDER BY position DESC LIMIT 1");
    if (!lastEntry.fetchNextRow())
        return std::nullopt;
    return Position{lastEntry.getValue<qint64>(0), lastEntry.getValue<qint64>(1)};
}

std::optional<ChangeLog::LoggedChanges> ChangeLog::readChangesAfter(Position position)
{
    if (m_database.queryValue<qint64>("SELECT token FROM change_log WHERE position = ?",
                                      position.offset)
        != position.token) {
        return std::nullopt;
    }
    LoggedChanges changes{.end = position};
    auto entries = m_database.runQuery("SELECT position, token, members, scans FROM change_log "
                                       "WHERE position > ? ORDER BY position",
                                       position.offset);
    while (entries.fetchNextRow()) {
        changes.end = {entries.getValue<qint64>(0), entries.getValue<qint64>(1)};
        for (QDataStream stream(entries.getValue<QByteArray>(2)); !stream.atEnd();)
            stream >> changes.members.emplaceBack();
        const std::optional scans = decodeScans(entries.getValue<QByteArray>(3));
        if (!scans)
            return std::nullopt;
        changes.scans += *scans;
    }
    return changes;
}

QList<Scan> readFoldedScans(Database &database, Day firstDay)
{
    QList<Scan> scans;
    VisitLog log(database);
    for (std::optional day = log.findFirstDayFrom(firstDay); day && scans.size() < scansPerPage;
         day = log.findFirstDayFrom(*day + 1)) {
        for (const VisitLog::Entry &entry : log.readEntries(*day)) {
            if (const auto id = database.queryValue<MemberId>(
                    "SELECT id FROM members WHERE member = ?", entry.row))
                scans.append(entry.toScan(*id));
        }
    }
    return scans;
}

} // namespace daymark::sqlite
