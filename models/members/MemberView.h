#pragma once

#include "models/context/Context.h"
#include "models/rules/MemberStats.h"

namespace daymark {

/// All data that a screen shows about one member. buildCalendarDays() can build any month from it
/// without reading the store again.
struct MemberView
{
    Site site;
    Member member;
    MemberStats stats;

    [[nodiscard]] static MemberView fromMember(const Site &site, const Member &member, Day asOf)
    {
        return {site, member, MemberStats::fromHistory(member.history, site, asOf)};
    }
};

/// @p asOf defaults to today.
Result<MemberView> loadMemberView(const Context &context, const MemberRef &memberRef,
                                  std::optional<Day> asOf = {});

struct LatestMemberView
{
    MemberView view;
    bool isClockTrusted = true;
};
/// Loads the view as of today or, while the clock is untrusted, as of the latest day known to have
/// been reached.
Result<LatestMemberView> loadLatestMemberView(const Context &context, const MemberRef &memberRef);

} // namespace daymark
