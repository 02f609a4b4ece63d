#pragma once

#include "models/backup/Backups.h"

#include <QMap>

namespace daymark::backup {

/// The order in which the backups of one directory were made. A file name gives the clock's time,
/// which can be wrong, so `order.json` has a sort time for each backup that is dated later than a
/// backup which was made after it. The file does not exist until then.
class BackupOrder
{
public:
    explicit BackupOrder(const QString &directory);

    /// Sets Backup::sortTime in @p backups, and sorts them in reverse order of creation.
    void sortBackups(QList<Backup> &backups) const;
    /// Gives each of @p backups, which are sorted, a sort time before @p time. Keeps their order.
    void moveBefore(const QList<Backup> &backups, Instant time);
    /// Copies the sort times of @p other.
    void mergeFrom(const BackupOrder &other);
    /// Saves the sort times of @p existingBackups, if they have changed.
    Result<> saveFor(const QList<Backup> &existingBackups) const;

private:
    QString m_path;
    QMap<QString, Instant> m_sortTimes; ///< By file name.
    QMap<QString, Instant> m_savedSortTimes;
};

} // namespace daymark::backup
