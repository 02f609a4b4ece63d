#include "storage/sqlite/connection/DatabaseFiles.h"

#include "models/core/SqliteHeader.h"
#include "models/core/Tr.h"
#include "models/platform/FileLocks.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

/// A connection in WAL mode has a shared lock on this byte of the database while it is open.
constexpr qint64 sharedLockOffset = 0x4000'0002;

/// Reads mxFrame, the number of committed frames (https://sqlite.org/walformat.html).
bool hasIndexedFrames(const QString &walIndexPath)
{
    QFile file(walIndexPath);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(16))
        return false;
    const QByteArray frameCount = file.read(4);
    return frameCount.count('\0') < frameCount.size();
}

} // namespace

DatabaseFiles::DatabaseFiles(const QString &databasePath)
    : m_database{platform::toNativePath(databasePath)}
{
    m_database.id = platform::getFileId(m_database.path);
}

void DatabaseFiles::recordCreatedDatabase()
{
    if (!m_database.id)
        m_database.id = platform::getFileId(m_database.path);
}

void DatabaseFiles::recordWalFiles(const QString &resolvedPath)
{
    m_wal.path = platform::toNativePath(resolvedPath + "-wal"_L1);
    m_wal.id = platform::getFileId(m_wal.path);
    m_walIndex.path = platform::toNativePath(resolvedPath + "-shm"_L1);
    m_walIndex.id = platform::getFileId(m_walIndex.path);
    // The connections of a process share one -shm descriptor, which may be of an earlier file.
    if (m_walIndex.id && !platform::isLockedByThisProcess(*m_walIndex.id))
        m_walIndex.id.reset();
}

bool DatabaseFiles::areCurrent() const
{
    // A backup stays readable when rotation deletes it.
    if (!hasWalFiles())
        return m_database.isCurrent() || m_database.isMissing();
    return m_database.isCurrent() && m_wal.isCurrent() && m_walIndex.isCurrent();
}

bool DatabaseFiles::isCheckpointSafe() const
{
    if (!hasWalFiles() || !m_database.isCurrent())
        return false;
    if (m_wal.isCurrent() || m_wal.isMissing())
        return m_walIndex.isCurrent() || m_walIndex.isMissing();
    std::error_code error;
    return m_walIndex.isCurrent() && std::filesystem::file_size(m_wal.path, error) == 0;
}

bool hasUnlinkedWalInUse(const QString &databasePath)
{
    const QString resolvedPath = QFileInfo(databasePath).canonicalFilePath();
    if (!platform::isByteLocked(platform::toNativePath(resolvedPath), sharedLockOffset)
        || !hasWalModeHeader(resolvedPath))
        return false;
    const QString walIndexPath = resolvedPath + "-shm"_L1;
    const bool hasFrames = hasIndexedFrames(walIndexPath);
    const QFileInfo wal(resolvedPath + "-wal"_L1);
    return !wal.exists() || !QFile::exists(walIndexPath) || (hasFrames && wal.size() == 0);
}

Result<> requireLocalFileSystem(const QString &databasePath)
{
    const std::optional<QString> protocol = platform::detectNetworkFileSystem(databasePath);
    if (!protocol)
        return {};
    return makeFailure(Error::Kind::Io,
                       Tr::tr("The database %1 is on a network file system (%2), where it can be "
                              "corrupted. Keep the data directory on a local disk.")
                           .arg(QDir::toNativeSeparators(databasePath), *protocol));
}

} // namespace daymark::sqlite
