#include "storage/sqlite/queries/SqliteBulkReader.h"

#include "models/core/Names.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"

#include <QSet>

namespace daymark::sqlite {

namespace {

/// A forward-only cursor over entries that are sorted by row.
template<typename Entries>
class SortedRowCursor
{
public:
    explicit SortedRowCursor(Entries entries)
        : m_entries(std::move(entries))
    {}
    Q_DISABLE_COPY_MOVE(SortedRowCursor)
    ~SortedRowCursor() = default;

    template<typename Consumer>
    void consumeRow(Row row, Consumer consumer)
    {
        for (; m_next != m_entries.cend() && m_next->first <= row; ++m_next) {
            if (m_next->first == row)
                consumer(m_next->second);
        }
    }

private:
    Entries m_entries;
    typename Entries::const_iterator m_next = m_entries.cbegin();
};

void mergeBulkData(History &history, const History &other)
{
    history.visits |= other.visits;
    history.holds += other.holds;
    history.ledger += other.ledger;
}

void mergeBulkData(BulkMember &member, const BulkMember &other)
{
    mergeBulkData(member.history, other.history);
    if (other.joined) // Only the primary row has it.
        member.joined = other.joined;
}

} // namespace

SqliteBulkReader::SqliteBulkReader(Database &database, MemberRows &rows, VisitTiles &tiles,
                                   Journal &journal)
    : m_database(database)
    , m_rows(rows)
    , m_tiles(tiles)
    , m_journal(journal)
    , m_memberIndexMap(database, rows)
{}

bool SqliteBulkReader::hasMembers()
{
    return m_database.queryValue<Row>("SELECT member FROM people LIMIT 1").has_value();
}

bool SqliteBulkReader::filterByGroup(const QString &group)
{
    m_groupFlags = makeRowFlags(m_database.runQuery(
        "SELECT member FROM group_members WHERE key = ?", normalizeCode(group)));
    return std::find(m_groupFlags->begin(), m_groupFlags->end(), true) != m_groupFlags->end();
}

std::vector<bool> SqliteBulkReader::makeRowFlags(Database::ResultSet rows) const
{
    std::vector<bool> rowFlags(m_memberIndexMap.getRowCount());
    while (rows.fetchNextRow()) {
        if (const auto row = rows.getValue<size_t>(0); row < rowFlags.size())
            rowFlags[row] = true;
    }
    return rowFlags;
}

void SqliteBulkReader::forEachMember(const ReadOptions &options, const Visitor &visitor)
{
    const DayRange days = options.days.getIntersection({Day::getMinDay(), Day::getMaxDay()});
    SortedRowCursor unfolded(getUnfoldedVisits(days));
    SortedRowCursor voided(readVoids(days));
    const std::vector<bool> inactive =
        options.activeOnly
            ? makeRowFlags(m_database.runQuery("SELECT member FROM people WHERE status <> 0"))
            : std::vector<bool>(m_memberIndexMap.getRowCount());
    const auto visitIfSelected = [&](const BulkMember &member) {
        if (options.includeAbsentees || !member.history.visits.isEmpty())
            visitor(member);
    };

    // Complete only after all their rows have been read.
    std::map<MemberIndex, BulkMember> merged;
    BulkMember member; // Reused, so that most members need no allocation.
    History &history = member.history;
    VisitTiles::ChunkReader tileReader(m_tiles, days);
    const quint32 rowCount = m_memberIndexMap.getRowCount();
    for (quint32 firstRow = 0; firstRow < rowCount && !m_database.hasFailed();
         firstRow += tileReader.rowsPerChunk) {
        const quint32 endRow = std::min(firstRow + tileReader.rowsPerChunk, rowCount);
        tileReader.loadChunk(Row{firstRow});
        SortedRowCursor holdsAndLedgers(readHoldsAndLedgers(options, firstRow, endRow));
        SortedRowCursor joinDays(options.includeJoinDay ? readJoinDays(firstRow, endRow)
                                                        : RowDays());
        for (quint32 index = std::max(firstRow, 1U); index < endRow;
             ++index) { // Row 0 is the site.
            const Row row{index};
            member.memberIndex = m_memberIndexMap.getMemberIndex(row);
            if (!isIncluded(member.memberIndex)
                || inactive[static_cast<size_t>(member.memberIndex)])
                continue;
            tileReader.readVisits(row, history.visits);
            unfolded.consumeRow(row, [&](Day day) { history.visits.insert(day); });
            voided.consumeRow(row, [&](Day day) { history.visits.remove(day); });
            holdsAndLedgers.consumeRow(
                row, [&](const History &found) { mergeBulkData(history, found); });
            member.joined.reset();
            joinDays.consumeRow(row, [&](Day day) { member.joined = day; });
            member.isErased = m_memberIndexMap.isErased(row);
            if (!m_memberIndexMap.isLinked(row))
                visitIfSelected(member);
            else if (const auto [entry, isNew] = merged.try_emplace(member.memberIndex, member);
                     !isNew)
                mergeBulkData(entry->second, member);
            history.holds.clear();
            history.ledger.clear();
        }
    }
    for (const auto &entry : merged)
        visitIfSelected(entry.second);
}

int SqliteBulkReader::countVisitors(Day day)
{
    const RowDays unfolded = getUnfoldedVisits({day, day});
    const quint64 bit = quint64{1} << DaySet::getBitIndex(day);
    std::vector<quint64> words =
        m_tiles.readWords(DaySet::getWordIndex(day), m_memberIndexMap.getRowCount());
    for (const auto &unfoldedVisit : unfolded)
        words[qToUnderlying(unfoldedVisit.first)] |= bit;
    for (const auto &voided : readVoids({day, day})) {
        if (qToUnderlying(voided.first) < words.size())
            words[qToUnderlying(voided.first)] = 0;
    }

    QSet<MemberIndex> merged;
    int unlinkedCount = 0;
    for (quint32 row = 1; row < words.size(); ++row) { // Row 0 is the site.
        const bool hasVisit = (words[row] & bit) != 0;
        if (!m_memberIndexMap.isLinked(Row{row}))
            unlinkedCount += hasVisit ? 1 : 0;
        else if (hasVisit)
            merged.insert(m_memberIndexMap.getMemberIndex(Row{row}));
    }
    return unlinkedCount + static_cast<int>(merged.size());
}

void SqliteBulkReader::forEachSimpleMember(bool includeNames,
                                           const std::function<void(const Membership &)> &visitor)
{
    const std::vector<bool> voided = makeRowFlags(
        m_database.runQuery("SELECT member FROM records INDEXED BY voids "
                            "WHERE value = 'void' AND name >= 'day/' AND name < 'day0'"));
    // Their scans will be folded soon, which looks up their rows.
    m_rows.reserveCacheForAllRows();
    auto memberRows = m_database.runQuery("SELECT member, id, status, expires, name FROM people");
    while (memberRows.fetchNextRow()) {
        const auto row = memberRows.getValue<Row>(0);
        const auto id = memberRows.getValue<MemberId>(1);
        const auto expires = memberRows.getValue<Day>(3);
        m_rows.cacheRow(id, row);
        if (qToUnderlying(row) < voided.size() && !voided[qToUnderlying(row)]
            && !m_memberIndexMap.isLinked(row)) {
            visitor({m_memberIndexMap.getMemberIndex(row), id, memberRows.getValue<MemberStatus>(2),
                     expires.isSupported() ? std::optional(expires) : std::nullopt,
                     includeNames ? memberRows.getValue<QString>(4) : QString()});
        }
    }
}

void SqliteBulkReader::forEachCode(const std::function<void(const QString &, MemberIndex)> &visitor)
{
    QSet<QString> revokedNumbers;
    for (auto numbers = m_database.runQuery(
             "SELECT number.value FROM records AS revocation INDEXED BY voids "
             "CROSS JOIN records AS number USING (member) "
             "WHERE revocation.value = 'void' AND revocation.name = ? AND number.name = ?",
             QString(records::numberCard), QString(records::number));
         numbers.fetchNextRow();)
        revokedNumbers.insert(normalizeCode(numbers.getValue<QString>(0)));
    for (auto codes = m_database.runQuery("SELECT code, member FROM codes ORDER BY code");
         codes.fetchNextRow();) {
        const auto code = codes.getValue<QString>(0);
        visitor(code, revokedNumbers.contains(code)
                          ? MemberIndex{0}
                          : m_memberIndexMap.getMemberIndex(codes.getValue<Row>(1)));
    }
}

QList<MemberId> SqliteBulkReader::listRemovedMembers()
{
    QList<MemberId> ids;
    auto rows =
        m_database.runQuery("SELECT member, id FROM records INDEXED BY voids CROSS JOIN members "
                            "USING (member) WHERE value = 'void' AND name = 'removed'");
    while (rows.fetchNextRow()) {
        if (!m_memberIndexMap.isLinked(rows.getValue<Row>(0)))
            ids.append(rows.getValue<MemberId>(1));
    }
    return ids;
}

SqliteBulkReader::RowDays SqliteBulkReader::getUnfoldedVisits(DayRange days)
{
    RowDays visits;
    for (const Scan &scan : m_journal.getUnfoldedScans()) {
        if (days.contains(scan.day))
            visits.emplace_back(m_memberIndexMap.getOrAssignRow(scan.member), scan.day);
    }
    std::ranges::sort(visits);
    return visits;
}

SqliteBulkReader::RowDays SqliteBulkReader::readVoids(DayRange days)
{
    RowDays results;
    auto rows = m_database.runQuery("SELECT member, name FROM records INDEXED BY voids "
                                    "WHERE value = 'void' AND name >= ? AND name <= ?",
                                    records::makeCorrectionName(days.first),
                                    records::makeCorrectionName(days.last));
    while (rows.fetchNextRow()) {
        if (const auto day = records::parseCorrectionDay(rows.getValue<QString>(1)))
            results.emplace_back(rows.getValue<Row>(0), *day);
    }
    std::ranges::sort(results);
    return results;
}

std::map<Row, History> SqliteBulkReader::readHoldsAndLedgers(const ReadOptions &options,
                                                             quint32 firstRow, quint32 endRow)
{
    std::map<Row, History> found;
    const auto readCurrentRecord = [](const Database::ResultSet &rows) {
        return Record{.name = rows.getValue<QString>(1), .value = rows.getValue<QString>(2)};
    };
    if (options.includeHolds) {
        auto rows = m_database.runQuery(
            "SELECT member, name, value FROM records INDEXED BY holds WHERE name >= 'hold/' "
            "AND name < 'hold0' AND value <> '' AND member >= ? AND member < ?",
            firstRow, endRow);
        while (rows.fetchNextRow()) {
            if (const Result<Absence> hold = readAbsence(readCurrentRecord(rows), records::hold))
                found[rows.getValue<Row>(0)].holds.append(*hold);
        }
    }
    if (options.ledgerScope != LedgerScope::None) {
        auto rows = queryLedgerRows(options.ledgerScope, firstRow, endRow);
        while (rows.fetchNextRow()) {
            if (const Result<LedgerEntry> entry = readLedgerEntry(readCurrentRecord(rows)))
                found[rows.getValue<Row>(0)].ledger.append(*entry);
        }
    }
    return found;
}

/// The substring filter may return extra entries, but avoids parsing most of them.
Database::ResultSet SqliteBulkReader::queryLedgerRows(LedgerScope ledgerScope, quint32 firstRow,
                                                      quint32 endRow)
{
    if (ledgerScope == LedgerScope::MakeUps) {
        return m_database.runQuery(
            "SELECT member, name, value FROM records INDEXED BY make_ups WHERE name >= 'ledger/' "
            "AND name < 'ledger0' AND (instr(value, 'makeUp') OR instr(value, 'reversal')) "
            "AND member >= ? AND member < ?",
            firstRow, endRow);
    }
    return m_database.runQuery(
        "SELECT member, name, value FROM records INDEXED BY ledgers WHERE name >= 'ledger/' "
        "AND name < 'ledger0' AND member >= ? AND member < ? AND (? OR instr(value, 'points') "
        "OR instr(value, 'makeUp') OR instr(value, 'reversal'))",
        firstRow, endRow, ledgerScope == LedgerScope::All);
}

SqliteBulkReader::RowDays SqliteBulkReader::readJoinDays(quint32 firstRow, quint32 endRow)
{
    RowDays results;
    auto rows = m_database.runQuery("SELECT member, joined FROM people WHERE member >= ? "
                                    "AND member < ? AND joined >= 0 ORDER BY member",
                                    firstRow, endRow);
    while (rows.fetchNextRow())
        results.emplace_back(rows.getValue<Row>(0), rows.getValue<Day>(1));
    return results;
}

void SqliteBulkReader::forEachArrival(DayRange days,
                                      const std::function<void(const Arrival &)> &visitor)
{
    std::map<Day, QList<Scan>> unfolded; // With an entry for each day that has any scan.
    for (const Scan &scan : m_journal.getUnfoldedScans()) {
        if (days.contains(scan.day))
            unfolded[scan.day].append(scan);
    }
    VisitLog log(m_database);
    for (std::optional day = log.findFirstDayFrom(days.first); day && *day <= days.last;
         day = log.findFirstDayFrom(*day + 1))
        unfolded.try_emplace(*day);

    for (const auto &[day, scans] : unfolded)
        std::ranges::for_each(readArrivals(day, scans), std::cref(visitor));
}

QList<Arrival> SqliteBulkReader::readArrivals(Day day, const QList<Scan> &unfolded)
{
    const RowDays voided = readVoids({day, day});
    // Scans before the last correction of @p day were voided.
    QHash<MemberIndex, Instant> restored;
    for (auto rows =
             m_database.runQuery("SELECT member, stamp FROM records INDEXED BY restorations "
                                 "WHERE value = 'visited' AND name = ?",
                                 records::makeCorrectionName(day));
         rows.fetchNextRow();) {
        Instant &restoredAt = restored[m_memberIndexMap.getMemberIndex(rows.getValue<Row>(0))];
        restoredAt = std::max(restoredAt, rows.getValue<Instant>(1));
    }

    QList<Arrival> results;
    const auto appendIfValid = [&](Row row, Instant timestamp, ScanMethod method) {
        const MemberIndex memberIndex = m_memberIndexMap.getMemberIndex(row);
        if (method != ScanMethod::Staff && isIncluded(memberIndex)
            && timestamp >= restored.value(memberIndex)
            && !std::ranges::binary_search(voided, std::pair(row, day))) {
            results.append({memberIndex, m_memberIndexMap.isErased(row), day, timestamp, method});
        }
    };
    for (const VisitLog::Entry &entry : VisitLog(m_database).readEntries(day))
        appendIfValid(entry.row, entry.timestamp, entry.method);
    for (const Scan &scan : unfolded)
        appendIfValid(m_memberIndexMap.getOrAssignRow(scan.member), scan.timestamp, scan.method);
    std::ranges::sort(results, {}, [](const Arrival &arrival) {
        return std::pair(arrival.memberIndex, arrival.timestamp);
    });
    results.resize(results.size()
                   - std::ranges::ssize(std::ranges::unique(results, {}, &Arrival::memberIndex)));
    return results;
}

QList<IndexedMember> SqliteBulkReader::resolveMembers(const QList<MemberIndex> &memberIndexes,
                                                      qsizetype limit)
{
    QList<IndexedMember> results;
    const auto collectMembers = [&](Database::ResultSet rows) {
        while (rows.fetchNextRow()) {
            results.append({rows.getValue<MemberIndex>(0), rows.getValue<MemberId>(1),
                            rows.getValue<QString>(2), rows.getValue<QString>(3)});
        }
    };
    // If thousands of members tie for a small limit, scanning in member number order reaches the
    // limit quickly.
    if (const qsizetype rowCount = m_memberIndexMap.getRowCount();
        !memberIndexes.isEmpty()
        && std::min(limit, memberIndexes.size()) * rowCount / memberIndexes.size()
               < memberIndexes.size()) {
        QByteArray requestedFlags(rowCount, '\0');
        for (const MemberIndex memberIndex : memberIndexes) {
            if (static_cast<qsizetype>(memberIndex) < rowCount)
                requestedFlags[static_cast<qsizetype>(memberIndex)] = 1;
        }
        collectMembers(m_database.runQuery(
            "SELECT member, id, number, name FROM people INDEXED BY people_by_number "
            "WHERE substr(?, member + 1, 1) = x'01' ORDER BY number_key, id LIMIT ?",
            requestedFlags, limit));
    } else {
        QStringList rows;
        for (const MemberIndex memberIndex : memberIndexes)
            rows.append(QString::number(static_cast<quint32>(memberIndex)));
        collectMembers(m_database.runQuery("SELECT member, id, number, name FROM people "
                                           "WHERE member IN (SELECT value FROM json_each(?)) "
                                           "ORDER BY +number_key, id LIMIT ?",
                                           QString(u'[' + rows.join(u',') + u']'), limit));
    }
    return results;
}

} // namespace daymark::sqlite
