#include "models/platform/FileSystem.h"

#include <QFile>
#include <QStorageInfo>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace daymark::platform {

namespace {

/// All FUSE file systems have one magic number. Only the mount table names the driver.
std::optional<QString> detectFuseNetworkFileSystem(const QString &path)
{
    const QString driver = QString::fromLatin1(QStorageInfo(path).fileSystemType());
    const QStringList networkDrivers{u"fuse.sshfs"_s,    u"fuse.gvfsd-fuse"_s, u"fuse.kio-fuse"_s,
                                     u"fuse.smbnetfs"_s, u"fuse.rclone"_s,     u"fuse.glusterfs"_s};
    return networkDrivers.contains(driver) ? std::optional(driver) : std::nullopt;
}

} // namespace

std::filesystem::path toNativePath(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

std::optional<FileId> getFileId(const std::filesystem::path &path)
{
    // Unlike stat(), this queries no timestamp, which would make the next write update the inode.
    struct statx status{};
    if (statx(AT_FDCWD, path.c_str(), 0, STATX_INO, &status) != 0)
        return std::nullopt;
    return FileId{makedev(status.stx_dev_major, status.stx_dev_minor), status.stx_ino};
}

void syncDirectory(const QString &directory)
{
    const int descriptor = ::open(toNativePath(directory).c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

std::optional<QString> detectNetworkFileSystem(const QString &path)
{
    struct statfs64 status{};
    if (statfs64(toNativePath(path).c_str(), &status) != 0)
        return std::nullopt;
    switch (static_cast<quint32>(status.f_type)) {
    case NFS_SUPER_MAGIC:
        return u"NFS"_s;
    case SMB_SUPER_MAGIC:
    case SMB2_SUPER_MAGIC:
    case CIFS_SUPER_MAGIC:
        return u"SMB"_s;
    case AFS_FS_MAGIC:
    case AFS_SUPER_MAGIC:
        return u"AFS"_s;
    case CEPH_SUPER_MAGIC:
        return u"CephFS"_s;
    case FUSE_SUPER_MAGIC:
        return detectFuseNetworkFileSystem(path);
    default:
        return std::nullopt;
    }
}

} // namespace daymark::platform
