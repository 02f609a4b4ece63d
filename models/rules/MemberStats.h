#pragma once

#include "models/rules/Earnings.h"

namespace daymark {

struct RewardBalance
{
    Reward reward;
    int earnedCount = 0; ///< Includes purchased and granted rewards.
    int usedCount = 0;

    /// Negative if a correction removed a reward that was already handed over. Members are shown
    /// zero.
    [[nodiscard]] int getAvailableCount() const { return earnedCount - usedCount; }
};

/// All stats of one member, as of one day. Always derived and never stored, so that a retry, a late
/// sync or a correction cannot award anything twice.
struct MemberStats
{
    Attendance attendance;
    int streak = 0;
    int longestStreak = 0;
    Week currentWeek; ///< Includes the week streak.
    int longestWeekStreak = 0;
    int monthVisits = 0;
    int totalVisits = 0;
    qint64 points = 0; ///< The balance. Negative for a shortfall; members are shown zero.
    qint64 pointsToday = 0;
    QList<Award> awards;
    /// The rewards in effect, then removed ones that the member has earned or used.
    QList<RewardBalance> rewards;

    /// For many members, reuse one MemberStatsCalculator instead.
    [[nodiscard]] static MemberStats fromHistory(const History &history, const Site &site,
                                                 Day today);

    [[nodiscard]] int getAvailableCount(const QString &rewardId) const;
    [[nodiscard]] QList<Reward> getRewardsEarnedOn(Day day) const;
};

} // namespace daymark
