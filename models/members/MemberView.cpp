#include "models/members/MemberView.h"

#include "models/context/ClockGuard.h"
#include "models/store/RetiredYears.h"

namespace daymark {

Result<MemberView> loadMemberView(const Context &context, const MemberRef &memberRef,
                                  std::optional<Day> asOf)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<MemberView> {
        const Result<Member> member = findMember(reader, memberRef);
        DAYMARK_CHECK(member);
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Result<Day> day = asOf ? Result<Day>(*asOf) : getTrustedDay(reader, context.clock);
        DAYMARK_CHECK(day);
        return MemberView::fromMember(reader.getSite(), *member, *day);
    });
}

Result<LatestMemberView> loadLatestMemberView(const Context &context, const MemberRef &memberRef)
{
    const Result<MemberView> view = loadMemberView(context, memberRef);
    if (view || view.error().kind != Error::Kind::WrongClock)
        return view.map(
            [](const MemberView &currentView) { return LatestMemberView{currentView}; });

    const Result<ClockStatus> clockStatus = checkClock(context);
    DAYMARK_CHECK(clockStatus);
    return loadMemberView(context, memberRef, Day::getMinDay())
        .map([&](const MemberView &baseView) {
            const Day lastKnownDay =
                std::max({baseView.site.toDay(clockStatus->lastTrustedTime.value_or(Instant())),
                          baseView.site.settings.rewardsFrom,
                          baseView.member.history.visits.getBounds().last});
            return LatestMemberView{
                MemberView::fromMember(baseView.site, baseView.member, lastKnownDay), false};
        });
}

} // namespace daymark
