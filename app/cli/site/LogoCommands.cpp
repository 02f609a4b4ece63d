#include "app/cli/Commands.h"
#include "app/cli/export/PaintProcess.h"
#include "models/site/Logo.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> runLogoSet(const SiteCall &call)
{
    const Result<QJsonObject> response =
        runPaintJob({{u"kind"_s, u"logo"_s}, {u"file"_s, call.arguments.getText("FILE")}});
    DAYMARK_CHECK(response);
    DAYMARK_CHECK(
        setLogo(call, QByteArray::fromBase64(response->value("png"_L1).toString().toLatin1())));
    return Reply{QJsonObject{{u"logo"_s, true}}, {Tr::tr("The kiosk now shows this logo.")}};
}

Result<Reply> runLogoRemove(const SiteCall &call)
{
    DAYMARK_CHECK(setLogo(call, {}));
    return Reply{QJsonObject{{u"logo"_s, false}}, {Tr::tr("The site has no logo now.")}};
}

} // namespace

QList<Command> createLogoCommands()
{
    return {
        {.name = "logo", .summary = Tr::tr("The logo on the kiosk")},
        {.name = "logo set",
         .summary = Tr::tr("Set the logo"),
         .parameters = {makeRequiredParameter(
             "FILE", Tr::tr("A PNG or JPEG picture, of which a small copy is kept"))},
         .examples = {"logo.png"},
         .effect = Command::Effect::Writes,
         .handler = runLogoSet},
        {.name = "logo remove",
         .summary = Tr::tr("Remove the logo"),
         .examples = {"--json"},
         .effect = Command::Effect::Writes,
         .handler = runLogoRemove},
    };
}

} // namespace daymark::cli
