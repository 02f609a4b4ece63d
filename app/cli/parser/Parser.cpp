#include "app/cli/parser/Parser.h"

#include "app/cli/parser/Completion.h"
#include "app/cli/parser/ManPage.h"
#include "app/cli/parser/Syntax.h"

#include <QRegularExpression>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

using namespace Qt::StringLiterals;

// CLI11 is slow to compile, so only this file includes it.
namespace daymark::cli {

namespace {

void registerParameters(CLI::App &app, const Parameter &parameter)
{
    const QString name = getParameterName(parameter);
    const QString value = getValueSyntax(parameter);
    if (isOption(parameter) && value.isEmpty()) {
        app.add_flag(name.toStdString())
            ->description(parameter.help.toStdString())
            ->disable_flag_override();
        return;
    }
    CLI::Option *option = app.add_option(name.toStdString())
                              ->description(parameter.help.toStdString())
                              ->type_name(value.toStdString())
                              ->required(parameter.cardinality == Parameter::Cardinality::Required);
    if (parameter.cardinality == Parameter::Cardinality::Repeatable)
        option->take_all();
    if (const QStringList choices = value.split(u'|'); choices.size() > 1) {
        option->check([choices](const std::string &input) {
            if (choices.contains(QString::fromStdString(input)))
                return std::string();
            return Tr::tr("“%1” is not one of %2")
                .arg(QString::fromStdString(input), choices.join(", "_L1))
                .toStdString();
        });
    }
}

void registerParameters(CLI::App &app, const QList<Parameter> &parameters)
{
    app.get_help_ptr()->group(app.option_defaults()->get_group());
    for (const Parameter &parameter : parameters)
        registerParameters(app, parameter);
}

QString buildHelpFooter(const Command &command)
{
    const QStringList examples = formatExamples(command);
    if (examples.isEmpty())
        return {};
    return (QStringList{Tr::tr("Examples:")} + examples).join("\n  "_L1);
}

/// Translates CLI11's built-in labels. Subcommands added to @p root later inherit them.
void translateHelp(CLI::App &root)
{
    root.option_defaults()->group(Tr::tr("Options").toStdString());
    root.group(Tr::tr("Subcommands").toStdString());
    root.set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    root.get_formatter()->label("Usage", Tr::tr("Usage").toStdString());
    root.get_formatter()->label("Positionals", Tr::tr("Positionals").toStdString());
    root.get_formatter()->label("REQUIRED", Tr::tr("REQUIRED").toStdString());
}

class CommandLineParser
{
public:
    explicit CommandLineParser(const QList<Command> &commands)
        : m_root(m_rootCommand.summary.toStdString(), "daymarkctl")
    {
        m_root.require_subcommand(0, 1);
        m_root.get_formatter()->column_width(34);
        translateHelp(m_root);
        m_root.set_version_flag("--version", "daymarkctl " DAYMARK_VERSION,
                                Tr::tr("Show the version").toStdString());
        registerParameters(m_root, m_rootCommand.parameters);
        for (const Command &command : commands)
            registerCommand(command);
        m_root.footer(buildHelpFooter(m_rootCommand).toStdString());
    }

    Result<Request> parseWords(const QByteArrayList &words)
    {
        std::vector<std::string> reversed;
        for (const QByteArray &word : words)
            reversed.insert(reversed.begin(), word.toStdString());
        try {
            m_root.parse(reversed);
        } catch (const CLI::CallForVersion &version) {
            return Request{.text = QString::fromUtf8(version.what())};
        } catch (const CLI::CallForHelp &) {
            const QList<CLI::App *> path = getSelectedCommandPath();
            const QString parents = formatCommandPath(path.mid(0, path.size() - 1));
            return Request{.text =
                               QString::fromStdString(path.last()->help(parents.toStdString()))};
        } catch (const CLI::ParseError &error) {
            return makeUsageFailure(QString::fromUtf8(error.what()));
        }
        return buildRequest();
    }

private:
    void registerCommand(const Command &command)
    {
        const QStringList words = QString::fromUtf8(command.name).split(u' ');
        CLI::App *parent =
            words.size() > 1 ? m_root.get_subcommand(words.first().toStdString()) : &m_root;
        CLI::App *app =
            parent->add_subcommand(words.last().toStdString(), command.summary.toStdString());
        registerParameters(*app, command.parameters + m_rootCommand.parameters);
        app->footer(buildHelpFooter(command).toStdString());
        if (!std::holds_alternative<std::monostate>(command.handler))
            m_commands.insert(app, &command);
    }

