#include "tests/faults/DiskFaultScenario.h"

#include "models/backup/Backups.h"
#include "models/store/Member.h"
#include "storage/services/ServiceContainer.h"
#include "tests/support/Check.h"
#include "tests/support/FileBytes.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr int scenarioMemberCount = 100;
// Days from 2020 on, since daymarkctl reads the system clock.
constexpr int scenarioDayCount = 2000;

Result<> requireInvariant(bool isSatisfied, const QString &errorMessage)
{
    return isSatisfied ? Result<>() : makeFailure(Error::Kind::Invalid, errorMessage);
}

Result<QList<DaySet>> readAllVisits(const Result<std::unique_ptr<Store>> &store)
{
    DAYMARK_CHECK(store);
    return (*store)->runRead([](Reader &reader) -> Result<QList<DaySet>> {
        QList<DaySet> visits;
        for (int number = 0; number < scenarioMemberCount; ++number) {
            const Result<Member> member = findMember(reader, QString::number(number));
            DAYMARK_CHECK(member);
            visits.append(member->history.visits);
        }
        return visits;
    });
}

int countMissing(const QList<DaySet> &expected, const QList<DaySet> &actual)
{
    int count = 0;
    for (int member = 0; member < scenarioMemberCount; ++member)
        count += (expected.at(member) - actual.at(member)).count();
    return count;
}

QList<DaySet> uniteVisits(QList<DaySet> visits, const QList<DaySet> &otherVisits)
{
    for (int member = 0; member < scenarioMemberCount; ++member)
        visits[member] |= otherVisits.at(member);
    return visits;
}

/// Holds the write lock of @p database from another process, as a long import does.
std::unique_ptr<QProcess> holdWriteLock(const QString &database)
{
    auto shell = std::make_unique<QProcess>();
    shell->start(u"sqlite3"_s, {u"-bail"_s, database});
    shell->write("BEGIN IMMEDIATE; SELECT 'held';\n");
    if (readNextLine(*shell) != "held\n")
        failTest(QString::asprintf("sqlite3 got no lock: %s",
                                   shell->readAllStandardError().constData()));
    return shell;
}

void killLockHolder(const std::unique_ptr<QProcess> &shell)
{
    if (shell) {
        shell->kill();
        shell->waitForFinished(-1);
    }
}

QList<int> getBatchSizes(DiskFaultScenario::Job job)
{
    if (job == DiskFaultScenario::Job::SingleLines)
        return QList<int>(550, 1);
    if (job == DiskFaultScenario::Job::Batches)
        return {300, 1, 1200, 1, 1, 1500};
    return {1, 1, 1, 150, 1, 1, 1, 1, 1, 1, 150, 1};
}

} // namespace

