#pragma once

#include "models/reports/ReportContext.h"

namespace daymark {

/// Ranks members by descending score, ties by number. It discards entries that can no longer be
/// within the report's row limit, and looks up only the members that are.
class Ranking
{
public:
    struct Entry
    {
        MemberIndex memberIndex{};
        qint64 score = 0;
        // Payload defined by each report.
        Day day;
        int detail = 0;
    };
    using CellFactory =
        std::function<QList<ReportTable::Cell>(const Entry &, const IndexedMember &)>;

    explicit Ranking(const ReportContext &reportContext);

    void addEntry(const Entry &entry)
    {
        ++m_totalCount;
        if (entry.score < m_minScore)
            return;
        m_entries.push_back(entry);
        if (m_entries.size() >= m_pruneThreshold)
            pruneEntries();
    }

    /// Returns a table of number, name and @p columns, whose cells @p makeCells provides.
    [[nodiscard]] ReportTable buildTable(const QList<ReportTable::Column> &columns,
                                         const CellFactory &makeCells);

private:
    void pruneEntries();
    [[nodiscard]] QList<std::pair<Entry, IndexedMember>>
    resolveEntries(std::span<const Entry> entries, qsizetype limit) const;

    const ReportContext &m_reportContext;
    size_t m_retainCount;
    size_t m_pruneThreshold;
    qint64 m_minScore = std::numeric_limits<qint64>::min();
    qint64 m_totalCount = 0;
    std::vector<Entry> m_entries;
};

} // namespace daymark
