#include "models/rules/MemberStats.h"

#include "models/rules/MemberStatsCalculator.h"

namespace daymark {

MemberStats MemberStats::fromHistory(const History &history, const Site &site, Day today)
{
    return MemberStatsCalculator(site, today).computeMemberStats(history);
}

int MemberStats::getAvailableCount(const QString &rewardId) const
{
    for (const RewardBalance &balance : rewards) {
        if (balance.reward.id == rewardId)
            return balance.getAvailableCount();
    }
    return 0;
}

QList<Reward> MemberStats::getRewardsEarnedOn(Day day) const
{
    QList<Reward> earned;
    for (const RewardBalance &balance : rewards) {
        if (awards.contains(Award{day, balance.reward.id}))
            earned.append(balance.reward);
    }
    return earned;
}

} // namespace daymark
