#pragma once

#include "models/rules/MemberStats.h"

namespace daymark {

/// One line of a member's history of points and rewards.
struct StatementLine
{
    Day day;
    QString description;
    qint64 points = 0;                ///< The change to the balance.
    qint64 balance = 0;               ///< The balance after this line.
    std::optional<LedgerEntry> entry; ///< Unset for a line of attendance earnings.
    bool isReversed = false;

    [[nodiscard]] bool isReversible() const
    {
        return entry && !isReversed && entry->kind != LedgerEntry::Kind::Reversal;
    }
};

/// Returns a line for every day that earned something and every ledger entry, oldest first. The
/// last balance equals the member's points.
[[nodiscard]] QList<StatementLine> buildStatement(const MemberStats &stats, const History &history,
                                                  const Site &site);

/// Returns only the ledger lines of buildStatement(), without the cost of formatting each visit.
[[nodiscard]] QList<StatementLine> buildLedgerStatement(const Attendance &attendance,
                                                        const History &history, const Site &site);

/// Returns text such as "Coupon" or "2 × Coupon".
[[nodiscard]] QString formatRewardCount(const QString &rewardName, qint64 count);

} // namespace daymark
