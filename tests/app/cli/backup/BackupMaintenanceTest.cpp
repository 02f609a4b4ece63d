#include "models/backup/BackupLockNotifier.h"
#include "models/backup/Backups.h"
#include "models/context/ClockGuard.h"
#include "models/members/Identity.h"
#include "tests/support/FileBytes.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/sites/TestKiosk.h"

#include <QLockFile>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class BackupMaintenanceTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyNewestMeansMadeLast()
    {
        TestSite site;
        const Backups &backups = site.services.backups;
        requireSuccess(backups.runMaintenance(Backups::MaintenanceScope::All));
        requireSuccess(backups.setMirrorDirectory(site.directory.path()));
        const Instant trueTime = site.clock.getCurrentTime();
        site.clock.setWallClock(trueTime + 400 * 24h);
        requireSuccess(confirmClock(site.getContext()));
        const Backup future = requireSuccess(backups.createBackup(Backup::Reason::Requested));
        QVERIFY(future.createdAt > trueTime + 24h);
        site.clock.setWallClock(trueTime + 10min);
        requireSuccess(confirmClock(site.getContext()));
        site.addMember(u"1"_s, u"Ann"_s);

        requireSuccess(backups.runMaintenance(Backups::MaintenanceScope::All));
        QCOMPARE(requireSuccess(backups.findNewestValidBackup()).memberCount, 1);
        QVERIFY(*backups.getStatus().newestBackupTime < trueTime + 1h);
        QCOMPARE(backups.listBackups().at(2).path, future.path); // After the newest and its copy.

        QVERIFY(QDir(backups.getStatus().directory).removeRecursively());
        QCOMPARE(requireSuccess(backups.findNewestValidBackup()).memberCount, 1);
    }

    void verifyReplacedStateStaysForThirtyDays()
    {
        TestSite site;
        const Backups &backups = site.services.backups;
        const QString path = site.directory.filePath(u"saved"_s);
        requireSuccess(backups.saveBackupAs(path));
        site.addMember(u"1"_s, u"Ann"_s);
        const QString onlyCopy = requireSuccess(backups.restoreBackup({path})).previousDataPath;
        for (int count = 0; count < 6; ++count)
            requireSuccess(backups.restoreBackup({path}));
        const auto advanceDays = [&](int dayCount) {
            for (int index = 0; index < dayCount; ++index) {
                site.clock.advanceBy(24h);
                requireSuccess(backups.runMaintenance(Backups::MaintenanceScope::All));
            }
        };
        advanceDays(30);
        QCOMPARE(requireSuccess(backups.verifyBackup(onlyCopy)).memberCount, 1);
        advanceDays(8);
        QVERIFY(!QFile::exists(onlyCopy));
    }

    void verifyErasureReachesAFormerSecondDirectory()
    {
        const TestSite site;
        const QTemporaryDir mirror;
        site.addMember(u"1"_s, u"Quillon"_s);
        requireSuccess(site.services.backups.setMirrorDirectory(mirror.path()));
        requireSuccess(site.services.backups.setMirrorDirectory({}));
        QVERIFY(readAllFilesLowercased(mirror.path()).contains("quillon"));
        requireSuccess(eraseMember(site.getContext(), u"1"_s));
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::Erasures));
        QVERIFY(!readAllFilesLowercased(mirror.path()).contains("quillon"));
    }

    void verifyImportTimesOutOnAHeldLock()
    {
        TestSite site;
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::All));
        QLockFile lock(site.dataDirectory.getPath() + "/backups/.lock"_L1);
        QVERIFY(lock.tryLock());
        site.dataDirectory.setLockTimeout(100ms);
        const QSignalSpy notices(&site.services.backups.getLockNotifier(),
                                 &BackupLockNotifier::lockWaitStarted);
        VERIFY_FAILS(importText(site, "Number,Name\n2,Bo\n"), Locked,
                     u"process %1"_s.arg(QCoreApplication::applicationPid()));
        QVERIFY(!notices.isEmpty());
    }

    void verifyCommandReportsLockWait()
    {
        const CliSite site;
        site.writeFile(u"roster.csv"_s, "Number,Name\n2,Bo\n");
        QLockFile lock(site.dataDirectory + "/backups/.lock"_L1);
        QVERIFY(lock.tryLock(30'000));
        const std::unique_ptr<QProcess> import = site.startCommand(u"import members roster.csv"_s);
        import->setReadChannel(QProcess::StandardError);
        QVERIFY(readNextLine(*import).contains("Waiting for another Daymark"));
        lock.unlock();
        QCOMPARE(ProcessResult::waitForExit(*import).exitCode, 0);
        site.runExpectingSuccess(u"members show 2"_s);
    }

    void verifyLeavingAnywaySendsNothing()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        kiosk.shareSite();
        kiosk.addMember(u"1"_s, u"Trialist"_s);
        requireSuccess(kiosk.services.sharing.leaveSite(Sharing::PendingChangesPolicy::KeepLocal));
        QVERIFY(!kiosk.getStatus().isShared);
        QVERIFY(!redis.containsText("Trialist"));
    }
};

DAYMARK_REGISTER_TEST(BackupMaintenanceTest)
#include "BackupMaintenanceTest.moc"
