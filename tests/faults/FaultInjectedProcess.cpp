#include "tests/faults/FaultInjectedProcess.h"

#include "tests/faults/FaultyDiskProtocol.h"
#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QScopedValueRollback>

#include <sys/stat.h>

#include <csignal>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr qint64 hangTimeoutMs = 120'000; // Only detects a hang.

QByteArray readFileContent(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns the writes in @p log, newest first.
QList<std::pair<disk::UnsyncedWriteHeader, QByteArray>> parseUnsyncedWrites(QByteArrayView log)
{
    QList<std::pair<disk::UnsyncedWriteHeader, QByteArray>> writes;
    for (disk::UnsyncedWriteHeader header; log.size() >= qsizetype{sizeof header};) {
        std::memcpy(&header, log.data(), sizeof header);
        log = log.sliced(sizeof header);
        if (log.size() < header.byteCount)
            break; // The process was killed before this write started.
        writes.prepend({header, log.first(header.byteCount).toByteArray()});
        log = log.sliced(header.byteCount);
    }
    return writes;
}

} // namespace

FaultInjectedProcess::FaultInjectedProcess(Daymarkctl &ctl, const QString &command, Fault fault)
    : m_root(QDir(ctl.temporaryDirectory.path()).canonicalPath())
    , m_fault(fault)
{
    using enum Fault::Kind;
    const QScopedValueRollback environmentGuard(ctl.environment);
    const auto setVariable = [&](const char *name, const QString &value) {
        ctl.environment.insert(QString::fromLatin1(name), value);
    };
    setVariable("LD_PRELOAD", QStringLiteral(DAYMARK_FAULTY_DISK));
    setVariable("ASAN_OPTIONS",
                qEnvironmentVariable("ASAN_OPTIONS") + ":verify_asan_link_order=0"_L1);
    setVariable(disk::rootVariable, m_root);
    setVariable(disk::logDirectoryVariable, m_logDirectory.path());
    if (fault.kind != None && fault.kind != TimedKill)
        setVariable(fault.kind == FullDisk ? disk::diskFullStepVariable : disk::killStepVariable,
                    QString::number(fault.offset.steps));
    if (fault.kind == PowerCutWithoutSyncs)
        setVariable(disk::ignoreSyncsVariable, u"1"_s);

    m_process = ctl.startCommand("--json "_L1 + command);
    m_runTimer.start();
    m_killDeadline.setRemainingTime(
        fault.kind == TimedKill ? fault.offset.milliseconds : hangTimeoutMs, Qt::PreciseTimer);
}

bool FaultInjectedProcess::sendLines(const QByteArrayList &lines)
{
    m_process->write(lines.join('\n') + '\n');
    for (qsizetype pendingLineCount = lines.size(); pendingLineCount > 0;) {
        if (m_killDeadline.hasExpired()
            || !m_process->waitForReadyRead(static_cast<int>(m_killDeadline.remainingTime())))
            return false;
        const QByteArray output = m_process->readAllStandardOutput();
        pendingLineCount -= output.count('\n');
        m_output += output;
    }
    return true;
}

FaultInjectedProcess::RunResult FaultInjectedProcess::waitForExit()
{
    m_process->closeWriteChannel();
    while (m_process->state() != QProcess::NotRunning && !m_killDeadline.hasExpired())
        m_process->waitForFinished(static_cast<int>(m_killDeadline.remainingTime()));
    if (m_runTimer.hasExpired(hangTimeoutMs - 1))
        failTest(QString::asprintf("Timed out waiting for the process to exit: %s",
                                   qPrintable(m_process->arguments().join(u' '))));
    m_process->kill();
    m_process->waitForFinished(-1);

    RunResult result{.process = ProcessResult::waitForExit(*m_process)};
    result.process.standardOutput.prepend(QString::fromUtf8(m_output));
    result.process.standardOutput.truncate(result.process.standardOutput.lastIndexOf(u'\n') + 1);
    result.length = {m_runTimer.elapsed(),
                     readFileContent(m_logDirectory.filePath(QString::fromLatin1(disk::stepsFile)))
                         .toLongLong()};
    result.wasKilled = result.process.exitCode == -1 && m_process->exitCode() == SIGKILL;
    result.wasFaultInjected = m_fault.kind == Fault::Kind::FullDisk
                                  ? result.length.steps >= m_fault.offset.steps
                                  : result.wasKilled;
    return result;
}

void FaultInjectedProcess::simulatePowerCut(QRandomGenerator &random) const
{
    const bool losesAll = m_fault.kind == Fault::Kind::PowerCutWithoutSyncs || random.bounded(2);
    QRandomGenerator writeRandom(random.generate());
    for (QDirIterator iterator(m_root, QDir::AllEntries | QDir::Hidden,
                               QDirIterator::Subdirectories);
         iterator.hasNext();) {
        QFile file(iterator.next());
        struct stat status{};
        if (stat(QFile::encodeName(file.fileName()).constData(), &status) != 0
            || !S_ISREG(status.st_mode))
            continue;
        const auto writes = parseUnsyncedWrites(
            readFileContent(m_logDirectory.filePath(QString::number(status.st_ino))));
        if (writes.isEmpty())
            continue;
        if (!file.open(QIODevice::ReadWrite))
            failTest(QString::asprintf("%s: %s", qPrintable(file.fileName()),
                                       qPrintable(file.errorString())));
        for (const auto &[write, before] : writes) {
            if ((losesAll || writeRandom.bounded(2)) && file.seek(write.offset))
                file.write(before);
        }
        if (losesAll)
            file.resize(writes.last().first.fileSize);
    }
}

} // namespace daymark::test
