#include "ui/admin/reports/ReportCatalogue.h"

#include "models/core/Tr.h"
#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"
#include "ui/admin/reports/Charts.h"

namespace daymark {

namespace {

using DisplayType = ReportEntry::DisplayType;

QList<ReportEntry> buildCountReportEntries()
{
    return {
        {.name = Tr::tr("Visitors"),
         .displayType = DisplayType::Bars,
         .variants = {{Tr::tr("Daily"), Tr::tr("Visitors a day"), RelativeRange::ThirtyDays},
                      {Tr::tr("Weekly"), Tr::tr("Visitors a week"), RelativeRange::NinetyDays},
                      {Tr::tr("Monthly"), Tr::tr("Visitors a month"), RelativeRange::TwelveMonths}},
         .note = Tr::tr("Each person counts once in a bar. Choose a bar to see who came."),
         .emptyHeading = Tr::tr("No visits on these days"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildActiveMembersReport(context, request.filter,
                                                 static_cast<Periods::Length>(request.variant));
             }},
        {.name = Tr::tr("Year"),
         .displayType = DisplayType::Year,
         .variants = {{{}, Tr::tr("Year at a glance"), RelativeRange::AllTime}},
         .note = Tr::tr("The deeper a day, the more people came. Choose one to see who."),
         .emptyHeading = Tr::tr("No visits on these days"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildActiveMembersReport(context, request.filter, Periods::Length::Day);
             }},
        {.name = Tr::tr("Hours"),
         .displayType = DisplayType::Hours,
         .variants = {{{}, Tr::tr("Busy hours"), RelativeRange::ThirtyDays}},
         .note = Tr::tr("Each person's first scan of a day. Visits entered by staff have no time."),
         .emptyHeading = Tr::tr("No scans on these days"),
         .buildReport = [](const Context &context,
                           const ReportRequest &request) -> Result<ReportTable> {
             return buildBusyHoursReport(context, request.filter).map(trimEmptyHours);
         }},
    };
}

QList<ReportEntry> buildMemberReportEntries()
{
    return {
        {.name = Tr::tr("Arrivals"),
         .variants = {{{}, Tr::tr("Arrivals"), RelativeRange::Today}},
         .note = Tr::tr("Each person's first scan of a day, the latest first."),
         .emptyHeading = Tr::tr("No scans on these days"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildArrivalsReport(context, request.filter);
             }},
        {.name = Tr::tr("Leaders"),
         .variants = {{Tr::tr("Day streak"), Tr::tr("Leaders by streak"), RelativeRange::AllTime},
                      {Tr::tr("Longest streak"), Tr::tr("Longest streaks"), RelativeRange::AllTime},
                      {Tr::tr("Visits"), Tr::tr("Leaders by visits"), RelativeRange::ThirtyDays},
                      {Tr::tr("Points"), Tr::tr("Leaders by points"), RelativeRange::AllTime}},
         .note = Tr::tr("As they stood on the last of these days."),
         .emptyHeading = Tr::tr("Nobody to rank yet"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildLeaderboardReport(
                     context, request.filter,
                     {static_cast<LeaderboardOptions::Metric>(request.variant), true});
             }},
        {.name = Tr::tr("Who came"),
         .variants = {{Tr::tr("On any day"), Tr::tr("Who came"), RelativeRange::SevenDays},
                      {Tr::tr("On every day"), Tr::tr("Who came every day"),
                       RelativeRange::SevenDays}},
         .note = Tr::tr("“Every day” skips the days when the site was closed."),
         .emptyHeading = Tr::tr("Nobody came"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildAttendanceReport(context, request.filter,
                                              {request.variant == 1, request.selectedDays});
             }},
    };
}

QList<ReportEntry> buildRetentionReportEntries()
{
    return {
        {.name = Tr::tr("Retention"),
         .displayType = DisplayType::Grid,
         .variants = {{{}, Tr::tr("Retention"), RelativeRange::TwelveMonths}},
         .note = Tr::tr("Of those who joined in a month, the share who came 1 to 12 months later."),
         .emptyHeading = Tr::tr("Nobody joined in these months"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildRetentionReport(context, request.filter);
             }},
        {.name = Tr::tr("Goal"),
         .variants = {{{}, Tr::tr("Monthly goal"), RelativeRange::LastMonth}},
         .amount = {{Tr::tr("Visits"), 0, 31, Tr::tr("By the rules")}},
         .note = Tr::tr("The rules' goal is their monthly reward, or four times the weekly goal."),
         .emptyHeading = Tr::tr("Nobody met the goal"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildMonthlyGoalReport(context, request.filter,
                                               request.amount > 0 ? std::optional(request.amount)
                                                                  : std::nullopt);
             }},
        {.name = Tr::tr("Call list"),
         .variants = {{{}, Tr::tr("Call list"), RelativeRange::NinetyDays}},
         .amount = {{Tr::tr("Days away"), InactivityCriteria().minAbsentDays, 365}},
         .note = Tr::tr("Regulars whose last visit was on these days, and who are not on hold."),
         .emptyHeading = Tr::tr("Nobody to call"),
         .buildReport =
             [](const Context &context, const ReportRequest &request) {
                 return buildCallListReport(context, request.filter,
                                            {.minAbsentDays = request.amount});
             }},
    };
}

} // namespace

QList<ReportEntry> buildReportCatalogue()
{
    return buildCountReportEntries() + buildMemberReportEntries() + buildRetentionReportEntries();
}

ReportRequest makeDefaultReportRequest(ReportRequest::ReportType reportType, int variant)
{
    const ReportEntry entry = buildReportCatalogue().at(static_cast<qsizetype>(reportType));
    return {reportType,
            variant,
            {entry.variants.at(variant).defaultRange},
            entry.amount ? entry.amount->defaultValue : 0};
}

} // namespace daymark
