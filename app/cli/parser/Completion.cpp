#include "app/cli/parser/Completion.h"

#include "app/cli/parser/Syntax.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

/// Tracks the parser state of a command line, one word at a time.
class CompletionState
{
public:
    explicit CompletionState(const QList<Command> &commands)
        : m_commands(commands)
    {
        enterCommand(createRootCommand());
    }

    void consumeWord(const QString &word)
    {
        if (!std::exchange(m_pendingValueSyntax, {}).isEmpty())
            return;
        if (word.startsWith("--"_L1)) {
            m_pendingValueSyntax = m_options.value(word);
            return;
        }
        if (const Command *command = getSubcommands().value(word))
            enterCommand(*command);
        else if (!m_arguments.isEmpty())
            m_arguments.removeFirst();
    }

    [[nodiscard]] QStringList getCandidates(const QString &prefix) const
    {
        QString value = m_pendingValueSyntax;
        QStringList candidates;
        if (value.isEmpty() && prefix.startsWith(u'-')) {
            candidates = m_options.keys();
        } else if (value.isEmpty()) {
            candidates = getSubcommands().keys();
            value = m_arguments.value(0);
        }
        if (value == "FILE"_L1 || value == "SOURCE"_L1)
            return {u":files"_s};
        if (value == "DIR"_L1 || value == "FOLDER"_L1)
            return {u":folders"_s};
        if (value.contains(u'|'))
            candidates = value.split(u'|');
        candidates.removeIf([&](const QString &word) { return !word.startsWith(prefix); });
        return candidates;
    }

private:
    void enterCommand(const Command &command)
    {
        m_path = QString::fromUtf8(command.name);
        for (const Parameter &parameter : command.parameters) {
            if (isOption(parameter))
                m_options.insert(getParameterName(parameter), getValueSyntax(parameter));
            else if (const QString choices = getValueSyntax(parameter); !choices.isEmpty())
                m_arguments += choices;
            else
                m_arguments += getParameterName(parameter);
        }
    }

    [[nodiscard]] QMap<QString, const Command *> getSubcommands() const
    {
        QMap<QString, const Command *> subcommandsByName;
        for (const Command &command : m_commands) {
            QStringList path = QString::fromUtf8(command.name).split(u' ');
            const QString lastWord = path.takeLast();
            if (path.join(u' ') == m_path)
                subcommandsByName.insert(lastWord, &command);
        }
        return subcommandsByName;
    }

    const QList<Command> &m_commands;
    QString m_path;
    /// Maps each option to the syntax of its value.
    QMap<QString, QString> m_options{{u"--help"_s, {}}};
    QStringList m_arguments; ///< The remaining positional arguments.
    /// The value syntax of the option just consumed.
    QString m_pendingValueSyntax;
};

} // namespace

QStringList computeCompletions(const QList<Command> &commands, const QByteArrayList &words)
{
    CompletionState state(commands);
    for (qsizetype index = 0; index < words.size() - 1; ++index)
        state.consumeWord(QString::fromUtf8(words[index]));
    return state.getCandidates(QString::fromUtf8(words.value(words.size() - 1)));
}

} // namespace daymark::cli
