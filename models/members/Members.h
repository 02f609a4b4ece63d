#pragma once

#include "models/context/Context.h"

namespace daymark {

/// Generates a random number if that of @p profile is empty. On failure, Error::field is the name
/// of the invalid Profile field.
Result<Member> addMember(const Context &context, const Profile &profile, const QString &pin = {});

/// Saves the fields in which @p after differs from @p before, the profile that the editor loaded,
/// so that a concurrent change to another field is kept. An empty @p pin removes the PIN.
Result<Member> editMember(const Context &context, const MemberRef &memberRef, const Profile &before,
                          const Profile &after, const std::optional<QString> &pin = {});

Result<Member> setMemberStatus(const Context &context, const MemberRef &memberRef,
                               MemberStatus status);

Result<QList<MemberId>> listMembers(const Context &context, const MemberQuery &query);
Result<QStringList> listGroups(const Context &context);
Result<QList<MemberSummary>> summarizeMembers(const Context &context, const QList<MemberId> &ids);

// For other use cases:

/// Returns a random member number that is not in use.
[[nodiscard]] QString
generateUnusedNumber(Reader &reader, const std::function<bool(const QString &)> &isReserved = {});

struct ProfileChange
{
    MemberId id{};
    Profile profile;       ///< Normalized, and with a number.
    QList<Record> records; ///< Empty if nothing differs.
};

/// Validates @p after, and computes its differences from the profile of @p member. A
/// default-constructed @p member denotes a new member.
Result<ProfileChange> planProfileChange(Reader &reader, const Member &member, Profile after,
                                        Instant now);
/// Saves the result of planProfileChange(), and returns the id.
Result<MemberId> saveProfile(Writer &writer, const Member &member, const Profile &after,
                             Instant now);

} // namespace daymark
