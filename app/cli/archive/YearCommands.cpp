#include "app/cli/Commands.h"
#include "models/archive/YearRetirement.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> runYearsShow(const SiteCall &call)
{
    const Result<RetirementStatus> status = loadRetirementStatus(call, call.services.archive);
    DAYMARK_CHECK(status);
    const std::optional<int> year = status->lastRetiredYear;
    QString line = Tr::tr("No year is retired.");
    if (year) {
        line = status->historyError
                   ? status->historyError->message
                   : Tr::tr("The visits up to %1 are retired from the server. This machine "
                            "has them all.")
                         .arg(*year);
    }
    return Reply{QJsonObject{{u"retiredThrough"_s, year ? *year : QJsonValue()},
                             {u"complete"_s, !status->historyError}},
                 {line}};
}

Result<Reply> runYearsRetire(const SiteCall &call)
{
    const Arguments &arguments = call.arguments;
    DAYMARK_CHECK(retireYears(call, call.services.archive, call.services.sharing,
                              {arguments.getText("URL"), arguments.getText("--ca")},
                              arguments.getText("YEAR")));
    return runYearsShow(call);
}

Result<Reply> runYearsFetch(const SiteCall &call)
{
    DAYMARK_CHECK(fetchRetiredYears(call, call.services.archive, call.arguments.getText("SOURCE"),
                                    call.arguments.getText("--ca")));
    return runYearsShow(call);
}

} // namespace

QList<Command> createYearCommands()
{
    const Parameter caFileOption{"--ca FILE",
                                 Tr::tr("The certificate of the CA that signed MySQL's")};
    return {
        {.name = "years", .summary = Tr::tr("Free the Redis server of old visits")},
        {.name = "years show",
         .summary = Tr::tr("Say which years are retired, and whether this machine has them"),
         .examples = {""},
         .handler = runYearsShow},
        {.name = "years retire",
         .summary = Tr::tr("Archive the visits up to a year's end, and drop them from Redis"),
         .parameters = {makeRequiredParameter("YEAR", Tr::tr("The last year to go")),
                        makeRequiredParameter("URL", Tr::tr("The site's MySQL archive")),
                        caFileOption},
         .examples = {"2023 mysql://daymark@db.local/riverside"},
         .handler = runYearsRetire},
        {.name = "years fetch",
         .summary = Tr::tr("Give this machine the retired years that it missed"),
         .parameters = {makeRequiredParameter("SOURCE",
                                              Tr::tr("The archive's URL, or a backup file")),
                        caFileOption},
         .examples = {"mysql://daymark@db.local/riverside"},
         .effect = Command::Effect::Writes,
         .handler = runYearsFetch},
    };
}

} // namespace daymark::cli
