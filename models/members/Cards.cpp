#include "models/members/Cards.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Names.h"
#include "models/core/RandomSource.h"
#include "models/core/Tr.h"
#include "models/members/Members.h"
#include "models/members/RevokedCards.h"
#include "models/store/RecordNames.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

// Digits only: reader set-up corrects all ten for any keyboard layout from one scan.
constexpr auto cardCodePrefix = "7391"_L1;
constexpr qsizetype cardCodeLength = 20;
constexpr qsizetype cardChecksumLength = 2;

/// ISO 7064 MOD 97-10 of the decimal @p digits.
QString computeCardChecksum(QStringView digits)
{
    int remainder = 0;
    for (const QChar digit : digits)
        remainder = (remainder * 10 + digit.digitValue()) % 97;
    return QString::number(98 - remainder * 100 % 97).rightJustified(cardChecksumLength, u'0');
}

QString generateCardCode()
{
    QString code = cardCodePrefix;
    while (code.size() < cardCodeLength - cardChecksumLength)
        code += QString::number(getRandomSource()->generateInRange(0, 9));
    return code + computeCardChecksum(code);
}

Result<> saveCard(Writer &writer, const Context &context, const MemberCard &card,
                  OldCardPolicy policy, Instant now)
{
    const Member member = loadProfile(writer, card.member);
    if (!member.isPresent())
        return makeFailure(Error::Kind::NotFound, Tr::tr("That member no longer exists."));
    Profile profile = member.profile;
    if (policy == OldCardPolicy::Revoke) {
        Changes changes;
        for (const Record &record : member.records) {
            if (record.name.startsWith(records::badge) && isCardCode(record.value)) {
                changes.records.append(
                    {siteOwner, makeRevokedCardName(record.value), formatId(record.owner), now});
            }
        }
        profile.badges.removeIf(isCardCode);
        for (const MemberId id : member.ids) {
            // An existing record keeps its stamp, which is the time of the revocation.
            if (writer.getRecords(id, records::numberCard).value(0).value.isEmpty())
                changes.records.append({id, records::numberCard, records::voided, now});
        }
        writer.saveChanges(changes);
    }
    profile.badges.append(card.code);
    DAYMARK_CHECK(saveProfile(writer, member, profile, now));
    writeAuditEntry(writer, context,
                    policy == OldCardPolicy::Revoke ? AuditCode::CardReplaced
                                                    : AuditCode::CardIssued,
                    member.id);
    return {};
}

} // namespace

bool isCardCode(const QString &code)
{
    const QString key = normalizeCode(code);
    const auto isDecimalDigit = [](QChar character) {
        return character >= u'0' && character <= u'9';
    };
    return key.size() == cardCodeLength && key.startsWith(cardCodePrefix)
           && std::ranges::all_of(key, isDecimalDigit)
           && key.endsWith(computeCardChecksum(QStringView(key).chopped(cardChecksumLength)));
}

std::optional<Instant> findNumberCardRevocation(const Member &member, const QString &code)
{
    for (const Record &revocation : member.records) {
        if (revocation.name != records::numberCard)
            continue;
        const auto isRevokedNumber = [&](const Record &record) {
            return record.owner == revocation.owner && record.name == records::number
                   && normalizeCode(record.value) == normalizeCode(code);
        };
        if (std::ranges::any_of(member.records, isRevokedNumber))
            return revocation.timestamp;
    }
    return std::nullopt;
}

MemberCard planCard(const MemberSummary &member, OldCardPolicy policy)
{
    const auto existing = std::ranges::find_if(member.badges, isCardCode);
    const bool isNew = policy == OldCardPolicy::Revoke || existing == member.badges.end();
    return {member.id, member.number, member.name, isNew ? generateCardCode() : *existing, isNew};
}

Result<> saveCards(const Context &context, const QList<MemberCard> &cards, OldCardPolicy policy)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    if (std::ranges::none_of(cards, &MemberCard::isNew))
        return {};
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const Result<Instant> now = getTrustedTime(writer, context.clock);
        DAYMARK_CHECK(now);
        for (const MemberCard &card : cards) {
            if (card.isNew)
                DAYMARK_CHECK(saveCard(writer, context, card, policy, *now));
        }
        return {};
    });
}

} // namespace daymark
