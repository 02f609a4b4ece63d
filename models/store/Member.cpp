#include "models/store/Member.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/store/LedgerRecords.h"
#include "models/store/MemberSource.h"
#include "models/store/ProfileRecords.h"
#include "models/store/SiteRecords.h"

namespace daymark {

namespace {

std::optional<MemberId> parseLinkTarget(const Record &record)
{
    if (!record.name.startsWith(records::link))
        return std::nullopt;
    return parseId<MemberId>(QStringView(record.name).sliced(records::link.size()));
}

/// Follows links from @p id and @p duplicateIds, and fills in the ids, the records and the primary
/// id.
template<typename Source>
Member collectLinkedRecords(Source &reader, MemberId id, QList<MemberId> duplicateIds = {})
{
    Member member{.ids = QList{id} + duplicateIds};
    for (qsizetype index = 0; index < member.ids.size(); ++index) {
        for (const QList storedRecords = reader.getRecords(member.ids.at(index));
             const Record &record : storedRecords) {
            if (record.value.isEmpty())
                continue;
            member.records.append(record);
            if (const std::optional<MemberId> linkedId = parseLinkTarget(record)) {
                if (!member.ids.contains(*linkedId))
                    member.ids.append(*linkedId);
                if (record.value == records::mergedInto)
                    duplicateIds.append(record.owner);
            }
        }
    }
    std::ranges::sort(member.ids);
    // Merges in opposite directions on different kiosks leave no primary id; every kiosk then
    // selects the lowest.
    const auto primary =
        std::ranges::find_if_not(std::as_const(member.ids), [&](MemberId candidateId) {
            return duplicateIds.contains(candidateId);
        });
    member.id = primary != member.ids.cend() ? *primary : member.ids.first();
    return member;
}

std::optional<Day> getEarlierDay(std::optional<Day> first, std::optional<Day> second)
{
    return first && second ? std::min(first, second) : std::max(first, second);
}

/// Returns false if @p record is a malformed profile field.
bool readProfileField(Member &member, const Record &record)
{
    for (const ProfileList &list : profileLists) {
        QStringList &items = member.profile.*list.items;
        if (record.name.startsWith(list.prefix) && !items.contains(record.value))
            items.append(record.value);
    }
    const ProfileField *field = findProfileField(record.name);
    if (!field)
        return true;
    const std::optional<Day> joined = member.profile.joined;
    Profile unused;
    const bool isEffective = record.owner == member.id || record.name == records::joined;
    const bool isWellFormed =
        field->parseValue(isEffective ? member.profile : unused, record.value).has_value();
    member.profile.joined = getEarlierDay(joined, member.profile.joined);
    return isWellFormed;
}

Member populateProfile(Member member)
{
    for (const Record &record : std::as_const(member.records)) {
        // Malformed records are rejected before they are stored.
        std::ignore = readMemberRecord(member, record);
    }
    member.profile.badges.sort();
    member.profile.groups.sort(Qt::CaseInsensitive);
    std::ranges::sort(member.history.holds, {}, &Absence::days);
    std::ranges::sort(member.history.ledger, {}, [](const LedgerEntry &entry) {
        return std::pair(entry.timestamp, entry.id);
    });
    return member;
}

template<typename Source>
Member populateVisits(Source &reader, Member member)
{
    for (const MemberId linkedId : std::as_const(member.ids)) {
        DaySet days = reader.getMarkedDays(linkedId);
        for (const Record &record : std::as_const(member.records)) {
            if (record.owner != linkedId || record.value != records::voided
                || !record.name.startsWith(records::correction)) {
                continue;
            }
            if (const Result<Day> day = records::parseCorrectionDay(record.name))
                days.remove(*day);
        }
        member.history.visits |= days;
    }
    return member;
}

} // namespace

std::optional<Day> Member::getJoinDay() const
{
    return getEarlierDay(profile.joined, history.visits.findNthDay(history.visits.getBounds(), 1));
}

bool Member::isVoided(MemberId owner, Day day) const
{
    const QString name = records::makeCorrectionName(day);
    return std::ranges::any_of(records, [&](const Record &record) {
        return record.owner == owner && record.value == records::voided && record.name == name;
    });
}

Result<> readMemberRecord(Member &member, const Record &record)
{
    if (record.name.startsWith(records::ledger)) {
        return readLedgerEntry(record).map(
            [&](const LedgerEntry &entry) { member.history.ledger.append(entry); });
    }
    if (record.name.startsWith(records::hold) && !record.value.isEmpty()) {
        return readAbsence(record, records::hold).map([&](const Absence &hold) {
            member.history.holds.append(hold);
        });
    }
    bool isWellFormed = true;
    if (record.name.startsWith(records::correction)) {
        isWellFormed = records::parseCorrectionDay(record.name)
                       && (record.value == records::voided || record.value == records::visited);
    } else if (record.name.startsWith(records::link)) {
        isWellFormed = parseLinkTarget(record).value_or(siteOwner) != siteOwner;
    } else if (record.name == records::erased) {
        isWellFormed = !record.value.isEmpty();
        member.isErased = member.isErased || isWellFormed;
    } else if (record.name == records::removed) {
        isWellFormed = record.value.isEmpty() || record.value == records::voided;
        member.isRemoved = record.value == records::voided && member.ids.size() == 1;
    } else if (record.name == records::pin && record.owner == member.id) {
        member.pinHash = record.value;
    } else {
        isWellFormed = readProfileField(member, record);
    }
    return isWellFormed ? Result<>() : makeFailure(makeMalformedRecordError(record));
}

Member loadProfile(Reader &reader, MemberId id)
{
    return populateProfile(collectLinkedRecords(reader, id));
}

Member loadMember(Reader &reader, MemberId id)
{
    return populateVisits(reader, loadProfile(reader, id));
}

Member loadMember(const MemberSource &source, MemberId id)
{
    return populateVisits(source, populateProfile(collectLinkedRecords(source, id)));
}

Member loadAsMerged(Reader &reader, MemberId primaryId, MemberId duplicateId)
{
    return populateVisits(reader,
                          populateProfile(collectLinkedRecords(reader, primaryId, {duplicateId})));
}

QList<Member> matchMembers(Reader &reader, const MemberRef &memberRef)
{
    const QString *code = std::get_if<QString>(&memberRef);
    QList<Member> matches;
    for (const QList ids = code ? reader.findMembersByCode(*code)
                                : QList{std::get<MemberId>(memberRef)};
         const MemberId id : ids) {
        const auto containsId = [id](const Member &match) { return match.ids.contains(id); };
        if (std::ranges::any_of(std::as_const(matches), containsId))
            continue;
        if (Member member = loadMember(reader, id); member.isPresent())
            matches.append(std::move(member));
    }
    return matches;
}

Result<Member> findMember(Reader &reader, const MemberRef &memberRef)
{
    const QList<Member> matches = matchMembers(reader, memberRef);
    if (matches.size() == 1)
        return matches.first();
    const QString *code = std::get_if<QString>(&memberRef);
    if (!code)
        return makeFailure(Error::Kind::NotFound, Tr::tr("That member no longer exists."));
    if (matches.isEmpty()) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("No member has the number or badge “%1”. Check it against the member "
                   "list.")
                .arg(code->left(maxCodeLength)));
    }
    return makeFailure(Error::Kind::Ambiguous,
                       Tr::tr("More than one member has the number or badge “%1”. Give one of them "
                              "another, or merge them.")
                           .arg(*code));
}

} // namespace daymark
