#include "models/platform/FileSystem.h"
#include "storage/services/ServiceContainer.h"
#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/ui/KioskFixture.h"

#include <QAbstractItemView>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

#include <cstdio>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr auto childProcessVariable = "DAYMARK_TEST_KIOSK_PROCESS";

/// Lists the data directory in the import's file dialog, then picks the database as the roster.
void browseDataDirectory(KioskFixture &fixture)
{
    fixture.signInAsAdmin();
    fixture.tapButton(u"membersSection"_s);
    fixture.tapButton(u"import"_s);
    fixture.tapButton(u"placeholderAction"_s);
    auto *dialog = fixture.requireWidget<QFileDialog>();
    dialog->selectNameFilter(dialog->nameFilters().last());
    dialog->setDirectory(fixture.site.dataDirectory.getPath());
    const auto *view = dialog->findChild<QAbstractItemView *>(u"treeView"_s);
    QTRY_VERIFY_WITH_TIMEOUT(view->model()->rowCount(view->rootIndex()) >= 3, 60'000);
    fixture.requireWidget<QLineEdit>("fileNameEdit")
        ->setText(fixture.site.dataDirectory.getDatabasePath());
    static_cast<QDialog *>(dialog)->accept();
    fixture.waitUntilIdle();
    fixture.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&fixture.window, 60'000));
    fixture.tapButton(u"lock"_s);
}

/// Prints the data directory after the last greeting, then waits for SIGKILL.
void runKioskProcess()
{
    TestSite site;
    KioskFixture::addDefaultMembers(site);
    KioskFixture::addAdmin(site);
    KioskFixture fixture(site);
    fixture.scanCode(u"1001\n"_s);
    QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
    fixture.typeText(u"\x1b"_s);
    const auto walPath = platform::toNativePath(site.dataDirectory.getDatabasePath() + "-wal"_L1);
    const std::optional walId = platform::getFileId(walPath);

    browseDataDirectory(fixture);
    Daymarkctl(site.dataDirectory.getPath()).runExpectingSuccess(u"members list"_s);
    QVERIFY(platform::getFileId(walPath) == walId);
    fixture.scanCode(u"1002\n"_s);
    QCOMPARE(fixture.getLabelText("title"), u"Welcome, Maria"_s);
    if (QTest::currentTestFailed())
        return;
    std::printf("greeted %s\n", qPrintable(site.dataDirectory.getPath()));
    std::fflush(stdout);
    std::ignore = std::getchar();
}

} // namespace

class DataDirectoryLossTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyGreetedVisitsSurviveFileDialogAndSigkill()
    {
        if (qEnvironmentVariableIsSet(childProcessVariable)) {
            runKioskProcess();
            return;
        }
        const QTemporaryDir temporaryDirectory;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QString::fromLatin1(childProcessVariable), u"1"_s);
        environment.insert(u"TMPDIR"_s, temporaryDirectory.path());
        QProcess kiosk;
        kiosk.setProcessEnvironment(environment);
        kiosk.start(
            QCoreApplication::applicationFilePath(),
            {u"DataDirectoryLossTest"_s, QString::fromLatin1(QTest::currentTestFunction())});
        QByteArray output;
        QByteArray line;
        while (!(line = readNextLine(kiosk)).isEmpty() && !line.startsWith("greeted "))
            output += line;
        QVERIFY2(!line.isEmpty(), output.constData());
        kiosk.kill();
        QVERIFY(kiosk.waitForFinished(60'000));

        const TestClock clock(makeInstant("2026-03-09T12:30:00Z"));
        const ServiceContainer container(QString::fromUtf8(line).section(u' ', 1).trimmed(), clock);
        const LocalDataDirectory &restarted = container.getDirectory();
        QCOMPARE(
            requireSuccess(loadToday({*requireSuccess(restarted.openStore()), clock})).visitorCount,
            2);
    }

    void verifyNobodyIsGreetedWhileDirectoryIsMoved()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        const QString movedPath = site.directory.filePath(u"moved"_s);
        QVERIFY(QDir().rename(site.dataDirectory.getPath(), movedPath));
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Not checked in. Please see the desk."_s);
        fixture.tapButton(u"back"_s);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getLabelText("title"), u"Check-ins cannot be saved"_s,
                                  60'000);

        QVERIFY(QDir().rename(movedPath, site.dataDirectory.getPath()));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getLabelText("title"), u"Scan your badge to check in"_s,
                                  60'000);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
    }

    void verifyWindowRecoversDeletedWal()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.store.reset();
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QVERIFY(QFile::remove(site.dataDirectory.getDatabasePath() + "-wal"_L1));

        const auto tryCheckIn = [&] {
            fixture.scanCode(u"1002\n"_s);
            return fixture.getScreenName() == "greeting"_L1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(tryCheckIn(), 60'000);
        site.reopenStore();
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 2);
    }
};

DAYMARK_REGISTER_TEST(DataDirectoryLossTest)
#include "DataDirectoryLossTest.moc"
