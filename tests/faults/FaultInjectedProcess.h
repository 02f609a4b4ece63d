#pragma once

#include "tests/support/cli/Daymarkctl.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace daymark::test {

/// The length of a run, in milliseconds and in disk steps.
struct RunLength
{
    qint64 milliseconds = 0;
    qint64 steps = 0;
};

struct Fault
{
    enum class Kind {
        None,
        TimedKill, ///< SIGKILL from the test process, after a delay.
        Kill,      ///< SIGKILL in the middle of a disk step.
        FullDisk,
        PowerCut, ///< As Kill, and unsynced writes are lost, even after a normal exit.
        PowerCutWithoutSyncs,
    };

    Kind kind = Kind::None;
    RunLength offset;
};

/// One run of daymarkctl with FaultyDisk.cpp preloaded on its temporary directory.
class FaultInjectedProcess
{
public:
    struct RunResult
    {
        ProcessResult process;
        bool wasKilled = false;        ///< True for SIGKILL only, not for a crash.
        bool wasFaultInjected = false; ///< True if the fault occurred before the program exited.
        RunLength length;
    };

    FaultInjectedProcess(Daymarkctl &ctl, const QString &command, Fault fault);

    /// Sends @p lines and waits for as many output lines. Returns false if the program exits first.
    bool sendLines(const QByteArrayList &lines);
    /// Closes standard input and waits for the program to exit.
    RunResult waitForExit();
    /// Reverts all unsynced writes, or a random subset of them to simulate write reordering.
    void simulatePowerCut(QRandomGenerator &random) const;

private:
    QString m_root;
    Fault m_fault;
    QTemporaryDir m_logDirectory;
    std::unique_ptr<QProcess> m_process;
    QElapsedTimer m_runTimer;
    QDeadlineTimer m_killDeadline;
    QByteArray m_output;
};

} // namespace daymark::test
