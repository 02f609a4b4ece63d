#pragma once

#include "models/core/DaySet.h"
#include "tests/faults/FaultInjectedProcess.h"

#include <QSet>

namespace daymark::test {

/// Runs daymarkctl repeatedly on one site, with one fault in each run. After each run, it compares
/// the stored data with the requests and responses.
class DiskFaultScenario
{
public:
    enum class Job {
        SingleLines,    ///< One line at a time, enough to trigger a journal fold.
        Batches,        ///< Large batches, served from the member cache and folded at the end.
        DeferredWrites, ///< Lines that go to the deferred write queue, then lines that drain it.
        Import,
        Backup,
        Restore,
        Recovery, ///< A restore over a damaged database.
    };

    explicit DiskFaultScenario(quint32 seed);

    /// Runs @p job with @p fault. Returns an error that names the violated invariant, if any.
    Result<FaultInjectedProcess::RunResult> runJob(Job job, Fault fault);

    [[nodiscard]] qsizetype getAcknowledgedCount() const { return m_acknowledgedCount; }

private:
    using Visits = QList<DaySet>; ///< Indexed by member number.
    struct Visit
    {
        int member = 0;
        Day day;
    };

    QList<Visit> generateVisits(int count);
    Result<FaultInjectedProcess::RunResult> finishRun(FaultInjectedProcess &faultProcess,
                                                      Fault fault);
    Result<FaultInjectedProcess::RunResult> runCommand(const QString &command, Fault fault);

    Result<FaultInjectedProcess::RunResult> runCheckInStream(Job job, Fault fault);
    Result<FaultInjectedProcess::RunResult> runImport(Fault fault);
    Result<FaultInjectedProcess::RunResult> runBackup(Fault fault);
    Result<FaultInjectedProcess::RunResult> runRestore(Fault fault);
    Result<FaultInjectedProcess::RunResult> runRecovery(Fault fault);

    Result<Visits> loadStoredVisits() const;
    Result<Visits> loadBackupVisits(const QString &path) const;
    Result<> checkNewBackups();

    QRandomGenerator m_random;
    Daymarkctl m_ctl;
    QString m_backup;
    Visits m_stored;
    Visits m_backedUp;
    Visits m_submittedScans;
    Visits m_acknowledgedScans;
    QSet<QString> m_checkedBackups;
    qsizetype m_acknowledgedCount = 0;
};

} // namespace daymark::test
