#pragma once

#include "app/cli/parser/Arguments.h"
#include "app/cli/terminal/Console.h"
#include "models/backend/Services.h"
#include "models/context/Context.h"
#include "models/core/Tr.h"
#include "storage/site/LocalDataDirectory.h"

namespace daymark::cli {

struct Parameter
{
    enum class Cardinality { Required, Optional, Repeatable };

    /// "CODE" for a positional argument, "--as-of DATE" for an option, "--dry-run" for a flag. A
    /// value written as "on|off" accepts only those choices.
    const char *syntax;
    QString help;
    Cardinality cardinality = Cardinality::Optional;
};

/// The input of a command handler that needs an open site.
struct SiteCall : Context
{
    const Arguments &arguments;
    Console &console; ///< Only for output that must be printed before the Reply is returned.
    const LocalDataDirectory &dataDirectory;
    const Services &services;
};

/// The input of a command handler that runs without an open site.
struct DirectoryCall
{
    const DataDirectory &dataDirectory;
    const Services &services;
    const Clock &clock;
    const Arguments &arguments;
    QString actor;
};

struct Command
{
    enum class Effect { Reads, Writes };
    using SiteHandler = Result<Reply> (*)(const SiteCall &);
    using DirectoryHandler = Result<Reply> (*)(const DirectoryCall &);

    /// Such as "show" or "members add". An entry without a `handler` is only the parent of the
    /// subcommands after it.
    const char *name;
    QString summary;
    QList<Parameter> parameters;
    QList<const char *> examples; ///< The arguments after the command's name.
    Effect effect = Effect::Reads;
    std::variant<std::monostate, SiteHandler, DirectoryHandler> handler;
};

[[nodiscard]] inline Parameter makeRequiredParameter(const char *syntax, const QString &help)
{
    return {syntax, help, Parameter::Cardinality::Required};
}

[[nodiscard]] inline Parameter makeCodeParameter()
{
    return makeRequiredParameter("CODE", Tr::tr("A member's number or badge"));
}

[[nodiscard]] inline Parameter makeDaysParameter()
{
    return makeRequiredParameter("DAYS",
                                 Tr::tr("A date, or a range such as 2026-03-02..2026-03-06"));
}

[[nodiscard]] inline Parameter makeGroupParameter()
{
    return {"--group NAME", Tr::tr("Only the members of this group")};
}

[[nodiscard]] inline Parameter makeDryRunParameter()
{
    return {"--dry-run", Tr::tr("Say what would happen, and change nothing")};
}

[[nodiscard]] inline Parameter makeCreateMembersParameter()
{
    return {"--create-members", Tr::tr("Add people who are not members, instead of skipping them")};
}

[[nodiscard]] inline Parameter makeCaFileParameter()
{
    return {"--ca FILE", Tr::tr("The certificate of the CA that signed the server's")};
}

} // namespace daymark::cli
