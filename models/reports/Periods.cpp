#include "models/reports/Periods.h"

namespace daymark {

Periods::Periods(DayRange range, Length length, Qt::DayOfWeek firstWeekday)
{
    Q_ASSERT(!range.isEmpty());
    for (Day day = range.first; day <= range.last; day = m_periods.back().last + 1) {
        DayRange period{day, day};
        if (length == Length::Week)
            period = {day.getWeekStart(firstWeekday),
                      day.getWeekStart(firstWeekday) + (daysPerWeek - 1)};
        else if (length == Length::Month)
            period = DayRange::getMonthRange(day);
        m_periodIndexByDay.insert(m_periodIndexByDay.end(), period.getLength(),
                                  static_cast<quint32>(m_periods.size()));
        m_periods.push_back(period);
    }
}

} // namespace daymark
