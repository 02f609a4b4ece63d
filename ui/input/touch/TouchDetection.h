#pragma once

#include <QMouseEvent>

namespace daymark {

/// Returns true if @p event came from a touch screen, or if @p treatMouseAsTouch is set.
[[nodiscard]] inline bool isTouchEvent(const QMouseEvent &event, bool treatMouseAsTouch)
{
    return treatMouseAsTouch || event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace daymark
