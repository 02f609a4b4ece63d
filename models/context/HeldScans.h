#pragma once

#include "models/context/ClockTrust.h"

/// Scans that were saved under an untrusted clock, and have no date yet.
namespace daymark {

struct HeldScan
{
    QString valueName; ///< The local value that stores it.
    ClockReading reading;
    qint64 sequenceNumber = 0; ///< Orders the scans of different boots.
    MemberId member{};
    ScanMethod method = ScanMethod::Badge;
    std::chrono::milliseconds offset{}; ///< The time since the first scan of its batch.
};

/// Consecutive scans with known intervals, earliest first, so that one date determines all others.
using HeldScanBatch = QList<HeldScan>;

/// Earliest batch first. No batch is empty.
[[nodiscard]] QList<HeldScanBatch> loadHeldScanBatches(Reader &reader);

/// The time between two readings of an untrusted clock, or nullopt if it is unknown. Across a
/// reboot it is known only if the wall clock appears to have kept running.
[[nodiscard]] std::optional<std::chrono::milliseconds>
computeReadingInterval(const ClockReading &earlier, const ClockReading &later);

/// For each scan of @p batch, the number of days since its first scan. The time of day is unknown,
/// so the day boundary is put in the longest part of the 24-hour cycle that has no scan.
[[nodiscard]] QList<int> computeDayOffsets(const HeldScanBatch &batch);

} // namespace daymark
