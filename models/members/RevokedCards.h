#pragma once

#include "models/store/Member.h"
#include "models/store/Store.h"

/// The index of revoked card codes. Its site records hold a digest of the code and a member id, and
/// so no personal data.
namespace daymark {

/// Followed by the digest of the code. The value is the member's id, and the timestamp is the time
/// of the revocation.
inline constexpr QLatin1StringView revokedCardPrefix{"revokedCard/"};

struct CardRevocation
{
    Member member;
    Instant timestamp;
};

[[nodiscard]] QString makeRevokedCardName(const QString &code);

/// Returns std::nullopt unless @p code is a revoked card code of an existing member.
[[nodiscard]] std::optional<CardRevocation> findCardRevocation(Reader &reader, const QString &code);

} // namespace daymark
