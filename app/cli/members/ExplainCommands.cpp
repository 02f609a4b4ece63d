#include "app/cli/Commands.h"
#include "app/cli/members/DayJson.h"
#include "app/cli/members/DayMark.h"
#include "models/members/DayDetail.h"
#include "models/rules/StreakExplanation.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> runStreak(const SiteCall &call)
{
    const Result<std::optional<Day>> asOf = call.arguments.getOptionalDay("--as-of");
    DAYMARK_CHECK(asOf);
    const Result<MemberView> view = loadMemberView(call, call.arguments.getText("CODE"), *asOf);
    DAYMARK_CHECK(view);
    const auto explanation =
        StreakExplanation::fromStats(view->stats, view->member.history, view->site);
    QStringList lines;
    for (const QStringList &section :
         {explanation.describeDayStreak(), explanation.describeWeekStreak()}) {
        for (qsizetype index = 0; index < section.size(); ++index)
            lines += index == 0 ? section.at(index) : "  "_L1 + section.at(index);
    }
    return Reply{QJsonObject{{u"streak"_s, explanation.streak},
                             {u"since"_s, formatDayJson(explanation.startDay)},
                             {u"closed"_s, formatDaySetJson(explanation.closed)},
                             {u"onHold"_s, formatDaySetJson(explanation.onHold)},
                             {u"madeUp"_s, formatDaySetJson(explanation.madeUp)},
                             {u"brokenOn"_s, formatDayJson(explanation.getBreakDay())},
                             {u"endedStreak"_s, explanation.endedStreak},
                             {u"missed"_s, formatDaySetJson(explanation.missed)},
                             {u"weekStreak"_s, explanation.weekStreak},
                             {u"brokenWeek"_s, explanation.brokenWeek
                                                   ? formatDayJson(explanation.brokenWeek->start)
                                                   : QJsonValue()}},
                 lines};
}

Result<Reply> runDay(const SiteCall &call)
{
    const Result<Day> date = call.arguments.getDay("DATE");
    DAYMARK_CHECK(date);
    const Result<DayDetail> detail = loadDayDetail(call, call.arguments.getText("CODE"), *date);
    DAYMARK_CHECK(detail);

    QJsonArray events;
    QList<QStringList> rows;
    for (const DayDetail::Event &event : detail->events) {
        events.append(QJsonObject{{u"at"_s, event.timestamp.toString(Qt::ISODate)},
                                  {u"what"_s, event.description},
                                  {u"kiosk"_s, event.kioskName},
                                  {u"actor"_s, event.actor}});
        rows.append({event.timestamp.toString(u"yyyy-MM-dd HH:mm"), event.description,
                     event.kioskName, event.actor});
    }
    return Reply{QJsonObject{{u"day"_s, date->toString()},
                             {u"kind"_s, getDayMark(detail->day.kind).key},
                             {u"streak"_s, detail->day.streak},
                             {u"points"_s, detail->points},
                             {u"rewards"_s, QJsonArray::fromStringList(detail->rewards)},
                             {u"events"_s, events}},
                 QStringList{detail->summary} + formatTable(rows)};
}

} // namespace

QList<Command> createExplainCommands()
{
    return {
        {.name = "streak",
         .summary = Tr::tr("Explain a member's streaks: what broke them, and what was excused"),
         .parameters = {makeCodeParameter(), {"--as-of DATE", Tr::tr("Treat this day as today")}},
         .examples = {"1001"},
         .handler = runStreak},
        {.name = "day",
         .summary = Tr::tr("Show one day of a member: when, where, how, and who changed it"),
         .parameters = {makeCodeParameter(), makeRequiredParameter("DATE", Tr::tr("The day"))},
         .examples = {"1001 2026-03-09"},
         .handler = runDay},
    };
}

} // namespace daymark::cli
