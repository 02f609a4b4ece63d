#include "models/core/Tr.h"
#include "storage/bitmaps/ConnectionPool.h"
#include "storage/bitmaps/Keys.h"
#include "storage/bitmaps/RedisBitmaps.h"
#include "storage/redis/Bits.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using bitmaps::Key;
using redis::Reply;

constexpr qsizetype keysPerScan = 1000;
constexpr qsizetype maxBytesInFlight = 16 << 20;
constexpr qsizetype maxDisplayedKeyLength = 200;

class BitmapKeyScanner
{
public:
    BitmapKeyScanner(const redis::Address &address, const BitmapServerConfig &config,
                     VisitSink &log)
        : m_client(address)
        , m_config(config)
        , m_log(log)
        , m_chunkBytes(config.layout == BitmapLayout::Day ? 256 << 10 : 1 << 10)
    {}

    Result<> scanAllNodes(const Progress &progress)
    {
        const Result<QList<redis::Endpoint>> nodes = m_client.listMasters();
        DAYMARK_CHECK(nodes);
        const auto progressPerNode = 1.0 / static_cast<double>(nodes->size());
        for (double completedFraction = 0; const redis::Endpoint &node : *nodes) {
            DAYMARK_CHECK(
                scanNode(node, progress.makeSubrange(completedFraction,
                                                     completedFraction + progressPerNode)));
            completedFraction += progressPerNode;
        }
        return validateLayout();
    }

private:
    struct Chunk
    {
        int line = 0;
        QByteArray name;
        Key key;
        qsizetype firstByte = 0;
    };

    Result<> scanNode(const redis::Endpoint &node, const Progress &progress)
    {
        // Used only for progress, so an error is ignored.
        const qint64 keyCount =
            m_client.executeCommand(redis::Request{.command = {"DBSIZE"}, .node = node})
                .value_or(Reply())
                .integer;
        QByteArray cursor = "0";
        qint64 scannedCount = 0;
        do {
            const Result<Reply> page = m_client.executeCommand(redis::Request{
                .command = {"SCAN", cursor, "MATCH", bitmaps::buildScanPattern(m_config), "COUNT",
                            QByteArray::number(keysPerScan)},
                .node = node});
            DAYMARK_CHECK(page);
            cursor = (*page)[0].text;
            for (const Reply &name : (*page)[1].items)
                enqueueKey(name.text);
            do {
                DAYMARK_CHECK(progress.reportProgress(scannedCount, keyCount));
                DAYMARK_CHECK(fetchChunks(node));
            } while (!m_pendingChunks.isEmpty());
            scannedCount += keysPerScan;
        } while (cursor != "0" && !cursor.isEmpty());
        return {};
    }

    void enqueueKey(const QByteArray &name)
    {
        ++m_keyCount;
        if (const std::optional<Key> key = Key::parseName(m_config, name)) {
            m_pendingChunks.append({m_keyCount, name, *key});
            m_hasMatchingKey = true;
            return;
        }
        m_mismatchedKey = QString::fromUtf8(name.left(maxDisplayedKeyLength));
        m_log.skipRow(m_keyCount, Tr::tr("The key “%1” is not of the form %2.")
                                      .arg(m_mismatchedKey, bitmaps::formatKeyTemplate(m_config)));
    }

    Result<> fetchChunks(const redis::Endpoint &node)
    {
        const QList<Chunk> chunks = m_pendingChunks.mid(0, maxBytesInFlight / m_chunkBytes);
        m_pendingChunks.remove(0, chunks.size());
        QList<redis::Request> requests;
        for (const Chunk &chunk : chunks) {
            requests.append(
                {.command = {"GETRANGE", chunk.name, QByteArray::number(chunk.firstByte),
                             QByteArray::number(chunk.firstByte + m_chunkBytes - 1)},
                 .node = node});
        }
        for (qsizetype index = 0;
             const Result<Reply> &reply : m_client.callAllUnchecked(requests)) {
            DAYMARK_CHECK(reply);
            DAYMARK_CHECK(handleChunkReply(chunks.at(index++), *reply));
        }
        return {};
    }

