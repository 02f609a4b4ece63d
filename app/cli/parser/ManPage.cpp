#include "app/cli/parser/ManPage.h"

#include "app/cli/parser/Syntax.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

/// Escapes @p text so that roff does not parse it as a request, and its dashes and quotes can be
/// pasted into a shell.
QString escapeRoff(QString text)
{
    return uR"(\&)"_s
           + text.replace(u'\\', uR"(\e)"_s).replace(u'-', uR"(\-)"_s).replace(u'\'', uR"(\(aq)"_s);
}

QStringList formatRoffParameters(const QList<Parameter> &parameters)
{
    QStringList lines;
    for (const Parameter &parameter : parameters) {
        const QString term = uR"(\fB%1\fI %2\fR)"_s.arg(escapeRoff(getParameterName(parameter)),
                                                        escapeRoff(getValueSyntax(parameter)));
        lines += {u".TP"_s, term, escapeRoff(parameter.help)};
    }
    return lines;
}

QStringList formatRoffExamples(const Command &command)
{
    QStringList lines;
    for (const QStringList exampleLines = formatExamples(command);
         const QString &example : exampleLines)
        lines += {u".PP"_s, u"$ "_s + escapeRoff(example)};
    return lines;
}

QString formatRoffHeading(const Command &command)
{
    QString usage = QString::fromUtf8(command.name);
    for (const Parameter &parameter : command.parameters) {
        const QString syntax =
            isOption(parameter) ? QString::fromUtf8(parameter.syntax) : getParameterName(parameter);
        if (parameter.cardinality == Parameter::Cardinality::Required)
            usage += u' ' + syntax;
        else if (!isOption(parameter))
            usage += u" [%1]"_s.arg(syntax);
    }
    return u".SS "_s + escapeRoff(usage);
}

} // namespace

QString generateManPage(const QList<Command> &commands)
{
    QStringList lines{u".SH OPTIONS"_s};
    lines += formatRoffParameters(createRootCommand().parameters);
    lines += u".SH COMMANDS"_s;
    for (const Command &command : commands) {
        if (std::holds_alternative<std::monostate>(command.handler))
            continue;
        lines += {formatRoffHeading(command), escapeRoff(command.summary)};
        lines += formatRoffParameters(command.parameters) + formatRoffExamples(command);
    }
    lines += u".SH EXAMPLES"_s;
    lines += formatRoffExamples(createRootCommand());
    return lines.join(u'\n');
}

} // namespace daymark::cli
