#include "storage/sharing/WireFormat.h"

#include <QHash>
#include <QtEndian>

#include <map>

namespace daymark::sync::wire {

namespace {

constexpr qsizetype idLength = 16;
constexpr qsizetype maxTimestampDigits = 15; // Below 2^53, where Lua's numbers are exact.

std::optional<Instant> parseTimestamp(const QByteArray &text)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    if (text.isEmpty() || text.size() > maxTimestampDigits || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    return fromEpochMilliseconds(text.toLongLong());
}

QByteArray formatValue(Instant instant)
{
    return QByteArray::number(std::max<qint64>(toMilliseconds(instant), 0));
}

/// A batch repeats the same few days, and dates are slow to format and parse.
class DateConversionCache
{
public:
    const QByteArray &formatDay(Day day)
    {
        QByteArray &cached = m_texts[day.getIndex()];
        if (cached.isEmpty())
            cached = wire::formatValue(day);
        return cached;
    }
    std::optional<Day> parseCachedDay(const QByteArray &text)
    {
        std::optional<Day> &cached = m_days[text];
        if (!cached)
            cached = parseDay(text);
        return cached;
    }

private:
    QHash<int, QByteArray> m_texts;
    QHash<QByteArray, std::optional<Day>> m_days;
};

QList<QByteArrayList> splitLinesIntoWords(const QByteArray &lines)
{
    QList<QByteArrayList> results;
    for (const QByteArrayList splitLines = lines.split('\n'); const QByteArray &line : splitLines) {
        if (!line.isEmpty())
            results.append(line.split(' '));
    }
    return results;
}

} // namespace

QByteArray formatValue(MemberId id)
{
    const quint64_be bytes(qToUnderlying(id));
    return QByteArray::fromRawData(reinterpret_cast<const char *>(&bytes), sizeof bytes).toHex();
}

QByteArray formatValue(Day day)
{
    return day.toString().toLatin1();
}

std::optional<MemberId> parseMemberId(const QByteArray &text)
{
    const std::optional id = parseId<MemberId>(QString::fromLatin1(text));
    return id == siteOwner ? std::nullopt : id;
}

std::optional<Day> parseDay(const QByteArray &text)
{
    const Result<Day> day = Day::parseDay(QString::fromLatin1(text));
    return day ? std::optional(*day) : std::nullopt;
}

QByteArrayList serializeRecords(const QList<Record> &records)
{
    QByteArrayList results;
    results.reserve(records.size() * 2);
    for (const Record &record : records) {
        results.append(formatValue(record.owner) + '/' + record.name.toUtf8());
        results.append(formatValue(record.timestamp) + ' ' + record.value.toUtf8());
    }
    return results;
}

QByteArray getHashNameForField(const QByteArray &field)
{
    const QByteArray name = field.mid(idLength + 1);
    return name.startsWith("day/") ? "corrections:" + name.mid(4) : "records:" + field.left(2);
}

std::optional<Record> parseRecord(const QByteArray &field, const QByteArray &stored)
{
    const qsizetype separatorIndex = stored.indexOf(' ');
    const std::optional owner = parseId<MemberId>(QString::fromLatin1(field.left(idLength)));
    const std::optional<Instant> timestamp =
        parseTimestamp(stored.left(std::max<qsizetype>(separatorIndex, 0)));
    if (!owner || !timestamp || field.indexOf('/') != idLength || !field.isValidUtf8()
        || !stored.isValidUtf8())
        return std::nullopt;
    // Decoded with the timestamp in front, or a byte order mark at the start of the value would be
    // lost.
    return Record{*owner, QString::fromUtf8(field).sliced(idLength + 1),
                  QString::fromUtf8(stored).sliced(separatorIndex + 1), *timestamp};
}

QByteArray serializeLines(const QList<Scan> &scans)
{
    DateConversionCache dates;
    QByteArray serialized;
    QByteArray lineSuffix; // Usually the same for consecutive scans of a batch.
    const Scan *previous = nullptr;
    for (const Scan &scan : scans) {
        if (!previous
            || scan
                   != Scan{scan.member, previous->day, previous->timestamp, previous->kiosk,
                           previous->method}) {
            lineSuffix = ' ' + dates.formatDay(scan.day) + ' ' + formatValue(scan.timestamp) + ' '
                         + formatId(scan.kiosk).toLatin1() + ' '
                         + QByteArray::number(static_cast<int>(scan.method)) + '\n';
        }
        previous = &scan;
        serialized.append(formatValue(scan.member)).append(lineSuffix);
    }
    return serialized;
}

QByteArray serializeLines(const QList<Visits> &visits)
{
    DateConversionCache dates;
    QByteArray serialized;
    for (const Visits &memberVisits : visits) {
        serialized += formatValue(memberVisits.member);
        for (const QList days = memberVisits.days.toList(); const Day day : days)
            serialized += ' ' + dates.formatDay(day);
        serialized += '\n';
    }
    return serialized;
}

QByteArray serializeVisitorsByDay(const Changes &changes)
{
    std::map<Day, std::vector<MemberId>> visitors;
    for (const Scan &scan : changes.scans)
        visitors[scan.day].push_back(scan.member);
    for (const Visits &visits : changes.visits) {
        for (const QList days = visits.days.toList(); const Day day : days)
            visitors[day].push_back(visits.member);
    }
    QByteArray serialized;
    for (auto &[day, ids] : visitors) {
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        serialized += formatValue(day) + ' ' + QByteArray::number(qulonglong{ids.size()}) + ' ';
        for (const MemberId id : ids)
            serialized += formatValue(id);
    }
    return serialized;
}

std::optional<QList<Scan>> parseScans(const QByteArray &lines)
{
    DateConversionCache dates;
    QList<Scan> scans;
    for (const QList splitLines = splitLinesIntoWords(lines);
         const QByteArrayList &words : splitLines) {
        const std::optional member = parseMemberId(words.value(0));
        const std::optional day = dates.parseCachedDay(words.value(1));
        const std::optional timestamp = parseTimestamp(words.value(2));
        const std::optional kiosk = parseId<KioskId>(QString::fromLatin1(words.value(3)));
        bool hasMethod = false;
        const uint method = words.value(4).toUInt(&hasMethod);
        if (!member || !day || !timestamp || !kiosk || !hasMethod
            || method > static_cast<uint>(ScanMethod::Staff))
            return std::nullopt;
        scans.append({*member, *day, *timestamp, *kiosk, static_cast<ScanMethod>(method)});
    }
    return scans;
}

std::optional<QList<Visits>> parseVisits(const QByteArray &lines)
{
    DateConversionCache dates;
    QList<Visits> visits;
    for (const QList splitLines = splitLinesIntoWords(lines);
         const QByteArrayList &words : splitLines) {
        const std::optional member = parseMemberId(words.first());
        if (!member)
            return std::nullopt;
        DaySet &days = visits.emplaceBack(Visits{*member}).days;
        for (qsizetype index = 1; index < words.size(); ++index) {
            const std::optional day = dates.parseCachedDay(words.at(index));
            if (!day)
                return std::nullopt;
            days.insert(*day);
        }
    }
    return visits;
}

} // namespace daymark::sync::wire