    Result<> handleChunkReply(const Chunk &chunk, const Reply &reply)
    {
        if (reply.isError("WRONGTYPE")) {
            m_log.skipRow(chunk.line,
                          Tr::tr("The key “%1” is not a bitmap.").arg(formatKeyName(chunk)));
            return {};
        }
        DAYMARK_CHECK(bitmaps::checkBitmapReply(m_client, chunk.name, reply));
        if (m_config.layout != BitmapLayout::Day)
            return importMemberBitmap(chunk, reply.text);
        if (reply.text.size() == m_chunkBytes)
            m_pendingChunks.append(
                {chunk.line, chunk.name, chunk.key, chunk.firstByte + m_chunkBytes});
        Result<> outcome;
        redis::forEachSetBit(reply.text, [&](qsizetype bit) {
            if (outcome) {
                outcome = m_log.addVisits(chunk.line, {QString::number(chunk.firstByte * 8 + bit)},
                                          chunk.key.days.first);
            }
        });
        return outcome;
    }

    Result<> importMemberBitmap(const Chunk &chunk, const QByteArray &bitmap)
    {
        const DayRange range = chunk.key.days;
        DaySet days;
        std::optional<qsizetype> outOfRangeBit;
        redis::forEachSetBit(bitmap, [&](qsizetype bit) {
            const Day day = range.first + static_cast<int>(bit) - (m_config.isOneBased ? 1 : 0);
            m_usesBitZero = m_usesBitZero || bit == 0;
            m_usesBitAfterLastDay = m_usesBitAfterLastDay || bit == range.getLength();
            if (range.contains(day))
                days.insert(day);
            else
                outOfRangeBit = bit;
        });
        if (outOfRangeBit) {
            m_log.skipRow(chunk.line,
                          Tr::tr("Bit %1 of “%2” is set, but stands for no day.")
                              .arg(QString::number(*outOfRangeBit), formatKeyName(chunk)));
        }
        return m_log.addVisits(chunk.line, {chunk.key.memberNumber}, days);
    }

    /// Fails if no key matched or the bit origin is wrong, which would shift every visit by a day.
    Result<> validateLayout() const
    {
        if (!m_hasMatchingKey) {
            const QString keyTemplate = bitmaps::formatKeyTemplate(m_config);
            return makeFailure(
                Error::Kind::NotFound,
                m_mismatchedKey.isEmpty()
                    ? Tr::tr("No key is of the form %1. Check the prefix, and the number of "
                             "the database.")
                          .arg(keyTemplate)
                    : Tr::tr("No key is of the form %1, but there are keys such as “%2”. "
                             "Check the layout and the prefix.")
                          .arg(keyTemplate, m_mismatchedKey),
                ErrorField::Prefix);
        }
        if (m_usesBitZero == m_usesBitAfterLastDay || m_usesBitAfterLastDay == m_config.isOneBased)
            return {};
        return makeFailure(Error::Kind::Ambiguous,
                           m_usesBitZero
                               ? Tr::tr("Bit 0 is in use, so these days count from 0, not from 1.")
                               : Tr::tr("Bit 0 is never set, but the bit after the last day is, "
                                        "so these days count from 1. Say so."),
                           ErrorField::DaysFromOne);
    }

    [[nodiscard]] static QString formatKeyName(const Chunk &chunk)
    {
        return QString::fromUtf8(chunk.name.left(maxDisplayedKeyLength));
    }

    redis::Client m_client;
    const BitmapServerConfig &m_config;
    VisitSink &m_log;
    qsizetype m_chunkBytes;
    QList<Chunk> m_pendingChunks;
    int m_keyCount = 0;
    QString m_mismatchedKey;
    bool m_hasMatchingKey = false;
    bool m_usesBitZero = false;
    bool m_usesBitAfterLastDay = false;
};

} // namespace

Result<> RedisBitmaps::readVisits(const BitmapServerConfig &config, VisitSink &log,
                                  const Progress &progress) const
{
    Result<redis::Address> address = bitmaps::resolveBitmapServerAddress(config);
    DAYMARK_CHECK(address);
    address->allowsOpenServers = true; // No site data is written to this server.
    return BitmapKeyScanner(*address, config, log).scanAllNodes(progress);
}

} // namespace daymark
