#pragma once

#include "models/store/Changes.h"
#include "models/store/Profile.h"

namespace daymark {

/// Corrections written by an import or its undo have timestamps below this, in 1970. So a real scan
/// overrides them however late it arrives, and so does any staff correction.
inline constexpr Instant importTimestampLimit{std::chrono::hours(24)};

/// The store raises its timestamp just above that of the correction that it replaces.
[[nodiscard]] Record makeImportCorrection(MemberId member, Day day, bool isVisited);

/// Returns whether @p record voids an imported visit.
[[nodiscard]] bool isImportVoid(const Record &record);

/// Returns the value of the entry of @p records that has the owner and name of @p record.
[[nodiscard]] QString findRecordValue(const QList<Record> &records, const Record &record);

/// A member created from a log without names has the number as the name.
[[nodiscard]] inline bool isNameless(const Profile &profile)
{
    return profile.name == profile.number;
}

} // namespace daymark
