#pragma once

#include "models/store/Store.h"

#include <QJsonObject>

namespace daymark {

/// The longest interval across a reboot that is accepted without confirmation. The monotonic clock
/// cannot distinguish a longer closure from a clock jump.
inline constexpr std::chrono::days maxUnconfirmedDowntime{21};

/// A simultaneous reading of the wall clock and the monotonic clock.
struct ClockReading
{
    Instant wallTime;
    std::chrono::milliseconds uptime{};
    QString bootId;

    [[nodiscard]] static ClockReading fromClock(const Clock &clock);
    [[nodiscard]] static ClockReading fromJson(const QJsonObject &object);
    [[nodiscard]] QJsonObject toJson() const;

    /// The monotonic time since @p earlier, or nullopt if the readings are of different boots.
    [[nodiscard]] std::optional<std::chrono::milliseconds>
    getElapsedSince(const ClockReading &earlier) const;
};

/// Decides whether the wall clock is trusted, by comparing it with the anchor (the last trusted
/// reading) and with the time of a shared site's server. Valid inside one transaction.
class ClockTrust
{
public:
    ClockTrust(Reader &reader, const Clock &clock);

    [[nodiscard]] const ClockReading &getCurrentReading() const { return m_current; }
    [[nodiscard]] std::optional<Instant> getAnchorTime() const;
    /// The server's current time, if it conflicts with the wall clock.
    [[nodiscard]] std::optional<Instant> getConflictingServerTime() const;
    [[nodiscard]] bool isTrusted() const;
    [[nodiscard]] bool isAnchorStale() const;
    /// The wall time if it is trusted, otherwise the earliest estimate from the other time sources.
    [[nodiscard]] Instant getTimestamp() const;

    /// Makes the current reading the anchor. Requires isTrusted().
    void advanceAnchor(Writer &writer);
    /// Makes the current reading the anchor, and accepts its offset from the server's time.
    void confirmCurrentReading(Writer &writer);
    /// @p serverReading pairs the server's wall time with this machine's monotonic clock.
    void recordServerTime(Writer &writer, const ClockReading &serverReading);
    /// Sets the anchor to @p anchorTime, which was read on another machine.
    static void importAnchor(Writer &writer, Instant anchorTime);

private:
    [[nodiscard]] std::optional<Instant> extrapolateTime(const ClockReading &reading) const;
    [[nodiscard]] bool matchesServerTime(Instant serverTime) const;
    void saveState(Writer &writer) const;

    ClockReading m_current;
    std::optional<ClockReading> m_anchor;
    /// Set for an anchor from just after a boot, when NTP may not have stepped the clock yet.
    bool m_isAnchorProvisional = false;
    std::optional<ClockReading> m_conflictingServerReading;
    std::chrono::milliseconds m_confirmedServerOffset{};
};

/// The time for a record's stamp. It is never read from an untrusted wall clock.
[[nodiscard]] Instant getTrustedTimestamp(Reader &reader, const Clock &clock);

/// If @p clock is untrusted, returns @p changes with getTrustedTimestamp() in place of each record
/// stamp that was read from it. Returns nullopt if there is nothing to replace.
[[nodiscard]] std::optional<Changes> replaceUntrustedStamps(Reader &reader, const Clock &clock,
                                                            const Changes &changes);

} // namespace daymark
