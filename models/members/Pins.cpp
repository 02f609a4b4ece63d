#include "models/members/Pins.h"

#include "models/context/Audit.h"
#include "models/context/Throttle.h"
#include "models/core/Names.h"
#include "models/core/Password.h"
#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString makePinThrottleKey(MemberId member)
{
    return "pin/"_L1 + formatId(member);
}

} // namespace

Result<QString> hashPin(const QString &pin)
{
    if (pin.isEmpty())
        return QString();
    const QString digits = normalizeCode(pin);
    if (digits.size() < minPinLength || digits.size() > maxPinLength
        || !std::ranges::all_of(digits, [](QChar c) { return c >= u'0' && c <= u'9'; })) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("A PIN is %1 to %2 digits.").arg(minPinLength).arg(maxPinLength),
                           ErrorField::Pin);
    }
    return hashPassword(digits);
}

void savePin(Writer &writer, const Context &context, MemberId member, const QString &hash)
{
    writer.saveChanges({.records = {{member, records::pin, hash, context.clock.getCurrentTime()}}});
    writeAuditEntry(writer, context, hash.isEmpty() ? AuditCode::PinRemoved : AuditCode::PinSet,
                    member);
    resetFailedAttempts(writer, makePinThrottleKey(member));
}

Result<> setPin(const Context &context, const MemberRef &memberRef, const QString &pin)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    const Result<QString> hash = hashPin(pin);
    DAYMARK_CHECK(hash);
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        savePin(writer, context, member->id, *hash);
        return {};
    });
}

Result<> verifyPin(const Context &context, const MemberRef &memberRef, const QString &pin)
{
    const Result<Member> member =
        context.store.runRead([&](Reader &reader) { return findMember(reader, memberRef); });
    DAYMARK_CHECK(member);
    if (!member->hasPin()) {
        return makeFailure(Error::Kind::Refused,
                           Tr::tr("No PIN has been set. Ask at the desk for one."),
                           ErrorField::Pin);
    }
    const Result<bool> isPinValid =
        verifyWithThrottle(context, makePinThrottleKey(member->id),
                           [&] { return verifyPassword(member->pinHash, normalizeCode(pin)); });
    if (!isPinValid)
        return makeFailure(isPinValid.error().kind, isPinValid.error().message, ErrorField::Pin);
    if (!*isPinValid)
        return makeFailure(Error::Kind::Denied, Tr::tr("That PIN is wrong."), ErrorField::Pin);
    return {};
}

} // namespace daymark
