#include "models/rules/RulesJson.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int maxRuleAmount = 1'000'000;
constexpr int maxRuleListLength = 366;

struct TriggerKey
{
    Reward::Trigger trigger;
    QLatin1StringView key;
    int max;
};

constexpr std::array triggerKeys{
    TriggerKey{Reward::Trigger::DayStreak, "dayStreak"_L1, maxRuleAmount},
    TriggerKey{Reward::Trigger::WeekStreak, "weekStreak"_L1, maxRuleAmount},
    TriggerKey{Reward::Trigger::MonthVisits, "monthVisits"_L1, 31},
    TriggerKey{Reward::Trigger::TotalVisits, "totalVisits"_L1, maxRuleAmount},
    TriggerKey{Reward::Trigger::Price, "price"_L1, maxRuleAmount},
};

QString formatJsonValue(const QJsonValue &value)
{
    const QByteArray wrappedJson = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrappedJson.sliced(1).chopped(1));
}

Result<int> readRulesInteger(const QString &key, const QJsonValue &value, int min, int max)
{
    const int number = value.toInt(min - 1);
    if (number >= min && number <= max)
        return number;
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("“%1” takes whole numbers from %2 to %3, not %4.")
            .arg(key, QString::number(min), QString::number(max), formatJsonValue(value)),
        parseErrorField(key));
}

template<typename T, typename ReadItem>
Result<QList<T>> readRulesList(const QString &key, const QJsonValue &value, ReadItem readItem)
{
    if (!value.isArray() || value.toArray().size() > maxRuleListLength) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” must be a list in square brackets, of at most %2 items.")
                               .arg(key, QString::number(maxRuleListLength)),
                           parseErrorField(key));
    }
    QList<T> list;
    for (const QJsonArray items = value.toArray(); const QJsonValue item : items) {
        const Result<T> parsed = readItem(item);
        DAYMARK_CHECK(parsed);
        list.append(*parsed);
    }
    return list;
}

Result<Reward> readReward(const QJsonValue &value, const std::optional<Rules> &baseRules)
{
    const auto makeInvalidError = [&](const QString &message) {
        return makeFailure(Error::Kind::Invalid, message.arg(formatJsonValue(value)),
                           ErrorField::Rewards);
    };
    QJsonObject object = value.toObject();
    Reward reward{.id = object.take("id"_L1).toString().trimmed()};
    const std::optional<Reward> baseReward =
        baseRules ? baseRules->findReward(reward.id) : std::nullopt;
    reward.name =
        object.take("name"_L1).toString(baseReward ? baseReward->name : reward.id).simplified();
    if (reward.id.isEmpty() || reward.name.isEmpty())
        return makeInvalidError(Tr::tr("The reward %1 needs an “id” and a “name”, both text."));
    if (reward.id.size() > maxTextLength || reward.name.size() > maxTextLength)
        return makeInvalidError(Tr::tr("The id or name of the reward %1 is too long."));

    for (const TriggerKey &trigger : triggerKeys) {
        if (object.size() != 1 || !object.contains(trigger.key))
            continue;
        const Result<int> amount =
            readRulesInteger(trigger.key, object.value(trigger.key), 1, trigger.max);
        DAYMARK_CHECK(amount);
        reward.trigger = trigger.trigger;
        reward.amount = *amount;
        return reward;
    }
    return makeInvalidError(
        Tr::tr("The reward %1 needs exactly one of dayStreak, weekStreak, monthVisits, "
               "totalVisits and price, and no other key."));
}

Result<> readRulesKey(Rules &rules, const QString &key, const QJsonValue &value,
                      const std::optional<Rules> &baseRules)
{
    const auto makeAssigner = [](auto &target) {
        return [&target](const auto &parsed) { target = parsed; };
    };
    if (key == "weeklyGoal"_L1)
        return readRulesInteger(key, value, 1, daysPerWeek).map(makeAssigner(rules.weeklyGoal));
    if (key == "makeUpWithinDays"_L1)
        return readRulesInteger(key, value, 0, maxRuleAmount)
            .map(makeAssigner(rules.makeUpWithinDays));
    if (key == "rewards"_L1) {
        const auto readItem = [&](const QJsonValue &item) { return readReward(item, baseRules); };
        return readRulesList<Reward>(key, value, readItem).map(makeAssigner(rules.rewards));
    }
    if (key == "pointsLadder"_L1) {
        const auto readStep = [&](const QJsonValue &step) {
            return readRulesInteger(key, step, 0, maxRuleAmount);
        };
        return readRulesList<int>(key, value, readStep).map(makeAssigner(rules.pointsLadder));
    }
    if (key == "closedWeekdays"_L1) {
        const auto readWeekday = [](const QJsonValue &day) {
            return parseWeekday(day.toString(formatJsonValue(day)));
        };
        return readRulesList<Qt::DayOfWeek>(key, value, readWeekday).map([&](const auto &weekdays) {
            rules.closedWeekdays = {};
            for (const Qt::DayOfWeek weekday : weekdays)
                rules.closedWeekdays.insert(weekday);
        });
    }
    return makeFailure(Error::Kind::Invalid,
                       Tr::tr("“%1” is not a rule. The rules are closedWeekdays, weeklyGoal, "
                              "pointsLadder, makeUpWithinDays and rewards.")
                           .arg(key));
}

