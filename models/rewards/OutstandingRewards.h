#pragma once

#include "models/context/Context.h"

namespace daymark {

/// Rewards that have not been handed over. Excludes make-up cards, which are not collected at the
/// desk.
struct OutstandingRewards
{
    struct Item
    {
        QString id;
        QString name;
        qint64 count = 0; ///< Negative for a shortfall.
    };

    struct Row
    {
        MemberId member{};
        QString number;
        QString name;
        QList<Item> items;
    };

    QList<Row> rows;           ///< Sorted by number, up to the limit.
    qsizetype memberCount = 0; ///< The total count, regardless of the limit.
    QList<Item> totals;        ///< Without shortfalls.
};

/// Returns the members with an outstanding reward or a shortfall. Reads all members.
Result<OutstandingRewards> loadOutstandingRewards(const Context &context, qsizetype limit);
/// Returns the members whose name, number or badge matches @p text, including those with nothing
/// outstanding.
Result<OutstandingRewards> searchOutstandingRewards(const Context &context, const QString &text,
                                                    int limit);

/// Formats @p items as "2 × Coupon, Smoothie".
[[nodiscard]] QString describeOutstandingItems(const QList<OutstandingRewards::Item> &items);

} // namespace daymark
