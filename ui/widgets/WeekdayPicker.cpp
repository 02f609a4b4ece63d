#include "ui/widgets/WeekdayPicker.h"

#include "ui/widgets/Button.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace daymark {

WeekdayPicker::WeekdayPicker(QWidget *parent)
    : QWidget(parent)
    , m_toggles(new QButtonGroup(this))
{
    m_toggles->setExclusive(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (int index = 0; index < daysPerWeek; ++index) {
        const int weekday = (locale().firstDayOfWeek() - 1 + index) % daysPerWeek + 1;
        auto *toggle = new Button(locale().dayName(weekday, QLocale::ShortFormat));
        toggle->setObjectName(getWeekdayKey(static_cast<Qt::DayOfWeek>(weekday)));
        toggle->setAccessibleName(locale().dayName(weekday));
        toggle->setCheckable(true);
        toggle->setMinimumHeight(48);
        toggle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_toggles->addButton(toggle, weekday);
        layout->addWidget(toggle, 1);
    }
}

Weekdays WeekdayPicker::getWeekdays() const
{
    Weekdays selected;
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
        if (m_toggles->button(weekday)->isChecked())
            selected.insert(static_cast<Qt::DayOfWeek>(weekday));
    }
    return selected;
}

void WeekdayPicker::setWeekdays(Weekdays weekdays)
{
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday)
        m_toggles->button(weekday)->setChecked(
            weekdays.contains(static_cast<Qt::DayOfWeek>(weekday)));
}

} // namespace daymark
