#pragma once

#include "models/store/Changes.h"
#include "storage/sqlite/connection/Database.h"

namespace daymark::sqlite {

/// Records recently changed members, so that the archive need not compare all members. It is
/// disabled until enableLogging(), retains the last few megabytes, and needs no acknowledgement
/// from its readers. A check-in never writes to it: scans are added when the journal is folded.
class ChangeLog
{
public:
    /// The token distinguishes an entry from one that a restored database wrote at the same offset.
    struct Position
    {
        qint64 offset = -1;
        qint64 token = 0;

        friend bool operator==(const Position &, const Position &) = default;
    };

    struct LoggedChanges
    {
        QList<MemberId> members; ///< Members whose records or visits changed.
        QList<Scan> scans;
        Position end;
    };

    explicit ChangeLog(Database &database);

    void enableLogging();
    void recordChanges(const QList<MemberId> &members, const QList<Scan> &scans = {});

    /// Returns the position of the last entry, or std::nullopt while logging is disabled.
    [[nodiscard]] std::optional<Position> getEndPosition();
    /// Returns the changes after @p position, or std::nullopt if the log no longer contains that
    /// exact entry.
    [[nodiscard]] std::optional<LoggedChanges> readChangesAfter(Position position);

private:
    Database &m_database;
};

/// Returns one page of folded scans, as complete days from @p firstDay on, ordered by day.
[[nodiscard]] QList<Scan> readFoldedScans(Database &database, Day firstDay);

} // namespace daymark::sqlite
