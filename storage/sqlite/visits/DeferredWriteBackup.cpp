#include "storage/sqlite/visits/DeferredWriteBackup.h"

#include "storage/sqlite/store/SqliteStore.h"
#include "storage/sqlite/store/SqliteTransaction.h"

namespace daymark::sqlite {

namespace {

/// Skips what @p transaction already has: a writer may have applied @p deferred before the
/// snapshot.
void applyMissingChanges(SqliteTransaction &transaction, DeferredWrite deferred)
{
    deferred.changes.scans.removeIf([&](const Scan &scan) {
        return transaction.getScans(scan.member, scan.day).contains(scan);
    });
    deferred.changes.records.removeIf([&](const Record &record) {
        const std::optional stored = transaction.findStoredRecord(record.owner, record.name);
        return stored && !record.hasPrecedenceOver(*stored);
    });
    transaction.saveChanges(deferred.changes);
    for (const auto &[name, value] : deferred.localValues.asKeyValueRange())
        transaction.setLocalValue(name, value);
}

} // namespace

Result<> copyWithDeferredWrites(Database &database, const QString &copyPath)
{
    // Read before the snapshot, so that an entry that a writer applies meanwhile is in one or both.
    const auto entries = DeferredWriteQueue(database.getFilePath()).getEntries();
    DAYMARK_CHECK(entries);
    database.executeStatement("VACUUM INTO ?", copyPath);
    // Writing to the copy would upgrade it, and a backup before an upgrade must keep its format.
    const bool isCurrentFormat = database.queryValue<int>("PRAGMA user_version") == schemaVersion;
    DAYMARK_CHECK(database.takeError());
    if (entries->isEmpty() || !isCurrentFormat)
        return {};

    Result<std::unique_ptr<Database>> copy = SqliteStore::openDatabase(copyPath);
    DAYMARK_CHECK(copy);
    return SqliteStore(std::move(*copy))
        .writeAs<SqliteTransaction>([&](SqliteTransaction &transaction) -> Result<> {
            for (const auto &entry : *entries)
                applyMissingChanges(transaction, entry.second);
            return {};
        });
}

} // namespace daymark::sqlite
