#pragma once

#include "ui/widgets/DayGrid.h"

#include <functional>

namespace daymark {

class Button;

/// A card with a year of days, one column for each week. Its height depends on its width.
class YearHeatmap : public DayGrid
{
    Q_OBJECT

public:
    struct Cell
    {
        /// 1 to 4 fill the cell with increasing intensity. 0 draws the shape of `kind`.
        int level = 0;
        QString text; ///< Plain text, shown after the date in the tooltip.
        CalendarDay::Kind kind = CalendarDay::Kind::Blank;
    };
    /// Called only for the visible days.
    using CellProvider = std::function<Cell(Day)>;

    explicit YearHeatmap(QWidget *parent = nullptr);

    /// Shows the last 53 weeks of @p days, with navigation to earlier ones. Keeps the visible year
    /// if the last day is unchanged.
    void setDays(DayRange days, Qt::DayOfWeek firstWeekday, CellProvider cellProvider);
    void clear();

    [[nodiscard]] const QList<Cell> &getCells() const { return m_cells; }
    [[nodiscard]] DayRange getVisibleDays() const override { return m_visibleDays; }
    [[nodiscard]] QRect getDayRect(Day day) const override;
    [[nodiscard]] QString getDayDescription(Day day) const override;

    [[nodiscard]] QSize sizeHint() const override { return {900, heightForWidth(900)}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {370, heightForWidth(370)}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void navigateToDay(Day day) override;

private:
    void showYear(int yearsBack);
    [[nodiscard]] Day getGridStartDay() const;
    [[nodiscard]] QRectF getCellRect(Day day) const;
    [[nodiscard]] QString formatTitle() const;

    DayRange m_days;
    DayRange m_visibleDays;
    Qt::DayOfWeek m_firstWeekday = Qt::Monday;
    int m_yearsBack = 0;
    CellProvider m_cellProvider;
    QList<Cell> m_cells;
    Button *m_previousButton;
    Button *m_nextButton;
};

} // namespace daymark
