#pragma once

#include "models/core/DaySet.h"

#include <QJsonArray>

#include <optional>

namespace daymark::cli {

/// Returns @p day as an ISO date, or null if it is not set.
[[nodiscard]] inline QJsonValue formatDayJson(std::optional<Day> day)
{
    return day ? day->toString() : QJsonValue();
}

/// Returns @p days as ISO dates in ascending order.
[[nodiscard]] inline QJsonArray formatDaySetJson(const DaySet &days)
{
    QJsonArray dates;
    for (const QList dayList = days.toList(); const Day day : dayList)
        dates.append(day.toString());
    return dates;
}

} // namespace daymark::cli
