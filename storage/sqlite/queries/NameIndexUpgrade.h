#pragma once

#include "models/core/Result.h"

namespace daymark::sqlite {

class Database;
class SqliteStore;

/// Recomputes the search terms that an earlier version of buildNameTerms() stored. It commits in
/// batches, resumes after an interruption, and only reads once it has completed.
Result<> upgradeNameIndex(SqliteStore &store);

/// Records that a new @p database needs no upgradeNameIndex().
void markNameIndexCurrent(Database &database);

} // namespace daymark::sqlite
