#pragma once

#include "models/core/Clock.h"

#include <atomic>

namespace daymark::test {

/// A clock that changes only when a test advances or sets it.
class TestClock final : public Clock
{
public:
    explicit TestClock(Instant now)
        : m_now(now)
    {}

    [[nodiscard]] Instant getCurrentTime() const override { return m_now; }
    [[nodiscard]] std::chrono::milliseconds getUptime() const override { return m_uptime; }
    [[nodiscard]] QString getBootId() const override { return QString::number(m_bootCount); }
    [[nodiscard]] bool isRealTime() const override { return m_isRealTime; }

    /// From now on, a shared site compares this clock with its server's time.
    void enableServerComparison() { m_isRealTime = true; }
    /// Advances both the wall clock and the monotonic clock by @p duration.
    void advanceBy(std::chrono::milliseconds duration)
    {
        m_now = getCurrentTime() + duration;
        m_uptime = getUptime() + duration;
    }
    void advanceTo(Instant instant) { advanceBy(instant - getCurrentTime()); }
    /// Sets the wall clock to @p instant and leaves the monotonic clock unchanged.
    void setWallClock(Instant instant) { m_now = instant; }
    void simulateReboot(Instant bootTime)
    {
        ++m_bootCount;
        m_uptime = std::chrono::milliseconds(0);
        m_now = bootTime;
    }

private:
    std::atomic<Instant> m_now;
    std::atomic<std::chrono::milliseconds> m_uptime{};
    std::atomic<int> m_bootCount = 1;
    std::atomic<bool> m_isRealTime = false;
};

} // namespace daymark::test
