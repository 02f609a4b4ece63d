#pragma once

#include "models/rules/Calendar.h"

namespace daymark::cli {

/// The text representations of a CalendarDay::Kind.
struct DayMark
{
    QString key;   ///< The value in JSON output.
    QChar symbol;  ///< The character in the text calendar.
    QString label; ///< The text in the calendar's legend. Empty for a blank day.
};

[[nodiscard]] DayMark getDayMark(CalendarDay::Kind kind);

} // namespace daymark::cli
