#pragma once

#include "models/context/Context.h"

/// Scans that were rejected because no member had the code.
namespace daymark {

struct UnknownCode
{
    QString code;
    int scanCount = 0;
    Instant lastScanTime;
    std::optional<MemberSummary> holder; ///< The member that the code has since been assigned to.
    QStringList recordNames;             ///< Of the scans that `scanCount` counts.
    /// The member whose replaced card has the code, if there is no `holder`.
    std::optional<MemberSummary> revokedCardOwner;
};

struct UnknownCodes
{
    QList<UnknownCode> codes; ///< Newest first.
    bool hasMore = false;     ///< Older codes are listed once these are assigned or dismissed.
};

enum class AssignMode {
    AsBadge,   ///< Also adds the code to the member's badges.
    VisitOnly, ///< For a mistyped number, or a borrowed card.
};

/// Records each scan of @p code as a visit by @p memberRef on the day of the scan. Returns the
/// number of new visit days. Refuses the code of a replaced card.
Result<int> assignUnknownCode(const Context &context, const QString &code,
                              const MemberRef &memberRef, AssignMode mode);
/// Dismisses every scan of @p code. Returns the number of dismissed scans.
Result<int> dismissUnknownCode(const Context &context, const QString &code);
/// Dismisses exactly the scans that @p listedCodes counted, and none that arrived later. Returns
/// how many of them still existed.
Result<int> dismissListedCodes(const Context &context, const QList<UnknownCode> &listedCodes);

/// Deletes refusals and unknown or ambiguous scans that are older than 90 days, or that a wrong
/// clock dated more than 90 days ahead. Returns their count. Fails while the clock is untrusted.
Result<int> expireFailedScans(const Context &context);

// For other use cases:

/// Reads a bounded number of attempts, however many there are. Omits those that have expired.
[[nodiscard]] UnknownCodes loadUnknownCodes(Reader &reader, const Clock &clock);

} // namespace daymark
