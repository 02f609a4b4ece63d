#pragma once

#include "storage/sqlite/connection/Database.h"

#include <limits>

namespace daymark::sqlite {

/// Returns whether an erased member's data may remain in unused space of the database files.
Result<bool> isPurgePending(Database &database);

/// Removes erased members' data from the database, its WAL and the deferred-write database, and
/// updates the ErasureList, which triggers the same for the backups. Call it outside a transaction.
///
/// Returns false if work remains, because a reader outlasted @p readerTimeout, another connection
/// is purging, or the database exceeds @p maxPageCount. The next call, in any process, resumes at
/// that step, so the database is rewritten only once for each erasure.
Result<bool> purgeErasedPages(Database &database, std::chrono::milliseconds readerTimeout,
                              qint64 maxPageCount = std::numeric_limits<qint64>::max());

/// Makes one attempt at purgeErasedPages() that is short enough for the thread that committed the
/// erasure. ErasurePurgeService completes what remains.
void tryPurgeErasedPages(Database &database, std::chrono::milliseconds readerTimeout);

} // namespace daymark::sqlite
