#pragma once

#include "models/rules/History.h"

/// Points carried over from another system are stored as ledger adjustments. Their ids increment
/// from the member's id, so a later import can identify the entries of an earlier one.
namespace daymark {

[[nodiscard]] bool isOpeningEntry(MemberId member, const LedgerEntry &entry);

/// Returns the adjustment that makes the opening points in @p history total @p points, or nullopt
/// if they already do. Only its id, kind, points and reason are set.
[[nodiscard]] std::optional<LedgerEntry> makeOpeningEntry(MemberId member, const History &history,
                                                          int points);

} // namespace daymark
