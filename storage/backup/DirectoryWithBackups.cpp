#include "storage/backup/DirectoryWithBackups.h"

namespace daymark::backup {

DirectoryWithBackups::DirectoryWithBackups(const QString &path, const Clock &clock)
    : directory(path, clock,
                {.beforeUpgrade =
                     [this](sqlite::Database &database) {
                         return backups.createPreUpgradeBackup(database);
                     },
                 .beforeImport =
                     [this] {
                         return backups.createBackup(Backup::Reason::BeforeImport)
                             .map([](const Backup &) {});
                     }})
    , backups(directory)
{}

} // namespace daymark::backup
