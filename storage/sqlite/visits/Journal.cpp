#include "storage/sqlite/visits/Journal.h"

#include "models/core/Tr.h"
#include "storage/sqlite/changes/ChangeCodec.h"
#include "storage/sqlite/changes/ChangeLog.h"

namespace daymark::sqlite {

namespace {

constexpr qsizetype minScansPerRow = 250;
// The usual upper bound on what a newly opened store reads.
constexpr qint64 rowsPerFold = 512;
constexpr qsizetype maxScansPerQuickFold = 2048;

} // namespace

Journal::Journal(Database &database, MemberRows &rows, VisitTiles &tiles)
    : m_database(database)
    , m_rows(rows)
    , m_tiles(tiles)
    , m_log(database)
{}

std::optional<QList<Scan>> Journal::readNewScans(qint64 foldedSeq)
{
    const bool hasGap = m_foldedSeq < 0 || foldedSeq < m_foldedSeq || foldedSeq > m_lastSeq;
    if (foldedSeq != m_foldedSeq) {
        m_unfolded.truncateScans(0);
        m_foldedSeq = m_lastSeq = foldedSeq;
    }
    QList<Scan> appended;
    auto rows =
        m_database.runQuery("SELECT seq, scans FROM journal WHERE seq > ? ORDER BY seq", m_lastSeq);
    while (rows.fetchNextRow()) {
        m_lastSeq = rows.getValue<qint64>(0);
        appended += decodeRow(rows.getValue<QByteArray>(1));
    }
    m_unfolded.append(appended);
    return hasGap ? std::nullopt : std::optional(appended);
}

void Journal::invalidateCache()
{
    m_foldedSeq = -1;
    m_appendedUnsent.clear();
    m_appendedDelivered.clear();
}

void Journal::appendScans(const QList<Scan> &scans, DeliveryState delivery)
{
    m_unfolded.append(scans);
    (delivery == DeliveryState::Unsent ? m_appendedUnsent : m_appendedDelivered).append(scans);
}

void Journal::discardAppended()
{
    Q_ASSERT(m_appendedUnsent.isEmpty());
    m_unfolded.truncateScans(getUnfoldedScans().size()
                             - std::exchange(m_appendedDelivered, {}).size());
}

void Journal::writeAppended()
{
    writeScans(std::exchange(m_appendedUnsent, {}), DeliveryState::Unsent);
    writeScans(std::exchange(m_appendedDelivered, {}), DeliveryState::Delivered);
}

void Journal::flushAppended()
{
    // A single scan is interactive, so it defers a long fold to a later writer, if there is one.
    const bool isSingleScan = m_appendedUnsent.size() + m_appendedDelivered.size() == 1;
    const bool shouldDeferFold = isSingleScan && getUnfoldedScans().size() > maxScansPerQuickFold;
    writeAppended();
    if (m_lastSeq - m_foldedSeq >= (shouldDeferFold ? 4 : 1) * rowsPerFold)
        foldScans();
}

void Journal::writeScans(const QList<Scan> &scans, DeliveryState delivery)
{
    // A fold may rewrite every tile, so a larger site accumulates more scans per fold.
    const qsizetype scansPerRow = scans.size() <= minScansPerRow
                                      ? minScansPerRow
                                      : std::max(minScansPerRow, m_rows.getRowCount() / 400);
    for (qsizetype offset = 0; offset < scans.size(); offset += scansPerRow) {
        const auto chunk =
            std::span(scans).subspan(offset, std::min(scansPerRow, scans.size() - offset));
        m_database.executeStatement("INSERT INTO journal VALUES (?, ?, ?)", ++m_lastSeq,
                                    delivery == DeliveryState::Unsent ? chunk.size() : 0,
                                    encodeChanges(chunk));
    }
}

void Journal::foldScans()
{
    writeAppended();
    if (m_lastSeq == m_foldedSeq)
        return;
    std::vector<VisitLog::Entry> entries;
    entries.reserve(getUnfoldedScans().size());
    for (const Scan &scan : getUnfoldedScans())
        entries.push_back(
            {m_rows.findOrAddRow(scan.member), scan.day, scan.timestamp, scan.kiosk, scan.method});
    std::ranges::sort(entries, {}, &VisitLog::Entry::row);
    m_log.addEntries(entries);

    QList<std::pair<Row, DaySet>> visits;
    for (const VisitLog::Entry &entry : entries) {
        if (visits.isEmpty() || visits.last().first != entry.row)
            visits.append({entry.row, {}});
        visits.last().second.insert(entry.day);
    }
    m_tiles.addVisits(visits);
    ChangeLog(m_database).recordChanges({}, getUnfoldedScans());

    m_unfolded.truncateScans(0);
    m_foldedSeq = m_lastSeq;
    m_database.executeStatement("UPDATE state SET folded = ?", m_foldedSeq);
    dropFinishedRows();
}

QList<Scan> Journal::getScans(MemberId member, Day day)
{
    QList<Scan> dayScans = m_unfolded.findByMember(member);
    dayScans.removeIf([day](const Scan &scan) { return scan.day != day; });
    if (const std::optional<Row> row = m_rows.findRow(member)) {
        for (const VisitLog::Entry &entry : m_log.readEntries(day, *row))
            dayScans.append(entry.toScan(member));
    }
    const auto getSortKey = [](const Scan &scan) {
        return std::tuple(scan.timestamp, scan.kiosk, scan.method);
    };
    std::ranges::sort(dayScans, {}, getSortKey);
    dayScans.resize(dayScans.size()
                    - std::ranges::ssize(std::ranges::unique(dayScans, {}, getSortKey)));
    return dayScans;
}

DaySet Journal::getMarkedDays(MemberId member)
{
    const std::optional<Row> row = m_rows.findRow(member);
    DaySet days = row ? m_tiles.readDays(*row) : DaySet();
    for (const QList scans = m_unfolded.findByMember(member); const Scan &scan : scans)
        days.insert(scan.day);
    return days;
}

qint64 Journal::readUnsentScans(QList<Scan> &scans, qsizetype limit, qint64 afterSeq)
{
    qint64 throughSeq = afterSeq;
    auto rows =
        m_database.runQuery("SELECT seq, scans FROM journal WHERE seq > (SELECT max(sent, ?) "
                            "FROM state) AND unsent > 0 ORDER BY seq",
                            afterSeq);
    while (scans.size() < limit && rows.fetchNextRow()) {
        throughSeq = rows.getValue<qint64>(0);
        scans += decodeRow(rows.getValue<QByteArray>(1));
    }
    return throughSeq;
}

void Journal::confirmSent(qint64 throughSeq)
{
    if (throughSeq == 0)
        return;
    m_database.executeStatement("UPDATE state SET sent = max(sent, ?)",
                                std::min(throughSeq, m_lastSeq));
    dropFinishedRows();
}

qint64 Journal::countUnsentScans()
{
    return m_database
        .queryValue<qint64>("SELECT sum(unsent) FROM journal WHERE seq > (SELECT sent FROM state)")
        .value_or(0);
}

void Journal::dropFinishedRows()
{
    // These rows contain no personal data and remain in the visit log, so their pages need not be
    // overwritten.
    m_database.executeTrustedSql(QStringLiteral("PRAGMA secure_delete = FAST"));
    m_database.executeStatement(
        "DELETE FROM journal WHERE seq <= ? AND (unsent = 0 OR seq <= (SELECT sent FROM state))",
        m_foldedSeq);
    m_database.executeTrustedSql(QStringLiteral("PRAGMA secure_delete = ON"));
}

QList<Scan> Journal::decodeRow(const QByteArray &bytes)
{
    const std::optional scans = decodeScans(bytes);
    if (!scans)
        m_database.latchCorruptionError(Tr::tr("a check-in cannot be read"));
    return scans.value_or(QList<Scan>());
}

} // namespace daymark::sqlite
