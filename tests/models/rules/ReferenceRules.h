#pragma once

#include "models/rules/History.h"

#include <QMap>

#include <set>

/// A day-by-day reference implementation of the rules as the manual specifies them. It shares no
/// logic with models/rules, which it is used to verify.
namespace daymark::test {

struct ReferenceHistory
{
    /// Sorted by date. The first version also applies to all earlier days.
    QList<std::pair<Day, Rules>> versions;
    QList<Absence> closures;
    Qt::DayOfWeek firstWeekday = Qt::Monday;
    Day rewardsFrom;
    std::set<Day> visits;
    QList<Absence> holds;
    QList<LedgerEntry> ledger;
};

struct ReferenceStats
{
    int streak = 0;
    int longestStreak = 0;
    int weekStreak = 0;
    int longestWeekStreak = 0;
    int weekVisits = 0;
    int requiredWeekVisits = 0;
    int monthVisits = 0;
    int totalVisits = 0;
    qint64 points = 0;
    qint64 pointsToday = 0;
    QMap<Day, int> streakByDay;
    std::multiset<std::pair<Day, QString>> awards;
    QMap<QString, int> available;
};

class ReferenceRules
{
public:
    /// Returns the stats as of @p today. @p history must contain no day before @p start.
    static ReferenceStats computeStats(const ReferenceHistory &history, Day start, Day today)
    {
        ReferenceRules simulation(history, today);
        simulation.readLedger();
        while (start.toDate().dayOfWeek() != history.firstWeekday)
            start = start - 1;
        for (Day day = start; day <= today; ++day) {
            if (day.toDate().dayOfWeek() == history.firstWeekday)
                simulation.beginWeek(day);
            simulation.processDay(day);
        }
        return simulation.m_stats;
    }

private:
    ReferenceRules(const ReferenceHistory &history, Day today)
        : m_history(history)
        , m_today(today)
    {}

    [[nodiscard]] const Rules &getRulesForDay(Day day) const
    {
        const Rules *rules = &m_history.versions.first().second;
        for (const auto &[from, version] : m_history.versions) {
            if (from <= day)
                rules = &version;
        }
        return *rules;
    }

    [[nodiscard]] bool isExcused(Day day) const
    {
        const auto containsDay = [day](const Absence &absence) {
            return absence.days.first <= day && day <= absence.days.last;
        };
        return getRulesForDay(day).closedWeekdays.contains(Qt::DayOfWeek(day.toDate().dayOfWeek()))
               || std::ranges::any_of(m_history.closures, containsDay)
               || std::ranges::any_of(m_history.holds, containsDay);
    }

    void readLedger()
    {
        using enum LedgerEntry::Kind;
        for (const LedgerEntry &entry : m_history.ledger) {
            const auto isReversalOfEntry = [&](const LedgerEntry &other) {
                return other.kind == Reversal && other.reversedEntryId == entry.id
                       && other.day <= m_today;
            };
            if (entry.day > m_today || std::ranges::any_of(m_history.ledger, isReversalOfEntry))
                continue;
            m_stats.points += entry.points;
            if (entry.kind == Purchase || entry.kind == Grant)
                ++m_stats.available[entry.reward];
            if (entry.kind == HandOver)
                --m_stats.available[entry.reward];
            if (entry.kind == MakeUp && !m_history.visits.contains(entry.day)) {
                m_madeUp.insert(entry.day);
                --m_stats.available[entry.reward];
            }
        }
    }

    void beginWeek(Day first)
    {
        if (m_stats.weekVisits < m_stats.requiredWeekVisits)
            m_stats.weekStreak = 0;
        int openDayCount = 0;
        for (Day day = first; day < first + 7; ++day)
            openDayCount += isExcused(day) ? 0 : 1;
        m_stats.requiredWeekVisits = std::min(getRulesForDay(first).weeklyGoal, openDayCount);
        m_stats.weekVisits = 0;
    }

    void processDay(Day day)
    {
        if (day.toDate().day() == 1)
            m_stats.monthVisits = 0;
        const bool isVisited = m_history.visits.contains(day);
        if (isVisited)
            countVisit(day);
        if (isVisited || m_madeUp.contains(day))
            extendStreak(day);
        else if (day != m_today && !isExcused(day))
            m_stats.streak = 0;
    }

    void countVisit(Day day)
    {
        grantAwards(day, Reward::Trigger::MonthVisits, ++m_stats.monthVisits);
        grantAwards(day, Reward::Trigger::TotalVisits, ++m_stats.totalVisits);
        if (++m_stats.weekVisits == std::max(m_stats.requiredWeekVisits, 1)) {
            grantAwards(day, Reward::Trigger::WeekStreak, ++m_stats.weekStreak);
            m_stats.longestWeekStreak = std::max(m_stats.longestWeekStreak, m_stats.weekStreak);
        }
    }

    void extendStreak(Day day)
    {
        const int streak = ++m_stats.streak;
        m_stats.streakByDay.insert(day, streak);
        m_stats.longestStreak = std::max(m_stats.longestStreak, streak);
        grantAwards(day, Reward::Trigger::DayStreak, streak);
        if (day < m_history.rewardsFrom)
            return;
        const QList<int> &ladder = getRulesForDay(day).pointsLadder;
        const int points = ladder.at(std::min<qsizetype>(streak, ladder.size()) - 1);
        m_stats.points += points;
        if (day == m_today)
            m_stats.pointsToday = points;
    }

    void grantAwards(Day day, Reward::Trigger trigger, int count)
    {
        const bool isRepeating =
            trigger == Reward::Trigger::DayStreak || trigger == Reward::Trigger::WeekStreak;
        for (const Reward &reward : getRulesForDay(day).rewards) {
            if (day >= m_history.rewardsFrom && reward.trigger == trigger
                && (isRepeating ? count % reward.amount == 0 : count == reward.amount)) {
                m_stats.awards.emplace(day, reward.id);
                ++m_stats.available[reward.id];
            }
        }
    }

    const ReferenceHistory &m_history;
    Day m_today;
    std::set<Day> m_madeUp;
    ReferenceStats m_stats;
};

} // namespace daymark::test
