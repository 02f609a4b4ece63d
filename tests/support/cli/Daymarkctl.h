#pragma once

#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>
#include <source_location>

namespace daymark::test {

/// The exit code and output of a finished process.
struct ProcessResult
{
    int exitCode = -1; ///< -1 if the process was killed.
    QString standardOutput;
    QString standardError;

    /// Parses standard output as one JSON value. Returns an undefined value if it is not valid
    /// JSON.
    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] QList<QJsonObject> toJsonLines() const;

    /// Writes @p input to @p process, closes its standard input and waits for it to exit.
    [[nodiscard]] static ProcessResult waitForExit(QProcess &process, const QByteArray &input = {});
};

/// Runs the real daymarkctl in a temporary working directory. Commands are split with
/// QProcess::splitCommand().
class Daymarkctl
{
public:
    /// If @p directory is empty, uses a data directory that does not exist yet, inside the
    /// temporary directory.
    explicit Daymarkctl(const QString &directory = {});

    [[nodiscard]] static QString getProgramPath();

    [[nodiscard]] std::unique_ptr<QProcess> startCommand(const QString &command) const;
    [[nodiscard]] ProcessResult runCommand(const QString &command,
                                           const QByteArray &input = {}) const;
    /// Runs @p command with --json and returns its output. Fails the current test if the command
    /// fails.
    QJsonValue
    runExpectingSuccess(const QString &command,
                        std::source_location location = std::source_location::current()) const;

    /// Writes @p content to the file @p name in the working directory, and returns its path.
    QString writeFile(const QString &name, const QByteArray &content) const;

    QTemporaryDir temporaryDirectory;
    QString dataDirectory;
    QProcessEnvironment environment;
    std::optional<qint64> fileSizeLimit; ///< RLIMIT_FSIZE in bytes, which simulates a full disk.
};

/// Waits for the next output line of @p process. Returns an empty array if it exits first.
[[nodiscard]] QByteArray readNextLine(QProcess &process);

} // namespace daymark::test
