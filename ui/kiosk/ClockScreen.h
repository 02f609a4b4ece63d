#pragma once

#include "models/backend/Backend.h"
#include "models/checkin/IdleStatus.h"
#include "ui/kiosk/Screen.h"

namespace daymark {

class StatusIcon;
class AutoFitLabel;

/// Lets signed-in staff confirm the clock, and assign a day to the scans saved while it was
/// untrusted.
class ClockScreen : public Screen
{
    Q_OBJECT

public:
    ClockScreen(Backend &backend, QWidget *parent);

    void setStatus(const IdleStatus &status);
    /// Sets the account that performs the actions. It is not yet set on the Backend.
    void setStaff(const StaffAccount &staff) { m_staff = staff; }
    void resetState() override;

signals:
    /// Staff chose "Not now".
    void actionPostponed();

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    void submitAction();
    void selectDay(Day day);

    Backend &m_backend;
    StaffAccount m_staff;
    bool m_isClockTrusted = false;
    bool m_hasHeldScans = false;
    bool m_isSubmitting = false; ///< A double tap must not date a second batch of scans.
    Day m_today;
    std::optional<Day> m_selectedDay;
    StatusIcon *m_statusIcon;
    AutoFitLabel *m_title;
    Label *m_detail;
    Button *m_previousDayButton;
    AutoFitLabel *m_dayLabel;
    Button *m_nextDayButton;
    Button *m_submitButton;
    Button *m_postponeButton;
    Label *m_errorLabel;
};

} // namespace daymark
