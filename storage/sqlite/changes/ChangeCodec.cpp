#include "storage/sqlite/changes/ChangeCodec.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace daymark::sqlite {

namespace {

struct PackedScan
{
    quint64_le member;
    quint64_le kiosk;
    qint64_le timestamp;
    qint32_le day;
    quint32_le method;
};
static_assert(sizeof(PackedScan) == 32);

constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;

} // namespace

QByteArray encodeChanges(std::span<const Scan> scans)
{
    QByteArray bytes;
    bytes.reserve(std::ssize(scans) * qsizetype{sizeof(PackedScan)});
    for (const Scan &scan : scans) {
        const PackedScan packed{
            quint64_le(qToUnderlying(scan.member)), quint64_le(qToUnderlying(scan.kiosk)),
            qint64_le(toMilliseconds(scan.timestamp)), qint32_le(scan.day.getIndex()),
            quint32_le(qToUnderlying(scan.method))};
        bytes.append(reinterpret_cast<const char *>(&packed), sizeof packed);
    }
    return bytes;
}

std::optional<QList<Scan>> decodeScans(const QByteArray &bytes)
{
    constexpr qsizetype packedScanSize = sizeof(PackedScan);
    if (bytes.size() % packedScanSize != 0)
        return std::nullopt;
    QList<Scan> scans;
    scans.reserve(bytes.size() / packedScanSize);
    for (qsizetype offset = 0; offset < bytes.size(); offset += packedScanSize) {
        PackedScan packed;
        std::memcpy(&packed, bytes.constData() + offset, packedScanSize);
        if (!Day(packed.day).isSupported() || packed.method > qToUnderlying(ScanMethod::Staff))
            return std::nullopt;
        scans.append({MemberId{quint64{packed.member}}, Day(packed.day),
                      fromEpochMilliseconds(packed.timestamp), KioskId{quint64{packed.kiosk}},
                      static_cast<ScanMethod>(quint32{packed.method})});
    }
    return scans;
}

QByteArray encodeChanges(const DeferredWrite &deferred)
{
    Q_ASSERT(deferred.changes.visits.isEmpty());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    stream << encodeChanges(deferred.changes.scans) << deferred.localValues;
    for (const Record &record : deferred.changes.records)
        stream << record.owner << record.name << record.value << toMilliseconds(record.timestamp);
    return bytes;
}

std::optional<DeferredWrite> decodeDeferredWrite(const QByteArray &bytes)
{
    DeferredWrite deferred;
    QByteArray packed;
    QDataStream stream(bytes);
    stream.setVersion(streamVersion);
    stream >> packed >> deferred.localValues;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        Record &record = deferred.changes.records.emplaceBack();
        qint64 timestampMs = 0;
        stream >> record.owner >> record.name >> record.value >> timestampMs;
        record.timestamp = fromEpochMilliseconds(timestampMs);
    }
    const std::optional scans = decodeScans(packed);
    if (!scans || stream.status() != QDataStream::Ok)
        return std::nullopt;
    deferred.changes.scans = *scans;
    return deferred;
}

} // namespace daymark::sqlite
