#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"
#include "models/reports/Overview.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"
#include "tests/support/Timings.h"
#include "tests/support/sites/LargeSite.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int reportHistoryDays = 365;
constexpr int loggedDays = 7;
constexpr int reportRoundCount = 7;

/// Adds scans for the last 7 days' visits, a hold for 1 in 20 members, and a ledger entry for 1
/// in 4.
void addScansHoldsAndLedgerEntries(const TestSite &site)
{
    QRandomGenerator random(2);
    const Instant now = site.clock.getCurrentTime();
    const Day today = requireSuccess(loadToday(site.getContext())).day;
    requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
        Changes changes;
        for (const QList ids = writer.queryMemberIds({}); const MemberId id : ids) {
            DaySet days = writer.getMarkedDays(id).getIntersection({today - loggedDays + 1, today});
            if (random.bounded(3) == 0)
                days.insert(today);
            for (const QList dayList = days.toList(); const Day day : dayList)
                changes.scans.append(
                    {id, day, now - 24h * (today - day) - 1s * random.bounded(25'000)});
            const Day from = today - random.bounded(reportHistoryDays);
            if (random.bounded(20) == 0) {
                changes.records.append({id, records::hold + formatId(generateRandomId<EntryId>()),
                                        DayRange{from, from + 14}.toString(), now});
            }
            if (random.bounded(4) == 0) {
                const auto kind = random.bounded(10) == 0 ? LedgerEntry::Kind::MakeUp
                                                          : LedgerEntry::Kind::HandOver;
                changes.records.append(makeLedgerRecord(id, {.id = generateRandomId<EntryId>(),
                                                             .kind = kind,
                                                             .timestamp = now,
                                                             .day = from,
                                                             .reward = makeUpRewardId}));
            }
        }
        writer.saveChanges(changes);
        return {};
    }));
    requireSuccess(site.store->compactJournal());
}

template<typename Report>
auto measureReport(const char *name, Report buildReport)
{
    Timings timings;
    decltype(requireSuccess(buildReport())) result;
    const std::clock_t start = std::clock();
    for (int round = 0; round < reportRoundCount; ++round)
        timings.measureDuration([&] { result = requireSuccess(buildReport()); });
    const double cpuMs = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%-36s %9.1f %9.1f\n", name, timings.getPercentile(50), cpuMs / reportRoundCount);
    return result;
}

} // namespace

/// Usage: ReportBenchmark [MEMBERS]
int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const int memberCount = QCoreApplication::arguments().value(1, u"100000"_s).toInt();
    const TestSite site;
    populateSite(site, memberCount, reportHistoryDays);
    addScansHoldsAndLedgerEntries(site);
    const Context context = site.getContext();
    std::printf("%-36s %9s %9s\n", qPrintable(u"%1 members, in ms"_s.arg(memberCount)), "median",
                "CPU");

    const auto measureActiveMembers = [&](const char *name, RelativeRange days,
                                          Periods::Length length) {
        return measureReport(name,
                             [&] { return buildActiveMembersReport(context, {days}, length); });
    };
    const ReportTable visitors =
        measureActiveMembers("a day's visitors", RelativeRange::Today, Periods::Length::Day);
    measureActiveMembers("daily, 30 days", RelativeRange::ThirtyDays, Periods::Length::Day);
    measureActiveMembers("daily, all time", RelativeRange::AllTime, Periods::Length::Day);
    measureActiveMembers("weekly, 12 months", RelativeRange::TwelveMonths, Periods::Length::Week);
    measureActiveMembers("monthly, 12 months", RelativeRange::TwelveMonths, Periods::Length::Month);

    const auto measureLeaderboard = [&](const char *name, LeaderboardOptions::Metric metric) {
        return measureReport(name, [&] {
            return buildLeaderboardReport(context, {RelativeRange::AllTime, {}, 100}, {metric});
        });
    };
    const ReportTable streaks =
        measureLeaderboard("top 100 by streak", LeaderboardOptions::Metric::Streak);
    measureLeaderboard("top 100 by longest streak", LeaderboardOptions::Metric::LongestStreak);
    measureLeaderboard("top 100 by visits", LeaderboardOptions::Metric::Visits);
    measureLeaderboard("top 100 by points", LeaderboardOptions::Metric::Points);

    const auto makeListFilter = [](RelativeRange days) { return ReportFilter{days, {}, 2000}; };
    measureReport("who came, 7 days", [&] {
        return buildAttendanceReport(context, makeListFilter(RelativeRange::SevenDays), {});
    });
    measureReport("monthly goal", [&] {
        return buildMonthlyGoalReport(context, makeListFilter(RelativeRange::LastMonth));
    });
    measureReport("call list", [&] {
        return buildCallListReport(context, makeListFilter(RelativeRange::NinetyDays));
    });
    measureReport("retention",
                  [&] { return buildRetentionReport(context, {RelativeRange::TwelveMonths}); });
    const ReportTable arrivals = measureReport("today's arrivals", [&] {
        return buildArrivalsReport(context, makeListFilter(RelativeRange::Today));
    });
    measureReport("busy hours, 7 days",
                  [&] { return buildBusyHoursReport(context, {RelativeRange::SevenDays}); });
    measureReport("dashboard", [&] { return loadOverview(context, {}); });

    const ReportTable::Row &leader = streaks.rows.first();
    const bool isConsistent =
        visitors.rows.first().getNumber(1) == arrivals.rows.size() + arrivals.omittedRowCount
        && leader.getNumber(2)
               == site.loadView(std::get<QString>(leader.cells.first())).stats.streak;
    if (!isConsistent)
        std::puts("The report results are inconsistent.");
    return isConsistent ? 0 : 1;
}
