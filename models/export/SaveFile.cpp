#include "models/export/SaveFile.h"

#include "models/core/SqliteHeader.h"
#include "models/core/Tr.h"
#include "models/platform/FileSystem.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// Follows symbolic links as QSaveFile does, also to a target that does not exist.
QString resolveSaveTarget(const QString &path)
{
    constexpr int maxLinkCount = 128;
    QFileInfo target(path);
    for (int linkCount = 0; linkCount < maxLinkCount && target.isSymLink(); ++linkCount)
        target.setFile(target.symLinkTarget());
    return target.filePath();
}

/// Returns whether @p path is the database of any site, or one of its auxiliary files. It tests the
/// files, because a save may run in a process that has no site open.
bool isLiveDatabaseFile(const QString &path)
{
    static const QRegularExpression suffix(u"(-waiting)?(-wal|-shm|-journal)?$"_s);
    const QString databasePath = resolveSaveTarget(path).remove(suffix);
    return hasWalModeHeader(databasePath) || QFile::exists(databasePath + "-wal"_L1);
}

} // namespace

Error makeFileWriteError(const QString &path, const QString &cause)
{
    return {Error::Kind::Io,
            Tr::tr("%1 cannot be written: %2. Check the folder and its free space.")
                .arg(QDir::toNativeSeparators(path), cause)};
}

Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &writeContent)
{
    if (isLiveDatabaseFile(path)) {
        return makeFailure(Error::Kind::Refused,
                           Tr::tr("%1 belongs to the live database. Choose another file.")
                               .arg(QDir::toNativeSeparators(path)));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return makeFailure(makeFileWriteError(path, file.errorString()));
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // A USB stick may have none.
    file.unsetError();
    DAYMARK_CHECK(writeContent(file));
    // commit() does not report a failure to write buffered data.
    if (!file.flush() || !file.commit())
        return makeFailure(makeFileWriteError(path, file.errorString()));
    // QSaveFile syncs the content, but not the directory entry.
    platform::syncDirectory(QFileInfo(path).canonicalPath());
    return {};
}

Result<> saveFile(const QString &path, const QByteArray &content)
{
    return saveFile(path, [&](QIODevice &file) -> Result<> {
        file.write(content);
        return {};
    });
}

Result<> saveCopy(const QString &source, const QString &path)
{
    return saveFile(path, [&](QIODevice &file) -> Result<> {
        QFile sourceFile(source);
        if (sourceFile.open(QIODevice::ReadOnly)) {
            for (QByteArray chunk; !(chunk = sourceFile.read(1 << 20)).isEmpty();)
                file.write(chunk);
        }
        if (sourceFile.error() != QFile::NoError)
            return makeFailure(makeFileWriteError(path, sourceFile.errorString()));
        return {};
    });
}

} // namespace daymark
