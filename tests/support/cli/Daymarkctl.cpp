#include "tests/support/cli/Daymarkctl.h"

#include "tests/support/TestRunner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>

#include <sys/resource.h>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr int processTimeoutMs = 120'000; // Only detects a hang.

} // namespace

QJsonValue ProcessResult::toJson() const
{
    const QJsonDocument document = QJsonDocument::fromJson(standardOutput.toUtf8());
    if (document.isNull())
        return QJsonValue::Undefined;
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QList<QJsonObject> ProcessResult::toJsonLines() const
{
    QList<QJsonObject> objects;
    for (const QString &line : standardOutput.split(u'\n', Qt::SkipEmptyParts))
        objects.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return objects;
}

ProcessResult ProcessResult::waitForExit(QProcess &process, const QByteArray &input)
{
    if (process.state() != QProcess::NotRunning) {
        process.write(input);
        process.closeWriteChannel();
        // The write fails harmlessly if the process stops reading its input.
        for (const QDeadlineTimer deadline(processTimeoutMs);
             process.state() != QProcess::NotRunning;) {
            if (deadline.hasExpired())
                failTest(QString::asprintf("Timed out waiting for the process to exit: %s",
                                           qPrintable(process.arguments().join(u' '))));
            process.waitForFinished(processTimeoutMs);
        }
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Daymarkctl::Daymarkctl(const QString &directory)
    : dataDirectory(directory.isEmpty() ? temporaryDirectory.filePath(u"site"_s) : directory)
    , environment(QProcessEnvironment::systemEnvironment())
{
    // Prevents a faulty test from using the developer's own data directory.
    environment.insert(u"XDG_DATA_HOME"_s, temporaryDirectory.path());
    environment.remove(u"DAYMARK_STAFF_PASSWORD"_s);
}

QString Daymarkctl::getProgramPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../bin/daymarkctl"_L1);
}

std::unique_ptr<QProcess> Daymarkctl::startCommand(const QString &command) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(temporaryDirectory.path());
    process->setProcessEnvironment(environment);
    if (fileSizeLimit) {
        process->setChildProcessModifier([bytes = static_cast<rlim_t>(*fileSizeLimit)] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
    }
    process->start(getProgramPath(),
                   QStringList{u"--data"_s, dataDirectory} + QProcess::splitCommand(command));
    if (!process->waitForStarted(processTimeoutMs))
        failTest(QString::asprintf("%s: %s", qPrintable(getProgramPath()),
                                   qPrintable(process->errorString())));
    return process;
}

ProcessResult Daymarkctl::runCommand(const QString &command, const QByteArray &input) const
{
    return ProcessResult::waitForExit(*startCommand(command), input);
}

QJsonValue Daymarkctl::runExpectingSuccess(const QString &command,
                                           std::source_location location) const
{
    const ProcessResult result = runCommand("--json "_L1 + command);
    if (result.exitCode != 0 || result.toJson().isUndefined()) {
        failTest(QString::asprintf("%s:%u: %s: %s", location.file_name(), location.line(),
                                   qPrintable(command),
                                   qPrintable(result.standardOutput + result.standardError)));
    }
    return result.toJson();
}

QString Daymarkctl::writeFile(const QString &name, const QByteArray &content) const
{
    QFile file(temporaryDirectory.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        failTest(QString::asprintf("%s: %s", qPrintable(name), qPrintable(file.errorString())));
    return file.fileName();
}

QByteArray readNextLine(QProcess &process)
{
    while (!process.canReadLine() && process.waitForReadyRead(processTimeoutMs)) {
    }
    return process.readLine();
}

} // namespace daymark::test
