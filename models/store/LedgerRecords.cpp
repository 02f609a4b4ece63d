#include "models/store/LedgerRecords.h"

#include "models/core/JsonText.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"

#include <QJsonObject>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
// In the order of LedgerEntry::Kind.
constexpr std::array ledgerKindKeys{"purchase"_L1, "handOver"_L1,   "makeUp"_L1,
                                    "grant"_L1,    "adjustment"_L1, "reversal"_L1};
} // namespace

QString getLedgerKindKey(LedgerEntry::Kind kind)
{
    return ledgerKindKeys.at(static_cast<size_t>(kind));
}

Record makeLedgerRecord(MemberId member, const LedgerEntry &entry)
{
    QJsonObject object{{u"kind"_s, getLedgerKindKey(entry.kind)},
                       {u"at"_s, toMilliseconds(entry.timestamp)},
                       {u"day"_s, entry.day.toString()},
                       {u"kiosk"_s, formatId(entry.kiosk)},
                       {u"actor"_s, entry.actor}};
    if (!entry.reward.isEmpty())
        object.insert("reward"_L1, entry.reward);
    if (entry.points != 0)
        object.insert("points"_L1, entry.points);
    if (entry.reversedEntryId != EntryId{})
        object.insert("reverses"_L1, formatId(entry.reversedEntryId));
    if (!entry.reason.isEmpty())
        object.insert("reason"_L1, entry.reason);
    return {member, records::ledger + formatId(entry.id), serializeJson(object), entry.timestamp};
}

Result<LedgerEntry> readLedgerEntry(const Record &record)
{
    const QJsonObject object = parseJsonObject(record.value);
    const auto getString = [&](QLatin1StringView key) { return object.value(key).toString(); };

    const std::optional id =
        parseId<EntryId>(QStringView(record.name).sliced(records::ledger.size()));
    const auto *kind =
        std::find(ledgerKindKeys.begin(), ledgerKindKeys.end(), getString("kind"_L1));
    const Result<Day> day = Day::parseDay(getString("day"_L1));
    if (!id || kind == ledgerKindKeys.end() || !day)
        return makeFailure(makeMalformedRecordError(record));
    return LedgerEntry{.id = *id,
                       .kind = static_cast<LedgerEntry::Kind>(kind - ledgerKindKeys.begin()),
                       .timestamp = fromEpochMilliseconds(object.value("at"_L1).toInteger()),
                       .day = *day,
                       .kiosk = parseId<KioskId>(getString("kiosk"_L1)).value_or(KioskId{}),
                       .actor = getString("actor"_L1),
                       .reward = getString("reward"_L1),
                       .points = object.value("points"_L1).toInt(),
                       .reversedEntryId =
                           parseId<EntryId>(getString("reverses"_L1)).value_or(EntryId{}),
                       .reason = getString("reason"_L1)};
}

LedgerEntry makeReversalEntry(const LedgerEntry &entry, const QString &reason)
{
    return {.id = generateRandomId<EntryId>(),
            .kind = LedgerEntry::Kind::Reversal,
            .timestamp = entry.timestamp,
            .day = entry.day,
            .kiosk = entry.kiosk,
            .actor = entry.actor,
            .reversedEntryId = entry.id,
            .reason = reason};
}

} // namespace daymark
