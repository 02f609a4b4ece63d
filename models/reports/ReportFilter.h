#pragma once

#include "models/core/Day.h"

#include <limits>
#include <variant>

namespace daymark {

/// A day range relative to the site's current day.
enum class RelativeRange {
    Today,
    SevenDays,
    ThirtyDays,
    NinetyDays,
    ThisMonth,
    LastMonth,
    TwelveMonths, ///< The current month and the previous eleven.
    AllTime,
};

/// The members and days that a report covers.
struct ReportFilter
{
    static constexpr int unlimited = std::numeric_limits<int>::max();

    std::variant<RelativeRange, DayRange> days = RelativeRange::ThirtyDays;
    QString group;         ///< Empty for all members.
    int limit = unlimited; ///< The maximum row count of a report that lists members.
};

[[nodiscard]] DayRange resolveRelativeRange(RelativeRange relativeRange, Day today);

} // namespace daymark
