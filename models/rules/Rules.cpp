#include "models/rules/Rules.h"

#include "models/core/DaySet.h"
#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

QList<Qt::DayOfWeek> Weekdays::toList() const
{
    QList<Qt::DayOfWeek> list;
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
        if (contains(static_cast<Qt::DayOfWeek>(weekday)))
            list.append(static_cast<Qt::DayOfWeek>(weekday));
    }
    return list;
}

quint64 Weekdays::getWordMask(int index) const
{
    constexpr quint64 everySeventhBit = 0x8102'0408'1020'4081;
    const int shift = DaySet::getDayAt(index).getWeekday() - 1;
    const quint64 firstWeek = (m_bits >> shift | m_bits << (daysPerWeek - shift)) & 0x7fU;
    return firstWeek * everySeventhBit;
}

Rules Rules::fromPreset(Preset preset)
{
    using enum Reward::Trigger;
    const Reward makeUp{makeUpRewardId, Tr::tr("Make-up card"), Price, 30};
    Rules rules{.weeklyGoal = 3, .pointsLadder = {5}, .makeUpWithinDays = 7};
    switch (preset) {
    case Preset::DailyHabit:
        rules.pointsLadder = {1, 2, 3, 4, 5, 6, 7};
        rules.rewards = {{u"coupon"_s, Tr::tr("Coupon"), DayStreak, 7}, makeUp};
        break;
    case Preset::Gym:
        rules.rewards = {{u"guest-pass"_s, Tr::tr("Guest pass"), WeekStreak, 4},
                         {u"smoothie"_s, Tr::tr("Smoothie"), MonthVisits, 12},
                         {u"t-shirt"_s, Tr::tr("T-shirt"), TotalVisits, 100},
                         makeUp};
        break;
    case Preset::WeeklyClub:
        rules.weeklyGoal = 1;
        rules.rewards = {{u"prize"_s, Tr::tr("Prize"), WeekStreak, 10}, makeUp};
        break;
    }
    return rules;
}

std::optional<Reward> Rules::findReward(const QString &id) const
{
    const auto found = std::ranges::find(rewards, id, &Reward::id);
    return found == rewards.end() ? std::nullopt : std::optional(*found);
}

qint64 Rules::computePoints(int streakBefore, int streakAfter) const
{
    const int stepCount = static_cast<int>(pointsLadder.size());
    qint64 total =
        qint64{pointsLadder.last()} * std::max(streakAfter - std::max(streakBefore, stepCount), 0);
    for (int stepIndex = streakBefore; stepIndex < std::min(streakAfter, stepCount); ++stepIndex)
        total += pointsLadder.at(stepIndex);
    return total;
}

bool Rules::isWeekStreakPrimary() const
{
    const auto hasTrigger = [this](Reward::Trigger trigger) {
        return std::ranges::find(rewards, trigger, &Reward::trigger) != rewards.end();
    };
    return hasTrigger(Reward::Trigger::WeekStreak) && !hasTrigger(Reward::Trigger::DayStreak);
}

} // namespace daymark
