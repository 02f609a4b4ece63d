#pragma once

#include "models/context/Context.h"

namespace daymark {

constexpr qsizetype minPinLength = 4;
constexpr qsizetype maxPinLength = 8;

/// Sets a member's numeric PIN, or removes it if @p pin is empty.
Result<> setPin(const Context &context, const MemberRef &memberRef, const QString &pin);

/// Succeeds only if @p pin is the member's PIN. Fails with Error::Kind::Denied if it is wrong or
/// attempts are throttled, and with Error::Kind::Refused if no PIN is set. Deliberately takes about
/// 100 ms, so do not run it on the check-in work queue.
Result<> verifyPin(const Context &context, const MemberRef &memberRef, const QString &pin);

// For other use cases:

/// Returns the hash to store for @p pin; empty if @p pin is empty. Slow, so call it before a
/// transaction.
Result<QString> hashPin(const QString &pin);
void savePin(Writer &writer, const Context &context, MemberId member, const QString &hash);

} // namespace daymark
