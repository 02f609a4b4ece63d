#pragma once

#include "models/context/Context.h"

/// A kiosk with a dead clock battery boots in 1970, or years ahead. Each data directory therefore
/// stores the last trusted time, and holds scans undated while the clock is far from it.
namespace daymark {

struct ClockStatus
{
    Instant now;
    bool isTrusted = true;
    std::optional<Instant> lastTrustedTime;
    std::optional<Instant> conflictingServerTime;
    /// Once the clock is trusted, these scans require assignDayToHeldScans().
    int undatedScanCount = 0;
    int nextBatchScanCount = 0; ///< The scans that the next assignDayToHeldScans() call dates.
    int nextBatchDayCount = 0;  ///< The number of days that those scans span.
    int futureVisitCount = 0;   ///< These wait for moveFutureVisits().
    Day lastFutureDay;

    [[nodiscard]] bool needsStaff() const
    {
        return !isTrusted || undatedScanCount > 0 || futureVisitCount > 0;
    }

    friend bool operator==(const ClockStatus &, const ClockStatus &) = default;
};

/// Returns the clock's status. Also dates the held scans of this boot if the clock has become
/// trusted, so call it periodically.
Result<ClockStatus> checkClock(const Context &context);
/// Marks the current time as trusted on staff confirmation, for example after a long closure.
Result<> confirmClock(const Context &context);
/// Dates the earliest batch of held scans so that its last scan is on @p lastDay and the others
/// keep their spacing. Returns the number of scans in that batch.
Result<int> assignDayToHeldScans(const Context &context, Day lastDay);

// For other use cases, inside their transaction:

/// Returns the current time, or Error::Kind::WrongClock if the clock is not trusted.
Result<Instant> getTrustedTime(Reader &reader, const Clock &clock);
Result<Day> getTrustedDay(Reader &reader, const Clock &clock);
/// Like getTrustedTime(), but also updates the stored trusted time and dates the held scans of this
/// boot.
Result<Instant> advanceTrustedTime(Writer &writer, const Clock &clock);
void saveTrustedTime(Writer &writer, const Clock &clock);
/// Saves @p remoteTime, another machine's trusted time, as the reference for validating the local
/// clock.
void saveTrustedTime(Writer &writer, Instant remoteTime);
void holdScan(Writer &writer, const Clock &clock, MemberId member, ScanMethod method);

} // namespace daymark
