#include "models/rewards/OutstandingRewards.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/rules/MemberStatsCalculator.h"
#include "models/rules/Statement.h"
#include "models/store/RetiredYears.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QList<OutstandingRewards::Item> computeOutstandingItems(const History &history,
                                                        MemberStatsCalculator &calculator)
{
    QList<OutstandingRewards::Item> items;
    for (const QList rewards = calculator.computeRewardBalances(history);
         const RewardBalance &balance : rewards) {
        const int count = balance.getAvailableCount();
        if (count < 0 || (count > 0 && balance.reward.id != makeUpRewardId))
            items.append({balance.reward.id, balance.reward.name, count});
    }
    return items;
}

void accumulateOutstandingTotals(OutstandingRewards &outstanding,
                                 const QList<OutstandingRewards::Item> &items)
{
    ++outstanding.memberCount;
    for (const OutstandingRewards::Item &item : items) {
        if (item.count < 0)
            continue;
        const auto total =
            std::ranges::find(outstanding.totals, item.id, &OutstandingRewards::Item::id);
        if (total == outstanding.totals.end())
            outstanding.totals.append(item);
        else
            total->count += item.count;
    }
}

Result<OutstandingRewards> queryOutstandingRewards(
    const Context &context,
    const std::function<void(Reader &, MemberStatsCalculator &, OutstandingRewards &)>
        &populateResult)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<OutstandingRewards> {
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Result<Day> today = getTrustedDay(reader, context.clock);
        DAYMARK_CHECK(today);
        OutstandingRewards outstanding;
        MemberStatsCalculator calculator(reader.getSite(), *today);
        populateResult(reader, calculator, outstanding);
        std::ranges::sort(outstanding.totals, {}, &OutstandingRewards::Item::name);
        return outstanding;
    });
}

} // namespace

Result<OutstandingRewards> loadOutstandingRewards(const Context &context, qsizetype limit)
{
    return queryOutstandingRewards(context, [limit](Reader &reader,
                                                    MemberStatsCalculator &calculator,
                                                    OutstandingRewards &outstanding) {
        const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
        QList<MemberIndex> memberIndexes;
        const auto visitMember = [&](const BulkMember &bulkMember) {
            if (bulkMember.isErased
                || (bulkMember.history.visits.isEmpty() && bulkMember.history.ledger.isEmpty()))
                return;
            if (const QList items = computeOutstandingItems(bulkMember.history, calculator);
                !items.isEmpty()) {
                memberIndexes.append(bulkMember.memberIndex);
                accumulateOutstandingTotals(outstanding, items);
            }
        };
        bulkReader->forEachMember({.includeAbsentees = true,
                                   .includeHolds = true,
                                   .ledgerScope = BulkReader::LedgerScope::All},
                                  visitMember);
        // Reload only the listed members, so that memory use does not grow with the unlisted ones.
        for (const QList listedMembers = bulkReader->resolveMembers(memberIndexes, limit);
             const IndexedMember &listedMember : listedMembers) {
            outstanding.rows.append(
                {listedMember.id, listedMember.number, listedMember.name,
                 computeOutstandingItems(loadMember(reader, listedMember.id).history, calculator)});
        }
    });
}

Result<OutstandingRewards> searchOutstandingRewards(const Context &context, const QString &text,
                                                    int limit)
{
    return queryOutstandingRewards(context, [&](Reader &reader, MemberStatsCalculator &calculator,
                                                OutstandingRewards &outstanding) {
        const MemberSlice slice =
            reader.queryMemberSlice({.text = text, .matchCodes = true}, 0, limit);
        for (const MemberSummary &match : slice.members) {
            const Member member = loadMember(reader, match.id);
            outstanding.rows.append({member.id, member.profile.number, member.profile.name,
                                     computeOutstandingItems(member.history, calculator)});
            accumulateOutstandingTotals(outstanding, outstanding.rows.last().items);
        }
    });
}

QString describeOutstandingItems(const QList<OutstandingRewards::Item> &items)
{
    QStringList parts;
    for (const OutstandingRewards::Item &item : items) {
        parts += item.count > 0 ? formatRewardCount(item.name, item.count)
                                : Tr::tr("%1 short").arg(formatRewardCount(item.name, -item.count));
    }
    return parts.join(", "_L1);
}

} // namespace daymark
