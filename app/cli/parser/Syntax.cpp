#include "app/cli/parser/Syntax.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

Command createRootCommand()
{
    return {.name = "",
            .summary = Tr::tr("Daymark without a display: check-ins, streaks and rewards."),
            .parameters = {{"--data DIR", Tr::tr("The site's data folder, if not the usual one")},
                           {"--json", Tr::tr("Answer in JSON")}},
            .examples = {"init --zone America/New_York --name 'Riverside Gym'",
                         "import members roster.csv", "checkin 1001", "--json show 1001",
                         "members add --help"}};
}

QString getParameterName(const Parameter &parameter)
{
    return QString::fromUtf8(parameter.syntax).section(u' ', 0, 0);
}

QString getValueSyntax(const Parameter &parameter)
{
    return QString::fromUtf8(parameter.syntax).section(u' ', 1);
}

bool isOption(const Parameter &parameter)
{
    return *parameter.syntax == '-';
}

QStringList formatExamples(const Command &command)
{
    const QString prefix = u"daymarkctl %1"_s.arg(QString::fromUtf8(command.name)).trimmed();
    QStringList lines;
    for (const char *example : command.examples)
        lines += u"%1 %2"_s.arg(prefix, QString::fromUtf8(example)).trimmed();
    return lines;
}

} // namespace daymark::cli
