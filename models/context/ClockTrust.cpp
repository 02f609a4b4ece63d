#include "models/context/ClockTrust.h"

#include "models/core/JsonText.h"
#include "models/store/RecordNames.h"

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark {

namespace {

constexpr auto clockStateName = "clock/believed"_L1;
constexpr auto provisionalKey = "provisional"_L1;
constexpr auto serverReadingKey = "server"_L1;
constexpr auto serverOffsetKey = "serverOffset"_L1;

constexpr Instant minValidTime{sys_days{2020y / January / 1}};
/// Covers drift corrections, and a manual adjustment for daylight saving time.
constexpr auto maxClockStep = 90min;
/// Covers a hardware clock that was kept in local time.
constexpr auto maxBackwardStepAtBoot = 24h;
constexpr auto maxProvisionalUptime = 10min;
/// Avoids a second page write in almost every check-in.
constexpr auto anchorInterval = 1h;
/// The longest time between reading the clock for a stamp and saving the record.
constexpr auto maxStampAge = 1h;
/// Imports give visit corrections constant stamps below this, which a clock in 1970 also returns.
constexpr Instant constantStampLimit{1s};

} // namespace

ClockReading ClockReading::fromClock(const Clock &clock)
{
    return {clock.getCurrentTime(), clock.getUptime(), clock.getBootId()};
}

ClockReading ClockReading::fromJson(const QJsonObject &object)
{
    return {fromEpochMilliseconds(object.value("wall"_L1).toInteger()),
            milliseconds(object.value("uptime"_L1).toInteger()),
            object.value("boot"_L1).toString()};
}

QJsonObject ClockReading::toJson() const
{
    return {{u"wall"_s, toMilliseconds(wallTime)},
            {u"uptime"_s, qint64{uptime.count()}},
            {u"boot"_s, bootId}};
}

std::optional<milliseconds> ClockReading::getElapsedSince(const ClockReading &earlier) const
{
    // A virtual machine that reverts to a snapshot keeps its boot id, but its uptime decreases.
    if (bootId != earlier.bootId || uptime < earlier.uptime)
        return std::nullopt;
    return uptime - earlier.uptime;
}

ClockTrust::ClockTrust(Reader &reader, const Clock &clock)
{
    const QJsonObject state = parseJsonObject(reader.getLocalValue(clockStateName));
    // Read after the snapshot, so that no stored reading is later than this one.
    m_current = ClockReading::fromClock(clock);
    if (state.contains("wall"_L1))
        m_anchor = ClockReading::fromJson(state);
    m_isAnchorProvisional = state.value(provisionalKey).toBool();
    if (state.contains(serverReadingKey))
        m_conflictingServerReading = ClockReading::fromJson(state[serverReadingKey].toObject());
    m_confirmedServerOffset = milliseconds(state.value(serverOffsetKey).toInteger());
}

std::optional<Instant> ClockTrust::extrapolateTime(const ClockReading &reading) const
{
    const std::optional<milliseconds> elapsed = m_current.getElapsedSince(reading);
    return elapsed ? std::optional(reading.wallTime + *elapsed) : std::nullopt;
}

bool ClockTrust::matchesServerTime(Instant serverTime) const
{
    const milliseconds offset = m_current.wallTime - serverTime;
    return abs(offset) <= maxClockStep || abs(offset - m_confirmedServerOffset) <= maxClockStep;
}

std::optional<Instant> ClockTrust::getAnchorTime() const
{
    return m_anchor ? std::optional(m_anchor->wallTime) : std::nullopt;
}

std::optional<Instant> ClockTrust::getConflictingServerTime() const
{
    if (!m_conflictingServerReading || isTrusted())
        return std::nullopt;
    return extrapolateTime(*m_conflictingServerReading);
}

bool ClockTrust::isTrusted() const
{
    if (m_current.wallTime < minValidTime)
        return false;
    // Agreement with the server is evidence only after a conflict, which shows that the server does
    // not run on this machine's clock.
    if (m_conflictingServerReading) {
        const std::optional<Instant> serverTime = extrapolateTime(*m_conflictingServerReading);
        return serverTime && matchesServerTime(*serverTime);
    }
    if (!m_anchor)
        return true;
    const std::optional<Instant> expectedTime = extrapolateTime(*m_anchor);
    const milliseconds step = m_current.wallTime - expectedTime.value_or(m_anchor->wallTime);
    if (expectedTime && !m_isAnchorProvisional)
        return abs(step) <= maxClockStep;
    return step >= -maxBackwardStepAtBoot && step <= maxUnconfirmedDowntime;
}

bool ClockTrust::isAnchorStale() const
{
    return !m_anchor || m_conflictingServerReading || !m_current.getElapsedSince(*m_anchor)
           || abs(m_current.wallTime - m_anchor->wallTime) >= anchorInterval;
}

Instant ClockTrust::getTimestamp() const
{
    if (isTrusted())
        return m_current.wallTime;
    // A stamp that is too early can lose to a concurrent edit; one that is too late overrides all
    // of them.
    std::optional<Instant> earliest;
    for (const std::optional<ClockReading> &reading : {m_anchor, m_conflictingServerReading}) {
        if (!reading)
            continue;
        const Instant estimate = extrapolateTime(*reading).value_or(reading->wallTime);
        earliest = std::min(earliest.value_or(estimate), estimate);
    }
    return earliest.value_or(minValidTime);
}

void ClockTrust::advanceAnchor(Writer &writer)
{
    m_isAnchorProvisional =
        m_anchor && m_anchor->bootId != m_current.bootId && m_current.uptime < maxProvisionalUptime;
    m_anchor = m_current;
    m_conflictingServerReading.reset();
    saveState(writer);
}

void ClockTrust::confirmCurrentReading(Writer &writer)
{
    if (const std::optional<Instant> serverTime = getConflictingServerTime())
        m_confirmedServerOffset = m_current.wallTime - *serverTime;
    m_anchor.reset();
    advanceAnchor(writer);
}

void ClockTrust::recordServerTime(Writer &writer, const ClockReading &serverReading)
{
    const std::optional<Instant> serverTime = extrapolateTime(serverReading);
    if (!serverTime || *serverTime < minValidTime)
        return;
    if (abs(m_current.wallTime - *serverTime) <= maxClockStep)
        m_confirmedServerOffset = {};
    if (!matchesServerTime(*serverTime)) {
        m_conflictingServerReading = serverReading;
    } else if (m_conflictingServerReading) {
        advanceAnchor(writer);
        return;
    }
    saveState(writer);
}

void ClockTrust::importAnchor(Writer &writer, Instant anchorTime)
{
    QJsonObject state = parseJsonObject(writer.getLocalValue(clockStateName));
    const QJsonObject anchor = ClockReading{anchorTime}.toJson();
    for (auto entry = anchor.begin(); entry != anchor.end(); ++entry)
        state.insert(entry.key(), entry.value());
    writer.setLocalValue(clockStateName, serializeJson(state));
}

void ClockTrust::saveState(Writer &writer) const
{
    QJsonObject state = m_anchor ? m_anchor->toJson() : QJsonObject();
    if (m_isAnchorProvisional)
        state.insert(provisionalKey, true);
    if (m_conflictingServerReading)
        state.insert(serverReadingKey, m_conflictingServerReading->toJson());
    if (m_confirmedServerOffset != 0ms)
        state.insert(serverOffsetKey, qint64{m_confirmedServerOffset.count()});
    writer.setLocalValue(clockStateName, serializeJson(state));
}

Instant getTrustedTimestamp(Reader &reader, const Clock &clock)
{
    return ClockTrust(reader, clock).getTimestamp();
}

std::optional<Changes> replaceUntrustedStamps(Reader &reader, const Clock &clock,
                                              const Changes &changes)
{
    if (changes.records.isEmpty())
        return std::nullopt;
    const ClockTrust trust(reader, clock);
    if (trust.isTrusted())
        return std::nullopt;
    const Instant timestamp = trust.getTimestamp();
    Changes corrected = changes;
    for (Record &record : corrected.records) {
        const bool isConstant =
            record.timestamp < constantStampLimit && record.name.startsWith(records::correction);
        if (!isConstant
            && abs(trust.getCurrentReading().wallTime - record.timestamp) <= maxStampAge)
            record.timestamp = timestamp;
    }
    return corrected;
}

} // namespace daymark
