#pragma once

#include "models/core/Result.h"

namespace daymark {

class Store;
namespace sqlite {
class Database;
}

/// Distinguishes a data directory from a copy of it, by the location that `location.json` records.
/// A copy is detached: it writes to no Redis server, mirror directory or archive.
class Attachment
{
public:
    explicit Attachment(const QString &dataDirectory);

    /// Opens no database. A directory without a location file is attached.
    [[nodiscard]] bool isDetached() const;
    /// Fails with Error::Kind::Refused if the directory is detached.
    Result<> requireAttached() const;
    [[nodiscard]] bool hasLocationFile() const;

    /// Records a move, or that the directory is a copy. Call it when @p database is opened. A
    /// failure to save is ignored, because isDetached() derives the same result.
    void updateLocation(sqlite::Database &database) const;
    /// Marks the database in @p store, so that a copy of that file alone is detached too.
    void markDatabase(Store &store) const;

    /// Makes the directory an original at its current location.
    Result<> attachDirectory() const;
    Result<> detachDirectory() const;
    void removeLocationFile() const;

private:
    QString m_directory;
};

} // namespace daymark
