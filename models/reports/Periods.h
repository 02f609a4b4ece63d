#pragma once

#include "models/core/DaySet.h"

#include <bit>
#include <vector>

namespace daymark {

/// The complete days, weeks or months that overlap a range.
class Periods
{
public:
    enum class Length { Day, Week, Month };

    Periods(DayRange range, Length length, Qt::DayOfWeek firstWeekday = Qt::Monday);

    [[nodiscard]] DayRange getBounds() const
    {
        return {m_periods.front().first, m_periods.back().last};
    }
    [[nodiscard]] size_t size() const { return m_periods.size(); }
    [[nodiscard]] DayRange getPeriod(size_t index) const { return m_periods[index]; }
    [[nodiscard]] size_t getPeriodIndex(Day day) const
    {
        return m_periodIndexByDay[day - m_periods.front().first];
    }

    /// Calls @p visitor once with the index of each period that contains one of @p days, all of
    /// which must lie in getBounds().
    template<typename Visitor>
    void forEachOverlappingPeriod(const DaySet &days, Visitor visitor) const
    {
        const DayRange range = days.getBounds();
        if (range.isEmpty())
            return;
        for (size_t index = getPeriodIndex(range.first), last = getPeriodIndex(range.last);
             index <= last; ++index) {
            if (std::countr_zero(days.getWordStartingAt(m_periods[index].first))
                < m_periods[index].getLength())
                visitor(index);
        }
    }

private:
    std::vector<DayRange> m_periods;
    std::vector<quint32> m_periodIndexByDay;
};

} // namespace daymark
