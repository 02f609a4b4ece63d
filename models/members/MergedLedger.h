#pragma once

#include "models/store/Member.h"

/// Keeps a spend with the id that earned it, so that an unmerge cannot make it available again.
namespace daymark {

/// The id of @p member that must own @p entry: the owner of the entry that it reverses, or an id
/// whose own balance covers it, or else the kept id.
[[nodiscard]] MemberId selectLedgerOwner(Reader &reader, const Member &member,
                                         const LedgerEntry &entry, Day today);

/// Call it after the link between @p first and @p second is removed. If spends since @p mergedAt
/// leave one of them short of points or rewards that the other has, charges the other.
Result<> rebalanceLedgers(Writer &writer, const Clock &clock, const QString &actor, MemberId first,
                          MemberId second, Instant mergedAt);

} // namespace daymark
