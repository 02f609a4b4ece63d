#pragma once

#include "models/store/Member.h"

#include <QHash>
#include <QSet>

/// Undoing an import removes the members that it added by setting `records::removed`. All their
/// other records stay, so a tombstone of that marker reinstates them.
namespace daymark {

[[nodiscard]] Record makeRemovalRecord(MemberId id, Instant now);

/// Unlike Member::isRemoved, this is also true for a marked id that is merged.
[[nodiscard]] bool hasRemovalMarker(Reader &reader, MemberId id);

/// The removed members who hold the number or badge @p code.
[[nodiscard]] QList<Member> findRemovedMembers(Reader &reader, const QString &code);

/// Finds the removed entries of a person by that person's profile.
class RemovedMemberIndex
{
public:
    /// Loads the profile of every removed member.
    explicit RemovedMemberIndex(Reader &reader);

    /// The entries that share a code and part of the name with @p profile, followed by those with
    /// the same name and e-mail address.
    [[nodiscard]] QList<MemberId> findEntries(const Profile &profile) const;
    /// The id that an import reuses for the new member @p profile, so that a scan that is not yet
    /// synced reaches that member. Each id is returned at most once. A profile with a number
    /// matches by code only.
    [[nodiscard]] std::optional<MemberId> takeReusableId(const Profile &profile);

private:
    [[nodiscard]] QList<MemberId> findByCode(const Profile &profile) const;

    QMultiHash<QString, MemberId> m_idsByCode;
    QMultiHash<QString, MemberId> m_idsByContact;
    QHash<MemberId, QString> m_names; ///< Empty where the name is only the number.
    QSet<MemberId> m_reusedIds;
};

/// Returns the card codes of @p member that no other member holds, if @p member is removed. An
/// import that reuses the id keeps them, so that printed cards stay valid.
[[nodiscard]] QStringList listReusableCardCodes(Reader &reader, const Member &member);

} // namespace daymark
