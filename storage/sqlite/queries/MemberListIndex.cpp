#include "storage/sqlite/queries/MemberListIndex.h"

#include "models/core/Names.h"
#include "models/store/RecordNames.h"
#include "storage/sqlite/queries/NameTerms.h"
#include "storage/sqlite/records/RecordTable.h"

#include <set>
#include <span>

namespace daymark::sqlite {

namespace {

constexpr Day noDay(-1);
// One lookup by key costs about as much as scanning this many rows.
constexpr size_t scannedRowsPerLookup = 16;

QStringList splitStoredLines(const QString &text)
{
    return text.split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

MemberListIndex::MemberListIndex(Database &database, MemberRows &rows)
    : m_database(database)
    , m_rows(rows)
    , m_search(database)
{}

bool MemberListIndex::isIndexedRecord(const QString &recordName)
{
    return recordName == records::number || recordName == records::name
           || recordName == records::email || recordName == records::status
           || recordName == records::expires || recordName == records::joined
           || recordName == records::erased || recordName == records::removed
           || recordName.startsWith(records::badge) || recordName.startsWith(records::group)
           || recordName.startsWith(records::link);
}

void MemberListIndex::updateMember(const Member &member)
{
    for (const MemberId id : member.ids)
        removeRow(m_rows.findOrAddRow(id));
    if (!member.isPresent())
        return;

    const Row row = m_rows.findOrAddRow(member.id);
    const Profile &profile = member.profile;
    const QStringList terms = buildNameTerms(profile.name);
    m_database.executeStatement(
        "INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row, member.id,
        profile.number, profile.name, profile.email, profile.badges.join(u'\n'),
        profile.groups.join(u'\n'), profile.status, profile.expires.value_or(noDay),
        profile.joined.value_or(noDay), makeNumberSortKey(profile.number), terms.join(u' '));
    for (const QString &term : terms)
        m_database.executeStatement("INSERT OR IGNORE INTO name_terms VALUES (?, ?)", term, row);
    for (const QStringList groups = splitStoredLines(profile.groups.join(u'\n'));
         const QString &group : groups) {
        m_database.executeStatement("INSERT OR IGNORE INTO group_members VALUES (?, ?, ?)",
                                    normalizeCode(group), row, group);
    }
    for (const MemberId id : member.ids) {
        if (id != member.id)
            m_database.executeStatement("INSERT INTO aliases VALUES (?, ?)",
                                        m_rows.findOrAddRow(id), row);
    }
}

void MemberListIndex::markChanged()
{
    // Random, because a counter would repeat a value after a rollback.
    m_database.executeStatement("UPDATE state SET people_revision = random()");
}

void MemberListIndex::removeRow(Row row)
{
    QStringList terms;
    QStringList groups;
    if (auto previousEntry =
            m_database.runQuery("SELECT name_key, group_names FROM people WHERE member = ?", row);
        previousEntry.fetchNextRow()) {
        terms = previousEntry.getValue<QString>(0).split(u' ');
        groups = splitStoredLines(previousEntry.getValue<QString>(1));
    } else {
        m_database.executeStatement("DELETE FROM aliases WHERE member = ?", row);
        return;
    }
    for (const QString &term : std::as_const(terms))
        m_database.executeStatement("DELETE FROM name_terms WHERE term = ? AND member = ?", term,
                                    row);
    for (const QString &group : std::as_const(groups)) {
        m_database.executeStatement("DELETE FROM group_members WHERE key = ? AND member = ?",
                                    normalizeCode(group), row);
    }
    m_database.executeStatement("DELETE FROM people WHERE member = ?", row);
}

QList<MemberId> MemberListIndex::findMemberIds(const MemberQuery &query)
{
    const std::vector<Row> &rows = m_search.findRows(query);
    const bool shouldReadAllIds =
        rows.size() * scannedRowsPerLookup > static_cast<size_t>(m_rows.getRowCount());
    const QList<MemberId> allIds = shouldReadAllIds ? m_rows.getAllIds() : QList<MemberId>();
    QList<MemberId> ids;
    ids.reserve(std::ssize(rows));
    for (const Row row : rows)
        ids.append(shouldReadAllIds ? allIds.value(static_cast<qsizetype>(row))
                                    : readSummary(row).id);
    return ids;
}

MemberSlice MemberListIndex::querySlice(const MemberQuery &query, int offset, int count)
{
    const std::vector<Row> &rows = m_search.findRows(query);
    const auto totalCount = static_cast<int>(rows.size());
    MemberSlice slice{totalCount, std::clamp(offset, 0, totalCount)};
    for (const Row row : std::span(rows).subspan(
             static_cast<size_t>(slice.offset),
             static_cast<size_t>(std::clamp(count, 0, totalCount - slice.offset))))
        slice.members.append(readSummary(row));
    return slice;
}

QList<MemberId> MemberListIndex::suggestMembers(const QString &text, int limit)
{
    const QStringList words = splitSearchWords(text);
    if (words.isEmpty())
        return {};
    const QString longestWord = std::ranges::max(words, {}, &QString::size);
    std::set<std::pair<QString, MemberId>> found;
    // Rows are ordered by the matching term, so exact matches precede longer terms.
    auto rows =
        m_database.runQuery("SELECT id, name_key FROM name_terms CROSS JOIN people "
                            "USING (member) WHERE term >= ? AND term < ? AND +status <> ?",
                            longestWord, getPrefixUpperBound(longestWord), MemberStatus::Archived);
    while (std::ssize(found) < limit && rows.fetchNextRow()) {
        const QString terms = u' ' + rows.getValue<QString>(1);
        const auto isTermPrefix = [&](const QString &word) { return terms.contains(u' ' + word); };
        if (std::ranges::all_of(words, isTermPrefix))
            found.emplace(terms, rows.getValue<MemberId>(0));
    }
    QList<MemberId> ids;
    for (const auto &match : found)
        ids.append(match.second);
    return ids;
}

QStringList MemberListIndex::getGroups()
{
    QStringList names;
    // Seeks from each group to the next, instead of scanning all their members.
    for (QString key;;) {
        auto nextGroup = m_database.runQuery(
            "SELECT key, name FROM group_members WHERE key > ? ORDER BY key LIMIT 1", key);
        if (!nextGroup.fetchNextRow())
            return names;
        key = nextGroup.getValue<QString>(0);
        names.append(nextGroup.getValue<QString>(1));
    }
}

MemberSummary MemberListIndex::readSummary(Row row)
{
    auto found = m_database.runQuery("SELECT id, number, name, email, badges, group_names, status, "
                                     "expires FROM people WHERE member = ?",
                                     row);
    if (!found.fetchNextRow())
        return {};
    const auto expires = found.getValue<Day>(7);
    return {found.getValue<MemberId>(0),
            found.getValue<QString>(1),
            found.getValue<QString>(2),
            found.getValue<QString>(3),
            splitStoredLines(found.getValue<QString>(4)),
            splitStoredLines(found.getValue<QString>(5)),
            found.getValue<MemberStatus>(6),
            expires == noDay ? std::nullopt : std::optional(expires)};
}

QList<MemberSummary> MemberListIndex::getSummaries(const QList<MemberId> &ids)
{
    QList<MemberSummary> memberSummaries;
    memberSummaries.reserve(ids.size());
    for (const MemberId id : ids) {
        memberSummaries.append(readSummary(m_rows.findRow(id).value_or(Row{})));
        memberSummaries.last().id = id;
    }
    return memberSummaries;
}

} // namespace daymark::sqlite
