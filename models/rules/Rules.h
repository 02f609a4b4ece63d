#pragma once

#include "models/core/Day.h"

#include <QList>
#include <QString>

namespace daymark {

class Weekdays
{
public:
    constexpr Weekdays() = default;
    constexpr Weekdays(std::initializer_list<Qt::DayOfWeek> weekdays)
    {
        for (const Qt::DayOfWeek weekday : weekdays)
            insert(weekday);
    }

    constexpr void insert(Qt::DayOfWeek weekday) { m_bits |= 1U << (weekday - 1); }
    [[nodiscard]] constexpr bool contains(Qt::DayOfWeek weekday) const
    {
        return (m_bits >> (weekday - 1)) & 1U;
    }
    [[nodiscard]] QList<Qt::DayOfWeek> toList() const;
    /// Returns the days of DaySet word @p index that fall on these weekdays.
    [[nodiscard]] quint64 getWordMask(int index) const;

    friend bool operator==(Weekdays, Weekdays) = default;

private:
    unsigned m_bits = 0;
};

struct Reward
{
    enum class Trigger { DayStreak, WeekStreak, MonthVisits, TotalVisits, Price };

    QString id;
    QString name;
    Trigger trigger = Trigger::DayStreak;
    int amount = 1; ///< Days, weeks, visits or points, depending on `trigger`.

    friend bool operator==(const Reward &, const Reward &) = default;
};

/// The id of the reward that makes up a missed day.
inline constexpr QLatin1StringView makeUpRewardId{"makeup"};

enum class Preset { DailyHabit, Gym, WeeklyClub };

/// One version of a site's rules.
struct Rules
{
    Weekdays closedWeekdays;
    int weeklyGoal = 0;
    QList<int> pointsLadder; ///< Never empty.
    int makeUpWithinDays = 0;
    QList<Reward> rewards;

    /// Returns the rules of @p preset. Preset::DailyHabit also provides the default of every key
    /// that a rules file omits.
    [[nodiscard]] static Rules fromPreset(Preset preset = Preset::DailyHabit);

    [[nodiscard]] std::optional<Reward> findReward(const QString &id) const;
    /// Returns the points for the days that extend a streak from @p streakBefore to @p streakAfter.
    [[nodiscard]] qint64 computePoints(int streakBefore, int streakAfter) const;
    /// Returns true if week streaks are rewarded and day streaks are not.
    [[nodiscard]] bool isWeekStreakPrimary() const;

    friend bool operator==(const Rules &, const Rules &) = default;
};

} // namespace daymark
