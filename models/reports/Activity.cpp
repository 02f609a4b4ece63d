#include "models/reports/Activity.h"

#include "models/core/Tr.h"

#include <array>
#include <bit>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Column = ReportTable::Column;

Column makePeriodColumn(Periods::Length length)
{
    switch (length) {
    case Periods::Length::Week:
        return {u"week"_s, Tr::tr("Week from"), Column::Type::Day};
    case Periods::Length::Month:
        return {u"month"_s, Tr::tr("Month"), Column::Type::Month};
    case Periods::Length::Day:
        break;
    }
    return {u"day"_s, Tr::tr("Day"), Column::Type::Day};
}

/// Avoids listing every empty month since 1970.
void removeLeadingEmptyRows(ReportTable &table, const ReportFilter &filter)
{
    if (filter.days != decltype(filter.days)(RelativeRange::AllTime))
        return;
    const auto first =
        std::find_if(table.rows.cbegin(), table.rows.cend() - 1,
                     [](const ReportTable::Row &row) { return row.getNumber(1) > 0; });
    table.rows.erase(table.rows.cbegin(), first);
    table.days.first = table.rows.constFirst().getDay(0);
}

/// Iterates over the set bits, which is faster than testing each day.
void accumulateDailyCounts(std::vector<qint64> &counts, Day first, const DaySet &visits)
{
    const DayRange bounds = visits.getBounds();
    for (int wordIndex = DaySet::getWordIndex(bounds.first);
         wordIndex <= DaySet::getWordIndex(bounds.last); ++wordIndex) {
        for (quint64 bits = visits.getWord(wordIndex); bits != 0; bits &= bits - 1)
            ++counts[DaySet::getDayAt(wordIndex, std::countr_zero(bits)) - first];
    }
}

struct Cohort
{
    qint64 joinedCount = 0;
    std::array<qint64, retentionMonths + 1> visitorCounts{}; ///< Indexed by months since joining.
};

std::vector<Cohort> countCohorts(const ReportContext &reportContext, const Periods &months,
                                 DayRange joinRange)
{
    std::vector<Cohort> cohorts(months.size());
    const BulkReader::ReadOptions readOptions{.days = {Day::getMinDay(), months.getBounds().last},
                                              .includeAbsentees = true,
                                              .includeJoinDay = true};
    reportContext.bulkReader.forEachMember(readOptions, [&](const BulkMember &member) {
        const DaySet &visits = member.history.visits;
        const Day joinDay =
            std::min(visits.getBounds().first, member.joined.value_or(Day::getMaxDay()));
        if (!joinRange.contains(joinDay) || (visits.isEmpty() && !member.joined))
            return;
        const size_t cohortIndex = months.getPeriodIndex(joinDay);
        ++cohorts[cohortIndex].joinedCount;
        months.forEachOverlappingPeriod(visits, [&](size_t month) {
            if (month - cohortIndex <= retentionMonths)
                ++cohorts[cohortIndex].visitorCounts.at(month - cohortIndex);
        });
    });
    return cohorts;
}

} // namespace

Result<ReportTable> buildActiveMembersReport(const Context &context, const ReportFilter &filter,
                                             Periods::Length length)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        const Periods periods(reportContext.days, length, reportContext.site.settings.firstWeekday);
        std::vector<qint64> counts(periods.size());
        reportContext.bulkReader.forEachMember(
            {.days = periods.getBounds()}, [&](const BulkMember &member) {
                if (length == Periods::Length::Day)
                    accumulateDailyCounts(counts, reportContext.days.first, member.history.visits);
                else
                    periods.forEachOverlappingPeriod(member.history.visits,
                                                     [&](size_t index) { ++counts[index]; });
            });

        ReportTable table{
            .days = periods.getBounds(),
            .columns = {makePeriodColumn(length), {u"visitors"_s, Tr::tr("Visitors")}}};
        for (size_t index = 0; index < periods.size(); ++index)
            table.rows.append({{periods.getPeriod(index).first, counts[index]}});
        removeLeadingEmptyRows(table, filter);
        return table;
    });
}

Result<ReportTable> buildRetentionReport(const Context &context, const ReportFilter &filter)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        const DayRange joinRange = Periods(reportContext.days, Periods::Length::Month).getBounds();
        const Periods months(
            {joinRange.first, Day(joinRange.last.toDate().addMonths(retentionMonths))},
            Periods::Length::Month);
        const std::vector<Cohort> cohorts = countCohorts(reportContext, months, joinRange);

        ReportTable table{.days = joinRange,
                          .columns = {makePeriodColumn(Periods::Length::Month),
                                      {u"joined"_s, Tr::tr("Joined", "how many")}}};
        for (int monthOffset = 1; monthOffset <= retentionMonths; ++monthOffset) {
            table.columns.append({u"after%1"_s.arg(monthOffset), Tr::tr("+%1").arg(monthOffset),
                                  Column::Type::Percent});
        }
        for (size_t month = 0; month <= months.getPeriodIndex(joinRange.last); ++month) {
            const Cohort &cohort = cohorts[month];
            QList<ReportTable::Cell> cells{months.getPeriod(month).first, cohort.joinedCount};
            cells.resize(table.columns.size());
            for (int monthOffset = 1;
                 monthOffset <= retentionMonths && cohort.joinedCount > 0
                 && months.getPeriod(month + monthOffset).last < reportContext.today;
                 ++monthOffset) {
                cells[monthOffset + 1] =
                    (100 * cohort.visitorCounts.at(monthOffset) + cohort.joinedCount / 2)
                    / cohort.joinedCount;
            }
            table.rows.append({cells});
        }
        removeLeadingEmptyRows(table, filter);
        return table;
    });
}

} // namespace daymark
