#include "storage/backup/BackupMetadata.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace daymark::backup {

namespace {

constexpr int metadataFormat = 1;

QString getBackupMetadataPath(const QString &dataDirectory)
{
    return dataDirectory + "/backups.json"_L1;
}

} // namespace

Result<BackupMetadata> BackupMetadata::loadMetadata(const QString &dataDirectory)
{
    QFile file(getBackupMetadataPath(dataDirectory));
    if (!file.exists())
        return BackupMetadata();
    if (!file.open(QIODevice::ReadOnly)) {
        return makeFailure(Error::Kind::Io, Tr::tr("%1 cannot be read. Check its permissions.")
                                                .arg(QDir::toNativeSeparators(file.fileName())));
    }
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    if (json["format"_L1].toInt() > metadataFormat) {
        return makeFailure(Error::Kind::NewerFormat,
                           Tr::tr("%1 is from a newer Daymark. Upgrade Daymark to use it.")
                               .arg(QDir::toNativeSeparators(file.fileName())));
    }
    BackupMetadata metadata{.mirrorDirectory = json["secondFolder"_L1].toString(),
                            .isMirrorOnSameDisk = json["secondSharesDisk"_L1].toBool(),
                            .erasureListSizeAtPurge = json["purgedAt"_L1].toInteger(),
                            .erasureListSizeAtQuarantine = json["setAsideAt"_L1].toInteger(),
                            .errorMessage = json["problem"_L1].toString(),
                            .mirrorErrorMessage = json["secondProblem"_L1].toString()};
    if (json.contains("lookedAt"_L1))
        metadata.lastMaintenanceTime = fromEpochMilliseconds(json["lookedAt"_L1].toInteger());
    if (json.contains("server"_L1))
        metadata.serverValues = json["server"_L1].toObject().toVariantMap();
    metadata.formerMirrorDirectories = json["formerSecondFolders"_L1].toVariant().toStringList();
    return metadata;
}

Result<> BackupMetadata::saveMetadata(const QString &dataDirectory) const
{
    QJsonObject json{{u"format"_s, metadataFormat},
                     {u"secondFolder"_s, mirrorDirectory},
                     {u"secondSharesDisk"_s, isMirrorOnSameDisk},
                     {u"purgedAt"_s, erasureListSizeAtPurge},
                     {u"setAsideAt"_s, erasureListSizeAtQuarantine},
                     {u"problem"_s, errorMessage},
                     {u"secondProblem"_s, mirrorErrorMessage}};
    json.insert("formerSecondFolders"_L1, QJsonValue::fromVariant(formerMirrorDirectories));
    if (lastMaintenanceTime)
        json.insert("lookedAt"_L1, toMilliseconds(*lastMaintenanceTime));
    if (serverValues)
        json.insert("server"_L1, QJsonObject::fromVariantMap(*serverValues));
    return saveFile(getBackupMetadataPath(dataDirectory), QJsonDocument(json).toJson());
}

} // namespace daymark::backup
