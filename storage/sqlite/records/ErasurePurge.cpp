#include "storage/sqlite/records/ErasurePurge.h"

#include "models/core/RandomSource.h"
#include "models/core/Tr.h"
#include "storage/sqlite/records/ErasureList.h"
#include "storage/sqlite/visits/DeferredWriteQueue.h"

#include <QDir>
#include <QLockFile>
#include <QStorageInfo>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

constexpr qint64 maxForegroundPageCount = 16'384; // 64 MiB
constexpr qint64 bytesReservedForCheckIns = 32'000'000;

/// The value of `state.unscrubbed`, which is 0 when no purge is pending. The low 32 bits count the
/// erasures since the last VACUUM. The high bits are a random token of that VACUUM, and stay set
/// until the WAL has been truncated after it.
qint64 readPurgeState(Database &database)
{
    return database.queryValue<qint64>("SELECT unscrubbed FROM state").value_or(0);
}

bool isVacuumDue(qint64 purgeState)
{
    return static_cast<quint32>(purgeState) != 0;
}

/// VACUUM writes one copy of the database to a temporary file, and another to the WAL.
Result<> requireSpaceForVacuum(const QString &databasePath)
{
    const qint64 requiredBytes = 2 * QFileInfo(databasePath).size() + bytesReservedForCheckIns;
    const qint64 freeBytes = QStorageInfo(databasePath).bytesAvailable();
    if (freeBytes < 0 || freeBytes >= requiredBytes)
        return {};
    return makeFailure(Error::Kind::DiskFull,
                       Tr::tr("The disk that holds %1 is full. Free some space on it.")
                           .arg(QDir::toNativeSeparators(databasePath)));
}

/// Rewrites the database, because secure_delete misses the copies of rows that page splits left in
/// unused space. Does nothing while another connection does the same.
Result<> vacuumIfDue(Database &database)
{
    QLockFile lock(QFileInfo(database.getFilePath()).path() + "/purge.lock"_L1);
    lock.setStaleLockTime(0);
    if (!lock.tryLock())
        return {};
    const qint64 purgeState = readPurgeState(database);
    if (isVacuumDue(purgeState)) {
        DAYMARK_CHECK(requireSpaceForVacuum(database.getFilePath()));
        database.executeStatement("VACUUM");
        const qint64 token = getRandomSource()->generateInRange(1, (1 << 30) - 1) << 32;
        database.executeStatement("UPDATE state SET unscrubbed = ? WHERE unscrubbed = ?", token,
                                  purgeState);
    }
    return database.takeError();
}

} // namespace

Result<bool> isPurgePending(Database &database)
{
    const bool isPending = readPurgeState(database) != 0;
    return database.takeError().map([isPending] { return isPending; });
}

Result<bool> purgeErasedPages(Database &database, std::chrono::milliseconds readerTimeout,
                              qint64 maxPageCount)
{
    qint64 purgeState = readPurgeState(database);
    DAYMARK_CHECK(database.takeError());
    if (purgeState == 0)
        return true;
    // If this fails, the next backup maintenance retries it and reports the error.
    if (!isRootOnForeignDatabase(database.getFilePath()))
        std::ignore = ErasureList::forDatabase(database.getFilePath()).syncFromDatabase(database);

    if (isVacuumDue(purgeState)) {
        // While a reader prevents truncation, each VACUUM would add a whole copy to the WAL.
        if (!database.truncateWal(readerTimeout)
            || database.queryValue<qint64>("PRAGMA page_count") > maxPageCount)
            return database.takeError().map([] { return false; });
        const Result<> vacuumed = vacuumIfDue(database);
        if (!vacuumed)
            std::ignore = database.truncateWal(readerTimeout); // Frees the partial copy's space.
        DAYMARK_CHECK(vacuumed);
        purgeState = readPurgeState(database);
    }
    if (!isVacuumDue(purgeState) && database.truncateWal(readerTimeout)
        && DeferredWriteQueue(database.getFilePath()).purgeRemovedEntries())
        database.executeStatement("UPDATE state SET unscrubbed = 0 WHERE unscrubbed = ?",
                                  purgeState);
    return isPurgePending(database).map(std::logical_not());
}

void tryPurgeErasedPages(Database &database, std::chrono::milliseconds readerTimeout)
{
    // The erasure is committed regardless of the result.
    std::ignore = purgeErasedPages(database, readerTimeout, maxForegroundPageCount);
}

} // namespace daymark::sqlite
