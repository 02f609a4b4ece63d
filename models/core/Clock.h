#pragma once

#include <QString>

#include <chrono>

namespace daymark {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

[[nodiscard]] constexpr qint64 toMilliseconds(Instant instant)
{
    return instant.time_since_epoch().count();
}

[[nodiscard]] constexpr Instant fromEpochMilliseconds(qint64 sinceEpoch)
{
    return Instant(std::chrono::milliseconds(sinceEpoch));
}

/// The only source of time. Implementations may be called from any thread.
class Clock
{
public:
    virtual ~Clock() = default;

    /// Returns the system's wall-clock time, which can be wrong and can jump.
    [[nodiscard]] virtual Instant getCurrentTime() const = 0;
    /// Returns a monotonic time that includes suspend. Comparable only within one getBootId().
    [[nodiscard]] virtual std::chrono::milliseconds getUptime() const = 0;
    [[nodiscard]] virtual QString getBootId() const = 0;
    /// False for a simulated clock, whose time is not comparable with that of a server.
    [[nodiscard]] virtual bool isRealTime() const { return true; }
};

class SystemClock final : public Clock
{
public:
    [[nodiscard]] Instant getCurrentTime() const override;
    [[nodiscard]] std::chrono::milliseconds getUptime() const override;
    [[nodiscard]] QString getBootId() const override;
};

} // namespace daymark
