#include "models/site/SitePreview.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/rules/MemberStatsCalculator.h"
#include "models/store/RetiredYears.h"
#include "models/store/SiteRecords.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qsizetype maxImpactExamples = 3;

bool accumulateMetricDelta(ChangeImpact::MetricDelta &delta, qint64 gained, qint64 lost)
{
    delta.increasedCount += gained > 0 ? 1 : 0;
    delta.decreasedCount += lost > 0 ? 1 : 0;
    delta.gained += std::max<qint64>(gained, 0);
    delta.lost += std::max<qint64>(lost, 0);
    return gained > 0 || lost > 0;
}

/// Returns the number of rewards earned in @p a but not in @p b.
qint64 countSurplusRewards(const MemberStats &a, const MemberStats &b)
{
    qint64 count = 0;
    for (const RewardBalance &balance : a.rewards) {
        const auto other = std::ranges::find_if(b.rewards, [&](const RewardBalance &candidate) {
            return candidate.reward.id == balance.reward.id;
        });
        count +=
            std::max(balance.earnedCount - (other != b.rewards.end() ? other->earnedCount : 0), 0);
    }
    return count;
}

bool hasShortfall(const MemberStats &stats)
{
    return stats.points < 0
           || std::ranges::any_of(
               stats.rewards, [](const auto &balance) { return balance.getAvailableCount() < 0; });
}

/// Adds the differences between @p currentStats and @p proposedStats to @p impact. Returns whether
/// there are any.
bool accumulateImpact(ChangeImpact &impact, const MemberStats &currentStats,
                      const MemberStats &proposedStats)
{
    const auto accumulateDifference = [](ChangeImpact::MetricDelta &delta, qint64 difference) {
        return accumulateMetricDelta(delta, difference, -difference);
    };
    const std::array changeFlags{
        accumulateDifference(impact.streaks, proposedStats.streak - currentStats.streak),
        accumulateDifference(impact.weekStreaks,
                             proposedStats.currentWeek.streak - currentStats.currentWeek.streak),
        accumulateDifference(impact.points, proposedStats.points - currentStats.points),
        accumulateMetricDelta(impact.rewards, countSurplusRewards(proposedStats, currentStats),
                              countSurplusRewards(currentStats, proposedStats))};
    impact.shortfallCount += hasShortfall(proposedStats) && !hasShortfall(currentStats) ? 1 : 0;
    return std::ranges::any_of(changeFlags, std::identity());
}

QString formatImpactExample(const QString &name, const MemberStats &currentStats,
                            const MemberStats &proposedStats)
{
    QStringList parts;
    const auto appendDifference = [&](const QString &text, qint64 from, qint64 to) {
        if (from != to)
            parts += text.arg(QLocale().toString(from), QLocale().toString(to));
    };
    appendDifference(Tr::tr("day streak %1 → %2"), currentStats.streak, proposedStats.streak);
    appendDifference(Tr::tr("week streak %1 → %2"), currentStats.currentWeek.streak,
                     proposedStats.currentWeek.streak);
    appendDifference(Tr::tr("points %1 → %2"), currentStats.points, proposedStats.points);
    appendDifference(Tr::tr("rewards earned %1 → %2"), currentStats.awards.size(),
                     proposedStats.awards.size());
    return Tr::tr("%1: %2").arg(name,
                                parts.isEmpty() ? Tr::tr("other rewards") : parts.join(", "_L1));
}

ChangeImpact computeChangeImpact(Reader &reader, const Site &proposedSite, Day today)
{
    MemberStatsCalculator currentCalculator(reader.getSite(), today);
    MemberStatsCalculator proposedCalculator(proposedSite, today);
    const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
    ChangeImpact impact;
    QList<MemberIndex> memberIndexes;
    bulkReader->forEachMember(
        {.includeHolds = true, .ledgerScope = BulkReader::LedgerScope::All},
        [&](const BulkMember &member) {
            if (!member.isErased
                && accumulateImpact(impact, currentCalculator.computeMemberStats(member.history),
                                    proposedCalculator.computeMemberStats(member.history))) {
                if (++impact.memberCount <= maxImpactExamples)
                    memberIndexes.append(member.memberIndex);
            }
        });
    for (const QList exampleMembers = bulkReader->resolveMembers(memberIndexes, maxImpactExamples);
         const IndexedMember &member : exampleMembers) {
        const History history = loadMember(reader, member.id).history;
        impact.examples +=
            formatImpactExample(member.name, currentCalculator.computeMemberStats(history),
                                proposedCalculator.computeMemberStats(history));
    }
    return impact;
}

} // namespace

