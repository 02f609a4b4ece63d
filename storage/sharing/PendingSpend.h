#pragma once

#include "models/store/Store.h"

/// A spend can reach Redis while its reply is lost, and is then reported as failed. So its reversal
/// is saved before the spend is sent, and is sent too unless the spend's outcome is known.
namespace daymark::sync {

void savePendingReversal(Writer &writer, const Record &spend);
void discardPendingReversal(Writer &writer);
[[nodiscard]] bool hasPendingReversal(Reader &reader);
/// Moves the pending reversal to the ledger. Only the SyncLock holder may call it, since a spend
/// holds that lock until its outcome is known.
void commitPendingReversal(Writer &writer);

} // namespace daymark::sync
