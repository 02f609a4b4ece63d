#pragma once

#include "models/site/Sites.h"

namespace daymark {

/// The effect that a change to the rules or the closures would have on members' stats as of today.
struct ChangeImpact
{
    /// The number of members for whom a metric would increase or decrease, and the total amounts.
    struct MetricDelta
    {
        int increasedCount = 0;
        int decreasedCount = 0;
        qint64 gained = 0;
        qint64 lost = 0;
    };

    int memberCount = 0; ///< Members with any difference.
    MetricDelta streaks;
    MetricDelta weekStreaks;
    MetricDelta points;
    MetricDelta rewards;
    int shortfallCount = 0; ///< Members who would have a new shortfall.
    QStringList examples;

    [[nodiscard]] QStringList formatSentences() const;
};

struct RulesPreview
{
    RulesChange change;
    ChangeImpact impact;
};

enum class ClosureAction { Add, Remove };

// Each reads all members, and saves nothing.

Result<RulesPreview> previewRules(const Context &context, const Rules &rules,
                                  std::optional<Day> from, ClosedWeekdayScope weekdayScope);
Result<ChangeImpact> previewClosure(const Context &context, DayRange days, ClosureAction action);

} // namespace daymark
