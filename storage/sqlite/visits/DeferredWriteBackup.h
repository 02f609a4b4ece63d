#pragma once

#include "storage/sqlite/connection/Database.h"

namespace daymark::sqlite {

/// Copies a snapshot of @p database to the new file @p copyPath, with the check-ins that are still
/// in its deferred-write database. Takes no write lock on @p database.
Result<> copyWithDeferredWrites(Database &database, const QString &copyPath);

} // namespace daymark::sqlite
