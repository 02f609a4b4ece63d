#include "models/context/Context.h"

#include "models/core/Tr.h"

namespace daymark {

Result<> Context::requireRole(Role requiredRole) const
{
    if (!role)
        return makeFailure(Error::Kind::Denied, Tr::tr("Only staff can do this. Sign in first."));
    if (*role < requiredRole)
        return makeFailure(Error::Kind::Denied,
                           Tr::tr("Only an admin can do this. Ask one to sign in."));
    return {};
}

} // namespace daymark
