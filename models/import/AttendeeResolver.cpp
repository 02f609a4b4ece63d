#include "models/import/AttendeeResolver.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/core/Words.h"
#include "models/import/ImportRecords.h"
#include "models/members/Members.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

/// An address shared by more members than this is a placeholder, such as none@example.org.
constexpr qsizetype maxMembersPerEmail = 20;
const QString anyEmail = QStringLiteral("\n");

/// Within one file, a different address or badge means a different person, so the key includes @p
/// email and @p hasBadge.
QString makeSameNameKey(const QString &name, const QString &email, bool hasBadge)
{
    return makeNameKey(name) + u'\n' + QChar(hasBadge ? u'+' : u'-') + email.toCaseFolded();
}

template<typename Value>
QList<Value> getFirstValues(const QMultiHash<QString, Value> &hash, const QString &key,
                            qsizetype limit)
{
    QList<Value> values;
    for (auto [value, end] = hash.equal_range(key); value != end && values.size() < limit; ++value)
        values.append(*value);
    return values;
}

bool hasDigit(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
}

QString getAttendeeLabel(const Attendee &attendee)
{
    for (const QString &text : {attendee.number, attendee.name, attendee.email}) {
        if (!text.isEmpty())
            return text.left(maxCodeLength);
    }
    return attendee.badge.left(maxCodeLength);
}

/// Compares @p name with the names of all ids that were merged into @p member.
bool matchesMemberName(const Member &member, const QString &name)
{
    return name.isEmpty() || isNameless(member.profile)
           || std::ranges::any_of(member.records, [&](const Record &record) {
                  return record.name == records::name && hasNameOverlap(record.value, name);
              });
}

auto makeCodeConflictFailure(const QString &code, const QString &holder, const QString &name)
{
    return makeFailure(Error::Kind::Refused, Tr::tr("“%1” belongs to %2, but this row is about %3.")
                                                 .arg(code, holder, name.left(maxTextLength)));
}

} // namespace

size_t qHash(const Attendee &attendee, size_t seed)
{
    return qHashMulti(seed, attendee.number, attendee.badge, attendee.email, attendee.name);
}

void AttendeeResolver::Entry::readDays(const Member &member)
{
    id = member.id;
    visitedDays = member.history.visits;
    voidedDays = undoneDays = {};
    for (const Record &record : member.records) {
        if (record.value != records::voided || !record.name.startsWith(records::correction))
            continue;
        const Day day = records::parseCorrectionDay(record.name).value();
        if (record.timestamp >= importTimestampLimit)
            voidedDays.insert(day);
        else if (record.owner == id)
            undoneDays.insert(day);
    }
    voidedDays -= visitedDays;
}

AttendeeResolver::AttendeeResolver(Reader &reader, bool canCreateMembers, Instant now)
    : m_reader(reader)
    , m_canCreateMembers(canCreateMembers)
    , m_now(now)
{}

const Result<qsizetype> &AttendeeResolver::findEntryIndex(const Attendee &attendee)
{
    auto cached = m_resultCache.constFind(attendee);
    if (cached == m_resultCache.cend())
        cached = m_resultCache.insert(attendee, resolveAttendee(attendee));
    return *cached;
}

Result<qsizetype> AttendeeResolver::resolveAttendee(const Attendee &attendee)
{
    if (attendee == Attendee())
        return makeFailure(Error::Kind::Invalid, Tr::tr("This row does not say who came."));
    Resolution resolution = resolveByCode(attendee.number, attendee.name);
    if (!resolution)
        resolution = resolveByCode(attendee.badge, attendee.name);
    // A column headed "Member" or "User ID" may hold a number, a badge or an e-mail address.
    if (!resolution && attendee.number.contains(u'@'))
        resolution = resolveByEmail(attendee.number, attendee.name);
    // An attendee with an unknown number must not match another member by e-mail or name.
    if (!resolution && attendee.number.isEmpty())
        resolution = resolveByEmail(attendee.email, attendee.name);
    if (!resolution && attendee.number.isEmpty())
        resolution = resolveByName(attendee);
    return resolution ? *resolution : createEntry(attendee);
}

AttendeeResolver::Resolution AttendeeResolver::resolveByCode(const QString &code,
                                                             const QString &name)
{
    if (code.isEmpty())
        return {};
    if (const qsizetype entryIndex = m_byNewCode.value(normalizeCode(code), -1); entryIndex >= 0) {
        QString &storedName = m_entries[entryIndex].profile.name;
        if (storedName.isEmpty() && planProfileChange(m_reader, {}, {.name = name}, m_now))
            storedName = name;
        if (!name.isEmpty() && !storedName.isEmpty() && !hasNameOverlap(storedName, name))
            return makeCodeConflictFailure(code, storedName, name);
        return entryIndex;
    }
    const Result<Member> member = findMember(m_reader, code);
    if (!member)
        return member.error().kind == Error::Kind::NotFound ? Resolution()
                                                            : makeFailure(member.error());
    if (!matchesMemberName(*member, name))
        return makeCodeConflictFailure(code, member->profile.name, name);
    return getOrAddEntry(*member);
}

