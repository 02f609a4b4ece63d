#include "models/reports/ReportFilter.h"

namespace daymark {

DayRange resolveRelativeRange(RelativeRange relativeRange, Day today)
{
    const Day monthStart = DayRange::getMonthRange(today).first;
    const auto makeRangeSince = [today](Day first) {
        return DayRange{std::max(first, Day::getMinDay()), today};
    };
    switch (relativeRange) {
    case RelativeRange::Today:
        return makeRangeSince(today);
    case RelativeRange::SevenDays:
        return makeRangeSince(today - 6);
    case RelativeRange::ThirtyDays:
        return makeRangeSince(today - 29);
    case RelativeRange::NinetyDays:
        return makeRangeSince(today - 89);
    case RelativeRange::ThisMonth:
        return makeRangeSince(monthStart);
    case RelativeRange::LastMonth:
        return DayRange::getMonthRange(monthStart - 1);
    case RelativeRange::TwelveMonths:
        return makeRangeSince(Day(monthStart.toDate().addMonths(-11)));
    case RelativeRange::AllTime:
        break;
    }
    return makeRangeSince(Day::getMinDay());
}

} // namespace daymark
