#pragma once

#include "models/context/ClockGuard.h"
#include "models/site/Sites.h"

namespace daymark {

/// The state that a kiosk displays between scans.
struct IdleStatus
{
    SiteToday today;
    ClockStatus clock;
    std::chrono::milliseconds readerKeyInterval{}; ///< From reader set-up. Zero for none.
};

Result<IdleStatus> loadIdleStatus(const Context &context);

/// Commits a small write, and fails if a check-in would fail.
Result<> checkWritable(const Context &context);

} // namespace daymark
