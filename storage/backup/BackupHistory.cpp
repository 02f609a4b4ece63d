#include "storage/backup/BackupHistory.h"

#include "models/core/Tr.h"
#include "models/store/SiteRecords.h"
#include "storage/backup/BackupFile.h"
#include "storage/sqlite/store/SqliteStore.h"

#include <QDir>

namespace daymark::backup {

Result<> readMarkedDays(const QString &path, const QString &siteId, const MarkedDaysVisitor &visit)
{
    DAYMARK_CHECK(verifyBackupChecksum(path));
    Result<std::unique_ptr<sqlite::Database>> database = openUnverifiedDatabase(path);
    DAYMARK_CHECK(database);
    return sqlite::SqliteStore(std::move(*database))
        .readAs<sqlite::BackupTransaction>([&](sqlite::BackupTransaction &transaction) -> Result<> {
            if (readSiteId(transaction) != siteId) {
                return makeFailure(
                    Error::Kind::Refused,
                    Tr::tr("%1 is a backup of another site.").arg(QDir::toNativeSeparators(path)));
            }
            sqlite::RetiredYearStore::forEachMarkedDaySet(transaction, visit);
            return {};
        });
}

} // namespace daymark::backup
