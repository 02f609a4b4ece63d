#include "models/context/HeldScans.h"

#include "models/context/ClockGuard.h"
#include "models/core/JsonText.h"

#include <QHash>

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark {

namespace {

constexpr auto heldScanPrefix = "clock/held/"_L1;

QList<HeldScan> loadHeldScans(Reader &reader)
{
    QList<HeldScan> scans;
    const QMap<QString, QString> values = reader.getLocalValues(heldScanPrefix);
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const QJsonObject object = parseJsonObject(entry.value());
        if (const auto member = parseId<MemberId>(object["member"_L1].toString())) {
            scans.append({.valueName = entry.key(),
                          .reading = ClockReading::fromJson(object),
                          .sequenceNumber = object["sequence"_L1].toInteger(),
                          .member = *member,
                          .method = static_cast<ScanMethod>(object["method"_L1].toInt())});
        }
    }
    return scans;
}

/// Scans without a sequence number, which version 0.1 stored, order their boots by wall time.
void sortChronologically(QList<HeldScan> &scans)
{
    using BootKey = std::pair<qint64, Instant>;
    QHash<QString, BootKey> bootKeys;
    for (const HeldScan &scan : std::as_const(scans)) {
        const BootKey key{scan.sequenceNumber, scan.reading.wallTime};
        bootKeys.insert(scan.reading.bootId,
                        std::min(key, bootKeys.value(scan.reading.bootId, key)));
    }
    std::ranges::sort(scans, {}, [&](const HeldScan &scan) {
        return std::tuple(bootKeys.value(scan.reading.bootId), scan.reading.bootId,
                          scan.reading.uptime);
    });
}

} // namespace

void holdScan(Writer &writer, const Clock &clock, MemberId member, ScanMethod method)
{
    qint64 lastSequenceNumber = 0;
    for (const QList scans = loadHeldScans(writer); const HeldScan &scan : scans)
        lastSequenceNumber = std::max(lastSequenceNumber, scan.sequenceNumber);
    QJsonObject object = ClockReading::fromClock(clock).toJson();
    object.insert("member"_L1, formatId(member));
    object.insert("method"_L1, static_cast<int>(method));
    object.insert("sequence"_L1, lastSequenceNumber + 1);
    writer.setLocalValue(heldScanPrefix + formatId(generateRandomId<EntryId>()),
                         serializeJson(object));
}

QList<HeldScanBatch> loadHeldScanBatches(Reader &reader)
{
    QList<HeldScan> scans = loadHeldScans(reader);
    sortChronologically(scans);
    QList<HeldScanBatch> batches;
    const HeldScan *previous = nullptr;
    for (HeldScan &scan : scans) {
        const std::optional<milliseconds> interval =
            previous ? computeReadingInterval(previous->reading, scan.reading) : std::nullopt;
        if (interval)
            scan.offset = previous->offset + *interval;
        else
            batches.emplaceBack();
        batches.last().append(scan);
        previous = &scan;
    }
    return batches;
}

std::optional<milliseconds> computeReadingInterval(const ClockReading &earlier,
                                                   const ClockReading &later)
{
    if (const std::optional<milliseconds> elapsed = later.getElapsedSince(earlier))
        return elapsed;
    // A clock without a battery restarts from one constant, which gives a negative downtime.
    const milliseconds downtime = later.wallTime - later.uptime - earlier.wallTime;
    if (downtime <= 0ms || downtime > maxUnconfirmedDowntime)
        return std::nullopt;
    return later.wallTime - earlier.wallTime;
}

QList<int> computeDayOffsets(const HeldScanBatch &batch)
{
    constexpr milliseconds dayLength = 24h;
    QList<milliseconds> phases{dayLength}; // The first scan's phase, one cycle later.
    for (const HeldScan &scan : batch)
        phases.append(scan.offset % dayLength);
    std::ranges::sort(phases);

    milliseconds longestGap{};
    milliseconds dayStartPhase = dayLength;
    for (qsizetype index = 1; index < phases.size(); ++index) {
        if (const milliseconds gap = phases.at(index) - phases.at(index - 1); gap >= longestGap) {
            longestGap = gap;
            dayStartPhase = phases.at(index);
        }
    }
    QList<int> dayOffsets;
    for (const HeldScan &scan : batch)
        dayOffsets.append(static_cast<int>((scan.offset + dayLength - dayStartPhase) / dayLength));
    return dayOffsets;
}

} // namespace daymark
