#include "models/context/ClockGuard.h"

#include "models/context/Audit.h"
#include "models/context/FutureVisits.h"
#include "models/context/HeldScans.h"
#include "models/context/ScanChanges.h"
#include "models/core/Tr.h"

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark {

namespace {

Result<Instant> getTrustedTime(const ClockTrust &trust, const Site &site)
{
    const Instant wallTime = trust.getCurrentReading().wallTime;
    if (trust.isTrusted())
        return wallTime;
    return makeFailure(
        Error::Kind::WrongClock,
        Tr::tr("This machine's clock says %1, which looks wrong. Set the clock, or confirm "
               "that it is right.")
            .arg(site.toLocalTime(wallTime).toString(u"yyyy-MM-dd HH:mm")));
}

void commitHeldScan(Writer &writer, const HeldScan &heldScan, Instant timestamp, Day day,
                    Instant now)
{
    Changes changes;
    appendScan(changes, loadProfile(writer, heldScan.member),
               {heldScan.member, day, timestamp, writer.getKioskId(), heldScan.method}, now);
    writer.saveChanges(changes);
    writer.setLocalValue(heldScan.valueName, {});
}

/// Dates @p batch backwards from its last scan, which was @p age before the trusted time @p now.
void releaseBatch(Writer &writer, const HeldScanBatch &batch, milliseconds age, Instant now)
{
    for (const HeldScan &heldScan : batch) {
        const Instant timestamp = now - age - (batch.last().offset - heldScan.offset);
        commitHeldScan(writer, heldScan, timestamp, writer.getSite().toDay(timestamp), now);
    }
}

/// The scans of the current boot date their whole batch.
void releaseCurrentBootScans(Writer &writer, const ClockReading &current)
{
    for (const QList batches = loadHeldScanBatches(writer); const HeldScanBatch &batch : batches) {
        if (const std::optional<milliseconds> age = current.getElapsedSince(batch.last().reading))
            releaseBatch(writer, batch, *age, current.wallTime);
    }
}

Result<bool> isClockUpdateDue(Reader &reader, const Clock &clock)
{
    const QList<HeldScanBatch> batches = loadHeldScanBatches(reader);
    const ClockTrust trust(reader, clock);
    const auto endsInCurrentBoot = [&](const HeldScanBatch &batch) {
        return trust.getCurrentReading().getElapsedSince(batch.last().reading).has_value();
    };
    return trust.isTrusted()
           && (trust.isAnchorStale() || std::ranges::any_of(batches, endsInCurrentBoot));
}

/// As advanceTrustedTime(), but fails if the writes are deferred behind another writer. Each status
/// check would otherwise defer the same writes again.
Result<> updateClockUnlessDeferred(Writer &writer, const Clock &clock)
{
    DAYMARK_CHECK(advanceTrustedTime(writer, clock));
    if (isClockUpdateDue(writer, clock).value_or(false))
        return makeFailure(Error::Kind::Locked, {});
    return {};
}

ClockStatus readClockStatus(Reader &reader, const Clock &clock)
{
    const ClockTrust trust(reader, clock);
    ClockStatus status{.now = trust.getCurrentReading().wallTime,
                       .isTrusted = trust.isTrusted(),
                       .lastTrustedTime = trust.getAnchorTime(),
                       .conflictingServerTime = trust.getConflictingServerTime()};
    const QList<HeldScanBatch> batches = loadHeldScanBatches(reader);
    for (const HeldScanBatch &batch : batches)
        status.undatedScanCount += static_cast<int>(batch.size());
    if (!batches.isEmpty()) {
        status.nextBatchScanCount = static_cast<int>(batches.first().size());
        status.nextBatchDayCount = computeDayOffsets(batches.first()).constLast() + 1;
    }
    if (!status.isTrusted)
        return status;
    if (const QList<FutureVisit> visits = findFutureVisits(reader, status.now); !visits.isEmpty()) {
        status.futureVisitCount = static_cast<int>(visits.size());
        status.lastFutureDay = visits.last().day;
    }
    return status;
}

} // namespace

Result<Instant> getTrustedTime(Reader &reader, const Clock &clock)
{
    return getTrustedTime(ClockTrust(reader, clock), reader.getSite());
}

Result<Day> getTrustedDay(Reader &reader, const Clock &clock)
{
    return getTrustedTime(reader, clock).map([&](Instant now) {
        return reader.getSite().toDay(now);
    });
}

Result<Instant> advanceTrustedTime(Writer &writer, const Clock &clock)
{
    ClockTrust trust(writer, clock);
    DAYMARK_CHECK(getTrustedTime(trust, writer.getSite()));
    if (trust.isAnchorStale())
        trust.advanceAnchor(writer);
    releaseCurrentBootScans(writer, trust.getCurrentReading());
    return trust.getCurrentReading().wallTime;
}

void saveTrustedTime(Writer &writer, const Clock &clock)
{
    ClockTrust(writer, clock).confirmCurrentReading(writer);
}

void saveTrustedTime(Writer &writer, Instant remoteTime)
{
    ClockTrust::importAnchor(writer, remoteTime);
}

Result<ClockStatus> checkClock(const Context &context)
{
    const Result<bool> isUpdateDue = context.store.runRead(
        [&](Reader &reader) { return isClockUpdateDue(reader, context.clock); });
    DAYMARK_CHECK(isUpdateDue);
    if (*isUpdateDue) {
        // If the write fails, the scans stay held until the next check.
        std::ignore = context.store.runNonBlockingWrite(
            [&](Writer &writer) { return updateClockUnlessDeferred(writer, context.clock); });
    }
    return context.store.runRead([&](Reader &reader) -> Result<ClockStatus> {
        return readClockStatus(reader, context.clock);
    });
}

Result<> confirmClock(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const bool wasTrusted = ClockTrust(writer, context.clock).isTrusted();
        const QList<HeldScanBatch> batches = loadHeldScanBatches(writer);
        const ClockReading current = ClockReading::fromClock(context.clock);
        // The confirmation also covers earlier boots through which this clock kept running.
        const std::optional<milliseconds> age =
            wasTrusted || batches.isEmpty()
                ? std::nullopt
                : computeReadingInterval(batches.last().last().reading, current);
        saveTrustedTime(writer, context.clock);
        if (!getTrustedTime(writer, context.clock)) {
            return makeFailure(
                Error::Kind::WrongClock,
                Tr::tr("A date before 2020 cannot be right. Set this machine's clock."));
        }
        if (age)
            releaseBatch(writer, batches.last(), *age, current.wallTime);
        DAYMARK_CHECK(advanceTrustedTime(writer, context.clock));
        writeAuditEntry(writer, context, AuditCode::ClockConfirmed);
        return {};
    });
}

Result<int> assignDayToHeldScans(const Context &context, Day lastDay)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        const Result<Instant> now = advanceTrustedTime(writer, context.clock);
        DAYMARK_CHECK(now);
        const Day today = writer.getSite().toDay(*now);
        DAYMARK_CHECK(validateVisitDay(lastDay, today));
        const HeldScanBatch batch = loadHeldScanBatches(writer).value(0);
        if (batch.isEmpty())
            return 0;
        const QList<int> dayOffsets = computeDayOffsets(batch);
        const Day firstDay = lastDay - dayOffsets.last();
        DAYMARK_CHECK(validateVisitDay(firstDay, today));
        for (qsizetype index = 0; HeldScan heldScan : batch) {
            heldScan.method = ScanMethod::Staff;
            commitHeldScan(writer, heldScan, *now, firstDay + dayOffsets.at(index++), *now);
        }
        writeAuditEntry(writer, context, AuditCode::HeldScansDated, siteOwner,
                        DayRange{firstDay, lastDay});
        return static_cast<int>(batch.size());
    });
}

} // namespace daymark
