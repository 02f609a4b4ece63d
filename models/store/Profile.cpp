#include "models/store/Profile.h"

#include "models/core/AuditEvent.h"
#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

const QStringList &getMemberStatusKeys()
{
    static const QStringList keys{u"active"_s, u"expired"_s, u"suspended"_s, u"archived"_s};
    return keys;
}

} // namespace

QString getStatusKey(MemberStatus status)
{
    return getMemberStatusKeys().at(static_cast<qsizetype>(status));
}

AuditEvent makeStatusEvent(MemberStatus status)
{
    return QList{AuditCode::StatusActive, AuditCode::StatusExpired, AuditCode::StatusSuspended,
                 AuditCode::StatusArchived}
        .at(static_cast<qsizetype>(status));
}

QString getStatusLabel(MemberStatus status)
{
    return makeStatusEvent(status).toString();
}

Result<MemberStatus> parseStatus(const QString &key)
{
    if (const qsizetype index = getMemberStatusKeys().indexOf(key); index >= 0)
        return static_cast<MemberStatus>(index);
    return makeFailure(Error::Kind::Invalid,
                       Tr::tr("“%1” is not a status. Use one of: %2.")
                           .arg(key.left(40), getMemberStatusKeys().join(", "_L1)),
                       ErrorField::Status);
}

} // namespace daymark
