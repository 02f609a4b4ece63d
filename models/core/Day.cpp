#include "models/core/Day.h"

#include "models/core/Tr.h"

#include <array>
#include <chrono>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qint64 julianDayOfEpoch = 2'440'588;
constexpr std::array weekdayKeys{"mon"_L1, "tue"_L1, "wed"_L1, "thu"_L1,
                                 "fri"_L1, "sat"_L1, "sun"_L1};

int computeWeekModulo(int dayCount)
{
    return (dayCount % daysPerWeek + daysPerWeek) % daysPerWeek;
}

} // namespace

Day::Day(QDate date)
    : m_index(static_cast<int>(date.toJulianDay() - julianDayOfEpoch))
{
    Q_ASSERT(date.isValid());
}

Result<Day> Day::parseDay(QStringView text)
{
    const QDate date = QDate::fromString(text, Qt::ISODate);
    // Qt's parser also accepts other separators and trailing text.
    const auto matchesPattern = [](QChar actual, QChar expected) {
        return expected == u'-' ? actual == expected : actual >= u'0' && actual <= u'9';
    };
    if (!date.isValid() || !std::ranges::equal(text, QStringView(u"0000-00-00"), matchesPattern)) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” is not a date. Write it as YYYY-MM-DD.").arg(text));
    }
    if (!Day(date).isSupported()) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 is outside the years 1970 to 2199.").arg(text));
    }
    return Day(date);
}

QDate Day::toDate() const
{
    return QDate::fromJulianDay(m_index + julianDayOfEpoch);
}

QString Day::toString() const
{
    return toDate().toString(Qt::ISODate);
}

Qt::DayOfWeek Day::getWeekday() const
{
    return static_cast<Qt::DayOfWeek>(computeWeekModulo(m_index + Qt::Thursday - 1) + 1);
}

Day Day::getWeekStart(Qt::DayOfWeek firstWeekday) const
{
    return *this - computeWeekModulo(getWeekday() - firstWeekday);
}

Result<DayRange> DayRange::parseRange(QStringView text)
{
    const qsizetype separatorIndex = text.indexOf(u"..");
    const Result<Day> first = Day::parseDay(separatorIndex < 0 ? text : text.first(separatorIndex));
    DAYMARK_CHECK(first);
    const Result<Day> last =
        separatorIndex < 0 ? first : Day::parseDay(text.sliced(separatorIndex + 2));
    DAYMARK_CHECK(last);
    if (*last < *first) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The range %1 ends before it starts. Put the earlier date first.").arg(text));
    }
    return DayRange{*first, *last};
}

DayRange DayRange::getMonthRange(Day day)
{
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(day.getIndex()))};
    const auto toDayNumber = [](std::chrono::day dayOfMonth) {
        return static_cast<int>(unsigned{dayOfMonth});
    };
    const Day start = day - (toDayNumber(date.day()) - 1);
    return {start,
            start + (toDayNumber((date.year() / date.month() / std::chrono::last).day()) - 1)};
}

QString DayRange::toString() const
{
    return first == last ? first.toString() : first.toString() + ".."_L1 + last.toString();
}

QString getWeekdayKey(Qt::DayOfWeek weekday)
{
    return weekdayKeys.at(weekday - 1);
}

Result<Qt::DayOfWeek> parseWeekday(QStringView key)
{
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
        if (key.compare(weekdayKeys.at(weekday - 1), Qt::CaseInsensitive) == 0)
            return static_cast<Qt::DayOfWeek>(weekday);
    }
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("“%1” is not a weekday. Use mon, tue, wed, thu, fri, sat or sun.").arg(key));
}

} // namespace daymark
