#include "models/members/Members.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Names.h"
#include "models/core/RandomSource.h"
#include "models/core/Tr.h"
#include "models/members/Pins.h"
#include "models/store/ProfileRecords.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qsizetype maxProfileListItems = 100;

Profile normalizeProfile(Profile profile)
{
    for (const ProfileField &field : getProfileFields()) {
        if (field.type == ProfileField::Type::Text)
            std::ignore = field.parseValue(profile, field.formatLine(profile));
        else if (field.type == ProfileField::Type::MultilineText)
            std::ignore = field.parseValue(
                profile, field.formatValue(profile).trimmed().replace("\r\n"_L1, "\n"_L1));
    }
    for (const ProfileList &list : profileLists) {
        QSet<QString> keys{QString()};
        for (const QStringList inputItems = std::exchange(profile.*list.items, {});
             const QString &item : inputItems) {
            if (const QString key = normalizeCode(item.simplified()); !keys.contains(key)) {
                keys.insert(key);
                (profile.*list.items).append(item.simplified());
            }
        }
    }
    return profile;
}

Result<> validateProfileText(const QString &text, qsizetype maxLength, ErrorField field)
{
    if (text.size() > maxLength) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1…” is too long. The limit is %2 characters.")
                               .arg(text.left(20), QString::number(maxLength)),
                           field);
    }
    const auto isControl = [](QChar c) {
        return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t';
    };
    if (std::ranges::any_of(text, isControl)) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The text contains a control character. Type it again."), field);
    }
    return {};
}

Result<> validateMemberCode(Reader &reader, const Member &owner, const QString &code,
                            ErrorField field)
{
    DAYMARK_CHECK(validateProfileText(code, maxCodeLength, field));
    for (const QList ownerIds = reader.findMembersByCode(code); const MemberId id : ownerIds) {
        if (owner.ids.contains(id))
            continue;
        const Member existingOwner = loadProfile(reader, id);
        if (existingOwner.isRemoved)
            continue;
        return makeFailure(Error::Kind::Refused,
                           Tr::tr("“%1” already belongs to %2 (number %3). Choose another.")
                               .arg(code, existingOwner.profile.name, existingOwner.profile.number),
                           field);
    }
    return {};
}

Result<> validateProfile(Reader &reader, const Member &member, const Profile &after)
{
    if (after.name.isEmpty())
        return makeFailure(Error::Kind::Invalid, Tr::tr("A member needs a name."),
                           ErrorField::Name);
    if (after.number.isEmpty())
        return makeFailure(Error::Kind::Invalid, Tr::tr("A member needs a number."),
                           ErrorField::Number);
    if (after.status == MemberStatus::Expired) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("A membership expires by its date. Set an expiry date instead."),
                           ErrorField::Status);
    }
    for (const ProfileField &field : getProfileFields()) {
        const QString text = field.formatValue(after);
        DAYMARK_CHECK(validateProfileText(text, field.maxLength, parseErrorField(field.name)));
        if (Profile unused; !field.parseValue(unused, text))
            return makeFailure(Error::Kind::Invalid, Tr::tr("“%1” is out of range.").arg(text),
                               parseErrorField(field.name));
    }
    if (std::max(after.badges.size(), after.groups.size()) > maxProfileListItems) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("A member can have at most %1 badges and as many groups.")
                               .arg(maxProfileListItems),
                           after.badges.size() > maxProfileListItems ? ErrorField::Badges
                                                                     : ErrorField::Groups);
    }
    for (const QString &group : after.groups)
        DAYMARK_CHECK(validateProfileText(group, maxTextLength, ErrorField::Groups));
    // A duplicate code synced from another kiosk must not block unrelated edits.
    if (member.isRemoved || after.number != member.profile.number)
        DAYMARK_CHECK(validateMemberCode(reader, member, after.number, ErrorField::Number));
    for (const QString &badge : after.badges) {
        if (member.isRemoved || !member.profile.badges.contains(badge))
            DAYMARK_CHECK(validateMemberCode(reader, member, badge, ErrorField::Badges));
    }
    return {};
}

Profile applyProfileEdits(Profile profile, const Profile &before, const Profile &after)
{
    for (const ProfileField &field : getProfileFields()) {
        if (const QString text = field.formatValue(after); text != field.formatValue(before))
            std::ignore = field.parseValue(profile, text);
    }
    // Copy a status that parseValue() rejects, so that validateProfile() reports it.
    if (after.status != before.status)
        profile.status = after.status;
    for (const ProfileList &list : profileLists) {
        const QStringList &oldItems = before.*list.items;
        const QStringList &newItems = after.*list.items;
        QStringList &items = profile.*list.items;
        items.removeIf([&](const QString &item) {
            return oldItems.contains(item) && !newItems.contains(item);
        });
        std::ranges::copy_if(newItems, std::back_inserter(items),
                             [&](const QString &item) { return !oldItems.contains(item); });
    }
    return profile;
}

/// Rejects input errors that an interactive user can correct immediately, but that must not make an
/// import skip a row.
Result<> validateInteractiveInput(const Profile &before, const Profile &after)
{
    for (const ProfileField &field : getProfileFields()) {
        const QString text = field.formatValue(after).trimmed();
        if (!field.validateInput || text.isEmpty() || text == field.formatValue(before))
            continue;
        if (const Result<> result = field.validateInput(text); !result)
            return makeFailure(result.error().kind, result.error().message,
                               parseErrorField(field.name));
    }
    for (const QString &group : after.groups) {
        if (group.contains(u',') && !before.groups.contains(group)) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("A group's name cannot have a comma. Give each group by itself."),
                ErrorField::Groups);
        }
    }
    return {};
}

