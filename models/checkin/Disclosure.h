#pragma once

#include <QtGlobal>

namespace daymark {

/// How a member identified themselves at the kiosk.
enum class IdentityProof : quint8 {
    ScannedCode,
    Pin, ///< Any check-in method, followed by the correct PIN.
    TypedNumber,
    NameSearch,    ///< Also a selection among the holders of an ambiguous code.
    StaffApproval, ///< Staff admitted a refused member.
};

/// What the kiosk may show after a check-in. Each level includes the preceding ones.
enum class Disclosure : quint8 {
    CheckedInOnly,
    GivenName,
    CurrentMonth, ///< The greeting screen, without earlier months.
    Everything,
};

struct DisclosureInput
{
    IdentityProof proof = IdentityProof::NameSearch;
    bool hasPin = false;
    bool hasBadge = false;
    bool isGuessLimitActive = false; ///< See GuessLimiter.
};

/// The proof table of docs/manual/kiosk.md, "Proof of identity".
[[nodiscard]] constexpr Disclosure computeDisclosure(const DisclosureInput &input)
{
    switch (input.proof) {
    case IdentityProof::ScannedCode:
    case IdentityProof::Pin:
        return Disclosure::Everything;
    case IdentityProof::TypedNumber:
        if (input.isGuessLimitActive)
            return Disclosure::CheckedInOnly;
        if (input.hasPin)
            return Disclosure::GivenName;
        return input.hasBadge ? Disclosure::CurrentMonth : Disclosure::Everything;
    case IdentityProof::StaffApproval:
        return Disclosure::GivenName;
    case IdentityProof::NameSearch:
        break;
    }
    return Disclosure::CheckedInOnly;
}

} // namespace daymark
