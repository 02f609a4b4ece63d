#include "models/staff/AuditTrail.h"

#include "models/core/Tr.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

QString describeLedgerEntryForAudit(const LedgerEntry &entry, const Site &site)
{
    const auto reward = site.rules.getRulesOn(entry.day).findReward(entry.reward);
    const QString name = reward ? reward->name : entry.reward;
    switch (entry.kind) {
    case LedgerEntry::Kind::Purchase:
        return Tr::tr("Sold “%1” (points: %2)").arg(name, QString::number(entry.points));
    case LedgerEntry::Kind::HandOver:
        return Tr::tr("Handed over “%1”").arg(name);
    case LedgerEntry::Kind::MakeUp:
        return Tr::tr("Made up a day: %1").arg(entry.day.toString());
    case LedgerEntry::Kind::Grant:
        return Tr::tr("Granted “%1”").arg(name);
    case LedgerEntry::Kind::Adjustment:
        return Tr::tr("Adjusted points by %1: %2")
            .arg(QString::asprintf("%+d", entry.points), entry.reason);
    case LedgerEntry::Kind::Reversal:
        break;
    }
    return Tr::tr("Reversed an entry: %1").arg(entry.reason);
}

std::optional<AuditEntry> convertRecordToAuditEntry(const Record &record, const Site &site)
{
    if (record.owner == siteOwner)
        return readAuditEntry(record);
    const Result<LedgerEntry> entry = readLedgerEntry(record);
    if (!entry)
        return std::nullopt;
    return AuditEntry{entry->timestamp, entry->actor, entry->kiosk,
                      describeLedgerEntryForAudit(*entry, site), record.owner};
}

AuditLine makeAuditLine(Reader &reader, const AuditEntry &entry)
{
    AuditLine line{.timestamp = reader.getSite().toLocalTime(entry.timestamp),
                   .actor = entry.actor.isEmpty() ? Tr::tr("Kiosk") : entry.actor,
                   .description =
                       entry.days ? Tr::tr("%1: %2").arg(entry.description, entry.days->toString())
                                  : entry.description};
    if (entry.member == siteOwner)
        return line;
    if (const Member member = loadProfile(reader, entry.member); member.isPresent()) {
        line.member = member.id;
        line.memberNumber = member.profile.number;
        line.memberName = member.profile.name;
    } else if (member.isErased) {
        line.memberName = Tr::tr("(erased)");
    }
    return line;
}

} // namespace

Result<AuditPage> loadAuditTrail(const Context &context, int limit, const RecordCursor &before)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runRead([&](Reader &reader) -> Result<AuditPage> {
        QList<Record> newestRecords = reader.getNewestRecords(records::audit, limit + 1, before)
                                      + reader.getNewestRecords(records::ledger, limit + 1, before);
        std::ranges::sort(newestRecords, std::greater(), [](const Record &record) {
            return std::tie(record.timestamp, record.name);
        });
        AuditPage page;
        if (newestRecords.size() > limit) {
            newestRecords.resize(limit);
            page.nextCursor =
                RecordCursor{newestRecords.last().timestamp, newestRecords.last().name};
        }
        for (const Record &record : std::as_const(newestRecords)) {
            if (const std::optional entry = convertRecordToAuditEntry(record, reader.getSite()))
                page.lines.append(makeAuditLine(reader, *entry));
        }
        return page;
    });
}

} // namespace daymark
