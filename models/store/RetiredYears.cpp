#include "models/store/RetiredYears.h"

#include "models/core/Tr.h"

#include <QDataStream>
#include <QIODevice>

#include <bit>

using namespace Qt::StringLiterals;

namespace daymark {

Result<> requireCompleteHistory(Reader &reader)
{
    const QString year = reader.getLocalValue(unverifiedHistoryKey);
    if (year.isEmpty())
        return {};
    return makeFailure(
        Error::Kind::Refused,
        Tr::tr("The visits up to %1 are retired from the server, and this machine may not "
               "have them all, so it shows no streaks or balances. Give it the archive or "
               "a backup with “daymarkctl years fetch”.")
            .arg(year));
}

std::optional<Retirement> Retirement::fromRecordName(const QString &recordName)
{
    const QStringList parts = recordName.split(u'/');
    const Retirement parsed{parts.value(1).toInt(),
                            parseId<EntryId>(parts.value(2)).value_or(EntryId{})};
    const bool isSupported = parsed.year >= Day::getMinDay().toDate().year()
                             && parsed.year < Day::getMaxDay().toDate().year();
    return isSupported && parsed.toRecordName() == recordName ? std::optional(parsed)
                                                              : std::nullopt;
}

QString Retirement::toRecordName() const
{
    return records::retired + QString::number(year) + u'/' + formatId(id);
}

DayRange Retirement::getDays() const
{
    return {Day::getMinDay(), Day(QDate(year, 12, 31))};
}

std::optional<LateVisits> LateVisits::fromRecordName(const QString &recordName)
{
    if (!recordName.startsWith(records::late))
        return std::nullopt;
    const QStringList parts = recordName.split(u'/');
    const std::optional retirement = parseId<EntryId>(parts.value(1));
    const auto member = parseId<MemberId>(parts.value(2)).value_or(siteOwner);
    const int wordIndex = parts.value(3).toInt();
    const quint64 bits = parseId<quint64>(parts.value(4)).value_or(0);
    if (!retirement || member == siteOwner || bits == 0 || wordIndex < 0
        || wordIndex >= DaySet::getWordIndex(Day::getMaxDay())) {
        return std::nullopt;
    }
    LateVisits late{*retirement, {member}};
    late.visits.days.insertWord(wordIndex, bits);
    return late;
}

QList<Record> LateVisits::toRecords() const
{
    QList<Record> lateRecords;
    const DayRange bounds = visits.days.getBounds();
    for (int wordIndex = DaySet::getWordIndex(bounds.first);
         wordIndex <= DaySet::getWordIndex(bounds.last); ++wordIndex) {
        if (const quint64 bits = visits.days.getWord(wordIndex); bits != 0) {
            const QStringList parts{formatId(retirement), formatId(visits.member),
                                    QString::number(wordIndex), formatId(bits)};
            lateRecords.append({siteOwner, records::late + parts.join(u'/'), u"yes"_s});
        }
    }
    return lateRecords;
}

std::optional<VisitChecksum> VisitChecksum::fromText(const QString &text)
{
    QDataStream stream(QByteArray::fromBase64(text.toLatin1()));
    qint32 first = -1;
    stream >> first;
    if (!Day(first).isSupported())
        return std::nullopt;
    VisitChecksum checksum;
    checksum.m_dayChecksums.resize(first);
    while (!stream.atEnd()) {
        DayChecksum &dayChecksum = checksum.m_dayChecksums.emplace_back();
        stream >> dayChecksum.count >> dayChecksum.idXor;
    }
    return stream.status() == QDataStream::Ok ? std::optional(checksum) : std::nullopt;
}

QString VisitChecksum::toText() const
{
    const auto first = std::ranges::find_if(m_dayChecksums, &DayChecksum::count);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << static_cast<qint32>(first - m_dayChecksums.begin());
    for (const DayChecksum &dayChecksum : std::span(first, m_dayChecksums.end()))
        stream << dayChecksum.count << dayChecksum.idXor;
    return QString::fromLatin1(bytes.toBase64());
}

void VisitChecksum::addVisits(MemberId member, const DaySet &days)
{
    if (days.isEmpty())
        return;
    const DayRange bounds = days.getBounds();
    m_dayChecksums.resize(std::max<size_t>(m_dayChecksums.size(), bounds.last.getIndex() + 1));
    for (int wordIndex = DaySet::getWordIndex(bounds.first);
         wordIndex <= DaySet::getWordIndex(bounds.last); ++wordIndex) {
        for (quint64 bits = days.getWord(wordIndex); bits != 0; bits &= bits - 1) {
            DayChecksum &dayChecksum =
                m_dayChecksums[DaySet::getDayAt(wordIndex, std::countr_zero(bits)).getIndex()];
            ++dayChecksum.count;
            dayChecksum.idXor ^= qToUnderlying(member);
        }
    }
}

std::optional<QList<Visits>> VisitChecksum::computeSurplus(const VisitChecksum &other) const
{
    QList<Visits> surplus;
    for (size_t day = 0; day < std::max(m_dayChecksums.size(), other.m_dayChecksums.size());
         ++day) {
        const qint64 count = qint64{getDayChecksum(day).count} - other.getDayChecksum(day).count;
        const quint64 idXor = getDayChecksum(day).idXor ^ other.getDayChecksum(day).idXor;
        if (count == 1)
            surplus.emplaceBack(Visits{MemberId{idXor}}).days.insert(Day(static_cast<int>(day)));
        else if (count != 0 || idXor != 0)
            return std::nullopt;
    }
    return surplus;
}

} // namespace daymark