AttendeeResolver::Resolution AttendeeResolver::resolveByEmail(const QString &email,
                                                              const QString &name)
{
    if (email.isEmpty())
        return {};
    indexSiteMembers();
    QList<Contact> candidates =
        getFirstValues(m_byEmail, email.toCaseFolded(), maxMembersPerEmail + 1);
    if (candidates.size() > maxMembersPerEmail && !name.isEmpty())
        return {};
    // Family members share an address and a family name, so every word of the name must match.
    candidates.removeIf(
        [&](const Contact &candidate) { return !isPartOfName(name, candidate.name); });
    if (candidates.size() == 1)
        return getOrAddEntry(candidates.first());
    if (candidates.isEmpty() || !name.isEmpty())
        return {};
    return makeFailure(
        Error::Kind::Ambiguous,
        Tr::tr("More than one member has the address %1. Add a number to say who is meant.")
            .arg(email));
}

AttendeeResolver::Resolution AttendeeResolver::resolveByName(const Attendee &attendee)
{
    if (attendee.name.isEmpty())
        return {};
    if (Resolution resolution =
            attendee.name.contains(u'@') ? resolveByEmail(attendee.name, {}) : Resolution())
        return resolution;
    if (Resolution resolution =
            hasDigit(attendee.name) ? resolveByCode(attendee.name, {}) : Resolution())
        return resolution;
    indexSiteMembers();
    QList<Contact> sameNameContacts;
    for (const QStringList emails = attendee.email.isEmpty() ? QStringList{anyEmail}
                                                             : QStringList{attendee.email, {}};
         const QString &email : emails) {
        sameNameContacts +=
            getFirstValues(m_byName, makeSameNameKey(attendee.name, email, false), 2);
        if (attendee.badge.isEmpty())
            sameNameContacts +=
                getFirstValues(m_byName, makeSameNameKey(attendee.name, email, true), 2);
    }
    if (sameNameContacts.size() > 1) {
        return makeFailure(
            Error::Kind::Ambiguous,
            Tr::tr("More than one person is called “%1”. Add a number to say who is meant.")
                .arg(attendee.name));
    }
    return sameNameContacts.isEmpty() ? Resolution() : getOrAddEntry(sameNameContacts.first());
}

Result<qsizetype> AttendeeResolver::createEntry(const Attendee &attendee)
{
    if (!m_canCreateMembers) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("“%1” is not a member. Import the roster first, or have unknown people "
                   "added.")
                .arg(getAttendeeLabel(attendee)));
    }
    if (attendee.name.isEmpty() && attendee.badge.isEmpty() && attendee.email.isEmpty()
        && isKnownWord(attendee.number, QStringLiteral("anonymous"))) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” is a head count, not a member.").arg(attendee.number));
    }
    Profile profile{.number = attendee.number, .name = attendee.name, .email = attendee.email};
    if (!attendee.badge.isEmpty())
        profile.badges.append(attendee.badge);
    Profile profileToValidate = profile;
    profileToValidate.name = attendee.name.isEmpty() ? getAttendeeLabel(attendee) : attendee.name;
    DAYMARK_CHECK(planProfileChange(m_reader, {}, profileToValidate, m_now));

    const qsizetype entryIndex = m_entries.size();
    m_entries.append({.profile = profile});
    for (const QString &code : {attendee.number, attendee.badge}) {
        if (!code.isEmpty())
            m_byNewCode.insert(normalizeCode(code), entryIndex);
    }
    indexContact({attendee.name, attendee.email, entryIndex});
    return entryIndex;
}

void AttendeeResolver::indexSiteMembers()
{
    if (std::exchange(m_isSiteIndexed, true))
        return;
    for (const QList summaries = m_reader.getMemberSummaries(m_reader.queryMemberIds({}));
         const MemberSummary &member : summaries)
        indexContact({member.name, member.email, member.id});
}

void AttendeeResolver::indexContact(const Contact &contact)
{
    if (!contact.name.isEmpty()) {
        const auto *entryIndex = std::get_if<qsizetype>(&contact.identity);
        const bool hasBadge = entryIndex && !m_entries.at(*entryIndex).profile.badges.isEmpty();
        m_byName.insert(makeSameNameKey(contact.name, anyEmail, hasBadge), contact);
        m_byName.insert(
            makeSameNameKey(contact.name, entryIndex ? contact.email : QString(), hasBadge),
            contact);
    }
    if (!contact.email.isEmpty())
        m_byEmail.insert(contact.email.toCaseFolded(), contact);
}

qsizetype AttendeeResolver::getOrAddEntry(const Contact &contact)
{
    if (const auto *id = std::get_if<MemberId>(&contact.identity))
        return getOrAddEntry(loadMember(m_reader, *id));
    return std::get<qsizetype>(contact.identity);
}

qsizetype AttendeeResolver::getOrAddEntry(const Member &member)
{
    if (const auto cached = m_byId.constFind(member.id); cached != m_byId.cend())
        return *cached;
    m_entries.append({.profile = {.number = member.profile.number, .name = member.profile.name}});
    m_entries.last().readDays(member);
    return *m_byId.insert(member.id, m_entries.size() - 1);
}

} // namespace daymark
