#include "app/cli/Commands.h"
#include "app/cli/reports/TableReply.h"
#include "app/cli/terminal/RedirectAudit.h"
#include "models/core/Language.h"
#include "models/export/Exports.h"
#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"
#include "models/reports/Overview.h"
#include "models/reports/TimeCoverage.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

constexpr int defaultLeaderboardSize = 10;

Result<std::optional<int>> parsePositiveIntOption(const SiteCall &call, const char *name)
{
    if (!call.arguments.contains(name))
        return std::optional<int>();
    const QString text = call.arguments.getText(name);
    bool isNumber = false;
    if (const int value = text.toInt(&isNumber); isNumber && value > 0)
        return std::optional(value);
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("%1 takes a whole number from 1 up, not “%2”.").arg(QLatin1StringView(name), text));
}

Result<Reply> makeReportReply(const SiteCall &call, const ReportTable &table)
{
    if (table.hasContactDetails() && !call.arguments.contains("--output"))
        DAYMARK_CHECK(auditRedirectedOutput(call));
    const QString path = call.arguments.getText("--output");
    Result<Reply> reply =
        call.arguments.contains("--output")
            ? exportReport(call, call.services.tableWriter, table, path).map([&](qint64 rowCount) {
                  return buildFileSavedReply(path, rowCount);
              })
            : buildTableReply(table, call.console);
    if (reply && table.firstTimedDay) {
        const QString note = formatTimeCoverageNote(table.firstTimedDay->toString());
        // A report's JSON is an array of rows, which has no field for a note.
        if (call.console.isJsonOutput())
            Console::printDiagnostic(note);
        else
            reply->lines.append(note);
    }
    return reply;
}

/// Applies RANGE, --group and --limit, if present, to @p filter, and calls @p buildReport. Returns
/// the table, or saves it to --output.
template<typename Report, typename... Options>
Result<Reply> runReport(const SiteCall &call, ReportFilter filter, Report buildReport,
                        const Options &...options)
{
    if (call.arguments.contains("RANGE"))
        DAYMARK_CHECK(
            call.arguments.getDayRange("RANGE").map([&](DayRange days) { filter.days = days; }));
    const Result<std::optional<int>> limit = parsePositiveIntOption(call, "--limit");
    DAYMARK_CHECK(limit);
    filter.limit = limit->value_or(filter.limit);
    filter.group = call.arguments.getText("--group");
    const Result<ReportTable> table = buildReport(call, filter, options...);
    DAYMARK_CHECK(table);
    return makeReportReply(call, *table);
}

template<Periods::Length length, RelativeRange defaultRange>
Result<Reply> runReportActiveMembers(const SiteCall &call)
{
    return runReport(call, {defaultRange}, buildActiveMembersReport, length);
}

Result<Reply> runReportArrivals(const SiteCall &call)
{
    if (call.console.isJsonOutput())
        setLanguage(u"en"_s); // Scripts identify scan methods by their English names.
    return runReport(call, {RelativeRange::Today}, buildArrivalsReport);
}

Result<Reply> runReportTop(const SiteCall &call)
{
    const QMap<QString, LeaderboardOptions::Metric> metrics{
        {u"streak"_s, LeaderboardOptions::Metric::Streak},
        {u"longest"_s, LeaderboardOptions::Metric::LongestStreak},
        {u"visits"_s, LeaderboardOptions::Metric::Visits},
        {u"points"_s, LeaderboardOptions::Metric::Points}};
    const Result<std::optional<Day>> from = call.arguments.getOptionalDay("--from");
    DAYMARK_CHECK(from);
    const Result<std::optional<Day>> asOf = call.arguments.getOptionalDay("--as-of");
    DAYMARK_CHECK(asOf);
    ReportFilter filter{.days = RelativeRange::AllTime, .limit = defaultLeaderboardSize};
    if (*from || *asOf) {
        const Result<ReportFilterChoices> choices = loadReportFilterChoices(call);
        DAYMARK_CHECK(choices);
        filter.days = DayRange{from->value_or(Day::getMinDay()), asOf->value_or(choices->today)};
    }
    return runReport(call, filter, buildLeaderboardReport,
                     LeaderboardOptions{metrics.value(call.arguments.getText("--by"))});
}

Result<Reply> runReportCame(const SiteCall &call)
{
    AttendanceFilter attendanceFilter{.requireEveryDay =
                                          call.arguments.getText("WHICH") == "all"_L1};
    for (const QStringList parts = call.arguments.getText("DAYS").split(u',');
         const QString &part : parts)
        DAYMARK_CHECK(DayRange::parseRange(part).map(
            [&](DayRange days) { attendanceFilter.days.insert(days); }));
    return runReport(call, {attendanceFilter.days.getBounds()}, buildAttendanceReport,
                     attendanceFilter);
}

Result<Reply> runReportGoal(const SiteCall &call)
{
    const Result<std::optional<int>> minVisits = parsePositiveIntOption(call, "--visits");
    DAYMARK_CHECK(minVisits);
    return runReport(call, {RelativeRange::ThisMonth}, buildMonthlyGoalReport, *minVisits);
}

