#include "models/reports/Overview.h"

#include "models/context/ClockGuard.h"
#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"

namespace daymark {

namespace {
constexpr int chartDayCount = 28;
constexpr int maxListedArrivals = 100;
constexpr int maxListedStreaks = 20;
} // namespace

Result<Overview> loadOverview(const Context &context, const QString &group)
{
    Result<Overview> overview = context.store.runRead([&](Reader &reader) -> Result<Overview> {
        return getTrustedDay(reader, context.clock).map([&](Day today) {
            return Overview{reader.getSite(), today, reader.createBulkReader()->hasMembers()};
        });
    });
    DAYMARK_CHECK(overview);
    const Day today = overview->today;
    const auto makeFilterSince = [&](Day first) {
        return ReportFilter{DayRange{first, today}, group};
    };
    const auto storeTable = [](ReportTable &target, Result<ReportTable> table) {
        return std::move(table).map([&](ReportTable result) { target = std::move(result); });
    };

    using Length = Periods::Length;
    DAYMARK_CHECK(storeTable(
        overview->daily, buildActiveMembersReport(
                             context, makeFilterSince(today - chartDayCount + 1), Length::Day)));
    DAYMARK_CHECK(storeTable(
        overview->weekly,
        buildActiveMembersReport(context, makeFilterSince(today - daysPerWeek), Length::Week)));
    DAYMARK_CHECK(storeTable(
        overview->monthly,
        buildActiveMembersReport(context, makeFilterSince(DayRange::getMonthRange(today).first - 1),
                                 Length::Month)));
    DAYMARK_CHECK(
        storeTable(overview->hours, buildBusyHoursReport(context, makeFilterSince(today))));
    DAYMARK_CHECK(
        storeTable(overview->arrivals,
                   buildArrivalsReport(context, {RelativeRange::Today, group, maxListedArrivals})));
    DAYMARK_CHECK(storeTable(
        overview->streaks,
        buildLeaderboardReport(context, {RelativeRange::AllTime, group, maxListedStreaks},
                               {.excludeZeroScores = true})));
    DAYMARK_CHECK(buildCallListReport(context, {RelativeRange::NinetyDays, group, 0})
                      .map([&](const ReportTable &table) {
                          overview->callListCount = table.omittedRowCount;
                      }));
    return overview;
}

Result<ReportFilterChoices> loadReportFilterChoices(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<ReportFilterChoices> {
        const Site &site = reader.getSite();
        return ReportFilterChoices{site.toDay(context.clock.getCurrentTime()),
                                   site.settings.firstWeekday, reader.getGroups()};
    });
}

} // namespace daymark
