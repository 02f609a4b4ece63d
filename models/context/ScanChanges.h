#pragma once

#include "models/context/Context.h"

/// Shared by the use cases that record a visit.
namespace daymark {

Result<> validateVisitDay(Day day, Day today);
/// Appends @p scan to @p changes, with a correction that overrides the void if its day has one.
void appendScan(Changes &changes, const Member &member, const Scan &scan, Instant now);

/// Writer::save() raises the tombstone's stamp above the marker's, so no clock is needed.
[[nodiscard]] Record makeReinstatementRecord(MemberId id);

} // namespace daymark
