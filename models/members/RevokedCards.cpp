#include "models/members/RevokedCards.h"

#include "models/core/Names.h"
#include "models/members/Cards.h"

#include <QCryptographicHash>

namespace daymark {

QString makeRevokedCardName(const QString &code)
{
    const QByteArray digest =
        QCryptographicHash::hash(normalizeCode(code).toUtf8(), QCryptographicHash::Sha256);
    return revokedCardPrefix + QString::fromLatin1(digest.toHex());
}

std::optional<CardRevocation> findCardRevocation(Reader &reader, const QString &code)
{
    if (!isCardCode(code))
        return std::nullopt;
    const Record record = reader.getRecords(siteOwner, makeRevokedCardName(code)).value(0);
    const MemberId id = parseId<MemberId>(record.value).value_or(siteOwner);
    if (id == siteOwner)
        return std::nullopt;
    const Member member = loadMember(reader, id);
    if (!member.isPresent())
        return std::nullopt;
    return CardRevocation{member, record.timestamp};
}

} // namespace daymark
