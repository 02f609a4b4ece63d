#pragma once

#include "models/core/DaySet.h"
#include "ui/widgets/Button.h"

namespace daymark {

/// A button with a drop-down calendar, in which a click toggles the selection of a day.
class DayPicker : public Button
{
    Q_OBJECT

public:
    explicit DayPicker(QWidget *parent = nullptr);

    [[nodiscard]] const DaySet &getDays() const { return m_days; }
    void setDays(const DaySet &days);
    void setFirstWeekday(Qt::DayOfWeek weekday);

signals:
    void daysSelected();

private:
    class Calendar;

    void toggleDate(QDate date);

    DaySet m_days;
    Calendar *m_calendar;
};

} // namespace daymark
