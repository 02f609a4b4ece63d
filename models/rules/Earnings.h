#pragma once

#include "models/rules/Weeks.h"

namespace daymark {

/// A reward that attendance earned.
struct Award
{
    Day day;
    QString reward;

    friend bool operator==(const Award &, const Award &) = default;
};

/// Returns the points earned on the days in @p range, each under the rules in effect on that day.
[[nodiscard]] qint64 computePointsEarned(const Attendance &attendance, const Site &site,
                                         DayRange range);

/// Returns all points earned plus the ledger's credits and debits. Negative for a shortfall.
[[nodiscard]] qint64 computePointsBalance(const Attendance &attendance, const History &history,
                                          const Site &site);

/// Returns the awards earned within @p dayLimits, sorted by day.
[[nodiscard]] QList<Award> computeAwards(const Attendance &attendance, const QList<Week> &weeks,
                                         const Site &site,
                                         DayRange dayLimits = {Day::getMinDay(), Day::getMaxDay()});

} // namespace daymark
