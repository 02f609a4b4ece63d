#include "models/rules/Earnings.h"

namespace daymark {

namespace {

/// Returns the days on which the member can earn under @p version.
DayRange getEarningDays(const VersionedRules::Version &version, const Attendance &attendance,
                        const Site &site)
{
    return version.days.getIntersection(attendance.getBounds())
        .getIntersection({site.settings.rewardsFrom, attendance.today});
}

qint64 computeWordPoints(const Attendance::AttendanceWord &word, const Rules &rules)
{
    qint64 points = rules.computePoints(word.firstRun.streakBefore, word.firstRun.streakAfter);
    // Each ladder step adds its increment over the previous step to every day whose streak reached
    // that step.
    quint64 dayMask = word.laterMask;
    for (qsizetype stepIndex = 0; dayMask != 0 && stepIndex < rules.pointsLadder.size();
         ++stepIndex) {
        const qint64 increment =
            rules.pointsLadder.at(stepIndex) - rules.pointsLadder.value(stepIndex - 1);
        points += increment * std::popcount(dayMask);
        dayMask = word.advanceStreakMask(dayMask);
    }
    return points;
}

/// Appends the days in @p range on which @p reward is earned.
void collectAwards(QList<Award> &awards, const Reward &reward, DayRange range,
                   const Attendance &attendance, const QList<Week> &weeks)
{
    const int threshold = reward.amount;
    const auto appendAward = [&](std::optional<Day> day) {
        if (day && range.contains(*day))
            awards.append({*day, reward.id});
    };
    switch (reward.trigger) {
    case Reward::Trigger::DayStreak:
        attendance.forEachRun(range, [&](const Attendance::StreakRun &run) {
            for (int streak = (run.streakBefore / threshold + 1) * threshold;
                 streak <= run.streakAfter; streak += threshold)
                appendAward(run.findDayWithStreak(streak));
        });
        break;
    case Reward::Trigger::WeekStreak:
        for (qsizetype index = (range.first - weeks.first().start) / daysPerWeek;
             index < weeks.size() && weeks.at(index).start <= range.last; ++index) {
            if (weeks.at(index).streak % threshold == 0)
                appendAward(weeks.at(index).goalMetDay);
        }
        break;
    case Reward::Trigger::MonthVisits:
        for (DayRange month = DayRange::getMonthRange(range.first); month.first <= range.last;
             month = DayRange::getMonthRange(month.last + 1)) {
            appendAward(attendance.visited.findNthDay(month, threshold));
        }
        break;
    case Reward::Trigger::TotalVisits:
        appendAward(attendance.visited.findNthDay(attendance.getBounds(), threshold));
        break;
    case Reward::Trigger::Price:
        break;
    }
}

} // namespace

qint64 computePointsEarned(const Attendance &attendance, const Site &site, DayRange range)
{
    qint64 points = 0;
    for (const VersionedRules::Version &version : site.rules.getVersions()) {
        attendance.forEachWord(getEarningDays(version, attendance, site).getIntersection(range),
                               [&](const Attendance::AttendanceWord &word) {
                                   points += computeWordPoints(word, version.rules);
                               });
    }
    return points;
}

qint64 computePointsBalance(const Attendance &attendance, const History &history, const Site &site)
{
    qint64 points = computePointsEarned(attendance, site, attendance.getBounds());
    if (history.ledger.isEmpty())
        return points;
    for (const QList entries = history.getEffectiveEntries(attendance.today);
         const LedgerEntry &entry : entries)
        points += entry.points;
    return points;
}

QList<Award> computeAwards(const Attendance &attendance, const QList<Week> &weeks, const Site &site,
                           DayRange dayLimits)
{
    QList<Award> awards;
    for (const VersionedRules::Version &version : site.rules.getVersions()) {
        const DayRange range = getEarningDays(version, attendance, site).getIntersection(dayLimits);
        if (range.isEmpty())
            continue;
        for (const Reward &reward : version.rules.rewards)
            collectAwards(awards, reward, range, attendance, weeks);
    }
    std::ranges::stable_sort(awards, {}, &Award::day);
    return awards;
}

} // namespace daymark
