#pragma once

#include "models/context/UndoableChange.h"

namespace daymark {

/// Adds a visit on each of @p days that has none.
Result<UndoableChange> addVisits(const Context &context, const MemberRef &memberRef, DayRange days);
/// Voids the visits on @p days. A single day is voided even if it has no visit, since another kiosk
/// may have an unsynced scan for it.
Result<UndoableChange> voidVisits(const Context &context, const MemberRef &memberRef,
                                  DayRange days);

} // namespace daymark
