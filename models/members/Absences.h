#pragma once

#include "models/context/UndoableChange.h"

namespace daymark {

// Adding an existing range changes nothing. Removing subtracts the days from every range that
// overlaps them, and fails if none does.

Result<UndoableChange> addClosure(const Context &context, DayRange days);
Result<UndoableChange> removeClosure(const Context &context, DayRange days);
Result<UndoableChange> addHold(const Context &context, const MemberRef &memberRef, DayRange days);
Result<UndoableChange> removeHold(const Context &context, const MemberRef &memberRef,
                                  DayRange days);

/// For other use cases: makes the record of a new hold or closure, depending on @p prefix.
[[nodiscard]] Record makeAbsenceRecord(MemberId owner, QLatin1StringView prefix, DayRange days,
                                       Instant now);

} // namespace daymark