Result<Rules> readRules(const QJsonObject &object, const std::optional<Rules> &baseRules = {})
{
    Rules rules = baseRules ? *baseRules : Rules::fromPreset();
    for (auto it = object.begin(); it != object.end(); ++it)
        DAYMARK_CHECK(readRulesKey(rules, it.key(), it.value(), baseRules));

    if (rules.pointsLadder.isEmpty()) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“pointsLadder” needs at least one step. Use [0] for no points."),
                           ErrorField::PointsLadder);
    }
    for (const Reward &reward : std::as_const(rules.rewards)) {
        if (std::ranges::count(rules.rewards, reward.id, &Reward::id) > 1) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("Two rewards have the id “%1”. Give each its own.").arg(reward.id),
                ErrorField::Rewards);
        }
    }
    return rules;
}

QJsonObject toJson(const Reward &reward)
{
    const auto *trigger = std::ranges::find(triggerKeys, reward.trigger, &TriggerKey::trigger);
    return {{u"id"_s, reward.id}, {u"name"_s, reward.name}, {trigger->key, reward.amount}};
}

} // namespace

Result<Rules> parseRules(const QByteArray &json, const std::optional<Rules> &baseRules)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The rules are not valid JSON: %1, near line %2.")
                               .arg(error.errorString(),
                                    QString::number(json.left(error.offset).count('\n') + 1)));
    }
    if (!document.isObject())
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The rules must be one JSON object, in { }."));
    return readRules(document.object(), baseRules);
}

QJsonObject toJson(const Rules &rules)
{
    QJsonArray closed;
    for (const QList weekdays = rules.closedWeekdays.toList(); const auto weekday : weekdays)
        closed.append(getWeekdayKey(weekday));
    QJsonArray ladder;
    for (const int points : rules.pointsLadder)
        ladder.append(points);
    QJsonArray rewards;
    for (const Reward &reward : rules.rewards)
        rewards.append(toJson(reward));
    return {{u"closedWeekdays"_s, closed},
            {u"weeklyGoal"_s, rules.weeklyGoal},
            {u"pointsLadder"_s, ladder},
            {u"makeUpWithinDays"_s, rules.makeUpWithinDays},
            {u"rewards"_s, rewards}};
}

Result<> validateRules(const Rules &rules)
{
    DAYMARK_CHECK(readRules(toJson(rules)));
    return {};
}

QList<AuditEvent> describeChanges(const Rules &before, const Rules &after)
{
    QList<AuditEvent> lines;
    const auto appendDifference = [&](const QJsonValue &label, const QJsonValue &from,
                                      const QJsonValue &to) {
        if (from != to)
            lines.append(
                {AuditCode::RuleChanged, {label, formatJsonValue(from), formatJsonValue(to)}});
    };
    const QJsonObject oldJson = toJson(before);
    const QJsonObject newJson = toJson(after);
    for (auto it = newJson.begin(); it != newJson.end(); ++it) {
        if (it.key() != "rewards"_L1)
            appendDifference(it.key(), oldJson.value(it.key()), it.value());
    }
    for (const Reward &reward : before.rewards) {
        if (const std::optional<Reward> newReward = after.findReward(reward.id))
            appendDifference(AuditEvent(AuditCode::RewardLabel, {reward.id}).toJson(),
                             toJson(reward), toJson(*newReward));
        else
            lines.append({AuditCode::RewardRemoved, {reward.id}});
    }
    for (const Reward &reward : after.rewards) {
        if (!before.findReward(reward.id))
            lines.append({AuditCode::RewardAdded, {reward.id, formatJsonValue(toJson(reward))}});
    }
    return lines;
}

} // namespace daymark
