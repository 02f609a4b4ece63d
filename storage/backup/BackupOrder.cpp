#include "storage/backup/BackupOrder.h"

#include "models/core/JsonText.h"
#include "models/export/SaveFile.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::backup {

namespace {

constexpr int orderFormat = 1;

QString getBackupName(const Backup &backup)
{
    return QFileInfo(backup.path).fileName();
}

} // namespace

BackupOrder::BackupOrder(const QString &directory)
    : m_path(directory + "/order.json"_L1)
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QJsonObject json = parseJsonObject(QString::fromUtf8(file.readAll()));
    if (json["format"_L1].toInt() != orderFormat)
        return;
    const QJsonObject times = json["sortTimes"_L1].toObject();
    for (auto entry = times.begin(); entry != times.end(); ++entry)
        m_sortTimes.insert(entry.key(), fromEpochMilliseconds(entry.value().toInteger()));
    m_savedSortTimes = m_sortTimes;
}

void BackupOrder::sortBackups(QList<Backup> &backups) const
{
    for (Backup &backup : backups)
        backup.sortTime = m_sortTimes.value(getBackupName(backup), backup.createdAt);
    std::ranges::stable_sort(backups, std::greater(), &Backup::sortTime);
}

void BackupOrder::moveBefore(const QList<Backup> &backups, Instant time)
{
    for (const Backup &backup : backups) {
        if (backup.sortTime < time)
            break;
        time -= 1ms;
        m_sortTimes.insert(getBackupName(backup), time);
    }
}

void BackupOrder::mergeFrom(const BackupOrder &other)
{
    m_sortTimes.insert(other.m_sortTimes);
}

Result<> BackupOrder::saveFor(const QList<Backup> &existingBackups) const
{
    if (m_sortTimes == m_savedSortTimes)
        return {};
    QJsonObject times;
    for (const Backup &backup : existingBackups) {
        if (const QString name = getBackupName(backup); m_sortTimes.contains(name))
            times.insert(name, toMilliseconds(m_sortTimes.value(name)));
    }
    return saveFile(m_path,
                    serializeJson({{u"format"_s, orderFormat}, {u"sortTimes"_s, times}}).toUtf8());
}

} // namespace daymark::backup
