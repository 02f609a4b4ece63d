#include "models/members/MergedLedger.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/rules/MemberStats.h"
#include "models/store/LedgerRecords.h"
#include "models/store/MemberSource.h"
#include "models/store/RecordNames.h"
#include "models/store/RetiredYears.h"

#include <QCryptographicHash>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// The stamp of a repeated merge is raised above the clock by a few milliseconds.
constexpr std::chrono::seconds linkStampTolerance(1);

bool usesReward(const LedgerEntry &entry)
{
    return entry.kind == LedgerEntry::Kind::HandOver || entry.kind == LedgerEntry::Kind::MakeUp;
}

MemberId findEntryOwner(const Member &member, EntryId entry)
{
    const auto record =
        std::ranges::find(member.records, records::ledger + formatId(entry), &Record::name);
    return record == member.records.end() ? member.id : record->owner;
}

/// Entries that a kiosk with a fast clock dated after @p today count too.
MemberStats computeBalances(History history, const Site &site, Day today)
{
    for (LedgerEntry &entry : history.ledger)
        entry.day = std::min(entry.day, today);
    return MemberStats::fromHistory(history, site, today);
}

/// The history of @p id alone, ignoring its links.
History loadOwnHistory(Reader &reader, MemberId id)
{
    const auto readRecords = [&](MemberId owner) {
        QList<Record> list = reader.getRecords(owner);
        list.removeIf([](const Record &record) { return record.name.startsWith(records::link); });
        return list;
    };
    const auto readDays = [&](MemberId owner) { return reader.getMarkedDays(owner); };
    return loadMember(MemberSource{readRecords, readDays}, id).history;
}

/// Kiosks that undo the same merge independently derive the same ids, so their entries count once.
EntryId deriveEntryId(const QString &seed)
{
    const QByteArray digest = QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha256);
    return EntryId{qFromLittleEndian<quint64>(digest.data()) | 1U};
}

QList<LedgerEntry> listSpendsSince(const Member &member, Instant mergedAt)
{
    QList<LedgerEntry> entries = member.history.getEffectiveEntries(Day::getMaxDay());
    entries.removeIf([&](const LedgerEntry &entry) {
        return entry.timestamp < mergedAt - linkStampTolerance
               || (!usesReward(entry) && entry.points >= 0);
    });
    return entries;
}

/// The records that charge @p creditor for the spends of @p debtor that its balances do not cover.
/// @p adjustment has the time, kiosk, actor and reason of the new entries.
QList<Record> planTransfers(const Site &site, const Member &debtor, const Member &creditor,
                            Instant mergedAt, LedgerEntry adjustment)
{
    const MemberStats debtorBalances = computeBalances(debtor.history, site, adjustment.day);
    const MemberStats creditorBalances = computeBalances(creditor.history, site, adjustment.day);
    QList<Record> transfers;
    QHash<QString, int> movedCounts;
    qint64 spentPoints = 0;
    for (const QList spends = listSpendsSince(debtor, mergedAt);
         const LedgerEntry &spend : spends) {
        spentPoints -= spend.points;
        const int movableCount = std::min(-debtorBalances.getAvailableCount(spend.reward),
                                          creditorBalances.getAvailableCount(spend.reward));
        if (!usesReward(spend) || movedCounts[spend.reward]++ >= movableCount)
            continue;
        LedgerEntry reversal = makeReversalEntry(spend, adjustment.reason);
        reversal.id = deriveEntryId("reversal "_L1 + formatId(spend.id));
        LedgerEntry copy = spend;
        copy.id = deriveEntryId("copy "_L1 + formatId(spend.id));
        transfers += {makeLedgerRecord(findEntryOwner(debtor, spend.id), reversal),
                      makeLedgerRecord(creditor.id, copy)};
    }
    const auto points =
        static_cast<int>(std::min({spentPoints, -debtorBalances.points, creditorBalances.points}));
    if (points <= 0)
        return transfers;
    for (const auto &[owner, amount] : {std::pair(debtor.id, points), {creditor.id, -points}}) {
        adjustment.id =
            deriveEntryId(u"points %1 %2"_s.arg(formatId(owner)).arg(toMilliseconds(mergedAt)));
        adjustment.points = amount;
        transfers += makeLedgerRecord(owner, adjustment);
    }
    return transfers;
}

} // namespace

MemberId selectLedgerOwner(Reader &reader, const Member &member, const LedgerEntry &entry,
                           Day today)
{
    if (entry.kind == LedgerEntry::Kind::Reversal)
        return findEntryOwner(member, entry.reversedEntryId);
    if (member.ids.size() == 1 || (!usesReward(entry) && entry.kind != LedgerEntry::Kind::Purchase))
        return member.id;
    for (const QList ids = QList{member.id} + member.ids; const MemberId id : ids) {
        const MemberStats own =
            computeBalances(loadOwnHistory(reader, id), reader.getSite(), today);
        if (usesReward(entry) ? own.getAvailableCount(entry.reward) > 0
                              : own.points + entry.points >= 0)
            return id;
    }
    return member.id;
}

Result<> rebalanceLedgers(Writer &writer, const Clock &clock, const QString &actor, MemberId first,
                          MemberId second, Instant mergedAt)
{
    const Member firstMember = loadMember(writer, first);
    const Member secondMember = loadMember(writer, second);
    if (firstMember.ids == secondMember.ids
        || (listSpendsSince(firstMember, mergedAt) + listSpendsSince(secondMember, mergedAt))
               .isEmpty())
        return {};
    DAYMARK_CHECK(requireCompleteHistory(writer));
    const Result<Instant> now = getTrustedTime(writer, clock);
    DAYMARK_CHECK(now);
    const LedgerEntry adjustment{.kind = LedgerEntry::Kind::Adjustment,
                                 .timestamp = *now,
                                 .day = writer.getSite().toDay(*now),
                                 .kiosk = writer.getKioskId(),
                                 .actor = actor,
                                 .reason = Tr::tr("Moved when a merge was undone")};
    writer.saveChanges(
        {.records =
             planTransfers(writer.getSite(), firstMember, secondMember, mergedAt, adjustment)
             + planTransfers(writer.getSite(), secondMember, firstMember, mergedAt, adjustment)});
    return {};
}

} // namespace daymark
