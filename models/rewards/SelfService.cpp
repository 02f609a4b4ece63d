#include "models/rewards/SelfService.h"

#include "models/core/Tr.h"
#include "models/members/Pins.h"
#include "models/rewards/Rewards.h"

namespace daymark {

MakeUpOffer MakeUpOffer::fromMemberView(const MemberView &view, Day firstDay)
{
    const Attendance &attendance = view.stats.attendance;
    const Rules &rules = view.site.rules.getRulesOn(attendance.today);
    MakeUpOffer offer{.cardCount = std::max(view.stats.getAvailableCount(makeUpRewardId), 0)};
    const std::optional<Reward> card = rules.findReward(makeUpRewardId);
    if (card && card->trigger == Reward::Trigger::Price) {
        offer.price = card->amount;
        // With a card shortfall, a new card would only offset the shortfall.
        offer.canBuy =
            view.stats.points >= card->amount && view.stats.getAvailableCount(makeUpRewardId) >= 0;
    }
    const Day earliest = std::max(
        {attendance.today - rules.makeUpWithinDays, attendance.getBounds().first, firstDay});
    for (Day day = attendance.today - 1; day >= earliest; day = day - 1) {
        if (canBeMadeUp(view, day))
            offer.days.append(day);
    }
    return offer;
}

Result<MemberView> spendAtKiosk(const Context &context, MemberId member, std::optional<Day> day,
                                const QString &pin)
{
    if (!context.role)
        DAYMARK_CHECK(verifyPin(context, member, pin));
    const Context authorizedContext{context.store, context.clock,
                                    context.role ? context.actor : Tr::tr("the member"),
                                    Role::Desk};

    const Result<MemberView> view = loadMemberView(authorizedContext, member);
    DAYMARK_CHECK(view);
    if (!day)
        return buyReward(authorizedContext, member, makeUpRewardId);
    // Buy a card only if the day can be made up with it.
    if (const auto offer = MakeUpOffer::fromMemberView(*view);
        offer.cardCount == 0 && offer.canBuy && offer.days.contains(*day)) {
        DAYMARK_CHECK(buyReward(authorizedContext, member, makeUpRewardId));
    }
    return makeUpDay(authorizedContext, member, *day);
}

} // namespace daymark
