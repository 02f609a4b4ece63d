#include "models/rules/Statement.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"

#include <QHash>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Kind = LedgerEntry::Kind;
using RewardNames = QHash<QString, QString>;

QString describeStatementEntry(const LedgerEntry &entry, const RewardNames &names, Day today)
{
    const QString reward = names.value(entry.reward, entry.reward);
    switch (entry.kind) {
    case Kind::Purchase:
        return Tr::tr("Bought: %1").arg(reward);
    case Kind::HandOver:
        return Tr::tr("Handed over: %1").arg(reward);
    case Kind::MakeUp:
        return Tr::tr("Used a card on %1").arg(formatDays(entry.day, today));
    case Kind::Grant:
        return Tr::tr("Granted: %1").arg(reward);
    case Kind::Adjustment:
        return Tr::tr("Adjusted: %1").arg(entry.reason);
    case Kind::Reversal:
        break;
    }
    return Tr::tr("an entry");
}

QList<StatementLine> buildEarningLines(const MemberStats &stats, const Site &site,
                                       const RewardNames &names)
{
    const Attendance &attendance = stats.attendance;
    QList<StatementLine> lines;
    attendance.forEachRun(
        {site.settings.rewardsFrom, attendance.today}, [&](const Attendance::StreakRun &run) {
            for (int streak = run.streakBefore + 1; streak <= run.streakAfter; ++streak) {
                const Day day = run.findDayWithStreak(streak);
                QStringList parts{(attendance.visited.contains(day)
                                       ? Tr::tr("Visit, day %1 of a streak")
                                       : Tr::tr("Made up, day %1 of a streak"))
                                      .arg(streak)};
                for (const Award &award :
                     std::ranges::equal_range(stats.awards, day, {}, &Award::day))
                    parts += Tr::tr("Earned: %1").arg(names.value(award.reward, award.reward));
                lines.append({day, parts.join(u" · "),
                              site.rules.getRulesOn(day).computePoints(streak - 1, streak)});
            }
        });
    return lines;
}

QList<StatementLine> buildLedgerLines(const History &history, const Site &site,
                                      const RewardNames &names, Day today)
{
    QList<StatementLine> lines;
    QHash<EntryId, qsizetype> lineIndexById;
    for (const LedgerEntry &entry : history.ledger) {
        if (entry.day > today)
            continue;
        lineIndexById.insert(entry.id, lines.size());
        lines.append({.day = entry.kind == Kind::MakeUp ? site.toDay(entry.timestamp) : entry.day,
                      .description = describeStatementEntry(entry, names, today),
                      .points = entry.points,
                      .entry = entry});
    }
    for (StatementLine &line : lines) {
        if (!line.entry || line.entry->kind != Kind::Reversal)
            continue;
        if (const qsizetype lineIndex = lineIndexById.value(line.entry->reversedEntryId, -1);
            lineIndex >= 0) {
            StatementLine &reversedLine = lines[lineIndex];
            // Two kiosks may reverse the same entry; its points are refunded only once.
            line.points = std::exchange(reversedLine.isReversed, true) ? 0 : -reversedLine.points;
            line.description = reversedLine.description;
        }
        line.description = Tr::tr("Reversed “%1”: %2").arg(line.description, line.entry->reason);
    }
    // A reversal can have the same timestamp as the entry that it reverses.
    std::ranges::stable_sort(lines, {}, [](const StatementLine &line) {
        const LedgerEntry entry = line.entry.value_or(LedgerEntry());
        return std::pair(entry.timestamp, entry.kind == Kind::Reversal);
    });
    return lines;
}

RewardNames buildRewardNames(const Site &site, Day today)
{
    RewardNames names;
    for (const QList rewards = site.rules.getAllRewards(today); const Reward &reward : rewards)
        names.insert(reward.id, reward.name);
    return names;
}

} // namespace

QList<StatementLine> buildStatement(const MemberStats &stats, const History &history,
                                    const Site &site)
{
    const RewardNames names = buildRewardNames(site, stats.attendance.today);
    QList<StatementLine> lines = buildEarningLines(stats, site, names)
                                 + buildLedgerLines(history, site, names, stats.attendance.today);
    std::ranges::stable_sort(lines, {}, &StatementLine::day);
    qint64 balance = 0;
    for (StatementLine &line : lines)
        line.balance = balance += line.points;
    return lines;
}

QList<StatementLine> buildLedgerStatement(const Attendance &attendance, const History &history,
                                          const Site &site)
{
    QList<StatementLine> lines =
        buildLedgerLines(history, site, buildRewardNames(site, attendance.today), attendance.today);
    std::ranges::stable_sort(lines, {}, &StatementLine::day);
    qint64 balance = 0;
    for (Day firstUncountedDay = Day::getMinDay(); StatementLine & line : lines) {
        balance += computePointsEarned(attendance, site,
                                       {std::exchange(firstUncountedDay, line.day + 1), line.day});
        line.balance = balance += line.points;
    }
    return lines;
}

QString formatRewardCount(const QString &rewardName, qint64 count)
{
    return count == 1 ? rewardName : Tr::tr("%1 × %2").arg(QLocale().toString(count), rewardName);
}

} // namespace daymark
