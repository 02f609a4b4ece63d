#include "models/rules/ZoneAliases.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

ZoneLoader &getZoneLoader()
{
    static ZoneLoader loader;
    return loader;
}

QTimeZone loadZone(const QByteArray &zoneId)
{
    return getZoneLoader() ? getZoneLoader()(zoneId) : QTimeZone(zoneId);
}

/// All names of the zone @p zoneId, the current one first. Empty if it has no aliases.
QByteArrayList findEquivalentZoneIds(const QByteArray &zoneId)
{
    QFile file(u":/data/zone-aliases.txt"_s);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    while (!file.atEnd()) {
        QByteArrayList zoneIds = file.readLine().trimmed().split(' ');
        if (zoneIds.first() != "#" && zoneIds.contains(zoneId))
            return zoneIds;
    }
    return {};
}

} // namespace

QTimeZone loadZoneOrAlias(const QByteArray &zoneId)
{
    if (QTimeZone zone = loadZone(zoneId); zone.isValid())
        return zone;
    for (const QByteArrayList aliases = findEquivalentZoneIds(zoneId);
         const QByteArray &alias : aliases) {
        if (QTimeZone zone = loadZone(alias); zone.isValid())
            return zone;
    }
    return {};
}

void setZoneLoader(ZoneLoader loader)
{
    getZoneLoader() = std::move(loader);
}

} // namespace daymark
