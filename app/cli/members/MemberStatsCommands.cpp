#include "app/cli/Commands.h"
#include "app/cli/members/DayJson.h"
#include "app/cli/members/DayMark.h"
#include "app/cli/terminal/TextWidth.h"
#include "models/core/MonthFormatting.h"
#include "models/members/MemberView.h"
#include "models/rules/Calendar.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QJsonObject toStatsJson(const MemberView &view)
{
    const MemberStats &stats = view.stats;
    QJsonObject rewards;
    for (const RewardBalance &balance : stats.rewards) {
        rewards.insert(balance.reward.id,
                       QJsonObject{{u"earned"_s, balance.earnedCount},
                                   {u"used"_s, balance.usedCount},
                                   {u"available"_s, balance.getAvailableCount()}});
    }
    return {{u"id"_s, formatId(view.member.id)},
            {u"number"_s, view.member.profile.number},
            {u"name"_s, view.member.profile.name},
            {u"asOf"_s, stats.attendance.today.toString()},
            {u"days"_s, formatDaySetJson(stats.attendance.visited)},
            {u"madeUp"_s, formatDaySetJson(stats.attendance.madeUp)},
            {u"streak"_s, stats.streak},
            {u"longestStreak"_s, stats.longestStreak},
            {u"weekStreak"_s, stats.currentWeek.streak},
            {u"monthVisits"_s, stats.monthVisits},
            {u"totalVisits"_s, stats.totalVisits},
            {u"points"_s, stats.points},
            {u"rewards"_s, rewards}};
}

Result<Reply> runShow(const SiteCall &call)
{
    const Result<std::optional<Day>> asOf = call.arguments.getOptionalDay("--as-of");
    DAYMARK_CHECK(asOf);
    const Result<MemberView> view = loadMemberView(call, call.arguments.getText("CODE"), *asOf);
    DAYMARK_CHECK(view);

    const MemberStats &stats = view->stats;
    const DaySet &visited = stats.attendance.visited;
    const QString streakTemplate = Tr::tr("%1 (longest %2)");
    QList<QStringList> rows{
        {Tr::tr("Day streak"), streakTemplate.arg(stats.streak).arg(stats.longestStreak)},
        {Tr::tr("Week streak"),
         streakTemplate.arg(stats.currentWeek.streak).arg(stats.longestWeekStreak)},
        {Tr::tr("Visits"),
         Tr::tr("%1 this month, %2 in all").arg(stats.monthVisits).arg(stats.totalVisits)},
        {Tr::tr("Last visit"),
         visited.isEmpty() ? Tr::tr("none") : visited.getBounds().last.toString()},
        {Tr::tr("Points"), QString::number(stats.points)}};
    for (const RewardBalance &balance : stats.rewards) {
        rows.append({u"%1 (%2)"_s.arg(balance.reward.name, balance.reward.id),
                     Tr::tr("%1 available (%2 earned, %3 used)")
                         .arg(balance.getAvailableCount())
                         .arg(balance.earnedCount)
                         .arg(balance.usedCount)});
    }
    const Profile &profile = view->member.profile;
    const QString title = Tr::tr("%1, number %2, as of %3")
                              .arg(profile.name, profile.number, stats.attendance.today.toString());
    return Reply{toStatsJson(*view), QStringList{title} + formatTable(rows)};
}

QStringList formatMonthGrid(const QList<CalendarDay> &days, Qt::DayOfWeek firstWeekday)
{
    const Day firstGridDay = days.first().day.getWeekStart(firstWeekday);
    QList<QStringList> rows(2 + (days.last().day - firstGridDay) / daysPerWeek,
                            QStringList(daysPerWeek));
    for (int column = 0; column < daysPerWeek; ++column) {
        const QString name =
            QLocale().dayName((firstGridDay + column).getWeekday(), QLocale::ShortFormat);
        rows[0][column] =
            name + QString(std::max<qsizetype>(0, 4 - computeDisplayWidth(name)), u' ');
    }

    QStringList legend;
    for (const CalendarDay &day : days) {
        const DayMark mark = getDayMark(day.kind);
        const int cellIndex = day.day - firstGridDay;
        QString &text = rows[1 + cellIndex / daysPerWeek][cellIndex % daysPerWeek];
        text = QString::number(day.day.toDate().day()).rightJustified(2) + mark.symbol;
        if (!mark.label.isEmpty())
            legend.append(mark.symbol + (u' ' + mark.label));
        if (day.hasEarnedReward) {
            text += u'*';
            legend.append(Tr::tr("* reward"));
        }
    }
    legend.removeDuplicates();
    return formatTable(rows) << legend.join("   "_L1);
}

Result<Reply> runCalendar(const SiteCall &call)
{
    const Result<MemberView> view = loadMemberView(call, call.arguments.getText("CODE"));
    DAYMARK_CHECK(view);
    const Result<std::optional<Day>> requestedMonth = call.arguments.getOptionalMonth("--month");
    DAYMARK_CHECK(requestedMonth);
    const Day firstDay =
        DayRange::getMonthRange(requestedMonth->value_or(view->stats.attendance.today)).first;
    const QString month = firstDay.toDate().toString(u"yyyy-MM");

    const QList<CalendarDay> days = buildCalendarDays(
        DayRange::getMonthRange(firstDay), view->stats, view->member.history, view->site);
    QJsonArray json;
    for (const CalendarDay &day : days) {
        json.append(QJsonObject{{u"day"_s, day.day.toString()},
                                {u"kind"_s, getDayMark(day.kind).key},
                                {u"streak"_s, day.streak},
                                {u"reward"_s, day.hasEarnedReward}});
    }
    const QString title = Tr::tr("%1, %2").arg(view->member.profile.name, formatMonth(firstDay));
    return Reply{QJsonObject{{u"month"_s, month}, {u"days"_s, json}},
                 QStringList{title} + formatMonthGrid(days, view->site.settings.firstWeekday)};
}

} // namespace

QList<Command> createMemberStatsCommands()
{
    return {
        {.name = "show",
         .summary = Tr::tr("Show a member's streaks, points and rewards"),
         .parameters = {makeCodeParameter(), {"--as-of DATE", Tr::tr("As if this were today")}},
         .examples = {"1001", "1001 --as-of 2026-03-09 --json"},
         .handler = runShow},
        {.name = "calendar",
         .summary = Tr::tr("Draw a member's month"),
         .parameters = {makeCodeParameter(),
                        {"--month YYYY-MM", Tr::tr("This month unless given")}},
         .examples = {"1001 --month 2026-03"},
         .handler = runCalendar},
    };
}

} // namespace daymark::cli
