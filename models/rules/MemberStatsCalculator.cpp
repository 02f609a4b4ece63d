#include "models/rules/MemberStatsCalculator.h"

namespace daymark {

MemberStatsCalculator::MemberStatsCalculator(const Site &site, Day today)
    : m_site(site)
    , m_today(today)
{}

Attendance MemberStatsCalculator::computeAttendance(const History &history)
{
    Attendance attendance{.today = m_today,
                          .visited = history.visits.getIntersection({Day::getMinDay(), m_today})};
    if (!history.ledger.isEmpty()) {
        for (const QList entries = history.getEffectiveEntries(m_today);
             const LedgerEntry &entry : entries) {
            if (entry.kind == LedgerEntry::Kind::MakeUp && !attendance.visited.contains(entry.day))
                attendance.madeUp.insert(entry.day);
        }
    }
    attendance.attended = attendance.visited;
    if (!attendance.madeUp.isEmpty())
        attendance.attended |= attendance.madeUp;

    const Qt::DayOfWeek firstWeekday = m_site.settings.firstWeekday;
    const DayRange weeks{std::min(attendance.getBounds().first, m_today).getWeekStart(firstWeekday),
                         m_today.getWeekStart(firstWeekday) + (daysPerWeek - 1)};
    if (weeks.first < m_closedFrom) {
        m_closedDays |=
            m_site.getClosedDays(weeks.getIntersection({weeks.first, m_closedFrom - 1}));
        m_closedFrom = weeks.first;
    }
    attendance.excusable = m_closedDays | collectAbsenceDays(history.holds, weeks);
    return attendance;
}

MemberStats MemberStatsCalculator::computeMemberStats(const History &history)
{
    MemberStats stats{.attendance = computeAttendance(history)};
    const Attendance &attendance = stats.attendance;
    const QList<Week> weeks = computeWeeks(attendance, m_site);

    stats.streak = attendance.computeStreakOn(m_today);
    stats.longestStreak = attendance.computeLongestStreak();
    stats.currentWeek = weeks.last();
    stats.longestWeekStreak = std::ranges::max(weeks, {}, &Week::streak).streak;
    stats.monthVisits = attendance.visited.count(DayRange::getMonthRange(m_today));
    stats.totalVisits = attendance.visited.count();
    stats.pointsToday = computePointsEarned(attendance, m_site, {m_today, m_today});
    stats.points = computePointsBalance(attendance, history, m_site);
    stats.awards = computeAwards(attendance, weeks, m_site);
    stats.rewards = buildRewardBalances(history, attendance, stats.awards);
    return stats;
}

QList<RewardBalance> MemberStatsCalculator::computeRewardBalances(const History &history)
{
    const Attendance attendance = computeAttendance(history);
    return buildRewardBalances(history, attendance,
                               computeAwards(attendance, computeWeeks(attendance, m_site), m_site));
}

QList<RewardBalance> MemberStatsCalculator::buildRewardBalances(const History &history,
                                                                const Attendance &attendance,
                                                                const QList<Award> &awards)
{
    if (!m_rewards)
        m_rewards = m_site.rules.getAllRewards(m_today);
    QList<RewardBalance> balances;
    for (const Reward &reward : std::as_const(*m_rewards))
        balances.append({reward});
    const auto getOrCreateBalance = [&](const QString &id) -> RewardBalance & {
        const auto found = std::ranges::find_if(
            balances, [&](const RewardBalance &balance) { return balance.reward.id == id; });
        // The only rules version that defined this reward may have been replaced since.
        return found != balances.end() ? *found : balances.emplaceBack(RewardBalance{{id, id}});
    };

    for (const Award &award : awards)
        ++getOrCreateBalance(award.reward).earnedCount;
    for (const QList entries = history.getEffectiveEntries(m_today);
         const LedgerEntry &entry : entries) {
        if (entry.kind == LedgerEntry::Kind::Purchase || entry.kind == LedgerEntry::Kind::Grant)
            ++getOrCreateBalance(entry.reward).earnedCount;
        else if (entry.kind == LedgerEntry::Kind::HandOver)
            ++getOrCreateBalance(entry.reward).usedCount;
    }
    // Counting days instead of entries refunds the card of a made-up day that later receives a
    // visit.
    if (!attendance.madeUp.isEmpty())
        getOrCreateBalance(makeUpRewardId).usedCount += attendance.madeUp.count();

    const Rules &effectiveRules = m_site.rules.getRulesOn(m_today);
    balances.removeIf([&](const RewardBalance &balance) {
        return balance.earnedCount == 0 && balance.usedCount == 0
               && !effectiveRules.findReward(balance.reward.id);
    });
    return balances;
}

} // namespace daymark
