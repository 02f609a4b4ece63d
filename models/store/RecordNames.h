#pragma once

#include "models/core/Day.h"

#include <QString>

/// The names of records. One that ends in a slash is a prefix, followed by a key.
namespace daymark::records {

// Member records
inline constexpr QLatin1StringView number{"number"};
inline constexpr QLatin1StringView name{"name"};
inline constexpr QLatin1StringView email{"email"};
inline constexpr QLatin1StringView phone{"phone"};
inline constexpr QLatin1StringView notes{"notes"};
inline constexpr QLatin1StringView status{"status"};   ///< Suspended or archived; none if active.
inline constexpr QLatin1StringView expires{"expires"}; ///< A date.
inline constexpr QLatin1StringView joined{"joined"};   ///< A date.
inline constexpr QLatin1StringView pin{"pin"};         ///< The PIN's hash.
/// `voided` once cards that hold the member number are revoked. The `voids` index covers that
/// value.
inline constexpr QLatin1StringView numberCard{"numberCard"};

inline constexpr QLatin1StringView group{"group/"};   ///< id: the group's name
inline constexpr QLatin1StringView badge{"badge/"};   ///< id: the code
inline constexpr QLatin1StringView hold{"hold/"};     ///< id: a range of days
inline constexpr QLatin1StringView ledger{"ledger/"}; ///< id: the entry, as JSON

inline constexpr QLatin1StringView correction{"day/"}; ///< date: voided or visited
inline constexpr QLatin1StringView voided{"void"};
inline constexpr QLatin1StringView visited{"visited"};

/// The other member's id: mergedInto on one side and mergedFrom on the other.
inline constexpr QLatin1StringView link{"link/"};
inline constexpr QLatin1StringView mergedInto{"into"};
inline constexpr QLatin1StringView mergedFrom{"from"};

inline constexpr QLatin1StringView erased{"erased"}; ///< Permanent, regardless of its timestamp.
/// Set when the import that added the member is undone; a tombstone reinstates them. Its value is
/// `voided`, so that the index of voids covers it.
inline constexpr QLatin1StringView removed{"removed"};
/// JSON: the values of the profile fields before and after merges changed them.
inline constexpr QLatin1StringView mergedFields{"mergedFields"};

// Site records
inline constexpr QLatin1StringView site{
    "site/"}; ///< The prefix of all records that a Site is read from.
inline constexpr QLatin1StringView siteId{"site/id"};
inline constexpr QLatin1StringView siteName{"site/name"};
inline constexpr QLatin1StringView zone{"site/zone"};
inline constexpr QLatin1StringView dayStart{"site/dayStart"};
inline constexpr QLatin1StringView firstWeekday{"site/firstWeekday"};
inline constexpr QLatin1StringView rewardsFrom{"site/rewardsFrom"};
inline constexpr QLatin1StringView nameSearch{"site/nameSearch"};
inline constexpr QLatin1StringView keypad{"site/keypad"};
inline constexpr QLatin1StringView accent{"site/accent"};
inline constexpr QLatin1StringView logoDigest{"site/logoDigest"};
inline constexpr QLatin1StringView firstRules{"site/firstRules"};
inline constexpr QLatin1StringView rules{"site/rules/"};     ///< date: a rules file
inline constexpr QLatin1StringView closure{"site/closure/"}; ///< id: a range of days

inline constexpr QLatin1StringView logo{"logo"};    ///< A PNG file, in Base64.
inline constexpr QLatin1StringView staff{"staff/"}; ///< folded name: the account, as JSON
inline constexpr QLatin1StringView attempt{
    "attempt/"}; ///< id: a scan of a code that matched no member, or several
inline constexpr QLatin1StringView refusal{"refusal/"}; ///< id: a refused scan of a member
inline constexpr QLatin1StringView audit{"audit/"}; ///< member id/id: a change by staff, as JSON

[[nodiscard]] inline QString makeCorrectionName(Day day)
{
    return correction + day.toString();
}

/// @p recordName starts with `correction`.
inline Result<Day> parseCorrectionDay(QStringView recordName)
{
    return Day::parseDay(recordName.sliced(correction.size()));
}

/// Returns true for the records that an erased member retains, so that daily totals stay correct.
[[nodiscard]] inline bool isRetainedAfterErasure(const QString &recordName)
{
    return recordName == erased || recordName.startsWith(correction) || recordName.startsWith(link);
}

} // namespace daymark::records
