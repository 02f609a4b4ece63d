#pragma once

#include "models/members/MemberView.h"

#include <QWidget>

namespace daymark {

class DayCard;
class Label;
class MonthHeatmap;
class Session;
class YearHeatmap;

/// Shows a member's month and year heatmaps with a shared selection, the streak explanation, and
/// the details of the selected days.
class CalendarTab : public QWidget
{
    Q_OBJECT

public:
    explicit CalendarTab(Session &session, QWidget *parent = nullptr);

    void setView(const MemberView &view);
    /// Clears the displayed member.
    void clear();

private:
    void selectDays(DayRange days);
    void showStreakExplanation(const MemberView &view);
    void showYear(const MemberView &view);

    std::optional<MemberView> m_view;
    DayRange m_selection;
    MonthHeatmap *m_month;
    DayCard *m_dayCard;
    Label *m_streak;
    Label *m_streakExplanation;
    Label *m_secondaryStreak;
    Label *m_secondaryStreakExplanation;
    YearHeatmap *m_year;
};

} // namespace daymark
