#include "tests/support/TestRunner.h"
#include "tests/support/cli/Daymarkctl.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

QString readManualPage(const QString &name)
{
    QFile file(QStringLiteral(DAYMARK_SOURCE_DIR "/docs/") + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Returns the path of each page, relative to docs/.
QStringList listPages()
{
    const QDir docs(QStringLiteral(DAYMARK_SOURCE_DIR "/docs"));
    QStringList names;
    for (QDirIterator files(docs.path(), {u"*.md"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        names.append(docs.relativeFilePath(files.next()));
    names.sort();
    return names;
}

/// Returns each command in the console blocks of @p text, with its output lines.
QStringList extractTranscripts(const QString &text)
{
    static const QRegularExpression block(u"```console\n(.*?)```"_s,
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression prompt(uR"(^\$ )"_s, QRegularExpression::MultilineOption);
    QStringList transcripts;
    for (const QRegularExpressionMatch &match : block.globalMatch(text))
        transcripts += match.captured(1).split(prompt, Qt::SkipEmptyParts);
    return transcripts;
}

/// Returns the leaf commands under @p command, found recursively from the --help output.
QStringList listLeafCommands(const Daymarkctl &ctl, const QString &command)
{
    static const QRegularExpression entry(uR"(^  ([a-z-]+) )"_s,
                                          QRegularExpression::MultilineOption);
    const QString subcommandSection = ctl.runCommand(command + " --help"_L1)
                                          .standardOutput.section("Subcommands:"_L1, 1)
                                          .section("Examples:"_L1, 0, 0);
    QStringList commands;
    for (const QRegularExpressionMatch &match : entry.globalMatch(subcommandSection))
        commands += listLeafCommands(ctl, command + u' ' + match.captured(1));
    return commands.isEmpty() ? QStringList{command.trimmed()} : commands;
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyTranscriptsMatchOutput_data()
    {
        QTest::addColumn<QString>("name");
        for (const QStringList names = listPages(); const QString &name : names) {
            // SharedSiteTest runs the Redis commands, which need a server.
            if (readManualPage(name).contains("```console"_L1)
                && name != "reference/redis-layout.md"_L1)
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    /// "cat FILE" creates the file. For a command shown without output, only the exit code is
    /// checked.
    void verifyTranscriptsMatchOutput()
    {
        QFETCH(QString, name);
        Daymarkctl ctl;
        ctl.environment.insert(u"PATH"_s, QFileInfo(Daymarkctl::getProgramPath()).path() + u':'
                                              + qEnvironmentVariable("PATH"));
        const QStringList transcripts = extractTranscripts(readManualPage(name));
        QVERIFY(!transcripts.isEmpty());
        for (const QString &transcript : transcripts) {
            const QString command = transcript.section(u'\n', 0, 0);
            const QString expectedOutput = transcript.section(u'\n', 1);
            if (command.startsWith("cat "_L1))
                ctl.writeFile(command.section(u' ', 1), expectedOutput.toUtf8());
            QProcess shell;
            shell.setWorkingDirectory(ctl.temporaryDirectory.path());
            shell.setProcessEnvironment(ctl.environment);
            shell.start(u"/bin/sh"_s, {u"-c"_s, command});
            const ProcessResult result = ProcessResult::waitForExit(shell);
            QVERIFY2(result.exitCode == 0, qPrintable(command + u'\n' + result.standardError));
            QVERIFY2(expectedOutput.isEmpty() || result.standardOutput == expectedOutput,
                     qPrintable(command + u'\n' + result.standardOutput));
        }
    }

    void verifyLinksResolve()
    {
        static const QRegularExpression link(uR"(\]\(([^)#:]+)[)#])"_s);
        const QStringList names = listPages();
        QVERIFY(names.contains("manual/README.md"_L1));
        for (const QString &name : names + QStringList{u"../README.md"_s}) {
            const QFileInfo file(QStringLiteral(DAYMARK_SOURCE_DIR "/docs/") + name);
            const QString text = readManualPage(name);
            for (const QRegularExpressionMatch &match : link.globalMatch(text))
                QVERIFY2(file.dir().exists(match.captured(1)),
                         qPrintable(name + ": "_L1 + match.captured(1)));
        }
    }

    void verifyEveryCommandHasExample()
    {
        const Daymarkctl ctl;
        const QStringList commands = listLeafCommands(ctl, {});
        QVERIFY(commands.contains("members add"_L1));
        for (const QString &command : commands) {
            const QString examples =
                ctl.runCommand(command + " --help"_L1).standardOutput.section("Examples:"_L1, 1);
            QVERIFY2(examples.contains("daymarkctl "_L1 + command), qPrintable(command));
        }
    }

    void verifyManPageListsEveryCommand()
    {
        const Daymarkctl ctl;
        QProcess process;
        process.start(Daymarkctl::getProgramPath(), {u"--man-page"_s});
        const QString roff = ProcessResult::waitForExit(process)
                                 .standardOutput.remove(uR"(\&)"_s)
                                 .replace(uR"(\-)"_s, u"-"_s);
        for (const QStringList commands = listLeafCommands(ctl, {});
             const QString &command : commands)
            QVERIFY2(roff.contains("\n.SS "_L1 + command), qPrintable(command));
    }

    void verifyBashCompletion_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("offered");
        QTest::newRow("a command") << u"memb"_s << u"members"_s;
        QTest::newRow("a subcommand") << u"kiosks "_s << u"list retire"_s;
        QTest::newRow("after common options") << u"--json --data site kiosks l"_s << u"list"_s;
        QTest::newRow("an option") << u"sync --f"_s << u"--full"_s;
        QTest::newRow("an argument's choices") << u"report came "_s << u"all any"_s;
        QTest::newRow("a choice") << u"staff add Dana --role "_s << u"admin desk"_s;
        QTest::newRow("a file") << u"import members ros"_s << u"roster.csv"_s;
        QTest::newRow("a later file") << u"export statement 1001 ros"_s << u"roster.csv"_s;
        QTest::newRow("a file is no folder") << u"--data ros"_s << QString();
        QTest::newRow("free text") << u"checkin "_s << QString();
    }

    void verifyBashCompletion()
    {
        QFETCH(QString, line);
        QFETCH(QString, offered);
        Daymarkctl ctl;
        ctl.writeFile(u"roster.csv"_s, "number\n");
        ctl.environment.insert(u"COMP_LINE"_s, "daymarkctl "_L1 + line);
        QProcess shell;
        shell.setWorkingDirectory(ctl.temporaryDirectory.path());
        shell.setProcessEnvironment(ctl.environment);
        shell.start(u"bash"_s,
                    {u"-c"_s, uR"(
            . /usr/share/bash-completion/bash_completion && . "$0" || exit
            PATH=$1:$PATH COMP_POINT=${#COMP_LINE}
            mapfile -t -d ' ' COMP_WORDS < <(printf '%s ' "$COMP_LINE")
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _daymarkctl
            echo -n "${COMPREPLY[*]}")"_s,
                     QStringLiteral(DAYMARK_SOURCE_DIR "/installer/completion/daymarkctl.bash"),
                     QFileInfo(Daymarkctl::getProgramPath()).path()});
        const ProcessResult result = ProcessResult::waitForExit(shell);
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardOutput, offered);
    }
};

DAYMARK_REGISTER_TEST(ManualTest)
#include "ManualTest.moc"