DiskFaultScenario::DiskFaultScenario(quint32 seed)
    : m_random(seed)
    , m_backup(m_ctl.temporaryDirectory.filePath(u"saved.daymark"_s))
    , m_stored(scenarioMemberCount)
    , m_backedUp(scenarioMemberCount)
    , m_submittedScans(scenarioMemberCount)
    , m_acknowledgedScans(scenarioMemberCount)
{
    QByteArray roster = "Number,Name\n";
    for (int number = 0; number < scenarioMemberCount; ++number)
        roster += QByteArray::number(number) + ",Member " + QByteArray::number(number) + '\n';
    m_ctl.runExpectingSuccess(u"init --zone America/New_York --rewards-from 2020-01-01"_s);
    m_ctl.runExpectingSuccess("import members "_L1 + m_ctl.writeFile(u"members.csv"_s, roster));
    m_ctl.runExpectingSuccess("backup "_L1 + m_backup);
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runJob(Job job, Fault fault)
{
    switch (job) {
    case Job::Import:
        return runImport(fault);
    case Job::Backup:
        return runBackup(fault);
    case Job::Restore:
        return runRestore(fault);
    case Job::Recovery:
        return runRecovery(fault);
    default:
        return runCheckInStream(job, fault);
    }
}

QList<DiskFaultScenario::Visit> DiskFaultScenario::generateVisits(int count)
{
    const Day first = makeDay("2020-01-01");
    QList<Visit> visits;
    while (visits.size() < count)
        visits.append(
            {m_random.bounded(scenarioMemberCount), first + m_random.bounded(scenarioDayCount)});
    return visits;
}

Result<FaultInjectedProcess::RunResult>
DiskFaultScenario::finishRun(FaultInjectedProcess &faultProcess, Fault fault)
{
    using enum Fault::Kind;
    FaultInjectedProcess::RunResult runResult = faultProcess.waitForExit();
    if (fault.kind == PowerCut || fault.kind == PowerCutWithoutSyncs)
        faultProcess.simulatePowerCut(m_random);
    // A lock file without an owner becomes stale after 30 seconds; backdate it instead of waiting.
    if (QFile lock(m_ctl.dataDirectory + "/backups/.lock"_L1);
        lock.open(QFile::ReadWrite | QFile::ExistingOnly))
        lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);

    const QString &errorOutput = runResult.process.standardError;
    const bool reportsFullDisk =
        fault.kind == FullDisk && runResult.process.exitCode == 1
        && (errorOutput.contains("full"_L1) || errorOutput.contains("space"_L1));
    DAYMARK_CHECK(requireInvariant(
        runResult.process.exitCode == 0 || runResult.wasKilled || reportsFullDisk,
        u"It ended with %1: %2"_s.arg(runResult.process.exitCode).arg(errorOutput)));
    DAYMARK_CHECK(checkNewBackups());
    return runResult;
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runCommand(const QString &command,
                                                                      Fault fault)
{
    FaultInjectedProcess faultProcess(m_ctl, command, fault);
    return finishRun(faultProcess, fault);
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runCheckInStream(Job job, Fault fault)
{
    const QList<int> batches = getBatchSizes(job);
    const QList<Visit> visits = generateVisits(std::reduce(batches.begin(), batches.end()));
    const std::unique_ptr<QProcess> lockHolder =
        job == Job::DeferredWrites ? holdWriteLock(m_ctl.dataDirectory + "/daymark.sqlite"_L1)
                                   : nullptr;
    FaultInjectedProcess faultProcess(m_ctl, u"checkin -"_s, fault);
    Visits requested = m_stored;
    for (qsizetype batch = 0, next = 0; batch < batches.size(); ++batch) {
        if (batch == batches.size() / 2)
            killLockHolder(lockHolder);
        QByteArrayList lines;
        while (lines.size() < batches.at(batch)) {
            const auto [member, date] = visits.at(next++);
            requested[member].insert(date);
            m_submittedScans[member].insert(date);
            lines.append(u"%1\t%2T12:00"_s.arg(member).arg(date.toString()).toUtf8());
        }
        if (!faultProcess.sendLines(lines))
            break;
    }
    killLockHolder(lockHolder);
    Result<FaultInjectedProcess::RunResult> runResult = finishRun(faultProcess, fault);
    DAYMARK_CHECK(runResult);

    QList<QJsonObject> responses = runResult->process.toJsonLines();
    responses.removeIf([](const QJsonObject &line) { return !line.contains("day"_L1); });
    DAYMARK_CHECK(requireInvariant(runResult->wasFaultInjected || responses.size() == visits.size(),
                                   u"Some input lines got no response"_s));
    Visits acknowledged = m_stored;
    for (const QJsonObject &response : std::as_const(responses)) {
        const int member = response["code"_L1].toString().toInt();
        const Day date = requireSuccess(Day::parseDay(response["day"_L1].toString()));
        acknowledged[member].insert(date);
        m_acknowledgedScans[member].insert(date);
    }
    m_acknowledgedCount += responses.size();

    const Result<Visits> stored = loadStoredVisits();
    DAYMARK_CHECK(stored);
    m_stored = *stored;
    const int lostCount = countMissing(acknowledged, m_stored);
    DAYMARK_CHECK(
        requireInvariant(lostCount == 0, u"Answered check-ins were lost: %1"_s.arg(lostCount)));
    DAYMARK_CHECK(requireInvariant(countMissing(m_stored, requested) == 0,
                                   u"Visits were stored that were never requested"_s));
    return runResult;
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runImport(Fault fault)
{
    Visits imported = m_stored;
    QString log = u"Number,Date\n"_s;
    for (const QList visits = generateVisits(500); const auto &[member, date] : visits) {
        imported[member].insert(date);
        log += u"%1,%2\n"_s.arg(member).arg(date.toString());
    }
    Result<FaultInjectedProcess::RunResult> runResult =
        runCommand("import visits "_L1 + m_ctl.writeFile(u"visits.csv"_s, log.toUtf8()), fault);
    DAYMARK_CHECK(runResult);
    const Result<Visits> stored = loadStoredVisits();
    DAYMARK_CHECK(stored);
    const Visits before = std::exchange(m_stored, *stored);
    DAYMARK_CHECK(requireInvariant(m_stored == imported
                                       ? runResult->process.exitCode != 1
                                       : m_stored == before && runResult->process.exitCode != 0,
                                   u"The import was made in part, or not as it said"_s));
    return runResult;
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runBackup(Fault fault)
{
    Result<FaultInjectedProcess::RunResult> runResult = runCommand("backup "_L1 + m_backup, fault);
    DAYMARK_CHECK(runResult);
    const Result<Visits> stored = loadStoredVisits();
    DAYMARK_CHECK(stored);
    DAYMARK_CHECK(requireInvariant(*stored == m_stored, u"The backup changed the site"_s));
    const Result<Visits> saved = loadBackupVisits(m_backup);
    DAYMARK_CHECK(saved);
    const Visits older = std::exchange(m_backedUp, *saved);
    DAYMARK_CHECK(requireInvariant(*saved == m_stored
                                       || (*saved == older && runResult->process.exitCode != 0),
                                   u"The file is neither the new backup nor the one before"_s));
    return runResult;
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runRestore(Fault fault)
{
    Result<FaultInjectedProcess::RunResult> runResult = runCommand("restore "_L1 + m_backup, fault);
    DAYMARK_CHECK(runResult);
    const Result<Visits> stored = loadStoredVisits();
    DAYMARK_CHECK(stored);
    const Visits before = std::exchange(m_stored, *stored);
    // Imported visits return to the backup's state, and scans stay.
    const bool isRestored =
        countMissing(uniteVisits(m_backedUp, m_acknowledgedScans), m_stored) == 0
        && countMissing(m_stored, uniteVisits(m_backedUp, m_submittedScans)) == 0;
    DAYMARK_CHECK(
        requireInvariant(isRestored || (m_stored == before && runResult->process.exitCode != 0),
                         u"The restore was made in part, or not as it said"_s));
    if (m_stored != before) {
        const QFileInfoList undo = QDir(m_ctl.dataDirectory + "/backups"_L1)
                                       .entryInfoList({u"*-before-restore.daymark"_s});
        DAYMARK_CHECK(
            requireInvariant(!undo.isEmpty() && loadBackupVisits(undo.last().filePath()) == before,
                             u"What the restore replaced is in no backup"_s));
    }
    return runResult;
}

Result<FaultInjectedProcess::RunResult> DiskFaultScenario::runRecovery(Fault fault)
{
    DAYMARK_CHECK(runBackup({}));
    overwriteBytes(m_ctl.dataDirectory + "/daymark.sqlite"_L1, 0, QByteArray(200, 'x'));
    Result<FaultInjectedProcess::RunResult> runResult = runCommand("restore "_L1 + m_backup, fault);
    DAYMARK_CHECK(runResult);
    if (runResult->process.exitCode != 0 && !loadStoredVisits())
        DAYMARK_CHECK(runCommand("restore "_L1 + m_backup, {}));
    const Result<Visits> stored = loadStoredVisits();
    DAYMARK_CHECK(stored);
    DAYMARK_CHECK(requireInvariant(*stored == m_stored,
                                   u"The recovered visits differ from the stored ones"_s));
    return runResult;
}

/// Reads a copy, so that the next run opens the files exactly as the fault left them.
Result<DiskFaultScenario::Visits> DiskFaultScenario::loadStoredVisits() const
{
    const QTemporaryDir copy;
    for (const QFileInfoList files = QDir(m_ctl.dataDirectory).entryInfoList(QDir::Files);
         const QFileInfo &file : files)
        QFile::copy(file.filePath(), copy.filePath(file.fileName()));
    const SystemClock clock;
    const ServiceContainer container(copy.path(), clock);
    const LocalDataDirectory &dataDirectory = container.getDirectory();
    const Services &services = container.getServices();
    const Result<std::unique_ptr<Store>> store = dataDirectory.openStore();
    DAYMARK_CHECK(services.backups.verifyDatabase());
    return readAllVisits(store);
}

Result<DiskFaultScenario::Visits> DiskFaultScenario::loadBackupVisits(const QString &path) const
{
    const SystemClock clock;
    return readAllVisits(
        ServiceContainer(m_ctl.dataDirectory, clock).getServices().backups.openBackup(path));
}

Result<> DiskFaultScenario::checkNewBackups()
{
    const SystemClock clock;
    const ServiceContainer container(m_ctl.dataDirectory, clock);
    const Services &services = container.getServices();
    for (const QList backups = services.backups.listBackups(); const Backup &backup : backups) {
        if (!m_checkedBackups.contains(backup.path))
            DAYMARK_CHECK(services.backups.verifyBackup(backup.path));
        m_checkedBackups.insert(backup.path);
    }
    return {};
}

} // namespace daymark::test
