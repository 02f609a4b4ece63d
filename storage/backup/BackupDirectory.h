#pragma once

#include "models/backup/Backups.h"
#include "storage/sqlite/records/ErasureList.h"

namespace daymark::backup {

/// Returns those of @p backups, newest first, that rotation retains: of the daily backups the last
/// of each of 7 days, 4 weeks and 6 months, and of each other kind the last 5. Periods without a
/// backup do not count, so neither a long closure nor a wrong clock can empty the directory. The
/// other kinds may hold the only copy of the data that a restore or an import replaced, so all of
/// them are retained for at least 30 days.
[[nodiscard]] QList<Backup> selectRetainedBackups(const QList<Backup> &backups, const Site &site);

/// A directory of automatic backups, with the erasure list. Other files in it are ignored.
class BackupDirectory
{
public:
    explicit BackupDirectory(QString path)
        : m_path(std::move(path))
    {}

    [[nodiscard]] const QString &getPath() const { return m_path; }
    [[nodiscard]] sqlite::ErasureList getErasureList() const { return sqlite::ErasureList(m_path); }

    /// In reverse order of creation.
    [[nodiscard]] QList<Backup> listBackups() const;
    /// Returns the path and time for the next backup, which differ from those of existing backups.
    [[nodiscard]] Backup planNextBackup(Backup::Reason reason, Instant now) const;

    /// Records that every backup in this directory was created before @p time, regardless of its
    /// file name.
    Result<> recordAllMadeBefore(Instant time) const;
    /// Copies the sort order of @p original. A backup that is dated over a day after @p now, as one
    /// from another kiosk can be, sorts before the newest of @p original.
    Result<> copyOrderFrom(const BackupDirectory &original, Instant now) const;

    void rotateBackups(const Site &site) const;
    void removeCorruptBackups() const;
    /// Adds @p ids to the erasure list, and removes all members on that list from every backup.
    Result<> purgeErasedMembers(const sqlite::ErasedIds &ids, const QString &workDirectory) const;
    /// Copies the backups of @p source that rotation would retain in this directory.
    Result<> copyBackupsFrom(const BackupDirectory &source, const Site &site) const;

private:
    QString m_path;
};

} // namespace daymark::backup
