#include "app/cli/Commands.h"
#include "app/cli/site/StatusReply.h"
#include "models/sharing/Sharing.h"

namespace daymark::cli {

QList<Command> createStatusCommands()
{
    const auto runStatus = [](const SiteCall &call) -> Result<Reply> {
        if (call.arguments.contains("--dismiss"))
            DAYMARK_CHECK(call.services.sharing.dismissWarnings());
        return buildStatusReply(call, call.services.sharing.sendHeartbeat());
    };
    return {
        {.name = "status",
         .summary = Tr::tr("Show how the site and its sync are doing"),
         .parameters = {{"--dismiss", Tr::tr("Forget the warnings about keys that were mended")}},
         .examples = {"--json"},
         .handler = +runStatus},
    };
}

} // namespace daymark::cli
