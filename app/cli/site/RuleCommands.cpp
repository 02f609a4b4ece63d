#include "app/cli/Commands.h"
#include "app/cli/site/ImpactReply.h"
#include "app/cli/site/RulesFile.h"
#include "models/context/ClockGuard.h"
#include "models/rules/RulesJson.h"
#include "models/site/Sites.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Reply buildRulesChangeReply(const RulesChange &change)
{
    const DayRange days = change.days;
    const bool isOpenEnded = days.last == Day::getMaxDay();
    QStringList lines{isOpenEnded ? Tr::tr("From %1:").arg(days.first.toString())
                                  : Tr::tr("From %1 to %2, after which a later version applies:")
                                        .arg(days.first.toString(), days.last.toString())};
    for (const QString &line : change.changes)
        lines.append("  "_L1 + line);
    return {QJsonObject{{u"from"_s, days.first.toString()},
                        {u"to"_s, isOpenEnded ? QJsonValue() : days.last.toString()},
                        {u"changes"_s, QJsonArray::fromStringList(change.changes)}},
            change.changes.isEmpty() ? QStringList{Tr::tr("These rules are in force already.")}
                                     : lines};
}

Result<Reply> runRulesSet(const SiteCall &call)
{
    const Result<std::optional<Day>> from = call.arguments.getOptionalDay("--from");
    DAYMARK_CHECK(from);
    const Result<Rules> baseRules = call.store.runRead([&](Reader &reader) {
        const Result<Day> firstDay =
            *from ? Result<Day>(**from) : getTrustedDay(reader, call.clock);
        return firstDay.map(
            [&](Day day) -> Rules { return reader.getSite().rules.getRulesOn(day); });
    });
    DAYMARK_CHECK(baseRules);
    const Result<Rules> rules = readRulesFile(call.arguments.getText("FILE"), *baseRules);
    DAYMARK_CHECK(rules);
    const ClosedWeekdayScope weekdayScope = call.arguments.contains("--weekdays-for-all-history")
                                                ? ClosedWeekdayScope::AllHistory
                                                : ClosedWeekdayScope::FromDate;
    if (!call.arguments.contains("--dry-run"))
        return setRules(call, *rules, *from, weekdayScope).map(buildRulesChangeReply);
    return previewRules(call, *rules, *from, weekdayScope).map([](const RulesPreview &preview) {
        return appendImpact(buildRulesChangeReply(preview.change), preview.impact);
    });
}

Result<Reply> runRulesShow(const SiteCall &call)
{
    const Result<std::optional<Day>> asOf = call.arguments.getOptionalDay("--as-of");
    DAYMARK_CHECK(asOf);
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    // Both output formats are a valid rules file, which can be edited and passed to `rules set`.
    const QJsonObject json =
        toJson(site->rules.getRulesOn(asOf->value_or(site->toDay(call.clock.getCurrentTime()))));
    return Reply{json, QString::fromUtf8(QJsonDocument(json).toJson()).trimmed().split(u'\n')};
}

} // namespace

QList<Command> createRuleCommands()
{
    return {
        {.name = "rules",
         .summary = Tr::tr("Closed weekdays, the weekly goal, points and rewards")},
        {.name = "rules set",
         .summary = Tr::tr("Put new rules in force, and list what changes"),
         .parameters = {makeRequiredParameter(
                            "FILE",
                            Tr::tr("A rules file; a key that it leaves out keeps its value")),
                        {"--from DATE",
                         Tr::tr("Today unless given; earlier days stay as they were")},
                        {"--weekdays-for-all-history",
                         Tr::tr("Its closed weekdays apply to every day, past ones too")},
                        makePreviewParameter()},
         .examples = {"rules.json", "rules.json --from 2026-01-01",
                      "rules.json --weekdays-for-all-history --dry-run"},
         .effect = Command::Effect::Writes,
         .handler = runRulesSet},
        {.name = "rules show",
         .summary = Tr::tr("Print the rules as a rules file"),
         .parameters = {{"--as-of DATE", Tr::tr("Those in force on this day")}},
         .examples = {"> rules.json"},
         .handler = runRulesShow},
    };
}

} // namespace daymark::cli
