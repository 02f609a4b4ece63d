#pragma once

#include "models/rules/Rules.h"

#include <QWidget>

class QButtonGroup;

namespace daymark {

/// Seven toggle buttons, one for each weekday, in the locale's order.
class WeekdayPicker : public QWidget
{
    Q_OBJECT

public:
    explicit WeekdayPicker(QWidget *parent = nullptr);

    [[nodiscard]] Weekdays getWeekdays() const;
    void setWeekdays(Weekdays weekdays);

private:
    QButtonGroup *m_toggles;
};

} // namespace daymark
