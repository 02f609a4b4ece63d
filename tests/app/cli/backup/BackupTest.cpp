#include "models/alerts/StaffAlerts.h"
#include "models/backup/BackupOperations.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "storage/backup/BackupDirectory.h"
#include "storage/backup/BackupMetadata.h"
#include "tests/support/FileBytes.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestKiosk.h"

#include <QLockFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

using DueMaintenance = Backups::DueMaintenance;

Result<> runAllBackupMaintenance(const TestSite &site)
{
    return site.services.backups.runMaintenance(Backups::MaintenanceScope::All);
}

QString createTestMirrorDirectory(const TestSite &site)
{
    QString mirrorDirectory = site.directory.filePath(u"usb"_s);
    QDir().mkdir(mirrorDirectory);
    requireSuccess(
        configureMirrorDirectory(site.getContext(), site.services.backups, mirrorDirectory));
    return mirrorDirectory;
}

QStringList listBackupWarningKinds(const TestSite &site)
{
    QStringList kinds;
    for (const QList warnings =
             requireSuccess(
                 loadStaffAlerts(site.getContext(), site.services.sharing, site.services.backups))
                 .backupWarnings;
         const BackupWarning &warning : warnings)
        kinds.append(warning.kind);
    return kinds;
}

} // namespace

class BackupTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDailyBackupInBothDirectories()
    {
        TestSite site;
        const Backups &backups = site.services.backups;
        site.addMember(u"1"_s, u"Ann"_s);
        QCOMPARE(backups.getDueMaintenance(), DueMaintenance::Initial);
        createTestMirrorDirectory(site);
        for (int hours = 0; hours < 60; hours += 6, site.clock.advanceBy(6h)) {
            site.scanCode(u"1"_s);
            QVERIFY(backups.getDueMaintenance() != DueMaintenance::None);
            requireSuccess(runAllBackupMaintenance(site));
            QCOMPARE(backups.getDueMaintenance(), DueMaintenance::None);
        }
        const QList<Backup> backupList = backups.listBackups();
        QCOMPARE(std::ranges::count(backupList, Backup::Reason::Daily, &Backup::reason), 2 * 3);
        QCOMPARE(std::ranges::count(backupList, true, &Backup::isInMirrorDirectory) * 2,
                 backupList.size());
        QCOMPARE(requireSuccess(verifyDatabaseAndBackups(backups)), backupList.size());

        const std::unique_ptr<Store> newest =
            requireSuccess(backups.openBackup(backupList.first().path));
        const Context backupContext{*newest, site.clock, {}, Role::Admin};
        QCOMPARE(requireSuccess(loadMemberView(backupContext, u"1"_s)).member.history.visits,
                 makeDaySet(u"03-09..03-11"_s));
        VERIFY_FAILS(addMember(backupContext, {.name = u"Bo"_s}), ReadOnly, u"read-only");
        QVERIFY(
            !(QFile::permissions(backupList.first().path) & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void verifyRotationRetainsDailyWeeklyAndMonthlyBackups()
    {
        const Site site{makeDefaultSiteConfig().settings};
        QList<Backup> retained;
        for (Instant createdAt = makeInstant("2026-01-01T12:00:00Z");
             createdAt < makeInstant("2026-12-17T00:00:00Z"); createdAt += 24h) {
            retained.prepend({.createdAt = createdAt});
            retained = backup::selectRetainedBackups(retained, site);
        }
        DaySet retainedDays;
        for (const Backup &retainedBackup : std::as_const(retained))
            retainedDays.insert(site.toDay(retainedBackup.createdAt));
        QCOMPARE(retainedDays,
                 makeDaySet(u"07-31 08-31 09-30 10-31 11-29 11-30 12-06 12-10..12-16"_s));
    }

    void verifyUntrustedClockCreatesNoFutureBackup()
    {
        TestSite site;
        requireSuccess(runAllBackupMaintenance(site));
        site.clock.setWallClock(makeInstant("2040-01-01T00:00:00Z"));
        requireSuccess(runAllBackupMaintenance(site));
        requireSuccess(site.services.backups.createBackup(Backup::Reason::Requested));
        QVERIFY(*site.services.backups.getStatus().newestBackupTime
                < makeInstant("2026-03-10T00:00:00Z"));
    }

    void verifyCorruptedBytesAreDetected()
    {
        const TestSite site;
        const QString path = site.directory.filePath(u"copy"_s);
        requireSuccess(site.services.backups.saveBackupAs(path));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QByteArray originalBytes = file.readAll();
        for (qsizetype offset = originalBytes.size() - 1; offset >= 0;
             offset -= offset > originalBytes.size() - 120 ? 1 : 4001) {
            QVERIFY(file.seek(offset)
                    && file.putChar(static_cast<char>(originalBytes.at(offset) ^ 1)));
            QVERIFY2(!site.services.backups.verifyBackup(path), QByteArray::number(offset));
            QVERIFY(file.seek(offset) && file.putChar(originalBytes.at(offset)));
        }
        QVERIFY(site.services.backups.verifyBackup(path));
        QVERIFY(file.seek(63) && file.putChar(99));
        VERIFY_FAILS(site.services.backups.restoreBackup({path}), NewerFormat, u"newer");
        QVERIFY(file.resize(originalBytes.size() / 2));
        VERIFY_FAILS(site.services.backups.restoreBackup({path}), Invalid, u"cut short");
    }

    void verifyNonBackupFilesAreNotOverwritten()
    {
        const TestSite site;
        const Backups &backups = site.services.backups;
        const QString unrelatedFile = site.directory.filePath(u"letter.txt"_s);
        overwriteBytes(unrelatedFile, 0, "Dear members");
        VERIFY_FAILS(backups.saveBackupAs(unrelatedFile), Refused, u"not a backup");
        VERIFY_FAILS(backups.saveBackupAs(site.dataDirectory.getDatabasePath()), Refused, u"live");
        VERIFY_FAILS(backups.saveBackupAs(site.dataDirectory.getDatabasePath() + "-journal"_L1),
                     Refused, u"live");
        VERIFY_FAILS(backups.saveBackupAs(unrelatedFile + "/below"_L1), Io, u"cannot be written");
        VERIFY_FAILS(backups.setMirrorDirectory(site.dataDirectory.getPath()), Invalid,
                     u"data folder");
        VERIFY_FAILS(backups.setMirrorDirectory(unrelatedFile), Invalid, u"no folder");
        VERIFY_FAILS(saveBackup({*site.store, site.clock, {}, Role::Desk}, backups, {}), Denied,
                     u"admin");
    }

    void verifyBackupRemovesStaleTemporaryDirectories()
    {
        const TestSite site;
        const QTemporaryDir targetDirectory;
        const auto createTemporaryDatabase = [&](const QString &name) {
            QDir(targetDirectory.path()).mkdir(name);
            overwriteBytes(targetDirectory.filePath(name + "/draft.sqlite"_L1), 0, "Ora Klein");
        };
        createTemporaryDatabase(u".daymark-draft-killed"_s);
        createTemporaryDatabase(u".daymark-draft-in-use"_s);
        createTemporaryDatabase(u".draft-of-a-letter"_s);
        QLockFile lockFile(targetDirectory.filePath(u".daymark-draft-in-use/lock"_s));
        QVERIFY(lockFile.tryLock());

        requireSuccess(site.services.backups.saveBackupAs(targetDirectory.filePath(u"saved"_s)));
        QCOMPARE(QDir(targetDirectory.path())
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{u".daymark-draft-in-use"_s, u".draft-of-a-letter"_s, u"saved"_s}));
    }

    void verifyRemoteErasureIsPurgedFromBothDirectories()
    {
        const RedisServer redis;
        TestKiosk site(redis, TestKiosk::InitialState::WithSite);
        TestKiosk other(redis, TestKiosk::InitialState::EmptyDirectory);
        site.addMember(u"1"_s, u"Ann Stays"_s);
        QCOMPARE(site.scanCode(u"CARD778899"_s).outcome, CheckInResult::Outcome::Unknown);
        // This backup contains the badge code, which is not yet assigned to a member.
        requireSuccess(runAllBackupMaintenance(site));
        const MemberId id = site.addMember(u"N4455"_s, u"Quillon Zbyszewski"_s, {u"CARD778899"_s});
        site.scanCode(u"N4455"_s);
        site.shareSite();
        other.joinSite();
        const QString mirrorDirectory = createTestMirrorDirectory(site);
        QVERIFY(readAllFilesLowercased(mirrorDirectory).contains("zbyszewski")
                && readAllFilesLowercased(mirrorDirectory).contains("card778899"));

        requireSuccess(eraseMember(other.getContext(), id));
        syncUntilConverged({&other, &site});
        QCOMPARE(site.services.backups.getDueMaintenance(), DueMaintenance::Erasures);
        // Simulates a temporarily unplugged USB drive.
        QVERIFY(QDir().rename(mirrorDirectory, mirrorDirectory + "-away"_L1));
        VERIFY_FAILS(runAllBackupMaintenance(site), NotFound, u"Plug in");
        QVERIFY(!readAllFilesLowercased(site.dataDirectory.getPath()).contains("zbyszewski"));
        QCOMPARE(listBackupWarningKinds(site), QStringList{u"second-folder"_s});
        QVERIFY(!QFile::exists(mirrorDirectory)
                && QDir().rename(mirrorDirectory + "-away"_L1, mirrorDirectory));
        requireSuccess(runAllBackupMaintenance(site));

        const QByteArray bytes = readAllFilesLowercased(site.directory.path());
        for (const char *personalValue : {"quillon", "zbyszewski", "n4455", "card778899"})
            QVERIFY2(!bytes.contains(personalValue), personalValue);
        QCOMPARE(listBackupWarningKinds(site), QStringList());
        QCOMPARE(requireSuccess(verifyDatabaseAndBackups(site.services.backups)), 4);
        const auto newest = requireSuccess(
            site.services.backups.openBackup(site.services.backups.listBackups().first().path));
        QCOMPARE(requireSuccess(loadToday({*newest, site.clock})).visitorCount, 1);
    }

    void verifyBackupWarnings()
    {
        TestSite site;
        requireSuccess(runAllBackupMaintenance(site));
        QCOMPARE(listBackupWarningKinds(site), QStringList());
        site.clock.advanceBy(49h);
        QCOMPARE(listBackupWarningKinds(site), QStringList{u"backups"_s});
        requireSuccess(runAllBackupMaintenance(site));
        QCOMPARE(listBackupWarningKinds(site), QStringList());

        BackupStatus status = site.services.backups.getStatus();
        status.freeBytes = 300'000'000;
        QVERIFY(buildBackupWarnings(status, requireSuccess(loadSite(site.getContext())),
                                    site.clock.getCurrentTime())
                    .value(0)
                    .text.contains(u"300.0 MB"));
    }

    void verifyCorruptDatabasePreservesBackups()
    {
        TestSite site;
        requireSuccess(runAllBackupMaintenance(site));
        site.store.reset();
        overwriteBytes(site.dataDirectory.getDatabasePath(),
                       QFileInfo(site.dataDirectory.getDatabasePath()).size() - 4096,
                       QByteArray(4096, '\xaa'));
        site.clock.advanceBy(2h);
        VERIFY_FAILS(runAllBackupMaintenance(site), Damaged, site.dataDirectory.getDatabasePath());
        site.reopenStore();
        QCOMPARE(listBackupWarningKinds(site), QStringList{u"backups"_s});
        QVERIFY(site.services.backups.findNewestValidBackup());
    }

    void verifyBackupPrecedesUpgrade()
    {
        const TestSite site(std::nullopt);
        requireSuccess(site.dataDirectory.prepareDirectory());
        {
            const auto oldDatabase = requireSuccess(
                sqlite::Database::openFile(site.dataDirectory.getDatabasePath(), 1s));
            oldDatabase->executeStatement("PRAGMA application_id = 0x4461794d");
            oldDatabase->executeStatement(
                "CREATE TABLE earlier AS SELECT 'from before the first migration'");
            requireSuccess(oldDatabase->takeError());
        }
        requireSuccess(site.dataDirectory.openDatabase());
        requireSuccess(site.dataDirectory.openDatabase());
        const QList<Backup> backupList = site.services.backups.listBackups();
        QCOMPARE(backupList.size(), 1);
        QCOMPARE(backupList.first().reason, Backup::Reason::BeforeUpgrade);
        const QByteArray bytes =
            readAllFilesLowercased(site.services.backups.getStatus().directory);
        QVERIFY(bytes.contains("from before the first") && !bytes.contains("visit_tiles"));
    }

    void verifyBackupPrecedesImport()
    {
        const CliSite site;
        site.writeFile(u"roster.csv"_s, "Number,Name\n2,Bo\n");
        site.writeFile(u"log.csv"_s, "Number,Date\n2,2020-03-09\n");
        site.runExpectingSuccess(u"import members roster.csv --dry-run"_s);
        QCOMPARE(site.runExpectingSuccess(u"backups list"_s).toArray().size(), 1);
        site.runExpectingSuccess(u"import members roster.csv"_s);
        site.runExpectingSuccess(u"import visits log.csv"_s);
        const QJsonValue backupList = site.runExpectingSuccess(u"backups list"_s);
        for (const int index : {0, 1}) {
            COMPARE_JSON(backupList[index], R"({"reason": "before-import"})");
            QCOMPARE(site.runExpectingSuccess(
                         "verify "_L1 + backupList[index]["file"_L1].toString())["members"_L1],
                     2 - index);
        }

        const QString backupDirectory = site.dataDirectory + "/backups"_L1;
        QVERIFY(QDir(backupDirectory).removeRecursively());
        overwriteBytes(backupDirectory, 0, "in the way");
        site.writeFile(u"roster.csv"_s, "Number,Name\n3,Cy\n");
        QVERIFY(site.runCommand(u"import members roster.csv"_s)
                    .standardError.contains(u"no backup could be made"));
        QCOMPARE(site.runExpectingSuccess(u"members list"_s).toArray().size(), 2);
    }

    void verifyCommandLineMaintainsBackups()
    {
        const CliSite site;
        const QString firstBackupPath =
            site.runExpectingSuccess(u"backups list"_s)[0]["file"_L1].toString();
        const QString backdatedPath =
            QFileInfo(firstBackupPath).dir().filePath(u"2020-01-01T120000Z-daily.daymark"_s);
        QVERIFY(QFile::rename(firstBackupPath, backdatedPath));
        backup::BackupMetadata metadata =
            requireSuccess(backup::BackupMetadata::loadMetadata(site.dataDirectory));
        *metadata.lastMaintenanceTime -= 2h;
        requireSuccess(metadata.saveMetadata(site.dataDirectory));

        site.runExpectingSuccess(u"checkin 1001"_s);
        const QDir backupDirectory = QFileInfo(backdatedPath).dir();
        QTRY_COMPARE_WITH_TIMEOUT(backupDirectory.entryList({u"*.daymark"_s}).size(), 2, 60'000);
        QVERIFY(readAllFilesLowercased(backupDirectory.path()).contains("lopez"));
        site.runExpectingSuccess(u"members erase 1001"_s);
        QVERIFY(!readAllFilesLowercased(site.dataDirectory).contains("lopez"));
        COMPARE_JSON(site.runExpectingSuccess(u"verify"_s), R"({"ok": true, "backups": 2})");
    }
};

DAYMARK_REGISTER_TEST(BackupTest)
#include "BackupTest.moc"
