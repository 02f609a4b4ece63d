#pragma once

#include "models/rules/History.h"
#include "models/store/Store.h"

#include <variant>

namespace daymark {

/// One person: an id, and every id that has been merged with it.
struct Member
{
    MemberId id{};       ///< The primary id, which a merge retained; its fields are the profile.
    QList<MemberId> ids; ///< All linked ids, sorted.
    Profile profile;     ///< Includes the badges and groups of all ids, and the earliest join day.
    QString pinHash;
    History history;
    bool isErased = false;
    bool isRemoved = false; ///< By the undo of an import. Never true while the id is merged.
    QList<Record> records;  ///< The source records of the fields above, without tombstones.

    /// False for an erased or removed member, and for an id whose fields have not reached this
    /// machine.
    [[nodiscard]] bool isPresent() const
    {
        return !isErased && !isRemoved && !profile.number.isEmpty();
    }
    [[nodiscard]] bool hasPin() const { return !pinHash.isEmpty(); }
    /// Returns the earlier of the join day and the first visit, if either exists.
    [[nodiscard]] std::optional<Day> getJoinDay() const;
    /// Returns whether staff voided the visit on @p day of the id @p owner itself, ignoring linked
    /// ids.
    [[nodiscard]] bool isVoided(MemberId owner, Day day) const;
};

/// A number or badge as typed, or an id.
using MemberRef = std::variant<QString, MemberId>;

/// Loads the member that @p id belongs to.
[[nodiscard]] Member loadMember(Reader &reader, MemberId id);
/// Like loadMember(), but without the visits, for callers that need only the profile or the ids.
[[nodiscard]] Member loadProfile(Reader &reader, MemberId id);

/// Returns the member that would result from merging @p duplicateId into @p primaryId.
[[nodiscard]] Member loadAsMerged(Reader &reader, MemberId primaryId, MemberId duplicateId);

/// Returns all members that match @p memberRef: zero, one, or more if a code is duplicated.
[[nodiscard]] QList<Member> matchMembers(Reader &reader, const MemberRef &memberRef);
/// Fails unless @p memberRef matches exactly one member.
Result<Member> findMember(Reader &reader, const MemberRef &memberRef);

/// Applies one of a member's records to @p member. Fails, changing nothing, if it is malformed.
Result<> readMemberRecord(Member &member, const Record &record);

} // namespace daymark
