#include "storage/sqlite/queries/MemberListSearch.h"

#include "models/core/Names.h"
#include "storage/sqlite/queries/NameTerms.h"
#include "storage/sqlite/records/RecordTable.h"

namespace daymark::sqlite {

namespace {

using MemberSortKey = MemberQuery::SortKey;

size_t toRowIndex(Row row)
{
    return static_cast<size_t>(row);
}

template<typename Operation>
void combineFlags(std::vector<bool> &flags, const std::vector<bool> &otherFlags,
                  Operation operation)
{
    std::transform(flags.begin(), flags.end(), otherFlags.begin(), flags.begin(), operation);
}

} // namespace

MemberListSearch::MemberListSearch(Database &database)
    : m_database(database)
{}

template<typename... Values>
std::vector<Row> MemberListSearch::queryRows(Sql sql, const Values &...values)
{
    std::vector<Row> resultRows;
    for (Database::ResultSet found = m_database.runQuery(sql, values...); found.fetchNextRow();) {
        if (const auto row = found.getValue<Row>(0); toRowIndex(row) < m_rowCount)
            resultRows.push_back(row);
    }
    return resultRows;
}

MemberListSearch::RowFlags MemberListSearch::makeRowFlags(const std::vector<Row> &rows) const
{
    RowFlags flagged(m_rowCount);
    for (const Row row : rows)
        flagged[toRowIndex(row)] = true;
    return flagged;
}

const std::vector<Row> &MemberListSearch::findRows(const MemberQuery &query)
{
    const std::optional revision =
        m_database.queryValue<qint64>("SELECT people_revision FROM state");
    if (std::exchange(m_revision, revision) != revision) {
        m_rowCount =
            m_database.queryValue<size_t>("SELECT max(member) + 1 FROM members").value_or(0);
        m_sortedRows.clear();
        m_query.reset();
    }
    if (std::exchange(m_query, query) == query)
        return m_matchingRows;

    RowFlags matches = matchQuery(query);
    m_matchingRows.clear();
    const auto appendMatches = [&](const std::vector<Row> &sortedRows) {
        for (const Row row : sortedRows) {
            if (matches[toRowIndex(row)]) {
                matches[toRowIndex(row)] = false;
                m_matchingRows.push_back(row);
            }
        }
    };
    appendMatches(getSortedRows(query.sortKey == MemberSortKey::Status ? MemberSortKey::Name
                                                                       : query.sortKey));
    if (query.sortKey == MemberSortKey::Status) {
        const std::vector<MemberStatus> statusByRow = readStatuses(query.today);
        std::ranges::stable_sort(m_matchingRows, {},
                                 [&](Row row) { return statusByRow[toRowIndex(row)]; });
    }
    if (query.isDescending)
        std::ranges::reverse(m_matchingRows);
    if (query.sortKey != MemberSortKey::Number)
        appendMatches(getSortedRows(MemberSortKey::Name));

    if (m_database.hasFailed())
        m_revision.reset();
    return m_matchingRows;
}

MemberListSearch::RowFlags MemberListSearch::matchQuery(const MemberQuery &query)
{
    RowFlags matches =
        query.text.trimmed().isEmpty() ? RowFlags(m_rowCount, true) : matchText(query);
    if (!query.group.isEmpty()) {
        combineFlags(matches,
                     makeRowFlags(queryRows("SELECT member FROM group_members WHERE key = ?",
                                            normalizeCode(query.group))),
                     std::logical_and());
    }
    if (!query.statuses.isEmpty()) {
        const std::vector<MemberStatus> statusByRow = readStatuses(query.today);
        for (size_t row = 0; row < m_rowCount; ++row) {
            if (!query.statuses.contains(statusByRow[row]))
                matches[row] = false;
        }
    }
    return matches;
}

MemberListSearch::RowFlags MemberListSearch::matchText(const MemberQuery &query)
{
    QStringList words = splitSearchWords(query.text.left(maxTextLength));
    words.removeDuplicates();
    RowFlags found(m_rowCount, !words.isEmpty());
    for (const QString &word : std::as_const(words)) {
        combineFlags(found,
                     makeRowFlags(queryRows("SELECT member FROM name_terms "
                                            "WHERE term >= ? AND term < ?",
                                            word, getPrefixUpperBound(word))),
                     std::logical_and());
    }
    if (!query.matchCodes)
        return found;

    const QString code = normalizeCode(query.text);
    RowFlags codeMatches = makeRowFlags(queryRows("SELECT member FROM codes "
                                                  "WHERE code >= ? AND code < ?",
                                                  code, getPrefixUpperBound(code)));
    for (auto aliases = m_database.runQuery("SELECT member, person FROM aliases");
         aliases.fetchNextRow();) {
        const auto alias = aliases.getValue<size_t>(0);
        const auto primaryRow = aliases.getValue<size_t>(1);
        if (std::max(alias, primaryRow) < m_rowCount && codeMatches[alias])
            codeMatches[primaryRow] = true;
    }
    combineFlags(found, codeMatches, std::logical_or());
    if (code.contains(u'@')) {
        combineFlags(found,
                     makeRowFlags(queryRows("SELECT member FROM people "
                                            "WHERE email <> '' AND email >= ? AND email < ?",
                                            code, getPrefixUpperBound(code))),
                     std::logical_or());
    }
    return found;
}

std::vector<MemberStatus> MemberListSearch::readStatuses(Day today)
{
    std::vector<MemberStatus> statusByRow(m_rowCount, MemberStatus::Active);
    for (const Row row : queryRows("SELECT member FROM people "
                                   "WHERE expires >= 0 AND expires < ?",
                                   today)) {
        statusByRow[toRowIndex(row)] = MemberStatus::Expired;
    }
    for (const MemberStatus storedStatus : {MemberStatus::Suspended, MemberStatus::Archived}) {
        for (const Row row :
             queryRows("SELECT member FROM people WHERE status <> 0 AND status = ?", storedStatus))
            statusByRow[toRowIndex(row)] = storedStatus;
    }
    return statusByRow;
}

const std::vector<Row> &MemberListSearch::getSortedRows(MemberSortKey sortKey)
{
    if (!m_sortedRows.contains(sortKey))
        m_sortedRows.emplace(sortKey, readSortedRows(sortKey));
    return m_sortedRows.at(sortKey);
}

std::vector<Row> MemberListSearch::readSortedRows(MemberSortKey sortKey)
{
    switch (sortKey) {
    case MemberSortKey::Number:
        return queryRows("SELECT member FROM people ORDER BY number_key, id");
    case MemberSortKey::Groups:
        return queryRows("SELECT member FROM people "
                         "WHERE group_names <> '' ORDER BY group_names, name_key");
    case MemberSortKey::Expiry:
        return queryRows("SELECT member FROM people WHERE expires >= 0 ORDER BY expires");
    case MemberSortKey::Badges:
        return queryRows("SELECT member FROM people WHERE badges <> '' ORDER BY badges");
    case MemberSortKey::Email:
        return queryRows("SELECT member FROM people WHERE email <> '' ORDER BY email");
    case MemberSortKey::Name:
    case MemberSortKey::Status:
        break;
    }
    return queryRows("SELECT member FROM people ORDER BY name_key, id");
}

} // namespace daymark::sqlite