Result<Reply> runReportLapsed(const SiteCall &call)
{
    const Result<std::optional<int>> minDaysAbsent = parsePositiveIntOption(call, "--away");
    DAYMARK_CHECK(minDaysAbsent);
    const Result<std::optional<int>> minVisits = parsePositiveIntOption(call, "--visits");
    DAYMARK_CHECK(minVisits);
    const InactivityCriteria defaults;
    return runReport(call, {RelativeRange::NinetyDays}, buildCallListReport,
                     InactivityCriteria{minDaysAbsent->value_or(defaults.minAbsentDays),
                                        minVisits->value_or(defaults.minWindowVisits)});
}

} // namespace

QList<Command> createReportCommands()
{
    using Length = Periods::Length;
    const Parameter group = makeGroupParameter();
    const Parameter limit{"--limit N", Tr::tr("At most this many rows")};
    const auto makeRangeParameter = [](const QString &defaultDescription) {
        return Parameter{"RANGE",
                         Tr::tr("A date or A..B; %1 unless given").arg(defaultDescription)};
    };
    QList<Command> commands{
        {.name = "report", .summary = Tr::tr("Count and list who came")},
        {.name = "report daily",
         .summary = Tr::tr("Count each day's visitors"),
         .parameters = {makeRangeParameter(Tr::tr("the last 30 days")), group},
         .examples = {"2026-03-01..2026-03-31", "--group Juniors"},
         .handler = runReportActiveMembers<Length::Day, RelativeRange::ThirtyDays>},
        {.name = "report weekly",
         .summary = Tr::tr("Count the people who came in each week"),
         .parameters = {makeRangeParameter(Tr::tr("the last 90 days")), group},
         .examples = {"2026-01-01..2026-03-31"},
         .handler = runReportActiveMembers<Length::Week, RelativeRange::NinetyDays>},
        {.name = "report monthly",
         .summary = Tr::tr("Count the people who came in each month"),
         .parameters = {makeRangeParameter(Tr::tr("twelve months")), group},
         .examples = {"2026-01-01..2026-12-31"},
         .handler = runReportActiveMembers<Length::Month, RelativeRange::TwelveMonths>},
        {.name = "report arrivals",
         .summary = Tr::tr("List who arrived when, the latest first"),
         .parameters = {makeRangeParameter(Tr::tr("today")), group, limit},
         .examples = {"--limit 20", "2026-03-09"},
         .handler = runReportArrivals},
        {.name = "report hours",
         .summary = Tr::tr("Count arrivals by hour and weekday"),
         .parameters = {makeRangeParameter(Tr::tr("the last 30 days")), group},
         .examples = {"2026-03-01..2026-03-31"},
         .handler =
             +[](const SiteCall &call) { return runReport(call, {}, buildBusyHoursReport); }},
        {.name = "report top",
         .summary = Tr::tr("Rank members, with ties by number"),
         .parameters = {makeRequiredParameter("--by streak|visits|points|longest",
                                              Tr::tr("What to rank by")),
                        {"--limit N", Tr::tr("Ten unless given")},
                        {"--as-of DATE", Tr::tr("As if this were today")},
                        {"--from DATE", Tr::tr("Count only what was done from this day on")},
                        group},
         .examples = {"--by streak", "--by visits --from 2026-03-01 --as-of 2026-03-31 --limit 3"},
         .handler = runReportTop},
        {.name = "report came",
         .summary = Tr::tr("List who came on all or any of some days"),
         .parameters = {makeRequiredParameter("WHICH all|any", Tr::tr("On how many of the days")),
                        makeRequiredParameter("DAYS",
                                              Tr::tr("Dates and ranges, with commas between them")),
                        group, limit},
         .examples = {"all 2026-03-02,2026-03-09", "any 2026-03-07..2026-03-08"},
         .handler = runReportCame},
        {.name = "report retention",
         .summary = Tr::tr("Show how many of each month's new members kept coming"),
         .parameters = {makeRangeParameter(Tr::tr("twelve months")), group},
         .examples = {"2026-01-01..2026-06-30"},
         .handler =
             +[](const SiteCall &call) {
                 return runReport(call, {RelativeRange::TwelveMonths}, buildRetentionReport);
             }},
        {.name = "report goal",
         .summary = Tr::tr("List who met a monthly goal"),
         .parameters = {makeRangeParameter(Tr::tr("this month")),
                        {"--visits N", Tr::tr("The goal, if not the one that the rules imply")},
                        group,
                        limit},
         .examples = {"2026-03-01 --visits 10"},
         .handler = runReportGoal},
        {.name = "report lapsed",
         .summary = Tr::tr("List regulars who stopped coming, by the day of their last visit"),
         .parameters = {makeRangeParameter(Tr::tr("the last 90 days")),
                        {"--away DAYS", Tr::tr("Missed at least this many days; 14 unless given")},
                        {"--visits N", Tr::tr("Came this often in 8 weeks; 6 unless given")},
                        group,
                        limit},
         .examples = {"", "--away 21 --group Seniors"},
         .handler = runReportLapsed},
    };
    for (Command &command : commands | std::views::drop(1))
        command.parameters.append({"--output FILE", Tr::tr("Save it as a .csv or .xlsx file")});
    return commands;
}

} // namespace daymark::cli
