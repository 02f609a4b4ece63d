#include "models/members/MemberList.h"

namespace daymark {

namespace {

/// Uses the clock even if it is untrusted: staff must be able to look up members, and nothing is
/// saved.
Day getUnverifiedToday(Reader &reader, const Clock &clock)
{
    return reader.getSite().toDay(clock.getCurrentTime());
}

} // namespace

Result<MemberListing> readMemberList(const Context &context, MemberQuery query, int offset,
                                     int count)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<MemberListing> {
        query.today = getUnverifiedToday(reader, context.clock);
        return MemberListing{reader.queryMemberSlice(query, offset, count), reader.getGroups(),
                             query.today};
    });
}

Result<ProfileChoices> loadProfileChoices(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<ProfileChoices> {
        return ProfileChoices{reader.getGroups(), getUnverifiedToday(reader, context.clock)};
    });
}

} // namespace daymark
