#pragma once

#include "models/core/Ids.h"
#include "storage/sqlite/connection/Database.h"

#include <set>

namespace daymark::sqlite {

using ErasedIds = std::set<MemberId>;

/// Returns the ids that are marked as erased in @p database.
[[nodiscard]] ErasedIds readErasedIds(Database &database);

/// Returns whether the process runs as root and another user owns @p databaseFile. That user could
/// not read the files that root creates beside it.
[[nodiscard]] bool isRootOnForeignDatabase(const QString &databaseFile);

/// An append-only set of erased ids in a text file. It is stored with the backups, so that a
/// restore can apply the erasures when the database is corrupt or missing.
class ErasureList
{
public:
    /// Uses the list in the backup directory @p directory.
    explicit ErasureList(const QString &directory);
    /// Returns the list of the live database @p databaseFile.
    [[nodiscard]] static ErasureList forDatabase(const QString &databaseFile);

    [[nodiscard]] const QString &getDirectory() const { return m_directory; }
    /// Returns the file size, which changes with every new id.
    [[nodiscard]] qint64 getFileSize() const;
    /// Returns the ids, or an empty set if the file is missing.
    Result<ErasedIds> readIds() const;
    Result<> addIds(const ErasedIds &ids) const;
    /// Adds the erased ids of @p database. Safe if another process does so concurrently.
    Result<> syncFromDatabase(Database &database) const;

private:
    QString m_directory;
    QString m_filePath;
};

} // namespace daymark::sqlite
