#include "ui/admin/reports/DayPicker.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCalendarWidget>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QWidgetAction>

using namespace Qt::StringLiterals;

namespace daymark {

class DayPicker::Calendar final : public QCalendarWidget
{
public:
    explicit Calendar(const DaySet &selectedDays)
        : m_selectedDays(selectedDays)
    {
        setObjectName(u"calendar"_s);
        setDateRange(Day::getMinDay().toDate(), Day::getMaxDay().toDate());
        widgets::configureCalendar(*this);
    }

    using QCalendarWidget::updateCells;

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override
    {
        const theme::Colors &colors = theme::getColors();
        const bool isSelected = m_selectedDays.contains(Day(date));
        painter->save();
        painter->fillRect(rect, colors.card);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(date == selectedDate() ? QPen(colors.textColor, 2) : QPen(Qt::NoPen));
        painter->setBrush(isSelected ? colors.accent : colors.card);
        painter->drawRoundedRect(rect.adjusted(3, 3, -3, -3), 8, 8);
        const QColor &defaultTextColor =
            date.month() == monthShown() ? colors.textColor : colors.muted;
        painter->setPen(isSelected ? colors.onAccent : defaultTextColor);
        painter->drawText(rect, Qt::AlignCenter, locale().toString(date.day()));
        painter->restore();
    }

private:
    const DaySet &m_selectedDays;
};

DayPicker::DayPicker(QWidget *parent)
    : Button({}, Variant::Plain, parent)
    , m_calendar(new Calendar(m_days))
{
    setObjectName(u"chosenDays"_s);
    setIconName(u"calendar"_s);
    auto *menu = new QMenu(this);
    auto *action = new QWidgetAction(menu);
    action->setDefaultWidget(m_calendar);
    menu->addAction(action);
    // Not setMenu(), which would run a nested event loop.
    connect(this, &Button::clicked, this, [this, menu] {
        menu->popup(mapToGlobal(rect().bottomLeft()));
        m_calendar->setFocus();
    });
    connect(m_calendar, &QCalendarWidget::clicked, this, [this](QDate date) {
        // If the style activates items on a single click, the calendar emits both clicked() and
        // activated().
        if (!style()->styleHint(QStyle::SH_ItemView_ActivateItemOnSingleClick))
            toggleDate(date);
    });
    connect(m_calendar, &QCalendarWidget::activated, this, &DayPicker::toggleDate);
}

void DayPicker::setDays(const DaySet &days)
{
    m_days = days;
    setText(tr("%n day(s)", nullptr, days.count()));
    if (!days.isEmpty() && !m_calendar->isVisible())
        m_calendar->setSelectedDate(days.getBounds().last.toDate());
    m_calendar->updateCells();
}

void DayPicker::setFirstWeekday(Qt::DayOfWeek weekday)
{
    m_calendar->setFirstDayOfWeek(weekday);
}

void DayPicker::toggleDate(QDate date)
{
    DaySet days = m_days;
    if (days.contains(Day(date)))
        days.remove(Day(date));
    else
        days.insert(Day(date));
    setDays(days);
    emit daysSelected();
}

} // namespace daymark
