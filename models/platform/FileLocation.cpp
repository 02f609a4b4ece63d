#include "models/platform/FileLocation.h"

#include "models/platform/FileSystem.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSysInfo>

#include <sys/stat.h>

#include <cerrno>

namespace daymark::platform {

std::optional<FileLocation> getFileLocation(const QString &path)
{
    const std::optional<FileId> id = getFileId(toNativePath(path));
    if (!id)
        return std::nullopt;
    const QDateTime birthTime = QFileInfo(path).birthTime();
    return FileLocation{id->device, id->inode,
                        birthTime.isValid() ? birthTime.toMSecsSinceEpoch() : 0};
}

bool isAbsentFromDevice(const QString &path, quint64 device)
{
    struct stat status = {};
    QString ancestor = path;
    while (::stat(QFile::encodeName(ancestor).constData(), &status) != 0) {
        if (errno != ENOENT)
            return false;
        const QString parent = QFileInfo(ancestor).path();
        if (std::exchange(ancestor, parent) == parent)
            return false;
    }
    return ancestor != path && status.st_dev == device;
}

QString getMachineDigest()
{
    static const QString digest =
        QString::fromLatin1(QCryptographicHash::hash("daymark " + QSysInfo::machineUniqueId(),
                                                     QCryptographicHash::Sha256)
                                .toHex());
    return digest;
}

} // namespace daymark::platform
