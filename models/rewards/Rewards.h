#pragma once

#include "models/members/MemberView.h"

namespace daymark {

/// Selects the data against which a spend's balance is validated.
enum class SpendValidationScope {
    Site,  ///< The data of all kiosks: on a shared site this requires the server.
    Local, ///< Local data only: an admin override for one spend, at the risk of a double spend.
};

// Each returns the updated view of the member.

Result<MemberView> grantReward(const Context &context, const MemberRef &memberRef,
                               const QString &rewardId);
Result<MemberView> buyReward(const Context &context, const MemberRef &memberRef,
                             const QString &rewardId,
                             SpendValidationScope validationScope = SpendValidationScope::Site);
Result<MemberView>
handOverReward(const Context &context, const MemberRef &memberRef, const QString &rewardId,
               SpendValidationScope validationScope = SpendValidationScope::Site);
/// Uses a make-up card on a missed day.
Result<MemberView> makeUpDay(const Context &context, const MemberRef &memberRef, Day day,
                             SpendValidationScope validationScope = SpendValidationScope::Site);

Result<MemberView> adjustPoints(const Context &context, const MemberRef &memberRef, int points,
                                const QString &reason);
Result<MemberView> reverseEntry(const Context &context, const MemberRef &memberRef, EntryId entry,
                                const QString &reason);

/// Returns whether the rules allow a make-up of @p day. Does not check that the member has a card.
[[nodiscard]] bool canBeMadeUp(const MemberView &view, Day day);

/// Parses "10" or "-10". On failure, Error::field is "points".
Result<int> parsePoints(const QString &text);

} // namespace daymark
