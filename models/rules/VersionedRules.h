#pragma once

#include "models/rules/Rules.h"

namespace daymark {

/// Every version of a site's rules. Exactly one is in effect on any day.
class VersionedRules
{
public:
    struct Version
    {
        DayRange days; ///< The first version has no lower bound, and the last no upper bound.
        Rules rules;
    };

    VersionedRules();
    explicit VersionedRules(const Rules &initialRules);

    /// Makes @p rules effective from @p from until the next version that starts after it.
    void insert(Day from, const Rules &rules);

    /// Returns the versions, sorted by date.
    [[nodiscard]] const QList<Version> &getVersions() const { return m_versions; }
    [[nodiscard]] const Version &getVersionOn(Day day) const;
    [[nodiscard]] const Rules &getRulesOn(Day day) const { return getVersionOn(day).rules; }

    /// Returns the rewards in effect on @p day, followed by those that only other versions define.
    [[nodiscard]] QList<Reward> getAllRewards(Day day) const;

private:
    QList<Version> m_versions;
};

} // namespace daymark
