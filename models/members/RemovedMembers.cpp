#include "models/members/RemovedMembers.h"

#include "models/core/Names.h"
#include "models/core/Words.h"
#include "models/members/Cards.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

QString makeContactKey(const Profile &profile)
{
    return makeNameKey(profile.name) + u'\n' + profile.email.toCaseFolded();
}

QString getComparableName(const Profile &profile)
{
    return profile.name == profile.number ? QString() : profile.name;
}

QStringList listCodeKeys(const Profile &profile)
{
    QStringList keys = QStringList{profile.number} + profile.badges;
    std::ranges::transform(keys, keys.begin(), normalizeCode);
    return keys;
}

} // namespace

Record makeRemovalRecord(MemberId id, Instant now)
{
    return {id, records::removed, records::voided, now};
}

bool hasRemovalMarker(Reader &reader, MemberId id)
{
    return !reader.getRecords(id, records::removed).value(0).value.isEmpty();
}

QList<Member> findRemovedMembers(Reader &reader, const QString &code)
{
    QList<Member> members;
    for (const QList ids = reader.findMembersByCode(code); const MemberId id : ids) {
        if (Member member = loadMember(reader, id); member.isRemoved)
            members.append(std::move(member));
    }
    return members;
}

QStringList listReusableCardCodes(Reader &reader, const Member &member)
{
    QStringList codes = member.isRemoved ? member.profile.badges : QStringList();
    codes.removeIf([&](const QString &code) {
        return !isCardCode(code) || reader.findMembersByCode(code).size() > 1;
    });
    return codes;
}

RemovedMemberIndex::RemovedMemberIndex(Reader &reader)
{
    for (const QList ids = reader.createBulkReader()->listRemovedMembers();
         const MemberId id : ids) {
        const Profile profile = loadProfile(reader, id).profile;
        m_names.insert(id, getComparableName(profile));
        m_idsByContact.insert(makeContactKey(profile), id);
        for (const QStringList keys = listCodeKeys(profile); const QString &key : keys)
            m_idsByCode.insert(key, id);
    }
}

QList<MemberId> RemovedMemberIndex::findByCode(const Profile &profile) const
{
    const QString name = getComparableName(profile);
    QList<MemberId> ids;
    for (const QStringList keys = listCodeKeys(profile); const QString &key : keys)
        ids += m_idsByCode.values(key);
    ids.removeIf([&](MemberId id) {
        const QString removedName = m_names.value(id);
        return !name.isEmpty() && !removedName.isEmpty() && !hasNameOverlap(name, removedName);
    });
    return ids;
}

QList<MemberId> RemovedMemberIndex::findEntries(const Profile &profile) const
{
    return findByCode(profile) + m_idsByContact.values(makeContactKey(profile));
}

std::optional<MemberId> RemovedMemberIndex::takeReusableId(const Profile &profile)
{
    if (m_names.isEmpty())
        return std::nullopt;
    for (const QList ids = profile.number.isEmpty() ? findEntries(profile) : findByCode(profile);
         const MemberId id : ids) {
        if (!m_reusedIds.contains(id))
            return *m_reusedIds.insert(id);
    }
    return std::nullopt;
}

} // namespace daymark
