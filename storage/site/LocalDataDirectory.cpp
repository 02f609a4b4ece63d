#include "storage/site/LocalDataDirectory.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "storage/location/Attachment.h"
#include "storage/sharing/SharedStore.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr auto ownerReadWrite = QFile::Permissions(QFile::ReadOwner | QFile::WriteOwner);

Error makeSiteExistsError(const QString &path)
{
    return {Error::Kind::Refused,
            Tr::tr("%1 already holds a site. Choose another folder for a new one.")
                .arg(QDir::toNativeSeparators(path))};
}

Error makeUnwritableDirectoryError(const QString &path)
{
    return {Error::Kind::ReadOnly,
            Tr::tr("The folder %1 cannot be created or written to. Check its permissions and the "
                   "free space, or choose another.")
                .arg(QDir::toNativeSeparators(path))};
}

} // namespace

LocalDataDirectory::LocalDataDirectory(const QString &path, const Clock &clock,
                                       BackupHooks backupHooks)
    : m_path(QDir(path).absolutePath())
    , m_clock(clock)
    , m_lockTimeout(sqlite::SqliteStore::defaultLockTimeout)
    , m_backupHooks(std::move(backupHooks))
{}

QString LocalDataDirectory::getDefaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/daymark"_L1;
}

QString LocalDataDirectory::getDatabasePath() const
{
    return getPath() + "/daymark.sqlite"_L1;
}

bool LocalDataDirectory::hasSite() const
{
    // A write-ahead log without its database may hold the last check-ins of a lost site.
    return QFile::exists(getDatabasePath()) || QFile::exists(getDatabasePath() + "-wal"_L1);
}

Result<std::unique_ptr<Store>> LocalDataDirectory::openStore() const
{
    Result<std::unique_ptr<sync::SharedStore>> store = openSharedStore();
    DAYMARK_CHECK(store);
    return std::unique_ptr<Store>(std::move(*store));
}

Result<std::unique_ptr<sync::SharedStore>> LocalDataDirectory::openSharedStore() const
{
    Result<std::unique_ptr<sqlite::Database>> database = openDatabase();
    DAYMARK_CHECK(database);
    return std::make_unique<sync::SharedStore>(std::move(*database), getPath(), m_clock,
                                               m_backupHooks.beforeImport);
}

Result<std::unique_ptr<sqlite::Database>> LocalDataDirectory::openDatabase() const
{
    if (const QFileInfo directoryInfo(getPath());
        directoryInfo.exists() && !directoryInfo.isReadable()) {
        return makeFailure(Error::Kind::Denied,
                           Tr::tr("You may not read the folder %1. Run Daymark as its owner.")
                               .arg(QDir::toNativeSeparators(getPath())));
    }
    if (!hasSite()) {
        return makeFailure(
            Error::Kind::NoSite,
            Tr::tr("There is no site in %1. Set one up in the window, or with “daymarkctl "
                   "init”.")
                .arg(QDir::toNativeSeparators(getPath())));
    }
    Result<std::unique_ptr<sqlite::Database>> database = sqlite::SqliteStore::openDatabase(
        getDatabasePath(), m_lockTimeout, m_backupHooks.beforeUpgrade);
    if (database)
        Attachment(getPath()).updateLocation(**database);
    return database;
}

Result<> LocalDataDirectory::requireEmpty() const
{
    return hasSite() ? makeFailure(makeSiteExistsError(getPath())) : Result<>();
}

Result<> LocalDataDirectory::prepareDirectory() const
{
    DAYMARK_CHECK(requireEmpty());
    if (!QDir().mkpath(getPath()))
        return makeFailure(makeUnwritableDirectoryError(getPath()));
    // Do not restrict a directory that holds other files; the database's permissions are always
    // restricted.
    if (QDir(getPath()).isEmpty())
        QFile::setPermissions(getPath(), ownerReadWrite | QFile::ExeOwner);
    return {};
}

Result<> LocalDataDirectory::createSite(const QList<Record> &initialRecords) const
{
    return buildSite([&](Store &store) {
        return store.runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = initialRecords});
            return {};
        });
    });
}

Result<> LocalDataDirectory::buildSite(
    const std::function<Result<>(sync::SharedStore &)> &populateStore) const
{
    DAYMARK_CHECK(prepareDirectory());
    Attachment(getPath()).removeLocationFile(); // That of a site which was here before.
    // Built in a temporary directory and then renamed, so that a crash leaves no partial site.
    const QTemporaryDir temporaryDirectory(getPath() + "/.new-XXXXXX"_L1);
    if (!temporaryDirectory.isValid())
        return makeFailure(makeUnwritableDirectoryError(getPath()));
    const QString temporaryPath = temporaryDirectory.filePath(u"site.sqlite"_s);
    {
        Result<std::unique_ptr<sqlite::Database>> database =
            sqlite::SqliteStore::createDatabase(temporaryPath);
        DAYMARK_CHECK(database);
        sync::SharedStore store(std::move(*database), getPath(), m_clock,
                                m_backupHooks.beforeImport);
        DAYMARK_CHECK(store.runWrite([&](Writer &writer) -> Result<> {
            saveTrustedTime(writer, m_clock);
            return {};
        }));
        DAYMARK_CHECK(populateStore(store));
    }
    // Closing checkpoints the write-ahead log into the file, unless the disk is full.
    if (QFile::exists(temporaryPath + "-wal"_L1)
        || !QFile::setPermissions(temporaryPath, ownerReadWrite))
        return makeFailure(makeUnwritableDirectoryError(getPath()));
    if (!QFile::rename(temporaryPath, getDatabasePath()))
        return makeFailure(hasSite() ? makeSiteExistsError(getPath())
                                     : makeUnwritableDirectoryError(getPath()));
    std::ignore =
        Attachment(getPath()).attachDirectory(); // openDatabase() retries after a failure.
    return {};
}

} // namespace daymark
