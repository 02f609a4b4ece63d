#pragma once

#include "models/archive/Archive.h"

/// The use cases of retired years, whose visits Redis no longer stores.
namespace daymark {

Result<RetirementStatus> loadRetirementStatus(const Context &context, const Archive &archive);

/// Syncs, updates the archive, records the retirement of the years up to @p lastYearText, and
/// deletes their bitmaps from Redis. Runs several transactions, and can be repeated after a
/// failure.
Result<> retireYears(const Context &context, const Archive &archive, const Sharing &sharing,
                     const ArchiveLogin &login, const QString &lastYearText);

/// Adds the retired visits that the data directory lacks from @p source, the URL of an archive or
/// the path of a backup.
Result<> fetchRetiredYears(const Context &context, const Archive &archive, const QString &source,
                           const QString &caFile);

/// As Sharing::join(), for a site that has retired years. @p source is as for fetchRetiredYears().
/// Takes no Context, because there is no site yet.
Result<ServerReport> joinSiteWithHistory(const Archive &archive, const Sharing &sharing,
                                         const ServerLogin &login, const QString &site,
                                         const QString &source, const QString &caFile);

} // namespace daymark
