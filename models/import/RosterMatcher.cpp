#include "models/import/RosterMatcher.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/core/Words.h"
#include "models/import/ImportRecords.h"
#include "models/store/RecordNames.h"

#include <QHash>

namespace daymark {

namespace {

using MatchKind = RosterMatch::Kind;

RosterMatch makeInvalidMatch(const QString &reason)
{
    return {.kind = MatchKind::Invalid, .reason = reason};
}

QString makeRosterContactKey(const QString &name, const QString &email)
{
    return makeNameKey(name) + u'\n' + email.toCaseFolded();
}

class RosterMatcher
{
public:
    RosterMatcher(Reader &reader, const QList<RosterRow> &rows)
        : m_reader(reader)
        , m_rows(rows)
        , m_matches(rows.size())
    {}

    Result<QList<RosterMatch>> matchRows(const Progress &progress)
    {
        // The more reliable passes run first over all rows, so that a heuristic match never takes
        // another row's member.
        DAYMARK_CHECK(runPass(&RosterMatcher::matchDuplicateRow, progress.makeSubrange(0, 0.1)));
        DAYMARK_CHECK(runPass(&RosterMatcher::matchByNumber, progress.makeSubrange(0.1, 0.7)));
        DAYMARK_CHECK(runPass(&RosterMatcher::matchByBadge, progress.makeSubrange(0.7, 0.8)));
        if (std::ranges::any_of(m_matches, std::logical_not()))
            indexSiteMembers();
        DAYMARK_CHECK(
            runPass(&RosterMatcher::matchByNameAndEmail, progress.makeSubrange(0.8, 0.9)));
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            if (!m_matches.at(index))
                ++m_unmatchedCountByName[makeNameKey(m_rows.at(index).profile.name)];
        }
        DAYMARK_CHECK(runPass(&RosterMatcher::matchByName, progress.makeSubrange(0.9, 1)));

        QList<RosterMatch> matches;
        matches.reserve(m_matches.size());
        for (const OptionalMatch &match : std::as_const(m_matches))
            matches.append(*match);
        return matches;
    }

private:
    using OptionalMatch = std::optional<RosterMatch>; ///< Empty while the row is unmatched.

    Result<> runPass(OptionalMatch (RosterMatcher::*matchRow)(const RosterRow &),
                     const Progress &progress)
    {
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            DAYMARK_CHECK(progress.reportProgress(index, m_rows.size()));
            if (!m_matches.at(index))
                m_matches[index] = (this->*matchRow)(m_rows.at(index));
        }
        return {};
    }

    void indexSiteMembers()
    {
        for (const QList summaries = m_reader.getMemberSummaries(m_reader.queryMemberIds({}));
             const MemberSummary &member : summaries) {
            m_byName[makeNameKey(member.name)].append(member);
            m_byContact[makeRosterContactKey(member.name, member.email)].append(member.id);
        }
    }

    RosterMatch assignMember(MemberId member, const RosterRow &row)
    {
        if (const int line = m_lineByMember.value(member)) {
            return makeInvalidMatch(
                Tr::tr("Line %1 is about the same member. Give each person a number "
                       "of their own.")
                    .arg(line));
        }
        m_lineByMember.insert(member, row.line);
        return {MatchKind::Existing, member};
    }

    OptionalMatch matchDuplicateRow(const RosterRow &row)
    {
        const Profile &profile = row.profile;
        const bool hasNumber = !profile.number.isEmpty();
        if (!hasNumber && profile.name.isEmpty())
            return makeInvalidMatch(Tr::tr("This row has neither a name nor a number."));

        const RosterRow *&first =
            m_firstRows[hasNumber ? normalizeCode(profile.number)
                                  : makeRosterContactKey(profile.name, profile.email) + u'\n'
                                        + profile.badges.join(u'\n')];
        if (!first) {
            first = &row;
            return {};
        }
        if (!hasNumber) {
            return makeInvalidMatch(
                Tr::tr("Line %1 has “%2” too. If they are two people, give each a number.")
                    .arg(QString::number(first->line), profile.name));
        }
        if (first->profile == profile && first->status == row.status && first->points == row.points)
            return RosterMatch{MatchKind::Redundant};
        return makeInvalidMatch(
            Tr::tr("Line %1 has the number “%2” too. Give each person their own.")
                .arg(QString::number(first->line), profile.number));
    }

