#pragma once

#include "models/rules/Calendar.h"

#include <QWidget>

namespace daymark {

class Canvas;

/// Base class of the month and year heatmaps: a grid of days, in which a day or a range can be
/// selected by dragging, or with the arrow keys and Shift.
class DayGrid : public QWidget
{
    Q_OBJECT

public:
    /// False by default, in which case a click only emits dayClicked().
    void setSelectable(bool selectable);
    [[nodiscard]] bool isSelectable() const { return m_isSelectable; }
    [[nodiscard]] bool isSelected(Day day) const;
    /// Returns the end of the selection that the arrow keys move.
    [[nodiscard]] Day getCursorDay() const { return m_cursor; }
    [[nodiscard]] DayRange getSelection() const;
    /// Selects @p days and navigates to them if they are not visible. Emits no signal.
    void setSelection(DayRange days);

    [[nodiscard]] virtual DayRange getVisibleDays() const = 0;
    /// Returns the rectangle of @p day in pixels, or a null rectangle if it is not visible.
    [[nodiscard]] virtual QRect getDayRect(Day day) const = 0;
    /// Returns the text equivalent of the cell of @p day, which must be visible.
    [[nodiscard]] virtual QString getDayDescription(Day day) const = 0;

signals:
    /// Emitted on a click or Enter.
    void dayClicked(daymark::Day day);
    /// Emitted when the mouse or the keyboard changes the selection.
    void selectionChanged(daymark::DayRange days);

protected:
    /// @p weekOrientation is the direction in which the days of one week are laid out.
    DayGrid(Qt::Orientation weekOrientation, QWidget *parent);

    /// Shows the page that contains @p day, if such a page exists.
    virtual void navigateToDay(Day day) = 0;
    [[nodiscard]] std::optional<Day> findDayAt(QPoint position) const;

    /// Paints a distinct shape for each @p kind, so that no kind is distinguished by colour alone.
    static void paintShape(Canvas &canvas, const QRectF &box, CalendarDay::Kind kind,
                           const QColor &heatColor);

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void moveCursor(Day day, bool extendSelection);

    Qt::Orientation m_weekOrientation;
    bool m_isSelectable = false;
    bool m_isDragging = false;
    Day m_anchor;
    Day m_cursor;
};

} // namespace daymark
