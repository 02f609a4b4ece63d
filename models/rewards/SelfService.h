#pragma once

#include "models/members/MemberView.h"

namespace daymark {

/// The make-up options available to a member at the kiosk.
struct MakeUpOffer
{
    int cardCount = 0;
    std::optional<int> price; ///< The price of a card, if one is for sale.
    bool canBuy = false;
    QList<Day> days; ///< The missed days that can be made up, latest first.

    /// `days` contains none before @p firstDay.
    [[nodiscard]] static MakeUpOffer fromMemberView(const MemberView &view,
                                                    Day firstDay = Day::getMinDay());

    [[nodiscard]] bool canMakeUp() const { return !days.isEmpty() && (cardCount > 0 || canBuy); }
};

/// Makes up @p day, buying a card first if the member has none; without @p day, only buys a card. A
/// number or badge does not authenticate the member: @p pin is required unless @p context has a
/// staff role. Blocks on the server on a shared site.
Result<MemberView> spendAtKiosk(const Context &context, MemberId member, std::optional<Day> day,
                                const QString &pin);

} // namespace daymark