QStringList ChangeImpact::formatSentences() const
{
    if (memberCount == 0)
        return {Tr::tr("Nobody's streaks, points or rewards so far would change.")};
    QStringList lines;
    const auto appendSentence = [&](int count, const QString &sentence) {
        if (count > 0)
            lines += sentence;
    };
    const auto formatNumber = [](qint64 value) { return QLocale().toString(value); };
    appendSentence(streaks.increasedCount, Tr::tr("%Ln member(s) would have a longer day streak.",
                                                  nullptr, streaks.increasedCount));
    appendSentence(streaks.decreasedCount, Tr::tr("%Ln member(s) would have a shorter day streak.",
                                                  nullptr, streaks.decreasedCount));
    appendSentence(weekStreaks.increasedCount,
                   Tr::tr("%Ln member(s) would have a longer week streak.", nullptr,
                          weekStreaks.increasedCount));
    appendSentence(weekStreaks.decreasedCount,
                   Tr::tr("%Ln member(s) would have a shorter week streak.", nullptr,
                          weekStreaks.decreasedCount));
    appendSentence(points.increasedCount, Tr::tr("%Ln member(s) would gain points, %1 in all.",
                                                 nullptr, points.increasedCount)
                                              .arg(formatNumber(points.gained)));
    appendSentence(points.decreasedCount, Tr::tr("%Ln member(s) would lose points, %1 in all.",
                                                 nullptr, points.decreasedCount)
                                              .arg(formatNumber(points.lost)));
    appendSentence(rewards.increasedCount, Tr::tr("%Ln member(s) would gain rewards, %1 in all.",
                                                  nullptr, rewards.increasedCount)
                                               .arg(formatNumber(rewards.gained)));
    appendSentence(rewards.decreasedCount, Tr::tr("%Ln member(s) would lose rewards, %1 in all.",
                                                  nullptr, rewards.decreasedCount)
                                               .arg(formatNumber(rewards.lost)));
    appendSentence(shortfallCount, Tr::tr("%Ln member(s) would have spent more than they earned.",
                                          nullptr, shortfallCount));
    return lines;
}

Result<RulesPreview> previewRules(const Context &context, const Rules &rules,
                                  std::optional<Day> from, ClosedWeekdayScope weekdayScope)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runRead([&](Reader &reader) -> Result<RulesPreview> {
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Result<RulesChange> change =
            planRulesChange(reader, context.clock, rules, from, weekdayScope);
        DAYMARK_CHECK(change);
        const Result<Day> today = getTrustedDay(reader, context.clock);
        DAYMARK_CHECK(today);
        Site proposedSite = reader.getSite();
        for (const Record &record : change->undoableChange.after)
            DAYMARK_CHECK(readSiteRecord(proposedSite, record));
        return RulesPreview{*change, change->undoableChange.isEmpty()
                                         ? ChangeImpact()
                                         : computeChangeImpact(reader, proposedSite, *today)};
    });
}

Result<ChangeImpact> previewClosure(const Context &context, DayRange days, ClosureAction action)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runRead([&](Reader &reader) -> Result<ChangeImpact> {
        DAYMARK_CHECK(requireCompleteHistory(reader));
        Site proposedSite = reader.getSite();
        for (const QList closures = std::exchange(proposedSite.closures, {});
             const Absence &closure : closures) {
            for (const DayRange remainder : closure.days.subtractRange(days))
                proposedSite.closures.append({.days = remainder});
        }
        if (action == ClosureAction::Add)
            proposedSite.closures.append({.days = days});
        return getTrustedDay(reader, context.clock).map([&](Day today) {
            return computeChangeImpact(reader, proposedSite, today);
        });
    });
}

} // namespace daymark
