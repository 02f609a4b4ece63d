#include "models/core/Tr.h"
#include "storage/bitmaps/ConnectionPool.h"
#include "storage/bitmaps/Keys.h"
#include "storage/bitmaps/RedisBitmaps.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using bitmaps::Key;
using redis::Reply;

constexpr qsizetype bitsPerBatch = 50'000;
constexpr qsizetype bitsPerCommand = 1000;
constexpr qint64 maxDayLayoutBytes = qint64{1} << 30;

/// Returns @p number as a bit offset. "0012" has none, since it would be imported as another
/// member, "12".
std::optional<quint32> parseBitOffset(const QString &number)
{
    const quint32 offset = number.toUInt();
    return QString::number(offset) == number ? std::optional(offset) : std::nullopt;
}

/// A day's bitmap grows with its highest member number, so a few large numbers could exhaust the
/// server's memory.
Result<> validateDayLayoutSize(const QList<NumberedDays> &visits)
{
    QList<std::pair<quint32, DaySet>> byOffset;
    for (const auto &[number, days] : visits)
        byOffset.append({parseBitOffset(number).value_or(0), days});
    std::ranges::sort(byOffset, std::greater(), &std::pair<quint32, DaySet>::first);
    qint64 bytes = 0;
    DaySet countedDays;
    for (const auto &[offset, days] : std::as_const(byOffset)) {
        bytes += qint64{offset / 8} * (days - countedDays).count();
        countedDays |= days;
    }
    if (bytes <= maxDayLayoutBytes)
        return {};
    return makeFailure(
        Error::Kind::Refused,
        Tr::tr("With member numbers up to %1, a key for each day would take %2 of the "
               "server's memory. Use a key for each member and month or year.")
            .arg(QString::number(byOffset.first().first), QLocale().formattedDataSize(bytes)),
        ErrorField::Layout);
}

/// Groups bits by key, and sets those of one key with one command.
class BitmapBatchWriter
{
public:
    BitmapBatchWriter(const redis::Address &address, const BitmapServerConfig &config)
        : m_client(address)
        , m_config(config)
    {}

    Result<> addMemberVisits(const NumberedDays &member)
    {
        const bool isDayLayout = m_config.layout == BitmapLayout::Day;
        const std::optional<quint32> offset = parseBitOffset(member.number);
        if (isDayLayout && !offset) {
            m_result.skippedNumbers.append(member.number);
            return {};
        }
        std::optional<Key> key;
        QList<quint32> *bits = nullptr;
        for (const QList days = member.days.toList(); const Day day : days) {
            if (!key || !key->days.contains(day)) {
                key = Key::forVisit(m_config.layout, member.number, day);
                bits = &m_bits[key->formatName(m_config)];
            }
            bits->append(isDayLayout ? *offset
                                     : day - key->days.first + (m_config.isOneBased ? 1 : 0));
            ++m_bitCount;
        }
        return m_bitCount >= bitsPerBatch ? sendBatch() : Result<>();
    }

    Result<BitmapExportResult> finishExport()
    {
        // Verify that the server is reachable, even with nothing to write.
        const std::vector replies = m_client.callAllUnchecked({{{"PING"}}});
        DAYMARK_CHECK(replies.front());
        return sendBatch().map([this] { return m_result; });
    }

private:
    Result<> sendBatch()
    {
        QList<redis::Request> requests;
        for (const auto &[name, bits] : m_bits.asKeyValueRange()) {
            for (qsizetype index = 0; index < bits.size(); ++index) {
                if (index % bitsPerCommand == 0)
                    requests.append({.command = {"BITFIELD", name}});
                requests.last().command +=
                    {"SET"_ba, "u1"_ba, QByteArray::number(bits.at(index)), "1"_ba};
            }
        }
        m_bits.clear();
        m_bitCount = 0;
        for (qsizetype index = 0; const Result<Reply> &reply : m_client.callAllUnchecked(requests))
            DAYMARK_CHECK(countWrittenBits(requests.at(index++).command.at(1), reply));
        return {};
    }

    Result<> countWrittenBits(const QByteArray &key, const Result<Reply> &reply)
    {
        DAYMARK_CHECK(reply);
        if (reply->isError("WRONGTYPE")) {
            return makeFailure(Error::Kind::Refused,
                               Tr::tr("The key “%1” holds something other than a bitmap. Choose "
                                      "another prefix.")
                                   .arg(QString::fromUtf8(key)),
                               ErrorField::Prefix);
        }
        for (const Reply &previousBit : reply->items)
            ++(previousBit.integer == 0 ? m_result.addedCount : m_result.unchangedCount);
        return bitmaps::checkBitmapReply(m_client, key, *reply);
    }

    redis::Client m_client;
    const BitmapServerConfig &m_config;
    QHash<QByteArray, QList<quint32>> m_bits;
    qsizetype m_bitCount = 0;
    BitmapExportResult m_result;
};

} // namespace

Result<BitmapExportResult> RedisBitmaps::writeVisits(const BitmapServerConfig &config,
                                                     const QList<NumberedDays> &visits,
                                                     const Progress &progress) const
{
    const Result<redis::Address> address = bitmaps::resolveBitmapServerAddress(config);
    DAYMARK_CHECK(address);
    if (config.layout == BitmapLayout::Day)
        DAYMARK_CHECK(validateDayLayoutSize(visits));
    BitmapBatchWriter batch(*address, config);
    for (qsizetype completedCount = 0; const NumberedDays &member : visits) {
        DAYMARK_CHECK(progress.reportProgress(completedCount++, visits.size()));
        DAYMARK_CHECK(batch.addMemberVisits(member));
    }
    return batch.finishExport();
}

} // namespace daymark
