#include "models/rules/History.h"

#include <QSet>

namespace daymark {

QList<LedgerEntry> History::getEffectiveEntries(Day day) const
{
    QSet<EntryId> reversedIds;
    for (const LedgerEntry &entry : ledger) {
        if (entry.kind == LedgerEntry::Kind::Reversal && entry.day <= day)
            reversedIds.insert(entry.reversedEntryId);
    }
    QList<LedgerEntry> entries;
    for (const LedgerEntry &entry : ledger) {
        if (entry.kind != LedgerEntry::Kind::Reversal && entry.day <= day
            && !reversedIds.contains(entry.id)) {
            entries.append(entry);
        }
    }
    return entries;
}

} // namespace daymark
