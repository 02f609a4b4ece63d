#include "ui/admin/reports/Charts.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"

#include <QLocale>

namespace daymark {

DayRange getRowPeriod(const ReportTable &activeMembers, qsizetype row)
{
    const bool isLast = row + 1 == activeMembers.rows.size();
    return {activeMembers.rows.at(row).getDay(0),
            isLast ? activeMembers.days.last : activeMembers.rows.at(row + 1).getDay(0) - 1};
}

QList<BarChart::Bar> buildActiveMemberBars(const ReportTable &activeMembers, Day today)
{
    const ReportTable::Column &column = activeMembers.columns.first();
    const bool isMonthly = column.type == ReportTable::Column::Type::Month;
    const bool spansMultipleYears = activeMembers.days.getLength() > 366;
    const DateFormat dateFormat = spansMultipleYears
                                      ? DateFormat::MonthYear
                                      : (isMonthly ? DateFormat::Month : DateFormat::DayMonth);
    QList<BarChart::Bar> bars;
    for (qsizetype row = 0; row < activeMembers.rows.size(); ++row) {
        const DayRange period = getRowPeriod(activeMembers, row);
        bars.append({activeMembers.rows.at(row).getNumber(1),
                     formatDate(period.first.toDate(), dateFormat),
                     period.getLength() == daysPerWeek
                         ? Tr::tr("Week from %1").arg(column.formatLocalized(period.first))
                         : column.formatLocalized(period.first),
                     period.contains(today)});
    }
    return bars;
}

ReportTable trimEmptyHours(ReportTable hours)
{
    constexpr qsizetype minHourCount = 10;
    QList<ReportTable::Row> &rows = hours.rows;
    while (rows.size() > minHourCount && rows.constFirst().getNumber(1) == 0)
        rows.removeFirst();
    while (rows.size() > minHourCount && rows.constLast().getNumber(1) == 0)
        rows.removeLast();
    return hours;
}

QList<BarChart::Bar> buildHourBars(const ReportTable &hours)
{
    const ReportTable::Column &column = hours.columns.first();
    QList<BarChart::Bar> bars;
    for (const ReportTable::Row &row : hours.rows) {
        const QTime start = std::get<QTime>(row.cells.first());
        bars.append(
            {row.getNumber(1), column.formatLocalized(start),
             Tr::tr("%1 to %2")
                 .arg(column.formatLocalized(start), column.formatLocalized(start.addSecs(3600)))});
    }
    return bars;
}

} // namespace daymark
