#pragma once

#include <QString>

#include <optional>

namespace daymark {

constexpr qsizetype maxDateLength = 100;

struct TimeOfDay
{
    int seconds = 0;           ///< Since midnight.
    std::optional<int> offset; ///< Seconds east of UTC.
};

/// A cell, split into its time of day and the remaining text.
struct DateAndTime
{
    QString date;
    std::optional<TimeOfDay> time;
};

/// Extracts a time such as 7:42, 07:42:05.120+01:00, 7:42 pm, 7h42 or 下午7点42分, also from
/// fractional spreadsheet serials and Unix times. Fast enough for every row of a long log.
[[nodiscard]] DateAndTime splitDateAndTime(const QString &cell);

} // namespace daymark
