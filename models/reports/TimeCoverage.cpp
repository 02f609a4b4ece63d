#include "models/reports/TimeCoverage.h"

#include "models/context/ClockTrust.h"
#include "models/core/Tr.h"

namespace daymark {

namespace {

constexpr QLatin1StringView visitLogStartName{"visitLog/firstDay"};

std::optional<Day> findFirstArrivalDay(BulkReader &bulkReader, DayRange days)
{
    std::optional<Day> firstDay;
    bulkReader.forEachArrival(days, [&](const Arrival &arrival) {
        firstDay = std::min(firstDay.value_or(arrival.day), arrival.day);
    });
    return firstDay;
}

/// The first day with an arrival, or today if there is none. Returns nullopt if that day precedes
/// the days of @p reportContext. Searches in ranges of doubling length, so that it reads little of
/// a long log.
std::optional<Day> inferVisitLogStart(const ReportContext &reportContext)
{
    const std::unique_ptr<BulkReader> bulkReader =
        reportContext.reader.createBulkReader(); // Without the group filter.
    const Day origin = reportContext.days.first;
    for (int length = 1; origin - length >= Day::getMinDay(); length *= 2) {
        if (findFirstArrivalDay(*bulkReader, {origin - (2 * length - 1), origin - length}))
            return std::nullopt;
    }
    for (int length = 1; origin + (length - 1) < reportContext.today; length *= 2) {
        if (const std::optional<Day> firstDay = findFirstArrivalDay(
                *bulkReader, {origin + (length - 1), origin + (2 * length - 2)}))
            return std::min(*firstDay, reportContext.today);
    }
    return reportContext.today;
}

} // namespace

void recordVisitLogStart(Writer &writer, const Clock &clock)
{
    writer.setLocalValue(visitLogStartName,
                         writer.getSite().toDay(getTrustedTimestamp(writer, clock)).toString());
}

std::optional<Day> findFirstTimedDay(const ReportContext &reportContext)
{
    const Result<Day> recordedDay =
        Day::parseDay(reportContext.reader.getLocalValue(visitLogStartName));
    const std::optional<Day> firstDay =
        recordedDay ? std::optional(*recordedDay) : inferVisitLogStart(reportContext);
    if (!firstDay || *firstDay < reportContext.days.first)
        return std::nullopt;

    const DayRange days = reportContext.days.getIntersection({Day::getMinDay(), *firstDay});
    qint64 untimedCount = 0;
    reportContext.bulkReader.forEachMember({.days = days}, [&](const BulkMember &bulkMember) {
        untimedCount += bulkMember.history.visits.count(days);
    });
    reportContext.bulkReader.forEachArrival(days, [&](const Arrival &) { --untimedCount; });
    return untimedCount > 0 ? firstDay : std::nullopt;
}

QString formatTimeCoverageNote(const QString &firstTimedDayText)
{
    return Tr::tr("This kiosk has arrival times from %1. Visits from before it joined the site, "
                  "imported visits and visits entered by staff have no time here.")
        .arg(firstTimedDayText);
}

} // namespace daymark
