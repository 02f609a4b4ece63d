#include "tests/faults/DiskFaultScenario.h"
#include "tests/faults/Seeds.h"
#include "tests/faults/YearSimulation.h"
#include "tests/support/Check.h"

using namespace daymark;
using namespace daymark::test;

using Job = DiskFaultScenario::Job;
using Kind = Fault::Kind;

/// No acknowledged check-in may be lost, and the database must always open. Each seed injects 20
/// faults into one site, so DAYMARK_SEEDS=50 injects 1,000 of each kind.
class DiskFaultTest : public QObject
{
    Q_OBJECT

    /// Injects each of the two @p kinds into each job, at a random point of its run.
    void injectFaults(const std::array<Kind, 2> &kinds)
    {
        QFETCH(const int, seed);
        QList<std::pair<Job, Kind>> rounds;
        for (const Job job :
             {Job::SingleLines, Job::SingleLines, Job::Batches, Job::Batches, Job::DeferredWrites,
              Job::DeferredWrites, Job::Import, Job::Backup, Job::Restore, Job::Recovery}) {
            for (const Kind kind : kinds)
                rounds.append({job, kind});
        }
        QRandomGenerator random(seed);
        std::ranges::shuffle(rounds, random);

        DiskFaultScenario scenario(seed);
        while (!rounds.isEmpty()) {
            const auto [job, kind] = rounds.first();
            const double fraction = random.generateDouble();
            const auto applyFraction = [fraction](qint64 total) {
                return 1 + static_cast<qint64>(fraction * static_cast<double>(total));
            };
            const RunLength faultOffset{applyFraction(m_runLengths[job].milliseconds),
                                        applyFraction(m_runLengths[job].steps)};
            const Result<FaultInjectedProcess::RunResult> runResult =
                scenario.runJob(job, {kind, faultOffset});
            if (!runResult) {
                QFAIL(qPrintable(QString::asprintf("Job %d, fault %d after %lld ms or %lld steps: ",
                                                   static_cast<int>(job), static_cast<int>(kind),
                                                   faultOffset.milliseconds, faultOffset.steps)
                                 + runResult.error().message));
            }
            if (runResult->wasFaultInjected)
                rounds.removeFirst();
            else
                m_runLengths[job] = runResult->length;
        }
        QVERIFY(scenario.getAcknowledgedCount() > 0);
        qInfo("%lld check-ins were answered", qint64{scenario.getAcknowledgedCount()});
    }

    QMap<Job, RunLength> m_runLengths; ///< The length of each job's last run without a fault.

private slots:
    void initTestCase()
    {
        DiskFaultScenario scenario(0);
        for (const Job job : {Job::SingleLines, Job::Batches, Job::DeferredWrites, Job::Import,
                              Job::Restore, Job::Backup, Job::Recovery}) {
            m_runLengths[job] = requireSuccess(scenario.runJob(job, {})).length;
            QVERIFY(m_runLengths[job].steps > 0);
        }
    }

    void verifyKillsLoseNoCheckIn_data() { addSeedRows(1); }
    void verifyKillsLoseNoCheckIn() { injectFaults({Kind::TimedKill, Kind::Kill}); }

    void verifyFullDisksLoseNoCheckIn_data() { addSeedRows(1); }
    void verifyFullDisksLoseNoCheckIn() { injectFaults({Kind::FullDisk, Kind::FullDisk}); }

    void verifyPowerCutsLoseNoCheckIn_data() { addSeedRows(1); }
    void verifyPowerCutsLoseNoCheckIn() { injectFaults({Kind::PowerCut, Kind::PowerCut}); }

    /// A control for the power cut test: it shows that the simulation can lose data.
    void verifyDiskIgnoringSyncsLosesCheckIns()
    {
        VERIFY_FAILS(DiskFaultScenario(0).runJob(Job::SingleLines,
                                                 {Kind::PowerCutWithoutSyncs, {.steps = 500}}),
                     Invalid, u"Answered check-ins were lost");
    }

    void verifySimulatedYear_data() { addSeedRows(1); }
    void verifySimulatedYear()
    {
        QFETCH(const int, seed);
        simulateYear(seed);
    }
};

DAYMARK_REGISTER_TEST(DiskFaultTest)
#include "DiskFaultTest.moc"