    QList<CLI::App *> getSelectedCommandPath()
    {
        QList<CLI::App *> path{&m_root};
        while (!path.last()->get_subcommands().empty())
            path.append(path.last()->get_subcommands().front());
        return path;
    }

    static QString formatCommandPath(const QList<CLI::App *> &path)
    {
        QStringList names;
        for (const CLI::App *app : path)
            names.append(QString::fromStdString(app->get_name()));
        return names.join(u' ');
    }

    tl::unexpected<Error> makeUsageFailure(QString cause)
    {
        // The cause may quote a misplaced URL, which may contain a password.
        static const QRegularExpression credentialsPattern(uR"(://\S*@)"_s);
        cause.replace(credentialsPattern, u"://…@"_s);
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("%1. See “%2 --help”.").arg(cause, formatCommandPath(getSelectedCommandPath())));
    }

    Result<Request> buildRequest()
    {
        const QList<CLI::App *> path = getSelectedCommandPath();
        Request request{.command = m_commands.value(path.last())};
        if (!request.command) {
            QStringList names;
            for (const CLI::App *subcommand : path.last()->get_subcommands({}))
                names.append(QString::fromStdString(subcommand->get_name()));
            return makeUsageFailure(Tr::tr("Name a command: %1").arg(names.join(", "_L1)));
        }
        for (const CLI::App *app : path) {
            for (const std::string &directory : app->get_option("--data")->results()) {
                // An unset shell variable must not make a script use the default data directory.
                if (directory.empty() || request.dataDirectory)
                    return makeUsageFailure(Tr::tr("--data takes one folder"));
                request.dataDirectory = QString::fromStdString(directory);
            }
        }
        for (const Parameter &parameter : request.command->parameters) {
            QStringList values;
            for (const std::string &value :
                 path.last()->get_option(getParameterName(parameter).toStdString())->results())
                values.append(QString::fromStdString(value));
            if (values.size() > 1 && parameter.cardinality != Parameter::Cardinality::Repeatable)
                return makeUsageFailure(
                    Tr::tr("%1 may be given only once").arg(getParameterName(parameter)));
            if (!values.isEmpty())
                request.arguments.insert(getParameterName(parameter), values);
        }
        return request;
    }

    Command m_rootCommand = createRootCommand();
    CLI::App m_root;
    QHash<const CLI::App *, const Command *> m_commands;
};

} // namespace

Result<Request> parseCommandLine(const QList<Command> &commands, const QByteArrayList &words)
{
    for (const QByteArray &word : words) {
        if (!word.isValidUtf8()) {
            return makeFailure(Error::Kind::Invalid,
                               Tr::tr("“%1” is not UTF-8 text. Set the terminal to UTF-8.")
                                   .arg(QString::fromUtf8(word)));
        }
    }
    // Used by packaging and by shell completion, so not listed in the help.
    if (words == QByteArrayList{"--man-page"})
        return Request{.text = generateManPage(commands)};
    if (words.mid(0, 2) == QByteArrayList{"--complete", "--"})
        return Request{.text = computeCompletions(commands, words.mid(2)).join(u'\n')};
    return CommandLineParser(commands).parseWords(words);
}

bool hasJsonFlag(const QByteArrayList &words)
{
    return words.mid(0, words.indexOf("--")).contains("--json");
}

} // namespace daymark::cli
