#pragma once

#include <QMap>
#include <QStringList>

namespace daymark {

/// A line of a RestoreSummary. Lines are listed in this order.
enum class RestoreCategory {
    Unlisted, ///< Internal records that no summary shows.
    Scans,
    Corrections,
    Holds,
    LedgerEntries,
    Badges,
    Statuses,
    Pins,
    Staff,
    Erasures,
    FailedScans,
    NewMembers,
    MissingMembers,
    MemberFields,
    Merges,
    Imports,
    Rules,
    Closures,
    Settings,
};

/// The differences between a site and its backup, divided into those that a restore keeps and those
/// that it reverts.
struct RestoreSummary
{
    struct Line
    {
        static constexpr qsizetype maxNameCount = 3;

        qint64 count = 0;
        QStringList names; ///< Of the first members or staff accounts that the line covers.
        bool hasMoreNames = false;

        /// Ignores @p name if it is empty or already listed.
        void addName(const QString &name);
    };
    using Lines = QMap<RestoreCategory, Line>;

    Lines kept;
    Lines reverted;
};

/// Returns the key used in JSON output, such as "ledger-entries".
[[nodiscard]] QString getCategoryKey(RestoreCategory category);

/// The lines of @p lines below @p heading, or no text if there are none.
[[nodiscard]] QStringList formatSummaryLines(const QString &heading,
                                             const RestoreSummary::Lines &lines);

} // namespace daymark
