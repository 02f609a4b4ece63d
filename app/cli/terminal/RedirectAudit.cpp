#include "app/cli/terminal/RedirectAudit.h"

#include "models/context/Audit.h"
#include "models/platform/StandardOutput.h"

namespace daymark::cli {

Result<> auditRedirectedOutput(const Context &context)
{
    if (!platform::isStandardOutputRegularFile())
        return {};
    return commitAuditEntry(context, AuditCode::ContactDetailsRedirected);
}

} // namespace daymark::cli
