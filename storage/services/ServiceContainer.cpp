#include "storage/services/ServiceContainer.h"

#include "storage/archive/MysqlArchive.h"
#include "storage/backup/BackupHistory.h"
#include "storage/backup/DirectoryWithBackups.h"
#include "storage/bitmaps/RedisBitmaps.h"
#include "storage/files/FileTableWriter.h"
#include "storage/sharing/RedisSharing.h"

namespace daymark {

struct ServiceContainer::Implementations
{
    Implementations(const QString &directoryPath, const Clock &clock)
        : local(directoryPath, clock)
    {}

    backup::DirectoryWithBackups local;
    sync::RedisSharing sharing{local.directory, local.backups};
    archive::MysqlArchive mysqlArchive{local.directory, backup::readMarkedDays};
    FileTableWriter tableWriter;
    RedisBitmaps bitmapServer;
    Services services{local.directory, local.backups, sharing,
                      mysqlArchive,    tableWriter,   bitmapServer};
};

ServiceContainer::ServiceContainer(const QString &directoryPath, const Clock &clock)
    : m_implementations(std::make_unique<Implementations>(directoryPath, clock))
{}

ServiceContainer::~ServiceContainer() = default;

LocalDataDirectory &ServiceContainer::getDirectory() const
{
    return m_implementations->local.directory;
}

const Services &ServiceContainer::getServices() const
{
    return m_implementations->services;
}

} // namespace daymark
