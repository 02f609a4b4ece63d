#include "models/context/Audit.h"

#include "models/context/ClockTrust.h"
#include "models/core/JsonText.h"
#include "models/store/RecordNames.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {

QString makeAuditPrefix(MemberId member)
{
    return records::audit + formatId(member) + u'/';
}

/// Preserves the order of changes that are made within one clock tick.
Instant computeNextAuditTimestamp(Reader &reader, Instant now)
{
    const QList<Record> newestRecords = reader.getNewestRecords(records::audit, 1, {now + 1s});
    return newestRecords.isEmpty() ? now : std::max(now, newestRecords.first().timestamp + 1ms);
}

} // namespace

void writeAuditEntry(Writer &writer, const Context &context, const AuditEvent &event,
                     MemberId member, std::optional<DayRange> days)
{
    writeAuditEntry(writer, context.clock, context.actor, event, member, days);
}

Result<> commitAuditEntry(const Context &context, const AuditEvent &event)
{
    return context.store.runNonBlockingWrite([&](Writer &writer) -> Result<> {
        writeAuditEntry(writer, context, event);
        return {};
    });
}

void tryWriteAuditEntry(const Context &context, const AuditEvent &event)
{
    std::ignore = commitAuditEntry(context, event);
}

void writeAuditEntry(Writer &writer, const Clock &clock, const QString &actor,
                     const AuditEvent &event, MemberId member, std::optional<DayRange> days)
{
    QJsonObject entry{{u"actor"_s, actor}, {u"kiosk"_s, formatId(writer.getKioskId())}};
    event.writeTo(entry);
    if (days)
        entry.insert("days"_L1, days->toString());
    writer.saveChanges(
        {.records = {{siteOwner, makeAuditPrefix(member) + formatId(generateRandomId<EntryId>()),
                      serializeJson(entry),
                      computeNextAuditTimestamp(writer, getTrustedTimestamp(writer, clock))}}});
}

QList<AuditEntry> loadAuditEntries(Reader &reader, const Member &member)
{
    QList<AuditEntry> entries;
    for (const MemberId id : member.ids) {
        for (const QList auditRecords = reader.getRecords(siteOwner, makeAuditPrefix(id));
             const Record &record : auditRecords) {
            if (const std::optional entry = readAuditEntry(record))
                entries.append(*entry);
        }
    }
    std::ranges::sort(entries, {}, &AuditEntry::timestamp);
    return entries;
}

std::optional<AuditEntry> readAuditEntry(const Record &record)
{
    const QJsonObject object = parseJsonObject(record.value);
    const auto getString = [&](QLatin1StringView key) { return object.value(key).toString(); };
    const QString description = AuditEvent::readFrom(object).toString();
    if (description.isEmpty())
        return std::nullopt;
    const Result<DayRange> days = DayRange::parseRange(getString("days"_L1));
    return AuditEntry{.timestamp = record.timestamp,
                      .actor = getString("actor"_L1),
                      .kiosk = parseId<KioskId>(getString("kiosk"_L1)).value_or(KioskId{}),
                      .description = description,
                      .member =
                          parseId<MemberId>(record.name.section(u'/', 1, 1)).value_or(siteOwner),
                      .days = days ? std::optional(*days) : std::nullopt};
}

} // namespace daymark
