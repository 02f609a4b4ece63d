#pragma once

#include "models/core/Clock.h"

#include <QTimer>

namespace daymark {

/// A single-shot timer on the injected clock. Unlike a QTimer it counts time in suspend, so a
/// resumed machine does not keep showing the screen from before the suspend.
class Countdown : public QObject
{
    Q_OBJECT

public:
    explicit Countdown(const Clock &clock);

    void startCountdown(std::chrono::milliseconds duration);
    /// Restarts with the full duration, if the countdown is running.
    void restartIfRunning();
    void stopCountdown() { m_pollTimer.stop(); }
    [[nodiscard]] bool isRunning() const { return m_pollTimer.isActive(); }

signals:
    void deadlineExpired();

private:
    void checkDeadline();

    const Clock &m_clock;
    QTimer m_pollTimer;
    std::chrono::milliseconds m_duration{};
    std::chrono::milliseconds m_deadline{};
    bool m_isDue = false;
};

} // namespace daymark
