#include "storage/backup/BackupFile.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "models/staff/Staff.h"
#include "storage/sqlite/connection/Schema.h"
#include "storage/sqlite/store/SqliteStore.h"

#include <QCryptographicHash>
#include <QDir>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

// "\nDaymark backup FF TTTTTTTTTTTTTTTT ", then the digest of all preceding bytes and a newline.
constexpr QByteArrayView backupTrailerMagic = "\nDaymark backup ";
constexpr int backupFormatVersion = 1;
constexpr qsizetype backupVersionSize = 2;
constexpr qsizetype backupTimestampSize = 16;
constexpr qsizetype backupLabelSize =
    backupTrailerMagic.size() + backupVersionSize + 1 + backupTimestampSize + 1;
constexpr qsizetype backupDigestSize = 64 + 1;
constexpr qsizetype backupTrailerSize = backupLabelSize + backupDigestSize;
constexpr qsizetype userVersionOffset = 60; // From https://sqlite.org/fileformat.html

Error makeBackupFileError(Error::Kind kind, const QString &messageTemplate, const QString &path)
{
    return {kind, messageTemplate.arg(QDir::toNativeSeparators(path)), ErrorField::None,
            ErrorCode::BackupFile};
}

QByteArray readBackupTrailer(QFile &file)
{
    if (file.size() <= backupTrailerSize || !file.seek(file.size() - backupTrailerSize))
        return {};
    const QByteArray trailer = file.read(backupTrailerSize);
    return trailer.size() == backupTrailerSize && trailer.startsWith(backupTrailerMagic)
               ? trailer
               : QByteArray();
}

/// Returns the digest of the first @p size bytes of @p file, followed by @p label. Those file bytes
/// are also written to @p copy.
QByteArray computeBackupDigest(QFile &file, qint64 size, const QByteArray &label, QIODevice *copy)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    file.seek(0);
    for (qint64 remainingBytes = size; remainingBytes > 0;) {
        const QByteArray chunk = file.read(std::min<qint64>(remainingBytes, 1 << 20));
        if (chunk.isEmpty())
            return {};
        hash.addData(chunk);
        if (copy)
            copy->write(chunk);
        remainingBytes -= chunk.size();
    }
    hash.addData(label);
    return hash.result().toHex() + '\n';
}

Result<Instant> readAndVerifyBackup(const QString &path, QIODevice *copy)
{
    using enum Error::Kind;
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return makeFailure(makeBackupFileError(NotFound, Tr::tr("There is no file %1."), path));
    if (!file.open(QIODevice::ReadOnly))
        return makeFailure(
            makeBackupFileError(Io, Tr::tr("%1 cannot be read. Check its permissions."), path));
    const QByteArray header = file.read(userVersionOffset + 4);
    const QByteArray trailer = readBackupTrailer(file);
    if (trailer.isEmpty()) {
        return makeFailure(makeBackupFileError(
            Invalid, Tr::tr("%1 is not a Daymark backup, or is cut short. Choose another."), path));
    }
    if (trailer.sliced(backupTrailerMagic.size(), backupVersionSize).toInt() > backupFormatVersion
        || (header.startsWith("SQLite format 3")
            && qFromBigEndian<qint32>(header.constData() + userVersionOffset)
                   > sqlite::schemaVersion)) {
        return makeFailure(makeBackupFileError(
            NewerFormat, Tr::tr("%1 is from a newer Daymark. Upgrade Daymark to use it."), path));
    }
    if (computeBackupDigest(file, file.size() - backupTrailerSize, trailer.first(backupLabelSize),
                            copy)
        != trailer.last(backupDigestSize)) {
        return makeFailure(makeBackupFileError(
            Damaged, Tr::tr("The backup %1 is damaged: it has changed since it was made."), path));
    }
    return fromEpochMilliseconds(
        trailer.sliced(backupLabelSize - 1 - backupTimestampSize, backupTimestampSize)
            .toLongLong());
}

Result<std::unique_ptr<Store>> openVerifiedBackupStore(const QString &path)
{
    Result<std::unique_ptr<sqlite::Database>> database = openUnverifiedDatabase(path);
    DAYMARK_CHECK(database);
    return std::unique_ptr<Store>(std::make_unique<sqlite::SqliteStore>(std::move(*database)));
}

} // namespace

bool hasBackupTrailer(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && !readBackupTrailer(file).isEmpty();
}

Result<Instant> verifyBackupChecksum(const QString &path)
{
    return readAndVerifyBackup(path, nullptr);
}

Result<> writeBackupFile(const QString &databasePath, const QString &path, Instant createdAt)
{
    const QByteArray label =
        backupTrailerMagic.toByteArray()
        + QByteArray::number(backupFormatVersion).rightJustified(backupVersionSize, '0') + ' '
        + QByteArray::number(toMilliseconds(createdAt)).rightJustified(backupTimestampSize, ' ')
        + ' ';
    DAYMARK_CHECK(saveFile(path, [&](QIODevice &file) -> Result<> {
        QFile source(databasePath);
        const QByteArray digest = source.open(QIODevice::ReadOnly)
                                      ? computeBackupDigest(source, source.size(), label, &file)
                                      : QByteArray();
        if (digest.isEmpty())
            return makeFailure(makeFileWriteError(path, source.errorString()));
        file.write(label + digest);
        return {};
    }));
    DAYMARK_CHECK(verifyBackupChecksum(path));
    return {};
}

Result<Instant> extractBackupDatabase(const QString &path, const QString &databasePath)
{
    Result<Instant> createdAt;
    DAYMARK_CHECK(saveFile(databasePath, [&](QIODevice &file) -> Result<> {
        createdAt = readAndVerifyBackup(path, &file);
        DAYMARK_CHECK(createdAt);
        return {};
    }));
    return createdAt;
}

Result<std::unique_ptr<sqlite::Database>> openUnverifiedDatabase(const QString &path)
{
    return sqlite::Database::openFile(path, sqlite::SqliteStore::defaultLockTimeout,
                                      sqlite::Database::Mode::Read);
}

Result<std::unique_ptr<Store>> openBackupFile(const QString &path)
{
    DAYMARK_CHECK(verifyBackupChecksum(path));
    return openVerifiedBackupStore(path);
}

Result<BackupContents> verifyBackupFile(const QString &path)
{
    const Result<Instant> createdAt = verifyBackupChecksum(path);
    DAYMARK_CHECK(createdAt);
    const Result<std::unique_ptr<Store>> store = openVerifiedBackupStore(path);
    DAYMARK_CHECK(store);
    const SystemClock unusedClock;
    const Result<QList<StaffAccount>> staff = listStaff({**store, unusedClock, {}, Role::Admin});
    DAYMARK_CHECK(staff);
    return (*store)->runRead([&](Reader &reader) -> Result<BackupContents> {
        return BackupContents{path, reader.getSite().toLocalTime(*createdAt),
                              reader.getSite().settings.name,
                              reader.queryMemberSlice({}, 0, 0).totalCount,
                              std::ranges::count(*staff, Role::Admin, &StaffAccount::role) > 0};
    });
}

} // namespace daymark::backup
