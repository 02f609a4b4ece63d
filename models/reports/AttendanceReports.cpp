#include "models/reports/AttendanceReports.h"

#include "models/core/Tr.h"
#include "models/reports/Periods.h"
#include "models/reports/Ranking.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Type = ReportTable::Column::Type;
using Cells = QList<ReportTable::Cell>;

constexpr int weeksPerMonth = 4;

DaySet getRequestedDays(const ReportContext &reportContext,
                        const AttendanceFilter &attendanceFilter)
{
    if (!attendanceFilter.days.isEmpty())
        return attendanceFilter.days.getIntersection(reportContext.days);
    DaySet days;
    days.insert(reportContext.days);
    return attendanceFilter.requireEveryDay
               ? days - reportContext.site.getClosedDays(reportContext.days)
               : days;
}

bool isMemberInactive(const History &history, const ReportContext &reportContext,
                      const DaySet &closures, int minAbsentDays)
{
    const DayRange absence{history.visits.getBounds().last + 1, reportContext.today - 1};
    if (absence.getLength() < minAbsentDays)
        return false;
    const DaySet holdDays = collectAbsenceDays(history.holds, {absence.first, reportContext.today});
    return !holdDays.contains(reportContext.today)
           && absence.getLength() - (closures | holdDays).count(absence) >= minAbsentDays;
}

} // namespace

Result<ReportTable> buildAttendanceReport(const Context &context, const ReportFilter &filter,
                                          const AttendanceFilter &attendanceFilter)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        const DaySet requestedDays = getRequestedDays(reportContext, attendanceFilter);
        DaySet excludedDays;
        excludedDays.insert(requestedDays.getBounds());
        excludedDays -= requestedDays;
        const int requiredCount =
            attendanceFilter.requireEveryDay ? std::max(requestedDays.count(), 1) : 1;

        Ranking ranking(reportContext);
        reportContext.bulkReader.forEachMember(
            {.days = requestedDays.getBounds()}, [&](const BulkMember &member) {
                const DaySet visitedDays = member.history.visits - excludedDays;
                if (const int visitCount = visitedDays.count();
                    visitCount >= requiredCount && !member.isErased)
                    ranking.addEntry(
                        {member.memberIndex, visitCount, visitedDays.getBounds().last});
            });
        return ranking.buildTable(
            {{u"visits"_s, Tr::tr("Visits")}, {u"lastVisit"_s, Tr::tr("Latest"), Type::Day}},
            [](const Ranking::Entry &entry, const IndexedMember &) {
                return Cells{entry.score, entry.day};
            });
    });
}

int computeMonthlyGoal(const Rules &rules)
{
    const auto reward =
        std::ranges::find(rules.rewards, Reward::Trigger::MonthVisits, &Reward::trigger);
    return reward != rules.rewards.end() ? reward->amount
                                         : std::max(rules.weeklyGoal * weeksPerMonth, 1);
}

Result<ReportTable> buildMonthlyGoalReport(const Context &context, const ReportFilter &filter,
                                           std::optional<int> goal)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        const Periods months(reportContext.days, Periods::Length::Month);
        std::vector<int> goals;
        for (size_t index = 0; index < months.size(); ++index) {
            const Day rulesDay = std::min(months.getPeriod(index).last, reportContext.today);
            goals.push_back(
                goal.value_or(computeMonthlyGoal(reportContext.site.rules.getRulesOn(rulesDay))));
        }

        Ranking ranking(reportContext);
        reportContext.bulkReader.forEachMember(
            {.days = months.getBounds()}, [&](const BulkMember &member) {
                months.forEachOverlappingPeriod(member.history.visits, [&](size_t index) {
                    const DayRange month = months.getPeriod(index);
                    if (const int visitCount = member.history.visits.count(month);
                        visitCount >= goals[index] && !member.isErased) {
                        const auto score =
                            static_cast<qint64>(index) * DaySet::bitsPerWord + visitCount;
                        ranking.addEntry({member.memberIndex, score, month.first, visitCount});
                    }
                });
            });
        ReportTable table = ranking.buildTable(
            {{u"month"_s, Tr::tr("Month"), Type::Month},
             {u"visits"_s, Tr::tr("Visits")},
             {u"goal"_s, Tr::tr("Goal")}},
            [&](const Ranking::Entry &entry, const IndexedMember &) {
                return Cells{entry.day, entry.detail, goals[months.getPeriodIndex(entry.day)]};
            });
        table.days = months.getBounds();
        return table;
    });
}

Result<ReportTable> buildCallListReport(const Context &context, const ReportFilter &filter,
                                        const InactivityCriteria &criteria)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        const DayRange days{reportContext.days.first - InactivityCriteria::activityWindowDays,
                            reportContext.today};
        const DaySet closures = collectAbsenceDays(reportContext.site.closures, days);
        Ranking ranking(reportContext);
        const BulkReader::ReadOptions readOptions{
            .days = days, .includeHolds = true, .activeOnly = true};
        reportContext.bulkReader.forEachMember(readOptions, [&](const BulkMember &member) {
            const Day lastVisit = member.history.visits.getBounds().last;
            if (member.isErased || !reportContext.days.contains(lastVisit)
                || !isMemberInactive(member.history, reportContext, closures,
                                     criteria.minAbsentDays)) {
                return;
            }
            const int windowVisitCount = member.history.visits.count(
                {lastVisit - (InactivityCriteria::activityWindowDays - 1), lastVisit});
            if (windowVisitCount >= criteria.minWindowVisits)
                ranking.addEntry(
                    {member.memberIndex, lastVisit.getIndex(), lastVisit, windowVisitCount});
        });
        return ranking.buildTable(
            {{u"phone"_s, Tr::tr("Phone"), Type::Text, true},
             {u"email"_s, Tr::tr("E-mail"), Type::Text, true},
             {u"lastVisit"_s, Tr::tr("Last visit"), Type::Day},
             {u"habit"_s, Tr::tr("Visits in 8 weeks")}},
            [&](const Ranking::Entry &entry, const IndexedMember &indexedMember) {
                const Profile profile = loadProfile(reportContext.reader, indexedMember.id).profile;
                return Cells{profile.phone, profile.email, entry.day, entry.detail};
            });
    });
}

} // namespace daymark
