#include "models/rules/RewardProgress.h"

namespace daymark {

QList<RewardProgress> computeNextRewards(const MemberStats &stats, const Site &site)
{
    const Day today = stats.attendance.today;
    const Rules &rules = site.rules.getRulesOn(today);
    const int daysLeftInMonth = DayRange::getMonthRange(today).last - today
                                + (stats.attendance.visited.contains(today) ? 0 : 1);

    QList<RewardProgress> progressList;
    for (const Reward &reward : rules.rewards) {
        qint64 currentAmount = 0;
        switch (reward.trigger) {
        case Reward::Trigger::DayStreak:
            currentAmount = stats.streak % reward.amount;
            break;
        case Reward::Trigger::WeekStreak:
            currentAmount = stats.currentWeek.streak % reward.amount;
            break;
        case Reward::Trigger::MonthVisits:
            currentAmount = stats.monthVisits;
            if (reward.amount - currentAmount > daysLeftInMonth)
                continue;
            break;
        case Reward::Trigger::TotalVisits:
            currentAmount = stats.totalVisits;
            break;
        case Reward::Trigger::Price:
            currentAmount = std::max<qint64>(stats.points, 0);
            break;
        }
        if (currentAmount < reward.amount)
            progressList.append({reward, static_cast<int>(currentAmount)});
    }

    const auto getSortKey = [&](const RewardProgress &progress) {
        const Reward::Trigger trigger = progress.reward.trigger;
        const int visitsPerUnit = trigger == Reward::Trigger::WeekStreak ? rules.weeklyGoal : 1;
        return std::pair(trigger == Reward::Trigger::Price,
                         progress.getRemaining() * visitsPerUnit);
    };
    std::ranges::stable_sort(progressList, {}, getSortKey);
    return progressList;
}

} // namespace daymark
