#pragma once

#include "storage/sqlite/connection/Database.h"

#include <functional>

namespace daymark::sqlite {

/// The number of the last file in resources/migrations.
constexpr int schemaVersion = 1;

/// Initializes an empty file as a Daymark database.
Result<> createSchema(Database &database);

using PreUpgradeHook = std::function<Result<>(Database &)>;

/// Runs the pending migrations, one transaction each. Rejects, without writing to it, a file that
/// has a newer schema or is not a Daymark database. If a migration is pending, @p preUpgradeHook
/// must succeed first.
Result<> upgradeSchema(Database &database, const PreUpgradeHook &preUpgradeHook = {});

[[nodiscard]] Error makeNewerFormatError(const QString &filePath, int version,
                                         int maxSupportedVersion);

} // namespace daymark::sqlite
