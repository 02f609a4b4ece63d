#include "ui/widgets/Countdown.h"

using namespace std::chrono_literals;

namespace daymark {

Countdown::Countdown(const Clock &clock)
    : m_clock(clock)
{
    connect(&m_pollTimer, &QTimer::timeout, this, &Countdown::checkDeadline);
}

void Countdown::startCountdown(std::chrono::milliseconds duration)
{
    m_duration = duration;
    m_deadline = m_clock.getUptime() + duration;
    m_isDue = false;
    m_pollTimer.start(std::min(duration / 5, 200ms));
}

void Countdown::restartIfRunning()
{
    if (isRunning())
        startCountdown(m_duration);
}

void Countdown::checkDeadline()
{
    if (m_clock.getUptime() < m_deadline)
        return;
    // After a stall, input that arrived before the deadline may still be queued. Wait one more poll
    // so that it is processed first.
    if (!std::exchange(m_isDue, true)) {
        m_pollTimer.start(5ms);
        return;
    }
    stopCountdown();
    emit deadlineExpired();
}

} // namespace daymark
