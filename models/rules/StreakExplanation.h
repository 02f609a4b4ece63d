#pragma once

#include "models/rules/MemberStats.h"

namespace daymark {

/// The days and weeks that determine a member's streaks.
struct StreakExplanation
{
    Day today;
    int streak = 0;
    std::optional<Day> startDay; ///< The first day of the streak, if there is one.
    DaySet madeUp;               ///< Days of the streak that were made up with a card.
    DaySet closed; ///< Days of the streak that were excused because the site was closed.
    DaySet onHold; ///< Days of the streak that were excused because of a hold.

    int endedStreak = 0; ///< The length of the last streak that broke.
    DaySet missed;       ///< The days missed since then. The first of them broke it.

    int weekStreak = 0;
    int endedWeekStreak = 0;
    std::optional<Week> brokenWeek; ///< The week that broke the last week streak.
    Week currentWeek;

    [[nodiscard]] static StreakExplanation fromStats(const MemberStats &stats,
                                                     const History &history, const Site &site);

    [[nodiscard]] std::optional<Day> getBreakDay() const
    {
        return missed.findNthDay(missed.getBounds(), 1);
    }

    // Each returns a heading followed by sentences.
    [[nodiscard]] QStringList describeDayStreak() const;
    [[nodiscard]] QStringList describeWeekStreak() const;
};

} // namespace daymark
