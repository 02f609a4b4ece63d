#pragma once

#include "models/import/Table.h"
#include "models/store/ProfileRecords.h"

namespace daymark {

struct RosterRow
{
    int line = 0;
    Profile profile;             ///< Any field may be blank.
    bool hasPartialName = false; ///< The given or the family name is missing.
    std::optional<int> points;
    QString statusCell;
    QString expiryCell;
    // Set by readMemberships() from those two cells, as is the profile's expiry date.
    std::optional<MemberStatus> status;
    bool neverExpires = false;
    /// The non-blank cells of detail fields that are dates. readMemberships() parses them.
    QList<std::pair<const ProfileField *, QString>> dateCells;
};

/// The member data parsed from a file, before it is matched against a site.
struct Roster
{
    Columns columns;
    QList<RosterRow> rows;
    QList<SkippedRow> skippedRows;

    /// Returns whether a table that starts with @p leadingRows has the columns of a roster.
    [[nodiscard]] static bool hasRosterColumns(const QList<TableRow> &leadingRows,
                                               const ColumnMapping &explicitMapping);
    static Result<Table> openTable(const TableReader &reader, const ImportOptions &options);
    static Result<Roster> readRoster(const Table &table, const ImportOptions &options,
                                     const Progress &progress);
};

} // namespace daymark
