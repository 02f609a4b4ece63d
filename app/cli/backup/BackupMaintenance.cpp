#include "app/cli/backup/BackupMaintenance.h"

#include "app/cli/terminal/Console.h"
#include "models/backup/BackupLockNotifier.h"
#include "models/backup/BackupOperations.h"
#include "models/core/Tr.h"
#include "storage/site/ErasurePurger.h"
#include "storage/site/LocalDataDirectory.h"
#include "storage/sqlite/records/ErasurePurge.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QProcess>

#include <thread>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

void startBackgroundMaintenance(const LocalDataDirectory &dataDirectory)
{
    QProcess process;
    process.setProgram(QCoreApplication::applicationFilePath());
    process.setArguments({u"--data"_s, dataDirectory.getPath(), u"backups"_s, u"keep"_s});
    // Otherwise a process that reads this command's output would block until the child process
    // exits.
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.startDetached();
}

bool hasPendingPurge(const LocalDataDirectory &dataDirectory)
{
    const Result<std::unique_ptr<sqlite::Database>> database = dataDirectory.openDatabase();
    return database && sqlite::isPurgePending(**database).value_or(false);
}

} // namespace

void maintainBackups(const LocalDataDirectory &dataDirectory, const Backups &backups,
                     ErasurePurgeMode purgeMode)
{
    const Backups::DueMaintenance dueMaintenance = backups.getDueMaintenance();
    if (dueMaintenance == Backups::DueMaintenance::Erasures
        && purgeMode == ErasurePurgeMode::Synchronous) {
        if (const Result<> result = backups.runMaintenance(Backups::MaintenanceScope::Erasures);
            !result) {
            Console::printDiagnostic(
                Tr::tr("daymarkctl: An erased member is still in some backups, which "
                       "will be tried again. No restore brings them back. %1")
                    .arg(result.error().message));
        }
    } else if (dueMaintenance == Backups::DueMaintenance::Initial) {
        // A failure is reported in the staff alerts.
        std::ignore = backups.runMaintenance(Backups::MaintenanceScope::All);
    } else if (dueMaintenance != Backups::DueMaintenance::None) {
        startBackgroundMaintenance(dataDirectory);
    }
}

void startPurgeIfPending(const LocalDataDirectory &dataDirectory)
{
    if (hasPendingPurge(dataDirectory))
        startBackgroundMaintenance(dataDirectory);
}

void runPendingPurge(const LocalDataDirectory &dataDirectory)
{
    QLockFile lock(dataDirectory.getPath() + "/purge-retry.lock"_L1);
    lock.setStaleLockTime(0);
    if (!hasPendingPurge(dataDirectory) || !lock.tryLock())
        return;
    ErasurePurger purger(dataDirectory);
    for (const QDeadlineTimer deadline(std::chrono::minutes(2));;) {
        const ErasurePurger::Attempt attempt = purger.attemptPurge();
        if (!attempt.isPending || attempt.nextDelay >= deadline.remainingTimeAsDuration())
            return;
        std::this_thread::sleep_for(attempt.nextDelay);
    }
}

void reportBackupLockWaits(const Backups &backups)
{
    const BackupLockNotifier *notifier = &backups.getLockNotifier();
    QObject::connect(
        notifier, &BackupLockNotifier::lockWaitStarted, notifier, &Console::printDiagnostic,
        static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
}

Error appendRecoveryHint(Error error, const LocalDataDirectory &dataDirectory,
                         const Backups &backups)
{
    if (error.kind != Error::Kind::Damaged || error.code == ErrorCode::BackupFile)
        return error;
    const auto escapeShellPath = [](const QString &path) {
        return QDir::toNativeSeparators(path).replace(u'\'', R"('\'')"_L1);
    };
    if (const Result<BackupContents> validBackup = backups.findNewestValidBackup()) {
        error.message +=
            u' '
            + Tr::tr("The newest good backup (%1) comes back with: daymarkctl --data "
                     "'%2' restore '%3'")
                  .arg(formatBackupSummary(*validBackup), escapeShellPath(dataDirectory.getPath()),
                       escapeShellPath(validBackup->path));
    }
    return error;
}

} // namespace daymark::cli
