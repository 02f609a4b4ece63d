#pragma once

#include "models/import/ImportReport.h"
#include "storage/archive/MemberSourceData.h"

namespace daymark {
class LocalDataDirectory;
}

namespace daymark::archive {

/// Restores the archive's site into @p dataDirectory, and reports member counts. A directory with
/// no site, or with a local site without members, is replaced atomically. A directory of the same
/// site receives the missing data in batches, so that check-ins continue. Any other is refused.
Result<ImportReport> rebuildFromArchive(const LocalDataDirectory &dataDirectory,
                                        Connection &connection, bool isDryRun);

/// Passes the source data of all members to @p handlePage, in pages. Fails at a row that was
/// modified externally.
Result<> forEachSourceDataPage(
    Connection &connection,
    const std::function<Result<>(const std::map<MemberId, MemberSourceData> &)> &handlePage);

} // namespace daymark::archive
