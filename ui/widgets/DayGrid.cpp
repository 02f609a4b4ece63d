#include "ui/widgets/DayGrid.h"

#include "ui/widgets/AccessibleDayGrid.h"
#include "ui/widgets/Canvas.h"

#include <QMouseEvent>
#include <QTimer>

namespace daymark {

DayGrid::DayGrid(Qt::Orientation weekOrientation, QWidget *parent)
    : QWidget(parent)
    , m_weekOrientation(weekOrientation)
{}

void DayGrid::setSelectable(bool selectable)
{
    m_isSelectable = selectable;
    setFocusPolicy(selectable ? Qt::StrongFocus : Qt::NoFocus);
    update();
}

DayRange DayGrid::getSelection() const
{
    return {std::min(m_anchor, m_cursor), std::max(m_anchor, m_cursor)};
}

void DayGrid::setSelection(DayRange days)
{
    if (days != getSelection()) {
        m_anchor = days.first;
        m_cursor = days.last;
    }
    if (days.getIntersection(getVisibleDays()).isEmpty())
        navigateToDay(m_cursor);
    update();
}

bool DayGrid::isSelected(Day day) const
{
    return m_isSelectable && getSelection().contains(day);
}

std::optional<Day> DayGrid::findDayAt(QPoint position) const
{
    const DayRange visibleDays = getVisibleDays();
    for (Day day = visibleDays.first; day <= visibleDays.last; ++day) {
        if (getDayRect(day).adjusted(-1, -1, 1, 1).contains(position))
            return day;
    }
    return std::nullopt;
}

void DayGrid::moveCursor(Day day, bool extendSelection)
{
    if (!day.isSupported())
        return;
    if (!getVisibleDays().contains(day))
        navigateToDay(day);
    if (!getVisibleDays().contains(day))
        return;
    const DayRange previousSelection = getSelection();
    m_cursor = day;
    m_anchor = extendSelection ? m_anchor : day;
    update();
    AccessibleDayGrid::notifyCursorMoved(this);
    if (getSelection() != previousSelection)
        emit selectionChanged(getSelection());
}

void DayGrid::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Day> day = findDayAt(event->position().toPoint());
    m_isDragging = m_isSelectable && day && event->button() == Qt::LeftButton;
    if (day && m_isDragging)
        moveCursor(*day, event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::mousePressEvent(event);
}

void DayGrid::mouseMoveEvent(QMouseEvent *event)
{
    if (const std::optional<Day> day = findDayAt(event->position().toPoint()); day && m_isDragging)
        moveCursor(*day, true);
}

void DayGrid::mouseReleaseEvent(QMouseEvent *event)
{
    m_isDragging = false;
    const std::optional<Day> day = findDayAt(event->position().toPoint());
    if (day && event->button() == Qt::LeftButton)
        emit dayClicked(*day);
}

void DayGrid::keyPressEvent(QKeyEvent *event)
{
    const int horizontalStep = m_weekOrientation == Qt::Horizontal ? 1 : daysPerWeek;
    const int verticalStep = daysPerWeek / horizontalStep;
    const auto moveToDay = [&](Day day) {
        moveCursor(day, event->modifiers().testFlag(Qt::ShiftModifier));
    };
    switch (m_isSelectable ? event->key() : 0) {
    case Qt::Key_Left:
        return moveToDay(m_cursor - horizontalStep);
    case Qt::Key_Right:
        return moveToDay(m_cursor + horizontalStep);
    case Qt::Key_Up:
        return moveToDay(m_cursor - verticalStep);
    case Qt::Key_Down:
        return moveToDay(m_cursor + verticalStep);
    case Qt::Key_PageUp:
        return moveToDay(Day(m_cursor.toDate().addMonths(-1)));
    case Qt::Key_PageDown:
        return moveToDay(Day(m_cursor.toDate().addMonths(1)));
    case Qt::Key_Home:
        return moveToDay(getVisibleDays().first);
    case Qt::Key_End:
        return moveToDay(getVisibleDays().last);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        emit dayClicked(m_cursor);
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

void DayGrid::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::MouseFocusReason && !getVisibleDays().isEmpty() && m_cursor == Day())
        moveCursor(getVisibleDays().last, false);
    // Deferred until Qt has sent the accessibility focus event for the grid itself.
    QTimer::singleShot(0, this, [this] { AccessibleDayGrid::notifyCursorMoved(this); });
    QWidget::focusInEvent(event);
}

void DayGrid::paintShape(Canvas &canvas, const QRectF &box, CalendarDay::Kind kind,
                         const QColor &heatColor)
{
    using enum CalendarDay::Kind;
    const theme::Colors &colors = theme::getColors();
    const qreal radius = std::min(box.width(), box.height()) / 5;
    const bool hasNumber = box.height() >= 24;
    const QPointF markerCenter =
        box.center() + QPointF(0, hasNumber ? std::min(22., box.height() / 3) : 0);
    const qreal unit = std::min(1., box.width() / 18) * (box.width() < 18 ? 0.75 : 1);
    switch (kind) {
    case Visited:
        return canvas.fillRect(box, radius, heatColor);
    case MadeUp:
        return canvas.drawOutline(box, radius, colors.accent, hasNumber ? 3 : 2 * unit,
                                  Qt::DashLine);
    case Missed:
        return canvas.drawOutline(box, radius, colors.line, 2 * unit);
    case Closed:
        return canvas.fillRect({markerCenter - QPointF(9, 2) * unit, QSizeF(18, 4) * unit},
                               2 * unit, colors.muted);
    case OnHold:
        for (const qreal offset : {-9.5, -2.5, 4.5}) {
            canvas.fillRect({markerCenter + QPointF(offset, -2.5) * unit, QSizeF(5, 5) * unit},
                            2.5 * unit, colors.muted);
        }
        return;
    case Blank:
        return;
    }
}

} // namespace daymark
