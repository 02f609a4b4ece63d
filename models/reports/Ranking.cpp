#include "models/reports/Ranking.h"

#include "models/core/Tr.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
// Spare entries replace ids that cannot be listed because their fields have not synced to this
// machine.
constexpr size_t spareEntryCount = 256;
} // namespace

Ranking::Ranking(const ReportContext &reportContext)
    : m_reportContext(reportContext)
    , m_retainCount(static_cast<size_t>(reportContext.limit) + spareEntryCount)
    , m_pruneThreshold(2 * m_retainCount)
{}

void Ranking::pruneEntries()
{
    const auto last = m_entries.begin() + static_cast<std::ptrdiff_t>(m_retainCount);
    std::ranges::nth_element(m_entries, last, std::greater(), &Entry::score);
    m_minScore = last->score;
    // Entries that tie with the last one are kept, since member numbers break the tie.
    std::erase_if(m_entries, [this](const Entry &entry) { return entry.score < m_minScore; });
    m_pruneThreshold = 2 * m_entries.size();
}

QList<std::pair<Ranking::Entry, IndexedMember>>
Ranking::resolveEntries(std::span<const Entry> entries, qsizetype limit) const
{
    QList<MemberIndex> memberIndexes;
    memberIndexes.reserve(std::ssize(entries));
    for (const Entry &entry : entries)
        memberIndexes.append(entry.memberIndex);
    const QList<IndexedMember> membersByNumber =
        m_reportContext.bulkReader.resolveMembers(memberIndexes, limit);
    QHash<MemberIndex, qsizetype> numberRanks;
    for (qsizetype numberRank = 0; numberRank < membersByNumber.size(); ++numberRank)
        numberRanks.insert(membersByNumber.at(numberRank).memberIndex, numberRank);

    QList<std::pair<Entry, IndexedMember>> resolved;
    for (const Entry &entry : entries) {
        if (const auto numberRank = numberRanks.constFind(entry.memberIndex);
            numberRank != numberRanks.cend())
            resolved.append({entry, membersByNumber.at(*numberRank)});
    }
    std::ranges::sort(resolved, {}, [&](const auto &item) {
        return std::pair(-item.first.score, numberRanks.value(item.first.memberIndex));
    });
    return resolved;
}

ReportTable Ranking::buildTable(const QList<ReportTable::Column> &columns,
                                const CellFactory &makeCells)
{
    using ColumnType = ReportTable::Column::Type;
    ReportTable table{.days = m_reportContext.days,
                      .columns = {{u"number"_s, Tr::tr("Number"), ColumnType::Text},
                                  {u"name"_s, Tr::tr("Name"), ColumnType::Text}}};
    table.columns += columns;

    std::ranges::sort(m_entries, std::greater(), &Entry::score);
    for (std::span<const Entry> remaining = m_entries;
         !remaining.empty() && table.rows.size() < m_reportContext.limit;) {
        // Selects the entries that are certainly within the limit, or else those that tie for the
        // remaining rows.
        const qsizetype freeRowCount = m_reportContext.limit - table.rows.size();
        auto end = remaining.end();
        if (std::ssize(remaining) > freeRowCount) {
            const auto tied = std::ranges::equal_range(remaining, remaining[freeRowCount].score,
                                                       std::greater(), &Entry::score);
            end = tied.begin() == remaining.begin() ? tied.end() : tied.begin();
        }
        for (const QList resolved = resolveEntries({remaining.begin(), end}, freeRowCount);
             const auto &[entry, member] : resolved) {
            table.rows.append(
                {QList<ReportTable::Cell>{member.number, member.name} + makeCells(entry, member),
                 member.id});
        }
        remaining = {end, remaining.end()};
    }
    if (table.rows.size() == m_reportContext.limit)
        table.omittedRowCount = m_totalCount - table.rows.size();
    return table;
}

} // namespace daymark
