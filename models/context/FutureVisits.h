#pragma once

#include "models/context/Context.h"

/// Visits that lie after today, because a clock that was trusted at the time ran ahead. Only staff
/// change them: the clock that is trusted now could be the wrong one.
namespace daymark {

struct FutureVisit
{
    MemberId member{};
    Day day;
};

/// The scanned visits on days after that of @p now, earliest first.
[[nodiscard]] QList<FutureVisit> findFutureVisits(Reader &reader, Instant now);

/// Moves all future visits back by the same number of days, so that the latest is on @p lastDay.
/// Returns their count.
Result<int> moveFutureVisits(const Context &context, Day lastDay);

} // namespace daymark
