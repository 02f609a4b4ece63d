#pragma once

#include "ui/kiosk/KioskMessage.h"
#include "ui/kiosk/Screen.h"

namespace daymark {

class StatusIcon;
class AutoFitLabel;
class MonthHeatmap;
class RewardPanel;
class StreakPanel;

/// Shows a member's month, streak and rewards after their check-in was saved.
class GreetingScreen : public Screen
{
    Q_OBJECT

public:
    explicit GreetingScreen(QWidget *parent);

    /// @p checkIn must have a view with stats.
    void showGreeting(const CheckInResult &checkIn, const KioskMessage &message,
                      Disclosure disclosure);
    void resetState() override;
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

signals:
    void makeUpRequested(const daymark::MemberView &view, daymark::Day firstVisibleDay);

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    StatusIcon *m_statusIcon;
    AutoFitLabel *m_title;
    AutoFitLabel *m_detail;
    AutoFitLabel *m_site;
    AutoFitLabel *m_date;
    Button *m_doneButton;
    MonthHeatmap *m_heatmap;
    StreakPanel *m_streak;
    RewardPanel *m_rewards;
    Button *m_makeUpButton;
    std::optional<MemberView> m_view;
    Day m_firstVisibleDay;
    bool m_reducedMotion = false;
};

} // namespace daymark
