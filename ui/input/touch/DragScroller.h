#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace daymark {

/// Adds vertical touch-drag scrolling to every page and table. A drag does not click the widget on
/// which it started, and a wheel event does not change the field under the pointer. QScroller's
/// touch gesture still clicks on release, and its mouse gesture would disable text and range
/// selection for mouse users.
class DragScroller : public QObject
{
    Q_OBJECT

public:
    DragScroller();

    void setTreatMouseAsTouch(bool enabled) { m_treatMouseAsTouch = enabled; }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void handleMousePress(QWidget *widget, const QMouseEvent &event);
    [[nodiscard]] bool handleMouseMove(const QMouseEvent &event);
    [[nodiscard]] bool handleMouseRelease(const QMouseEvent &event);

    QPointer<QWidget> m_pressedWidget;
    QPointer<QWidget> m_viewport;
    QPointF m_pressPosition;
    bool m_isDragging = false;
    bool m_treatMouseAsTouch = false;
    bool m_reducedMotion = false;
};

} // namespace daymark
