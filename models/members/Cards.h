#pragma once

#include "models/context/Context.h"

/// Printed member cards. A card holds a card code: an ordinary badge, recognised by its format, so
/// that it survives export, import and merge. Cards of earlier releases hold the member number.
namespace daymark {

enum class OldCardPolicy {
    Keep,   ///< Reprints the member's card code, and issues one only if they have none.
    Revoke, ///< Issues a new code, and revokes all earlier printed cards. Other badges stay valid.
};

struct MemberCard
{
    MemberId member{};
    QString number;
    QString name;
    QString code;
    bool isNew = false; ///< `code` is not valid until saveCards().
};

/// Whether @p code has the format of a card code: 20 digits, with a fixed prefix and a checksum.
[[nodiscard]] bool isCardCode(const QString &code);

/// When cards that hold @p code were revoked, if @p code is one of @p member's numbers.
[[nodiscard]] std::optional<Instant> findNumberCardRevocation(const Member &member,
                                                              const QString &code);

/// The card to print for @p member. Writes nothing.
[[nodiscard]] MemberCard planCard(const MemberSummary &member, OldCardPolicy policy);

/// Activates the new codes of @p cards and applies @p policy, in one transaction.
Result<> saveCards(const Context &context, const QList<MemberCard> &cards, OldCardPolicy policy);

} // namespace daymark
