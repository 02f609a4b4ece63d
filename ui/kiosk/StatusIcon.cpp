#include "ui/kiosk/StatusIcon.h"

#include "ui/widgets/Canvas.h"

namespace daymark {

void StatusIcon::setMessage(const KioskMessage &message)
{
    m_message = {.severity = message.severity, .icon = message.icon};
    update();
}

void StatusIcon::paintEvent(QPaintEvent *)
{
    if (m_message.icon.isEmpty())
        return;
    Canvas canvas(this, Canvas::computeFitScale(this, {100, 100}));
    const QPointF center = canvas.getBounds().center();
    canvas.fillRect({center - QPointF(50, 50), QSizeF(100, 100)}, 50,
                    theme::getColors().*m_message.getBackgroundColorRole());
    canvas.drawIcon(m_message.icon, center, 62, theme::getColors().*m_message.getTextColorRole());
}

} // namespace daymark
