#pragma once

#include "models/context/Context.h"

namespace daymark {

/// Conflicts between changes made on disconnected kiosks, which staff must resolve. Each disappears
/// when its cause is removed.
struct Conflicts
{
    /// A number or badge that is assigned to several members.
    struct DuplicateCode
    {
        QString code;
        QList<MemberSummary> members;
    };

    /// Both spends are kept. Later earnings cover the shortfall, or staff reverse one spend.
    struct DoubleSpend
    {
        MemberSummary member;
        QStringList rewards; ///< The names of the overdrawn rewards.
        qint64 points = 0;   ///< The points shortfall.
    };

    QList<DuplicateCode> duplicateCodes;
    QList<DoubleSpend> doubleSpends;
};

Result<Conflicts> loadConflicts(const Context &context);

// For sync:

/// Marks @p member as a double-spend candidate, after a spend arrived from another kiosk.
void markPossibleDoubleSpend(Writer &writer, MemberId member);
/// Removes the candidates that have no shortfall. Call it after all changes are applied.
void pruneDoubleSpendCandidates(Writer &writer, const Clock &clock);

} // namespace daymark
