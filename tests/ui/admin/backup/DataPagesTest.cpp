#include "models/backup/BackupService.h"
#include "models/backup/Backups.h"
#include "models/members/Identity.h"
#include "tests/support/FileBytes.h"
#include "tests/support/ui/KioskFixture.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QLockFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

struct DataPagesSite : TestSite
{
    DataPagesSite()
    {
        KioskFixture::addDefaultMembers(*this);
        KioskFixture::addAdmin(*this);
    }
};

/// Selects @p path in the open file dialog and accepts the dialog.
void acceptFileDialog(KioskFixture &fixture, const QString &path)
{
    QDialog *dialog = fixture.requireWidget<QFileDialog>();
    fixture.requireWidget<QLineEdit>("fileNameEdit")->setText(path);
    dialog->accept();
    fixture.waitUntilIdle();
}

} // namespace

class DataPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyAdminCanRestoreBackup()
    {
        DataPagesSite site;
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        fixture.tapButton(u"backupsSection"_s);
        QVERIFY(fixture.collectAllText().contains(u"no second folder"));
        fixture.tapButton(u"chooseFolder"_s);
        acceptFileDialog(fixture, site.directory.path());
        QVERIFY(fixture.collectAllText().contains(u"also in the second folder"));
        QVERIFY(fixture.collectAllText().contains(u"same disk"));
        fixture.tapButton(u"verify"_s);
        QVERIFY(fixture.collectAllText().contains(u"every backup are whole"));

        site.addMember(u"3"_s, u"Later"_s);
        site.scanCode(u"1002"_s);
        fixture.tapButton(u"restore"_s);
        fixture.tapButton(u"restoreCopy"_s);
        const QString copyDirectory = site.directory.filePath(u"copy"_s);
        QVERIFY(QDir().mkdir(copyDirectory));
        acceptFileDialog(fixture, copyDirectory);
        QVERIFY(fixture.collectAllText().contains(u"exactly as it was"));
        QVERIFY(ServiceContainer(copyDirectory, site.clock).getDirectory().openStore());

        fixture.tapButton(u"restore"_s);
        QVERIFY(fixture.collectAllText().contains(u"2 members"));
        QVERIFY(fixture.collectAllText().contains(u"taken back:\n• New members: 1 (Later)"));
        QVERIFY(fixture.collectAllText().contains(u"backup:\n• Check-ins: 1 (Maria Lopez)"));
        fixture.tapButton(u"confirm"_s);
        QCOMPARE(fixture.getVisits(u"1002"_s), makeDaySet(u"03-09"_s));
        QVERIFY(fixture.collectAllText().contains(u"Before a restore"));
        VERIFY_FAILS(loadMemberView(site.getContext(), u"3"_s), NotFound, u"3");
        fixture.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        fixture.tapButton(u"lock"_s);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
    }

    void verifyTrialCopyIsDetachedUntilAnAdminReplacesTheOriginal()
    {
        const DataPagesSite original;
        TestSite site(std::nullopt);
        KioskFixture fixture(site);
        WAIT_UNTIL(fixture.collectAllText().contains(u"Welcome to Daymark"));
        fixture.tapButton(u"restoreBackup"_s);
        fixture.tapButton(u"placeholderAction"_s);
        acceptFileDialog(
            fixture,
            requireSuccess(original.services.backups.createBackup(Backup::Reason::Daily)).path);
        fixture.tapButton(u"keepDetached"_s);
        WAIT_UNTIL(fixture.getScreenName() == "idle"_L1);
        fixture.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fixture.window));
        fixture.signInAsAdmin();
        WAIT_UNTIL(fixture.collectAllText().contains(u"This is a detached copy"));
        fixture.tapButton(u"backupsSection"_s);
        fixture.tapButton(u"replaceOriginal"_s);
        QVERIFY(site.services.backups.getStatus().isDetached);
        fixture.tapButton(u"confirm"_s);
        QVERIFY(!site.services.backups.getStatus().isDetached);

        QLockFile lock(site.dataDirectory.getPath() + "/backups/.lock"_L1);
        QVERIFY(lock.tryLock());
        site.dataDirectory.setLockTimeout(40ms);
        fixture.tapButton(u"backUp"_s);
        QVERIFY(fixture.collectAllText().contains(u"Waiting for another Daymark"));
        QVERIFY(fixture.collectAllText().contains(u"still at work on the backups"));
    }

    void verifyBackupsAndErasurePurgeRunAutomatically()
    {
        DataPagesSite site;
        KioskFixture fixture(site);
        std::optional<BackupService> service(site.services.backups);
        connect(&fixture.backend, &Backend::storeChanged, &*service,
                &BackupService::requestMaintenance);
        fixture.scanCode(u"1002\n"_s);
        WAIT_UNTIL(site.services.backups.findNewestValidBackup());
        requireSuccess(eraseMember(site.getContext(), u"1002"_s));
        WAIT_UNTIL(!readAllFilesLowercased(site.dataDirectory.getPath()).contains("lopez"));
        WAIT_UNTIL(
            site.services.backups.findNewestValidBackup().value_or(BackupContents()).memberCount
            == 1);

        service.reset();
        fixture.typeText(u"\x1b"_s);
        site.clock.advanceBy(72h);
        fixture.signInAsAdmin();
        WAIT_UNTIL(fixture.collectAllText().contains(u"Backups have stopped"));
    }

    void verifyDatabaseRecoveryRequiresAdminPassword()
    {
        DataPagesSite site;
        requireSuccess(site.services.backups.createBackup(Backup::Reason::Daily));
        site.store.reset();
        overwriteBytes(site.dataDirectory.getDatabasePath(), 0, "Dear diary");
        KioskFixture fixture(site, true);
        WAIT_UNTIL(fixture.collectAllText().contains(u"newest good backup is from 9 Mar 2026"));
        QVERIFY(!fixture.window.close());
        fixture.requireWidget<QLineEdit>("password")->setText(u"a guess"_s);
        fixture.tapButton(u"recover"_s);
        QVERIFY(fixture.collectAllText().contains(u"No admin had that password"));
        QVERIFY(!site.dataDirectory.openStore());

        fixture.requireWidget<QLineEdit>("password")->setText(KioskFixture::password);
        fixture.tapButton(u"recover"_s);
        WAIT_UNTIL(fixture.getScreenName() == "idle"_L1);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyFirstRunRestorePromptsForMirrorDirectory()
    {
        const DataPagesSite sourceSite;
        const QString path =
            requireSuccess(sourceSite.services.backups.createBackup(Backup::Reason::Daily)).path;
        TestSite site(std::nullopt);
        KioskFixture fixture(site);
        WAIT_UNTIL(fixture.collectAllText().contains(u"Welcome to Daymark"));
        fixture.tapButton(u"restoreBackup"_s);
        fixture.tapButton(u"placeholderAction"_s);
        acceptFileDialog(fixture, sourceSite.dataDirectory.getPath() + "/backups.json"_L1);
        QVERIFY(fixture.collectAllText().contains(u"not a Daymark backup"));
        fixture.tapButton(u"placeholderAction"_s);
        acceptFileDialog(fixture, path);
        QVERIFY(fixture.collectAllText().contains(u"Your site is back"));
        fixture.tapButton(u"placeholderAction"_s);
        fixture.tapButton(u"placeholderAction"_s);
        acceptFileDialog(fixture, site.directory.path());
        QVERIFY(fixture.collectAllText().contains(u"That is the same disk"));
        fixture.tapButton(u"noSecondFolder"_s);
        WAIT_UNTIL(fixture.getScreenName() == "idle"_L1);
        QVERIFY(site.services.backups.listBackups().last().isInMirrorDirectory);
    }

    void verifyAllExportsAreAvailableInConsole()
    {
        DataPagesSite site;
        site.scanCode(u"1002"_s);
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        const auto exportAndReadFile = [&](const QString &button, const QString &suffix) {
            const QString outputDirectory = site.directory.filePath(button);
            QDir().mkdir(outputDirectory);
            fixture.tapButton(button);
            acceptFileDialog(fixture, outputDirectory + "/file"_L1);
            return QFile::exists(outputDirectory + "/file."_L1 + suffix)
                       ? readAllFilesLowercased(outputDirectory)
                       : QByteArray();
        };
        fixture.tapButton(u"exportSection"_s);
        QVERIFY(exportAndReadFile(u"membersCsv"_s, u"csv"_s).contains("ora klein"));
        QVERIFY(exportAndReadFile(u"visitsCsv"_s, u"csv"_s).contains("\"maria lopez\",2026-03-09"));
        QVERIFY(exportAndReadFile(u"ledgerXlsx"_s, u"xlsx"_s).startsWith("pk"));
        QVERIFY(exportAndReadFile(u"monthPdf"_s, u"pdf"_s).startsWith("%pdf"));
        QVERIFY(exportAndReadFile(u"cardsPdf"_s, u"pdf"_s).startsWith("%pdf"));
        fixture.tapButton(u"reportsSection"_s);
        QVERIFY(exportAndReadFile(u"exportReport"_s, u"xlsx"_s).startsWith("pk"));
        QVERIFY(fixture.collectAllText().contains(u"Saved file.xlsx."));
    }
};

DAYMARK_REGISTER_TEST(DataPagesTest)
#include "DataPagesTest.moc"
