#pragma once

#include "models/members/MemberView.h"
#include "ui/widgets/DayGrid.h"

namespace daymark {

class Button;

/// A card with one month of a member's days. It scales with its size.
class MonthHeatmap : public DayGrid
{
    Q_OBJECT

public:
    explicit MonthHeatmap(QWidget *parent = nullptr);

    /// Shows the current month of @p view, or keeps the visible month if the member is unchanged.
    void setView(const MemberView &view);
    /// Clears the member's data.
    void clear();
    void showMonthOf(Day day);
    /// Prevents navigation to months before that of @p day. Call it before setView().
    void setFirstVisibleDay(Day day) { m_firstVisibleDay = day; }

    [[nodiscard]] const QList<CalendarDay> &getDays() const { return m_days; }
    [[nodiscard]] DayRange getVisibleDays() const override { return m_month; }
    [[nodiscard]] QRect getDayRect(Day day) const override;
    [[nodiscard]] QString getDayDescription(Day day) const override;

    [[nodiscard]] QSize sizeHint() const override { return {592, 480}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {370, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void navigateToDay(Day day) override { showMonthOf(day); }

private:
    [[nodiscard]] qreal getScale() const;
    [[nodiscard]] qreal getGridTop() const;
    [[nodiscard]] QRectF getCellRect(Day day) const;
    [[nodiscard]] QString formatVisitCount() const;
    void paintDay(Canvas &canvas, const CalendarDay &day) const;
    void paintLegend(Canvas &canvas) const;

    std::optional<MemberView> m_view;
    Day m_firstVisibleDay = Day::getMinDay();
    DayRange m_month;
    QList<CalendarDay> m_days;
    Button *m_previousButton;
    Button *m_nextButton;
};

} // namespace daymark
