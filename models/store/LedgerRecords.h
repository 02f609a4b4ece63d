#pragma once

#include "models/rules/History.h"
#include "models/store/Changes.h"

namespace daymark {

/// Returns the key of @p kind as stored in records, such as "handOver".
[[nodiscard]] QString getLedgerKindKey(LedgerEntry::Kind kind);

[[nodiscard]] Record makeLedgerRecord(MemberId member, const LedgerEntry &entry);
Result<LedgerEntry> readLedgerEntry(const Record &record);

/// Returns an entry that cancels every effect of @p entry.
[[nodiscard]] LedgerEntry makeReversalEntry(const LedgerEntry &entry, const QString &reason);

} // namespace daymark
