#include "storage/sqlite/queries/NameIndexUpgrade.h"

#include "storage/sqlite/queries/NameTerms.h"
#include "storage/sqlite/store/SqliteStore.h"
#include "storage/sqlite/store/SqliteTransaction.h"

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

/// The local value that holds the last upgraded row. Increment the version when buildNameTerms()
/// changes.
constexpr auto nameIndexCursor = "nameIndex/2"_L1;
constexpr auto nameIndexComplete = "complete"_L1;
constexpr qint64 nameIndexBatchSize = 2000;

/// Returns whether the upgrade is complete.
Result<bool> upgradeNameIndexBatch(SqliteTransaction &transaction)
{
    const QString cursor = transaction.getLocalValue(nameIndexCursor);
    if (cursor == nameIndexComplete)
        return true;
    std::optional<qint64> lastRow;
    QList<MemberId> outdatedMembers;
    for (auto rows =
             transaction.getDatabase().runQuery("SELECT member, id, name, name_key FROM people "
                                                "WHERE member > ? ORDER BY member LIMIT ?",
                                                cursor.toLongLong(), nameIndexBatchSize);
         rows.fetchNextRow();) {
        lastRow = rows.getValue<qint64>(0);
        if (buildNameTerms(rows.getValue<QString>(2)).join(u' ') != rows.getValue<QString>(3))
            outdatedMembers.append(rows.getValue<MemberId>(1));
    }
    transaction.reindexMembers(outdatedMembers);
    transaction.setLocalValue(nameIndexCursor,
                              lastRow ? QString::number(*lastRow) : QString(nameIndexComplete));
    return !lastRow;
}

} // namespace

Result<> upgradeNameIndex(SqliteStore &store)
{
    Result<bool> isComplete = store.runRead([](Reader &reader) -> Result<bool> {
        return reader.getLocalValue(nameIndexCursor) == nameIndexComplete;
    });
    while (isComplete && !*isComplete)
        isComplete = store.writeAs<SqliteTransaction>(upgradeNameIndexBatch);
    return isComplete.map([](bool) {});
}

void markNameIndexCurrent(Database &database)
{
    database.executeStatement("INSERT INTO local_values VALUES (?, ?)", QString(nameIndexCursor),
                              QString(nameIndexComplete));
}

} // namespace daymark::sqlite
