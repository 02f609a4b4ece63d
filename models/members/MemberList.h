#pragma once

#include "models/context/Context.h"

namespace daymark {

struct MemberListing
{
    MemberSlice slice;
    QStringList groups; ///< All groups of the site.
    Day today;
};

/// Returns up to @p count rows starting at @p offset. Sets `today` in @p query.
Result<MemberListing> readMemberList(const Context &context, MemberQuery query, int offset,
                                     int count);

/// The options that the profile editor offers.
struct ProfileChoices
{
    QStringList groups;
    Day today;
};

Result<ProfileChoices> loadProfileChoices(const Context &context);

} // namespace daymark
