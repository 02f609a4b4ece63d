#include "storage/sharing/PendingSpend.h"

#include "models/core/Tr.h"
#include "models/store/LedgerRecords.h"
#include "storage/sharing/Settings.h"
#include "storage/sharing/WireFormat.h"

namespace daymark::sync {

void savePendingReversal(Writer &writer, const Record &spend)
{
    const Record reversal =
        makeLedgerRecord(spend.owner, makeReversalEntry(readLedgerEntry(spend).value(),
                                                        Tr::tr("The server did not confirm it.")));
    writer.setLocalValue(local::reversal,
                         QString::fromUtf8(wire::serializeRecords({reversal}).join('\n')));
}

void discardPendingReversal(Writer &writer)
{
    writer.setLocalValue(local::reversal, {});
}

bool hasPendingReversal(Reader &reader)
{
    return !reader.getLocalValue(local::reversal).isEmpty();
}

void commitPendingReversal(Writer &writer)
{
    const QByteArrayList fieldAndValue = writer.getLocalValue(local::reversal).toUtf8().split('\n');
    if (const std::optional<Record> reversal =
            wire::parseRecord(fieldAndValue.value(0), fieldAndValue.value(1)))
        writer.saveChanges({.records = {*reversal}});
    discardPendingReversal(writer);
}

} // namespace daymark::sync
