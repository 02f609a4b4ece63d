#pragma once

#include "models/core/DaySet.h"
#include "models/import/Columns.h"
#include "models/store/Profile.h"

namespace daymark {

struct SkippedRow
{
    int line = 0;
    QString reason;
};

/// The result of an import or a dry run. Counts are members for a roster, and member-days for
/// visits.
struct ImportReport
{
    static constexpr qsizetype maxListedRows = 100'000;
    static constexpr qsizetype maxPreviewRows = 5;

    struct Row
    {
        Profile profile;
        DaySet days; ///< Empty for a roster.

        friend bool operator==(const Row &, const Row &) = default;
    };

    void addSkippedRow(int line, const QString &reason)
    {
        if (++skippedCount <= maxListedRows)
            skippedRows.append({line, reason});
    }

    int addedCount = 0;
    int updatedCount = 0;
    int unchangedCount = 0; ///< Includes duplicates within the source.
    int skippedCount = 0;
    QList<SkippedRow> skippedRows; ///< At most maxListedRows, ordered by line.

    // Visit imports only
    int nonVisitCount = 0; ///< Absences and check-outs.
    int memberCount = 0;   ///< Distinct members in the valid rows.
    int addedMemberCount = 0;
    std::optional<DayRange> days;

    QList<Row> preview;    ///< The first few members, as given in the source.
    ColumnMapping mapping; ///< The fields that were read from a file, and their headings.
    QString sheet;         ///< The sheet that was read, one of `sheets`.
    QStringList sheets;
};

} // namespace daymark
