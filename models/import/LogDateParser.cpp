#include "models/import/LogDateParser.h"

namespace daymark {

namespace {

constexpr qint64 dayLengthSeconds = 86'400;
constexpr qint64 secondsPerQuarter = 900;
constexpr qsizetype maxCachedDates = 500'000;

} // namespace

LogDateParser::LogDateParser(const Site &site, std::optional<DateOrder> order,
                             ColumnScanner scanColumn)
    : m_zone(site.settings.zone)
    , m_dayStartSeconds(site.settings.dayStart.msecsSinceStartOfDay() / 1000)
    , m_order(order)
    , m_scanColumn(std::move(scanColumn))
{}

Result<std::optional<Day>> LogDateParser::parseDay(const DateAndTime &dateTime)
{
    auto cached = m_dateCache.constFind(dateTime.date);
    if (cached == m_dateCache.cend()) {
        const Result<std::optional<Day>> date = parseDate(dateTime.date);
        DAYMARK_CHECK(date);
        if (m_dateCache.size() >= maxCachedDates)
            m_dateCache.clear();
        cached = m_dateCache.insert(dateTime.date, *date);
    }
    const std::optional<Day> date = *cached;
    // Exports write a date that has no time as midnight.
    if (!date || !date->isSupported() || !dateTime.time
        || (dateTime.time->seconds == 0 && !dateTime.time->offset))
        return date;
    qint64 wallClock = date->getIndex() * dayLengthSeconds + dateTime.time->seconds;
    if (const std::optional<int> offset = dateTime.time->offset)
        wallClock += getSiteUtcOffset(wallClock - *offset) - *offset;
    return std::optional(Day(static_cast<int>((wallClock - m_dayStartSeconds) / dayLengthSeconds)));
}

Result<std::optional<Day>> LogDateParser::parseDate(const QString &date)
{
    std::optional<QDate> parsed = parseDateCell(date, m_order.value_or(DateOrder::DayFirst));
    if (!m_order && parsed != parseDateCell(date, DateOrder::MonthFirst)) {
        m_orderDetector.addSample(date);
        if (!m_orderDetector.isConclusive())
            DAYMARK_CHECK(m_scanColumn(m_orderDetector));
        const Result<DateOrder> order = m_orderDetector.getDateOrder();
        DAYMARK_CHECK(order);
        parsed = parseDateCell(date, *order);
    }
    return parsed ? std::optional(Day(*parsed)) : std::nullopt;
}

qint64 LogDateParser::getSiteUtcOffset(qint64 unixTime)
{
    const qint64 quarter = unixTime / secondsPerQuarter;
    if (const auto cached = m_offsetCache.constFind(quarter); cached != m_offsetCache.cend())
        return *cached;
    if (m_offsetCache.size() >= maxCachedDates)
        m_offsetCache.clear();
    const QDateTime time = QDateTime::fromSecsSinceEpoch(unixTime, QTimeZone::utc());
    return *m_offsetCache.insert(quarter, m_zone.offsetFromUtc(time));
}

} // namespace daymark
