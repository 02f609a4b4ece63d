#pragma once

#include "models/core/Ids.h"
#include "models/store/Profile.h"

namespace daymark {

/// A row of the member list.
struct MemberSummary
{
    MemberId id{};
    QString number;
    QString name;
    QString email;
    QStringList badges;
    QStringList groups;
    MemberStatus status = MemberStatus::Active; ///< As set by staff.
    std::optional<Day> expires;

    [[nodiscard]] MemberStatus getStatusOn(Day day) const
    {
        return Profile{.status = status, .expires = expires}.getStatusOn(day);
    }

    friend bool operator==(const MemberSummary &, const MemberSummary &) = default;
};

struct MemberQuery
{
    /// Members with an empty sort value come last in both directions.
    enum class SortKey { Number, Name, Status, Groups, Expiry, Badges, Email };

    /// Each word must be a prefix of a word of the name. Case and accents are ignored, and Chinese
    /// names match by any of their characters or by pinyin. Empty matches all members.
    QString text;
    /// Also matches numbers and badges that start with `text` and, if it contains an @, e-mail
    /// addresses.
    bool matchCodes = false;
    QString group;                ///< Empty for any. Case is ignored.
    QList<MemberStatus> statuses; ///< Empty for any.
    /// The reference day for expiry. With the default value, no member is expired.
    Day today;
    SortKey sortKey = SortKey::Number;
    bool isDescending = false;

    friend bool operator==(const MemberQuery &, const MemberQuery &) = default;
};

/// Consecutive rows of the result of a MemberQuery.
struct MemberSlice
{
    int totalCount = 0; ///< The number of matches in the complete result.
    int offset = 0;
    QList<MemberSummary> members;
};

} // namespace daymark
