#pragma once

#include "models/core/DaySet.h"

namespace daymark {

enum class DateFormat {
    DayMonth,     ///< "9 Mar"
    DayMonthYear, ///< "9 Mar 2026"
    Weekday,      ///< "Mon 9 Mar"
    WeekdayYear,  ///< "Mon 9 Mar 2026"
    LongWeekday,  ///< "Monday 9 March"
    Month,        ///< "Mar"
    MonthYear,    ///< "Mar 2026"
};

/// Formats @p date with the locale's names and field order.
[[nodiscard]] QString formatDate(QDate date, DateFormat dateFormat);

/// Formats @p day as "Mon 9 Mar", adding the year if it differs from the year of @p today.
[[nodiscard]] QString formatDays(Day day, Day today);
[[nodiscard]] QString formatDays(DayRange days, Day today);
/// Formats the last few contiguous ranges of @p days, followed by the count of earlier days.
[[nodiscard]] QString formatDays(const DaySet &days, Day today);

/// Formats @p number with an explicit sign: "+5", "-30".
[[nodiscard]] QString formatSignedNumber(qint64 number);

} // namespace daymark
