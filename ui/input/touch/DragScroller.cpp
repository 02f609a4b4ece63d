#include "ui/input/touch/DragScroller.h"

#include "ui/input/touch/TouchDetection.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QScroller>

namespace daymark {

namespace {

constexpr qreal dragStartDistance = 16;

/// Returns the viewport of the nearest vertically scrollable area that contains @p widget.
QWidget *findScrollableViewport(QWidget *widget)
{
    for (; widget && !widget->isWindow() && !qobject_cast<QScrollBar *>(widget);
         widget = widget->parentWidget()) {
        const auto *area = qobject_cast<QAbstractScrollArea *>(widget->parentWidget());
        if (area && area->viewport() == widget && area->verticalScrollBar()->maximum() > 0)
            return widget;
    }
    return nullptr;
}

qint64 getMouseEventTimestamp(const QMouseEvent &event)
{
    return static_cast<qint64>(event.timestamp());
}

} // namespace

DragScroller::DragScroller()
{
    qApp->installEventFilter(this);
}

bool DragScroller::eventFilter(QObject *receiver, QEvent *event)
{

    if (!receiver->isWidgetType() || !event->spontaneous())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        // A press that a widget ignores is delivered again to each of its ancestors.
        if (!m_pressedWidget
            || static_cast<QMouseEvent *>(event)->globalPosition() != m_pressPosition)
            handleMousePress(static_cast<QWidget *>(receiver), *static_cast<QMouseEvent *>(event));
        return false;
    case QEvent::MouseMove:
        return handleMouseMove(*static_cast<QMouseEvent *>(event));
    case QEvent::MouseButtonRelease:
        return handleMouseRelease(*static_cast<QMouseEvent *>(event));
    case QEvent::Wheel:
        if (!qobject_cast<QComboBox *>(receiver) && !qobject_cast<QAbstractSpinBox *>(receiver))
            return false;
        event->ignore(); // Propagates the event to the page.
        return true;
    default:
        return false;
    }
}

void DragScroller::handleMousePress(QWidget *widget, const QMouseEvent &event)
{
    m_pressedWidget = widget;
    m_viewport =
        isTouchEvent(event, m_treatMouseAsTouch) ? findScrollableViewport(widget) : nullptr;
    m_pressPosition = event.globalPosition();
    m_isDragging = false;
    if (m_viewport)
        QScroller::scroller(m_viewport)->stop();
}

bool DragScroller::handleMouseMove(const QMouseEvent &event)
{
    if (!m_viewport || !m_pressedWidget)
        return false;
    QScroller *scroller = QScroller::scroller(m_viewport);
    const QPointF delta = event.globalPosition() - m_pressPosition;
    if (!m_isDragging) {
        // A horizontal drag selects text or a range of days.
        if (std::abs(delta.x()) > dragStartDistance)
            m_viewport = nullptr;
        if (!m_viewport || std::abs(delta.y()) <= dragStartDistance)
            return m_viewport != nullptr;
        m_isDragging = true;

        const QPointF offscreenPosition(-QWIDGETSIZE_MAX, -QWIDGETSIZE_MAX);
        QMouseEvent cancel(QEvent::MouseButtonRelease, offscreenPosition, offscreenPosition,
                           Qt::LeftButton, {}, {});
        QApplication::sendEvent(m_pressedWidget, &cancel);

        QScrollerProperties properties = scroller->scrollerProperties();
        properties.setScrollMetric(QScrollerProperties::DragStartDistance, 0);
        for (const auto policy : {QScrollerProperties::HorizontalOvershootPolicy,
                                  QScrollerProperties::VerticalOvershootPolicy})
            properties.setScrollMetric(
                policy, QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
        scroller->setScrollerProperties(properties);
        scroller->handleInput(QScroller::InputPress, m_pressPosition,
                              getMouseEventTimestamp(event) - 1);
    }
    scroller->handleInput(QScroller::InputMove, event.globalPosition(),
                          getMouseEventTimestamp(event));
    return true;
}

bool DragScroller::handleMouseRelease(const QMouseEvent &event)
{
    const bool wasDragging = std::exchange(m_isDragging, false);
    if (wasDragging && m_viewport) {
        QScroller *scroller = QScroller::scroller(m_viewport);
        scroller->handleInput(QScroller::InputRelease, event.globalPosition(),
                              getMouseEventTimestamp(event));
        if (m_reducedMotion)
            scroller->stop();
    }
    m_pressedWidget = m_viewport = nullptr;
    return wasDragging;
}

} // namespace daymark