Result<Member> saveProfileEdits(Writer &writer, const Context &context, const Member &member,
                                const Profile &after)
{
    DAYMARK_CHECK(saveProfile(writer, member, after, context.clock.getCurrentTime()));
    Member saved = loadMember(writer, member.id);
    Profile profileWithOldStatus = saved.profile;
    profileWithOldStatus.status = member.profile.status;
    if (profileWithOldStatus != member.profile)
        writeAuditEntry(writer, context, AuditCode::MemberEdited, member.id);
    if (saved.profile.status != member.profile.status)
        writeAuditEntry(writer, context,
                        {AuditCode::MemberStatusSet, {makeStatusEvent(after.status).toJson()}},
                        member.id);
    return saved;
}

} // namespace

QString generateUnusedNumber(Reader &reader, const std::function<bool(const QString &)> &isReserved)
{
    // Numbers are sparse, so that a mistyped one matches no member. They get longer as the short
    // ones are used up.
    for (qint64 lowerBound = 100'000;; lowerBound *= 10) {
        QString number =
            QString::number(getRandomSource()->generateInRange(lowerBound, lowerBound * 10 - 1));
        if (reader.findMembersByCode(number).isEmpty() && !(isReserved && isReserved(number)))
            return number;
    }
}

Result<ProfileChange> planProfileChange(Reader &reader, const Member &member, Profile after,
                                        Instant now)
{
    const bool isNew = member.ids.isEmpty();
    after = normalizeProfile(std::move(after));
    if (isNew && after.number.isEmpty())
        after.number = generateUnusedNumber(reader);
    DAYMARK_CHECK(validateProfile(reader, member, after));

    const MemberId id = isNew ? generateRandomId<MemberId>() : member.id;
    Changes changes;
    if (member.isRemoved)
        changes.records.append({id, records::removed, {}, now});
    for (const ProfileField &field : getProfileFields()) {
        if (const QString text = field.formatValue(after);
            text != field.formatValue(member.profile))
            changes.records.append({id, field.name, text, now});
    }
    for (const ProfileList &list : profileLists) {
        const QStringList &items = after.*list.items;
        for (const QString &item : items) {
            if (!(member.profile.*list.items).contains(item))
                changes.records.append(
                    {id, list.prefix + formatId(generateRandomId<EntryId>()), item, now});
        }
        for (const Record &record : member.records) {
            if (record.name.startsWith(list.prefix) && !items.contains(record.value))
                changes.records.append({record.owner, record.name, {}, now});
        }
    }
    // A merged member's earliest join day takes effect, so those of the other ids must be removed.
    for (const Record &record : member.records) {
        if (record.name == records::joined && record.owner != id
            && after.joined != member.profile.joined)
            changes.records.append({record.owner, record.name, {}, now});
    }
    return ProfileChange{id, after, changes.records};
}

Result<MemberId> saveProfile(Writer &writer, const Member &member, const Profile &after,
                             Instant now)
{
    return planProfileChange(writer, member, after, now).map([&](const ProfileChange &change) {
        writer.saveChanges({.records = change.records});
        return change.id;
    });
}

Result<Member> addMember(const Context &context, const Profile &profile, const QString &pin)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    DAYMARK_CHECK(validateInteractiveInput({}, profile));
    const Result<QString> hash = hashPin(pin);
    DAYMARK_CHECK(hash);
    return context.store.runWrite([&](Writer &writer) -> Result<Member> {
        Profile newProfile = profile;
        if (const Result<Day> today = getTrustedDay(writer, context.clock);
            today && !newProfile.joined)
            newProfile.joined = *today;
        return saveProfile(writer, {}, newProfile, context.clock.getCurrentTime())
            .map([&](MemberId id) {
                writeAuditEntry(writer, context, AuditCode::MemberAdded, id);
                if (!hash->isEmpty())
                    savePin(writer, context, id, *hash);
                return loadMember(writer, id);
            });
    });
}

Result<Member> editMember(const Context &context, const MemberRef &memberRef, const Profile &before,
                          const Profile &after, const std::optional<QString> &pin)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    DAYMARK_CHECK(validateInteractiveInput(before, after));
    const Result<QString> hash = hashPin(pin.value_or(QString()));
    DAYMARK_CHECK(hash);
    return context.store.runWrite([&](Writer &writer) -> Result<Member> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        if (pin)
            savePin(writer, context, member->id, *hash);
        return saveProfileEdits(writer, context, *member,
                                applyProfileEdits(member->profile, before, after));
    });
}

Result<Member> setMemberStatus(const Context &context, const MemberRef &memberRef,
                               MemberStatus status)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<Member> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        Profile after = member->profile;
        after.status = status;
        return saveProfileEdits(writer, context, *member, after);
    });
}

Result<QList<MemberId>> listMembers(const Context &context, const MemberQuery &query)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead(
        [&](Reader &reader) -> Result<QList<MemberId>> { return reader.queryMemberIds(query); });
}

Result<QStringList> listGroups(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead(
        [](Reader &reader) -> Result<QStringList> { return reader.getGroups(); });
}

Result<QList<MemberSummary>> summarizeMembers(const Context &context, const QList<MemberId> &ids)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<QList<MemberSummary>> {
        return reader.getMemberSummaries(ids);
    });
}

} // namespace daymark
