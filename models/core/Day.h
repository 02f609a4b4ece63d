#pragma once

#include "models/core/Result.h"

#include <QDate>

#include <array>
#include <compare>

namespace daymark {

constexpr int daysPerWeek = 7;

/// A date on the site's calendar, counted from 1970-01-01.
class Day
{
public:
    constexpr Day() = default;
    constexpr explicit Day(int index)
        : m_index(index)
    {}
    explicit Day(QDate date);

    /// Parses YYYY-MM-DD, between getMinDay() and getMaxDay().
    static Result<Day> parseDay(QStringView text);
    [[nodiscard]] static constexpr Day getMinDay() { return Day(0); }
    [[nodiscard]] static constexpr Day getMaxDay() { return Day(84'005); } // 2199-12-31

    [[nodiscard]] constexpr int getIndex() const { return m_index; }
    [[nodiscard]] constexpr bool isSupported() const
    {
        return m_index >= getMinDay().m_index && m_index <= getMaxDay().m_index;
    }
    [[nodiscard]] QDate toDate() const;
    [[nodiscard]] QString toString() const;
    [[nodiscard]] Qt::DayOfWeek getWeekday() const;
    /// Returns the latest day, this one or earlier, that falls on @p firstWeekday.
    [[nodiscard]] Day getWeekStart(Qt::DayOfWeek firstWeekday) const;

    constexpr Day &operator++()
    {
        ++m_index;
        return *this;
    }
    friend constexpr Day operator+(Day day, int dayCount) { return Day(day.m_index + dayCount); }
    friend constexpr Day operator-(Day day, int dayCount) { return Day(day.m_index - dayCount); }
    friend constexpr int operator-(Day a, Day b) { return a.m_index - b.m_index; }
    friend constexpr auto operator<=>(Day, Day) = default;

private:
    int m_index = 0;
};

/// The inclusive range of days from `first` to `last`. Empty if `last` < `first`.
struct DayRange
{
    Day first;
    Day last;

    /// Parses "A..B", or a single date.
    static Result<DayRange> parseRange(QStringView text);
    [[nodiscard]] static DayRange getMonthRange(Day day);

    [[nodiscard]] constexpr bool isEmpty() const { return last < first; }
    [[nodiscard]] constexpr int getLength() const { return isEmpty() ? 0 : last - first + 1; }
    [[nodiscard]] constexpr bool contains(Day day) const { return first <= day && day <= last; }
    [[nodiscard]] constexpr DayRange getIntersection(DayRange other) const
    {
        return {std::max(first, other.first), std::min(last, other.last)};
    }
    /// Returns the subranges before and after @p excluded. Either may be empty.
    [[nodiscard]] constexpr std::array<DayRange, 2> subtractRange(DayRange excluded) const
    {
        return {getIntersection({first, excluded.first - 1}),
                getIntersection({excluded.last + 1, last})};
    }
    [[nodiscard]] QString toString() const;

    friend constexpr auto operator<=>(DayRange, DayRange) = default;
};

/// Returns "mon" to "sun", the keys used in rules files and on the command line.
[[nodiscard]] QString getWeekdayKey(Qt::DayOfWeek weekday);
Result<Qt::DayOfWeek> parseWeekday(QStringView key);

} // namespace daymark
