#include "app/cli/Commands.h"
#include "models/rewards/Rewards.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

SpendValidationScope getSpendValidationScope(const SiteCall &call)
{
    return call.arguments.contains("--override") ? SpendValidationScope::Local
                                                 : SpendValidationScope::Site;
}

/// Builds the reply of a reward command. In @p messageTemplate, %1 is the member's name and %2 is
/// @p subject.
Result<Reply> buildRewardReply(const Result<MemberView> &view, const QString &rewardId,
                               const QString &messageTemplate, const QString &subject)
{
    if (!view && view.error().kind == Error::Kind::Offline) {
        return makeFailure(Error::Kind::Offline,
                           view.error().message + u' '
                               + Tr::tr("With --override it goes ahead anyway."));
    }
    DAYMARK_CHECK(view);
    const MemberStats &stats = view->stats;
    return Reply{QJsonObject{{u"reward"_s, rewardId},
                             {u"available"_s, stats.getAvailableCount(rewardId)},
                             {u"points"_s, stats.points},
                             {u"streak"_s, stats.streak}},
                 {messageTemplate.arg(view->member.profile.name, subject) + u' '
                  + Tr::tr("Available %1, points %2, streak %3.")
                        .arg(stats.getAvailableCount(rewardId))
                        .arg(stats.points)
                        .arg(stats.streak)}};
}

Result<Reply> runGrant(const SiteCall &call)
{
    const QString reward = call.arguments.getText("REWARD");
    return buildRewardReply(grantReward(call, call.arguments.getText("CODE"), reward), reward,
                            Tr::tr("%1 was granted “%2”."), reward);
}

Result<Reply> runBuy(const SiteCall &call)
{
    const QString reward = call.arguments.getText("REWARD");
    return buildRewardReply(
        buyReward(call, call.arguments.getText("CODE"), reward, getSpendValidationScope(call)),
        reward, Tr::tr("%1 bought “%2”."), reward);
}

Result<Reply> runRedeem(const SiteCall &call)
{
    const QString reward = call.arguments.getText("REWARD");
    return buildRewardReply(
        handOverReward(call, call.arguments.getText("CODE"), reward, getSpendValidationScope(call)),
        reward, Tr::tr("%1 was handed “%2”."), reward);
}

Result<Reply> runMakeUp(const SiteCall &call)
{
    const Result<Day> day = call.arguments.getDay("DATE");
    DAYMARK_CHECK(day);
    return buildRewardReply(
        makeUpDay(call, call.arguments.getText("CODE"), *day, getSpendValidationScope(call)),
        makeUpRewardId, Tr::tr("%1 used a card to make up %2."), day->toString());
}

} // namespace

QList<Command> createRewardCommands()
{
    const Parameter reward =
        makeRequiredParameter("REWARD", Tr::tr("The reward's id in the rules"));
    const Parameter overrideOption{
        "--override",
        Tr::tr("Do not ask the server, at the risk that another kiosk has spent the same")};
    return {
        {.name = "grant",
         .summary = Tr::tr("Give a member a reward for free"),
         .parameters = {makeCodeParameter(), reward},
         .examples = {"1001 makeup"},
         .effect = Command::Effect::Writes,
         .handler = runGrant},
        {.name = "buy",
         .summary = Tr::tr("Spend a member's points on a reward"),
         .parameters = {makeCodeParameter(), reward, overrideOption},
         .examples = {"1001 makeup"},
         .effect = Command::Effect::Writes,
         .handler = runBuy},
        {.name = "redeem",
         .summary = Tr::tr("Hand over a reward that a member has"),
         .parameters = {makeCodeParameter(), reward, overrideOption},
         .examples = {"1001 coupon"},
         .effect = Command::Effect::Writes,
         .handler = runRedeem},
        {.name = "makeup",
         .summary = Tr::tr("Use a make-up card on a missed day"),
         .parameters = {makeCodeParameter(),
                        makeRequiredParameter("DATE", Tr::tr("The day that was missed")),
                        overrideOption},
         .examples = {"1001 2026-03-04"},
         .effect = Command::Effect::Writes,
         .handler = runMakeUp},
    };
}

} // namespace daymark::cli
