#include "storage/location/Attachment.h"

#include "models/backup/BackupWarnings.h"
#include "models/core/JsonText.h"
#include "models/export/SaveFile.h"
#include "models/platform/FileLocation.h"
#include "storage/sqlite/records/ErasureList.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using platform::FileLocation;
using platform::getFileLocation;

constexpr int locationFormat = 1;
constexpr auto locationMarkerName = "directory/hasLocation"_L1;

QString getLocationPath(const QString &directory)
{
    return directory + "/location.json"_L1;
}

QString getDatabasePath(const QString &directory)
{
    return directory + "/daymark.sqlite"_L1;
}

struct LocationRecord
{
    QString id; ///< Random. A copy has the id of its original.
    QString machine;
    QString path;
    FileLocation database;
    bool isDetached = false;

    friend bool operator==(const LocationRecord &, const LocationRecord &) = default;
};

LocationRecord getCurrentLocation(const QString &directory,
                                  const QString &id = formatId(generateRandomId<EntryId>()))
{
    return {id, platform::getMachineDigest(), QFileInfo(directory).canonicalFilePath(),
            getFileLocation(getDatabasePath(directory)).value_or(FileLocation())};
}

/// Returns nothing if the file is missing. One that is unreadable, malformed or in a newer format
/// proves no location, and yields a detached record.
std::optional<LocationRecord> loadLocation(const QString &directory)
{
    QFile file(getLocationPath(directory));
    if (!file.open(QIODevice::ReadOnly) && !file.exists())
        return std::nullopt;
    const QJsonObject json =
        file.isOpen() ? parseJsonObject(QString::fromUtf8(file.readAll())) : QJsonObject();
    if (json["format"_L1].toInt() != locationFormat)
        return LocationRecord{.isDetached = true};
    return LocationRecord{json["id"_L1].toString(),
                          json["machine"_L1].toString(),
                          json["path"_L1].toString(),
                          {json["device"_L1].toString().toULongLong(),
                           json["inode"_L1].toString().toULongLong(), json["born"_L1].toInteger()},
                          json["detached"_L1].toBool()};
}

Result<> saveLocation(const QString &directory, const LocationRecord &record)
{
    // A JSON number cannot hold every 64-bit value.
    return saveFile(getLocationPath(directory),
                    serializeJson({{u"format"_s, locationFormat},
                                   {u"id"_s, record.id},
                                   {u"machine"_s, record.machine},
                                   {u"path"_s, record.path},
                                   {u"device"_s, QString::number(record.database.device)},
                                   {u"inode"_s, QString::number(record.database.inode)},
                                   {u"born"_s, record.database.birthTimeMs},
                                   {u"detached"_s, record.isDetached}})
                        .toUtf8());
}

bool isCopy(const LocationRecord &recorded, const LocationRecord &current)
{
    if (recorded.isDetached || recorded.machine != current.machine)
        return true;
    // Files that are copied back to the recorded path have replaced the original.
    if (recorded.path == current.path)
        return false;
    // A snapshot or a hard link keeps the inode, while the original stays where it was.
    if (const std::optional other = loadLocation(recorded.path);
        other && other->id == recorded.id) {
        const std::optional original = getFileLocation(getDatabasePath(recorded.path));
        if (original && getFileLocation(recorded.path) != getFileLocation(current.path))
            return true;
    }
    if (recorded.database.inode == current.database.inode
        && recorded.database.birthTimeMs == current.database.birthTimeMs)
        return false;
    // A move to another file system copies the files and deletes the originals.
    return recorded.database.device == current.database.device
           || !platform::isAbsentFromDevice(getDatabasePath(recorded.path),
                                            recorded.database.device);
}

} // namespace

Attachment::Attachment(const QString &dataDirectory)
    : m_directory(dataDirectory)
{}

bool Attachment::isDetached() const
{
    const std::optional<LocationRecord> recorded = loadLocation(m_directory);
    return recorded && isCopy(*recorded, getCurrentLocation(m_directory, recorded->id));
}

Result<> Attachment::requireAttached() const
{
    if (isDetached())
        return makeFailure(Error::Kind::Refused, describeDetachment());
    return {};
}

bool Attachment::hasLocationFile() const
{
    return QFile::exists(getLocationPath(m_directory));
}

void Attachment::updateLocation(sqlite::Database &database) const
{
    if (sqlite::isRootOnForeignDatabase(database.getFilePath()))
        return;
    const std::optional<LocationRecord> recorded = loadLocation(m_directory);
    if (!recorded) {
        const bool isMarked = database
                                  .queryValue<int>("SELECT 1 FROM local_values WHERE name = ?",
                                                   QString(locationMarkerName))
                                  .has_value();
        if (database.takeError())
            std::ignore = isMarked ? detachDirectory() : attachDirectory();
        return;
    }
    if (recorded->isDetached)
        return;
    LocationRecord current = getCurrentLocation(m_directory, recorded->id);
    current.isDetached = isCopy(*recorded, current);
    if (current != *recorded)
        std::ignore = saveLocation(m_directory, current);
}

void Attachment::markDatabase(Store &store) const
{
    const Result<bool> isMarked = store.runRead([](Reader &reader) -> Result<bool> {
        return !reader.getLocalValue(locationMarkerName).isEmpty();
    });
    if (isMarked.value_or(true) || !hasLocationFile())
        return;
    // The next maintenance run retries after a failure.
    std::ignore = store.runWrite([](Writer &writer) -> Result<> {
        writer.setLocalValue(locationMarkerName, u"yes"_s);
        return {};
    });
}

Result<> Attachment::attachDirectory() const
{
    return saveLocation(m_directory, getCurrentLocation(m_directory));
}

Result<> Attachment::detachDirectory() const
{
    LocationRecord record = getCurrentLocation(m_directory);
    record.isDetached = true;
    return saveLocation(m_directory, record);
}

void Attachment::removeLocationFile() const
{
    QFile::remove(getLocationPath(m_directory));
}

} // namespace daymark
