#include "storage/archive/MemberSourceData.h"

#include "models/store/ProfileRecords.h"
#include "models/store/RecordValidation.h"
#include "storage/archive/Literals.h"

#include <QtEndian>

namespace daymark::archive {

namespace {

constexpr qsizetype maxNameBytes = 255; // Far longer than any record name that Daymark writes.
constexpr qsizetype wordBytes = sizeof(quint64);

bool isArchived(const Record &record)
{
    if (record.owner == siteOwner)
        return record.name.startsWith(records::site) && record.name != records::logoDigest;
    const QString &name = record.name;
    const bool isKnown = records::isRetainedAfterErasure(name) || name.startsWith(records::hold)
                         || name.startsWith(records::ledger) || name == records::removed
                         || name == records::mergedFields || name == records::numberCard
                         || findProfileField(name) != nullptr
                         || std::ranges::any_of(profileLists, [&](const ProfileList &list) {
                                return name.startsWith(list.prefix);
                            });
    return isKnown && name.toUtf8().size() <= maxNameBytes;
}

/// Source data is never removed, so the checksum prevents an accidental manual UPDATE from being
/// merged.
QByteArray appendRowChecksum(const QByteArray &row)
{
    return row + ',' + formatLiteral(qChecksum(row));
}

bool hasChecksum(const QByteArray &row, qint64 checksum)
{
    return row.endsWith(',' + formatLiteral(checksum));
}

QByteArray buildRecordRow(const Record &record)
{
    return appendRowChecksum(
        formatLiterals(record.owner, record.name, record.value, toMilliseconds(record.timestamp)));
}

DaySet decodeMarkedDays(qint64 firstWord, QByteArrayView bits)
{
    DaySet days;
    if (firstWord < 0 || firstWord > DaySet::getWordIndex(Day::getMaxDay()))
        return days;
    std::vector<quint64> words(bits.size() / wordBytes);
    qFromLittleEndian<quint64>(bits.data(), std::ssize(words), words.data());
    days.assignWords(static_cast<int>(firstWord), words);
    return days;
}

} // namespace

void MemberSourceData::mergeFrom(const MemberSourceData &other)
{
    days |= other.days;
    for (const Record &record : other.records) {
        if (const auto existing = records.constFind(record.name);
            existing == records.cend() || record.hasPrecedenceOver(*existing)) {
            records.insert(record.name, record);
        }
    }
    if (records.contains(records::erased))
        dropPersonalRecords();
}

void MemberSourceData::dropPersonalRecords()
{
    records.removeIf(
        [](const auto &entry) { return !records::isRetainedAfterErasure(entry.key()); });
}

QList<MemberId> MemberSourceData::getLinkedIds() const
{
    QList<MemberId> ids;
    for (const Record &record : records) {
        if (!record.name.startsWith(records::link))
            continue;
        if (const auto id = parseId<MemberId>(record.name.sliced(records::link.size())))
            ids.append(*id);
    }
    return ids;
}

MemberSourceData readLocalSourceData(Reader &reader, MemberId owner)
{
    const bool isSite = owner == siteOwner;
    MemberSourceData sourceData{.days = isSite ? DaySet() : reader.getMarkedDays(owner)};
    for (const QList ownerRecords =
             reader.getRecords(owner, isSite ? QString(records::site) : QString());
         const Record &record : ownerRecords) {
        if (isArchived(record))
            sourceData.records.insert(record.name, record);
    }
    return sourceData;
}

Result<ArchivedSourceData> readArchivedSourceData(Connection &connection,
                                                  const QByteArray &condition)
{
    ArchivedSourceData archived;
    std::optional<Error> localError;
    connection.forEachRow(
        "SELECT member_id, name, value, stamp, checksum FROM records WHERE " + condition,
        [&](const Connection::Row &row) {
            const Record record{row.getId<MemberId>(0), row.getText(1), row.getText(2),
                                fromEpochMilliseconds(row.getInteger(3))};
            const bool isIntact =
                isArchived(record) && hasChecksum(buildRecordRow(record), row.getInteger(4));
            if (const Result<> validation = validateRecord(record); isIntact && validation)
                archived.byOwner[record.owner].records.insert(record.name, record);
            else if (isIntact && validation.error().kind == Error::Kind::Io)
                localError = validation.error();
            else
                archived.corruptOwners.append(record.owner);
        });
    connection.forEachRow(
        "SELECT member_id, first_word, bits, checksum FROM marked_days WHERE " + condition,
        [&](const Connection::Row &row) {
            const auto owner = row.getId<MemberId>(0);
            const DaySet days = decodeMarkedDays(row.getInteger(1), row.getBytes(2));
            if (hasChecksum(buildMarkedDaysRow(owner, days), row.getInteger(3)))
                archived.byOwner[owner].days = days;
            else
                archived.corruptOwners.append(owner);
        });
    DAYMARK_CHECK(connection.takeFailure());
    if (localError)
        return makeFailure(*localError);
    return archived;
}

QList<MemberId> queryArchivedIds(Connection &connection)
{
    QList<MemberId> ids;
    connection.forEachRow(
        "SELECT member_id FROM marked_days UNION SELECT DISTINCT member_id FROM records",
        [&](const Connection::Row &row) { ids.append(row.getId<MemberId>(0)); });
    ids.removeOne(siteOwner);
    std::ranges::sort(ids);
    return ids;
}

QByteArrayList buildRecordRows(const MemberSourceData &sourceData)
{
    QByteArrayList rows;
    for (const Record &record : sourceData.records)
        rows.append(buildRecordRow(record));
    return rows;
}

QByteArray buildMarkedDaysRow(MemberId owner, const DaySet &days)
{
    const int firstWord = days.isEmpty() ? 0 : DaySet::getWordIndex(days.getBounds().first);
    const int wordCount =
        days.isEmpty() ? 0 : DaySet::getWordIndex(days.getBounds().last) - firstWord + 1;
    QByteArray bits(wordCount * wordBytes, '\0');
    for (int index = 0; index < wordCount; ++index)
        qToLittleEndian(days.getWord(firstWord + index), bits.data() + index * wordBytes);
    return appendRowChecksum(formatLiterals(owner, firstWord, bits));
}

} // namespace daymark::archive
