#include "models/reports/Arrivals.h"

#include "models/core/Tr.h"
#include "models/members/StaffCheckIns.h"
#include "models/reports/Ranking.h"
#include "models/reports/TimeCoverage.h"
#include "models/store/Member.h"

#include <QHash>
#include <QLocale>

#include <array>
#include <numeric>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Type = ReportTable::Column::Type;

constexpr int hoursPerDay = 24;

QString getScanMethodLabel(ScanMethod method)
{
    switch (method) {
    case ScanMethod::Badge:
        return Tr::tr("Badge");
    case ScanMethod::Keypad:
        return Tr::tr("Keypad");
    case ScanMethod::NameSearch:
        return Tr::tr("Name search");
    case ScanMethod::CommandLine:
        return Tr::tr("Command line");
    default:
        return Tr::tr("Staff");
    }
}

/// Caches the local hour of each quarter hour, because time zone conversion is slow.
class LocalHourCache
{
public:
    explicit LocalHourCache(const Site &site)
        : m_site(site)
    {}

    [[nodiscard]] int getLocalHour(Instant instant)
    {
        const qint64 quarter = instant.time_since_epoch() / std::chrono::minutes(15);
        auto cached = m_hours.constFind(quarter);
        if (cached == m_hours.cend())
            cached = m_hours.insert(quarter, m_site.toLocalTime(instant).time().hour());
        return *cached;
    }

private:
    const Site &m_site;
    QHash<qint64, int> m_hours;
};

} // namespace

Result<ReportTable> buildArrivalsReport(const Context &context, const ReportFilter &filter)
{
    return ReportContext::runReport(context, filter, [](const ReportContext &reportContext) {
        Ranking ranking(reportContext);
        reportContext.bulkReader.forEachArrival(reportContext.days, [&](const Arrival &arrival) {
            if (!arrival.isErased) {
                ranking.addEntry({arrival.memberIndex, toMilliseconds(arrival.timestamp),
                                  arrival.day, static_cast<int>(arrival.method)});
            }
        });
        QHash<MemberId, QList<AuditEntry>> auditEntriesByMember;
        const auto resolveMethod = [&](const Ranking::Entry &entry, MemberId id) {
            const auto method = static_cast<ScanMethod>(entry.detail);
            if (method != ScanMethod::NameSearch)
                return method;
            if (!auditEntriesByMember.contains(id)) {
                Reader &reader = reportContext.reader;
                auditEntriesByMember.insert(id, loadAuditEntries(reader, loadProfile(reader, id)));
            }
            return isStaffCheckIn(auditEntriesByMember.value(id),
                                  fromEpochMilliseconds(entry.score))
                       ? ScanMethod::Staff
                       : method;
        };
        ReportTable table = ranking.buildTable(
            {{u"day"_s, Tr::tr("Day"), Type::Day},
             {u"time"_s, Tr::tr("Time"), Type::Time},
             {u"method"_s, Tr::tr("How"), Type::Text}},
            [&](const Ranking::Entry &entry,
                const IndexedMember &member) -> QList<ReportTable::Cell> {
                return {entry.day,
                        reportContext.site.toLocalTime(fromEpochMilliseconds(entry.score)).time(),
                        getScanMethodLabel(resolveMethod(entry, member.id))};
            });
        table.firstTimedDay = findFirstTimedDay(reportContext);
        return table;
    });
}

Result<ReportTable> buildBusyHoursReport(const Context &context, const ReportFilter &filter)
{
    return ReportContext::runReport(context, filter, [](const ReportContext &reportContext) {
        const SiteSettings &settings = reportContext.site.settings;
        const Day weekStart = reportContext.days.first.getWeekStart(settings.firstWeekday);
        std::array<std::array<qint64, daysPerWeek>, hoursPerDay> counts{};
        LocalHourCache hourCache(reportContext.site);
        reportContext.bulkReader.forEachArrival(reportContext.days, [&](const Arrival &arrival) {
            // Another kiosk may have sent a timestamp outside the valid date range.
            if (const int hour = hourCache.getLocalHour(arrival.timestamp); hour >= 0)
                ++counts.at(hour).at((arrival.day - weekStart) % daysPerWeek);
        });

        ReportTable table{.days = reportContext.days,
                          .columns = {{u"hour"_s, Tr::tr("Hour"), Type::Time},
                                      {u"arrivals"_s, Tr::tr("Arrivals", "how many")}},
                          .firstTimedDay = findFirstTimedDay(reportContext)};
        for (Day day = weekStart; day < weekStart + daysPerWeek; ++day) {
            table.columns.append({getWeekdayKey(day.getWeekday()),
                                  QLocale().dayName(day.getWeekday(), QLocale::ShortFormat)});
        }
        for (int hourOffset = 0; hourOffset < hoursPerDay; ++hourOffset) {
            const int hour = (settings.dayStart.hour() + hourOffset) % hoursPerDay;
            const auto &weekdayCounts = counts.at(hour);
            QList<ReportTable::Cell> cells{QTime(hour, 0),
                                           std::reduce(weekdayCounts.begin(), weekdayCounts.end())};
            cells.append({weekdayCounts.begin(), weekdayCounts.end()});
            table.rows.append({cells});
        }
        return table;
    });
}

} // namespace daymark
