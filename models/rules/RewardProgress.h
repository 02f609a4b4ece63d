#pragma once

#include "models/rules/MemberStats.h"

namespace daymark {

/// A member's progress towards a reward, in its trigger's unit: days, weeks, visits or points.
struct RewardProgress
{
    Reward reward;
    int currentAmount = 0;

    [[nodiscard]] int getRemaining() const { return reward.amount - currentAmount; }
};

/// Returns the rewards that the member can still reach: attendance rewards, nearest first, then
/// priced rewards that cost more than the balance.
[[nodiscard]] QList<RewardProgress> computeNextRewards(const MemberStats &stats, const Site &site);

} // namespace daymark
