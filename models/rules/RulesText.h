#pragma once

#include "models/rules/Rules.h"

namespace daymark {

// Formats rules for display to staff. RulesJson.h formats them with the keys of a rules file.

/// Returns text such as "every 7 days of a streak" or "for 30 points".
[[nodiscard]] QString describeRewardCondition(const Reward &reward);
/// Formats @p ladder as "1, 2, 3".
[[nodiscard]] QString formatLadder(const QList<int> &ladder);
/// On failure, Error::field is "pointsLadder".
Result<QList<int>> parseLadder(const QString &text);

/// Returns one sentence for each difference between @p before and @p after.
[[nodiscard]] QStringList summarizeChanges(const Rules &before, const Rules &after);

} // namespace daymark