    OptionalMatch matchByNumber(const RosterRow &row)
    {
        const Profile &profile = row.profile;
        if (profile.number.isEmpty())
            return {};
        QList<Member> holders;
        for (const QList ids = m_reader.findMembersByCode(profile.number);
             const MemberId id : ids) {
            Member member = loadProfile(m_reader, id);
            const auto hasSameNumber = [&](const Record &record) {
                return record.name == records::number
                       && normalizeCode(record.value) == normalizeCode(profile.number);
            };
            // If the code is only a badge, adding the member is refused later, with the holder's
            // name.
            if (!member.isRemoved
                && std::ranges::any_of(std::as_const(member.records), hasSameNumber)
                && std::ranges::count(holders, member.id, &Member::id) == 0) {
                holders.append(std::move(member));
            }
        }
        if (holders.isEmpty())
            return RosterMatch{MatchKind::New};
        if (holders.size() > 1)
            return makeInvalidMatch(findMember(m_reader, profile.number).error().message);

        const Member &member = holders.constFirst();
        if (normalizeCode(member.profile.number) != normalizeCode(profile.number))
            return RosterMatch{MatchKind::Redundant};
        if (!profile.name.isEmpty() && !isNameless(member.profile)
            && !hasNameOverlap(profile.name, member.profile.name)) {
            return makeInvalidMatch(
                Tr::tr("Number %1 is %2 here, but %3 in the file. Correct the number, "
                       "or rename the member first.")
                    .arg(profile.number, member.profile.name, profile.name));
        }
        return assignMember(member.id, row);
    }

    OptionalMatch matchByBadge(const RosterRow &row)
    {
        for (const QString &badge : row.profile.badges) {
            for (const QList ids = m_reader.findMembersByCode(badge); const MemberId id : ids) {
                const Member member = loadProfile(m_reader, id);
                if (member.isRemoved)
                    continue;
                if (isNameless(member.profile)
                    || makeNameKey(member.profile.name) == makeNameKey(row.profile.name))
                    return assignMember(member.id, row);
            }
        }
        return {};
    }

    OptionalMatch matchByNameAndEmail(const RosterRow &row)
    {
        if (row.profile.email.isEmpty())
            return {};
        const QList<MemberId> found =
            m_byContact.value(makeRosterContactKey(row.profile.name, row.profile.email));
        return found.size() == 1 ? OptionalMatch(assignMember(found.first(), row))
                                 : OptionalMatch();
    }

    OptionalMatch matchByName(const RosterRow &row)
    {
        const QString key = makeNameKey(row.profile.name);
        QList<MemberSummary> &sameNameMembers = m_byName[key];
        const bool isUnique = sameNameMembers.size() == 1;
        if (!std::exchange(m_isPrunedByName[key], true))
            sameNameMembers.removeIf([&](const MemberSummary &candidate) {
                return m_lineByMember.contains(candidate.id);
            });
        if (sameNameMembers.isEmpty())
            return RosterMatch{MatchKind::New};
        // The last remaining member of several with the same name is matched only if the e-mail
        // address is equal too.
        if (sameNameMembers.size() == 1 && m_unmatchedCountByName.value(key) == 1
            && (isUnique || sameNameMembers.first().email == row.profile.email)) {
            return assignMember(sameNameMembers.first().id, row);
        }
        return makeInvalidMatch(
            Tr::tr("More than one person is called “%1”. Add a number to say who is meant.")
                .arg(row.profile.name));
    }

    Reader &m_reader;
    const QList<RosterRow> &m_rows;
    QList<OptionalMatch> m_matches;
    QHash<QString, const RosterRow *> m_firstRows;
    QHash<MemberId, int> m_lineByMember;
    QHash<QString, QList<MemberSummary>> m_byName;
    QHash<QString, QList<MemberId>> m_byContact;
    QHash<QString, int> m_unmatchedCountByName;
    QHash<QString, bool> m_isPrunedByName;
};

} // namespace

Result<QList<RosterMatch>> matchRoster(Reader &reader, const QList<RosterRow> &rows,
                                       const Progress &progress)
{
    return RosterMatcher(reader, rows).matchRows(progress);
}

} // namespace daymark
