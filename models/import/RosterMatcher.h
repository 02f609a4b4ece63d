#pragma once

#include "models/import/Roster.h"
#include "models/store/Member.h"

namespace daymark {

/// The member that a roster row resolves to.
struct RosterMatch
{
    enum class Kind {
        New,
        Existing,
        /// The row duplicates an earlier one, or refers to a member that was merged into another.
        Redundant,
        Invalid, ///< See `reason`.
    };

    Kind kind = Kind::New;
    MemberId member{};
    QString reason;
};

/// Returns one match for each of @p rows; no two refer to the same member. A row with a number is
/// matched by number only. Other rows are matched by badge, then by name and e-mail, then by unique
/// name.
Result<QList<RosterMatch>> matchRoster(Reader &reader, const QList<RosterRow> &rows,
                                       const Progress &progress);

} // namespace daymark
