#pragma once

#include "models/archive/Archive.h"
#include "models/store/DataDirectory.h"

/// The use cases of the MySQL archive. Each runs several transactions, and can be repeated after a
/// failure.
namespace daymark {

struct ArchiveUpdate
{
    ArchiveReport report;
    /// Set if a shared site could not sync first, so that the archive may lack recent changes.
    std::optional<Error> syncError;
};

/// Syncs a shared site, then compares the archive with it and, unless @p isDryRun, repairs it.
Result<ArchiveUpdate> updateArchive(const Context &context, const Archive &archive,
                                    const Sharing &sharing, const ArchiveLogin &login,
                                    bool isDryRun);

Result<std::unique_ptr<ArchiveFollower>>
followArchive(const Context &context, const Archive &archive, const ArchiveLogin &login,
              const Archive::SyncStateHandler &onSyncStateChanged);

struct MysqlImportOptions
{
    ExternalVisitTable table;
    std::optional<QString> zoneName; ///< Replaces `table.zone`.
    bool isDryRun = false;
    bool createsMembers = false;
};

/// Rebuilds the site if the database is an archive and `options.table` has the default name.
/// Otherwise imports the visits of that table. Takes no Context, because there may be no site yet.
Result<ImportReport> importFromMysql(const DataDirectory &directory, const Archive &archive,
                                     const Clock &clock, const QString &actor,
                                     const ArchiveLogin &login, const MysqlImportOptions &options);

} // namespace daymark
