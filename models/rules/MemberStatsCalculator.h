#pragma once

#include "models/rules/MemberStats.h"

namespace daymark {

/// Applies a site's rules to histories as of one day, and caches the data common to all members.
class MemberStatsCalculator
{
public:
    /// @p site must outlive this object.
    MemberStatsCalculator(const Site &site, Day today);

    [[nodiscard]] Day getToday() const { return m_today; }

    [[nodiscard]] Attendance computeAttendance(const History &history);
    [[nodiscard]] MemberStats computeMemberStats(const History &history);
    /// Computes MemberStats::rewards without the other stats.
    [[nodiscard]] QList<RewardBalance> computeRewardBalances(const History &history);

private:
    [[nodiscard]] QList<RewardBalance> buildRewardBalances(const History &history,
                                                           const Attendance &attendance,
                                                           const QList<Award> &awards);

    const Site &m_site;
    Day m_today;
    Day m_closedFrom = Day::getMaxDay() + daysPerWeek;
    DaySet m_closedDays; ///< From m_closedFrom to the end of the current week.
    std::optional<QList<Reward>> m_rewards;
};

} // namespace daymark
