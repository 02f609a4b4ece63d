#include "models/rules/RulesText.h"

#include "models/core/Tr.h"

#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString formatWeekdays(Weekdays weekdays)
{
    QStringList names;
    for (const QList weekdayList = weekdays.toList(); const Qt::DayOfWeek weekday : weekdayList)
        names += QLocale().standaloneDayName(weekday);
    return names.isEmpty() ? Tr::tr("none") : names.join(", "_L1);
}

QString formatRewardWithCondition(const Reward &reward)
{
    return Tr::tr("%1, %2").arg(reward.name, describeRewardCondition(reward));
}

} // namespace

QString describeRewardCondition(const Reward &reward)
{
    switch (reward.trigger) {
    case Reward::Trigger::DayStreak:
        return Tr::tr("every %n day(s) of a streak", nullptr, reward.amount);
    case Reward::Trigger::WeekStreak:
        return Tr::tr("every %n week(s) of a streak", nullptr, reward.amount);
    case Reward::Trigger::MonthVisits:
        return Tr::tr("at %n visit(s) in a month", nullptr, reward.amount);
    case Reward::Trigger::TotalVisits:
        return Tr::tr("at %n visit(s) in all", nullptr, reward.amount);
    case Reward::Trigger::Price:
        break;
    }
    return Tr::tr("for %n point(s)", nullptr, reward.amount);
}

QString formatLadder(const QList<int> &ladder)
{
    QStringList steps;
    for (const int points : ladder)
        steps += QString::number(points);
    return steps.join(", "_L1);
}

Result<QList<int>> parseLadder(const QString &text)
{
    static const QRegularExpression separator(uR"([\s,;、]+)"_s);
    const QStringList steps =
        text.normalized(QString::NormalizationForm_KC).split(separator, Qt::SkipEmptyParts);
    QList<int> ladder;
    bool isWellFormed = !steps.isEmpty();
    for (const QString &step : steps) {
        bool isNumber = false;
        ladder += step.toInt(&isNumber);
        // "1,000" is more likely a thousand than two steps.
        isWellFormed = isWellFormed && isNumber && ladder.last() >= 0
                       && (step.size() == 1 || !step.startsWith(u'0'));
    }
    if (isWellFormed)
        return ladder;
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("Give whole numbers with commas between them, such as 1, 2, 3, or 0 for no "
               "points."),
        ErrorField::PointsLadder);
}

QStringList summarizeChanges(const Rules &before, const Rules &after)
{
    QStringList lines;
    const auto appendDifference = [&](const QString &label, const QString &from,
                                      const QString &to) {
        if (from != to)
            lines += Tr::tr("%1: %2 → %3").arg(label, from, to);
    };
    appendDifference(Tr::tr("Closed weekdays"), formatWeekdays(before.closedWeekdays),
                     formatWeekdays(after.closedWeekdays));
    appendDifference(Tr::tr("Visits a week"), QString::number(before.weeklyGoal),
                     QString::number(after.weeklyGoal));
    appendDifference(Tr::tr("Points ladder"), formatLadder(before.pointsLadder),
                     formatLadder(after.pointsLadder));
    appendDifference(Tr::tr("Days that a make-up reaches back"),
                     QString::number(before.makeUpWithinDays),
                     QString::number(after.makeUpWithinDays));
    for (const Reward &reward : before.rewards) {
        if (const std::optional<Reward> newReward = after.findReward(reward.id))
            appendDifference(Tr::tr("Reward"), formatRewardWithCondition(reward),
                             formatRewardWithCondition(*newReward));
        else
            lines += Tr::tr("Reward removed: %1. Those already earned stay.").arg(reward.name);
    }
    for (const Reward &reward : after.rewards) {
        if (!before.findReward(reward.id))
            lines += Tr::tr("New reward: %1").arg(formatRewardWithCondition(reward));
    }
    return lines;
}

} // namespace daymark
