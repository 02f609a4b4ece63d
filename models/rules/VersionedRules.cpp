#include "models/rules/VersionedRules.h"

#include <ranges>

namespace daymark {

namespace {
// Wide enough for the complete weeks around the first and last supported days.
constexpr DayRange unboundedRulesRange{Day::getMinDay() - daysPerWeek,
                                       Day::getMaxDay() + daysPerWeek};
} // namespace

VersionedRules::VersionedRules()
    : VersionedRules(Rules::fromPreset())
{}

VersionedRules::VersionedRules(const Rules &initialRules)
    : m_versions{{unboundedRulesRange, initialRules}}
{}

void VersionedRules::insert(Day from, const Rules &rules)
{
    const qsizetype index = &getVersionOn(from) - m_versions.constData();
    const DayRange splitRange = m_versions.at(index).days;
    if (splitRange.first == from) {
        m_versions[index].rules = rules;
        return;
    }
    m_versions[index].days.last = from - 1;
    m_versions.insert(index + 1, {{from, splitRange.last}, rules});
}

const VersionedRules::Version &VersionedRules::getVersionOn(Day day) const
{
    return *std::partition_point(m_versions.begin(), m_versions.end() - 1,
                                 [day](const Version &version) { return version.days.last < day; });
}

QList<Reward> VersionedRules::getAllRewards(Day day) const
{
    QList<Reward> rewards = getRulesOn(day).rewards;
    for (const Version &version : std::views::reverse(m_versions)) {
        for (const Reward &reward : version.rules.rewards) {
            if (std::ranges::count(std::as_const(rewards), reward.id, &Reward::id) == 0)
                rewards.append(reward);
        }
    }
    return rewards;
}

} // namespace daymark
