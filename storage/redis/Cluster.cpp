#include "storage/redis/Cluster.h"

namespace daymark::redis {

int computeHashSlot(const QByteArray &key)
{
    const qsizetype open = key.indexOf('{');
    const qsizetype close = key.indexOf('}', open + 1);
    const QByteArrayView hashTag = open >= 0 && close > open + 1
                                       ? QByteArrayView(key).sliced(open + 1, close - open - 1)
                                       : QByteArrayView(key);
    unsigned crc = 0; // CRC-16/XMODEM, which qChecksum() does not offer.
    for (const char byte : hashTag) {
        crc ^= unsigned{static_cast<quint8>(byte)} << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
    }
    return static_cast<int>(crc % 16384);
}

QList<Endpoint> parseClusterNodes(const Reply &slotRanges, NodeFilter filter,
                                  const QString &defaultHost)
{
    constexpr size_t masterIndex = 2; // After the first and last slots, and before its replicas.
    QList<Endpoint> nodes;
    for (const Reply &range : slotRanges.items) {
        const size_t endIndex =
            filter == NodeFilter::Masters ? masterIndex + 1 : range.items.size();
        for (size_t index = masterIndex; index < endIndex; ++index) {
            const QString host = QString::fromUtf8(range[index][0].text);
            const Endpoint node{host.isEmpty() ? defaultHost : host,
                                static_cast<quint16>(range[index][1].integer)};
            if (!nodes.contains(node))
                nodes.append(node);
        }
    }
    return nodes;
}

} // namespace daymark::redis
