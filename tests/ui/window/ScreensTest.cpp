#include "models/core/Language.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"
#include "models/members/Visits.h"
#include "models/site/Demo.h"
#include "models/store/RecordNames.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/ui/KioskFixture.h"
#include "tests/support/ui/UiInspection.h"
#include "ui/admin/shell/Sidebar.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

// Inspects every screen of the demo site. tests/ui/screenshots runs this test for each size, scheme
// and language, which it passes in environment variables, and saves the screenshots.
namespace {

const QString language = qEnvironmentVariable("DAYMARK_LANGUAGE", u"en"_s);

/// The site that `daymark --demo` creates, with the clock set to a Thursday evening.
struct DemoSiteFixture : TestSite
{
    DemoSiteFixture()
        : TestSite(std::nullopt)
    {
        clock.setWallClock(makeInstant("2026-09-24T19:42:00Z"));
        setLanguage(language);
        password = requireSuccess(createDemoSite(dataDirectory, clock)).password;
        reopenStore();
    }

    /// Adds data that a long-running site has and the demo lacks: a PIN, a suspension, long and
    /// similar names, an unknown scan and a duplicate number.
    void addEdgeCaseData() const
    {
        requireSuccess(setPin(getContext(), u"1001"_s, u"2468"_s));
        requireSuccess(setMemberStatus(getContext(), u"1010"_s, MemberStatus::Suspended));
        addMember(u"2001"_s, u"Maximiliana-Josephine Wolfeschlegelstein-Featherstonehaugh"_s);
        addMember(u"2002"_s, u"Ora Kleine"_s);
        std::ignore = scanCode(u"0099123"_s);
        // Only two unsynchronized kiosks can assign one number twice, so the record is written
        // directly.
        requireSuccess(store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(
                {.records = {{requireSuccess(findMember(writer, u"1012"_s)).id, records::number,
                              u"1011"_s, clock.getCurrentTime() + 1s}}});
            return {};
        }));
    }

    QString password;
};

struct ScreenInspector : KioskFixture
{
    explicit ScreenInspector(TestSite &testSite)
        : KioskFixture(testSite, false,
                       {.language = language,
                        .scheme = theme::parseScheme(qEnvironmentVariable("DAYMARK_THEME")),
                        .reducedMotion = true})
    {
        const QStringList dimensions =
            qEnvironmentVariable("DAYMARK_SIZE", u"800x480"_s).split(u'x');
        window.resize(dimensions.first().toInt(), dimensions.last().toInt());
    }

    void inspectScreen(const QString &name)
    {
        // One pass for the layouts, and one for the events that they trigger.
        for (int pass = 0; pass < 2; ++pass) {
            QTest::qWait(20);
            waitUntilIdle();
        }
        for (const QStringList defects = findUiDefects(window); const QString &defect : defects)
            QTest::qFail(qPrintable(name + ": "_L1 + defect), __FILE__, __LINE__);
        if (const QString outputDirectory = qEnvironmentVariable("DAYMARK_SCREENSHOTS");
            !outputDirectory.isEmpty())
            QVERIFY(captureScreenshot(window).save(u"%1/%2.png"_s.arg(outputDirectory, name)));
    }

    void tapAndInspect(const QString &button, const QString &name)
    {
        tapButton(button);
        inspectScreen(name);
    }

    void signInAs(const DemoSiteFixture &demo)
    {
        tapButton(u"staff"_s);
        typeText(demo.password + u'\n');
    }

    void showKeyboard(const char *name)
    {
        const auto *field = requireWidget<QLineEdit>(name);
        QWindow *handle = field->window()->windowHandle();
        const QPoint center = field->mapTo(field->window(), field->rect().center());
        static QPointingDevice *const touchDevice = QTest::createTouchDevice();
        QTest::touchEvent(handle, touchDevice).press(0, center);
        QTest::touchEvent(handle, touchDevice).release(0, center);
        QTRY_VERIFY(field->window()->findChild<QWidget *>(u"screenKeyboard"_s));
    }

    void clickFirstRow(const char *name)
    {
        const auto *table = requireWidget<QTableView>(name);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        waitUntilIdle();
    }

    void triggerMemberAction(const QString &name)
    {
        tapButton(u"memberActions"_s);
        auto *menu = requireWidget<QMenu>();
        menu->close();
        menu->findChild<QAction *>(name)->trigger();
        waitUntilIdle();
    }

    void closeDialog()
    {
        requireWidget<QDialog>()->close();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
};

} // namespace

class ScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TZ", "UTC"); }

    void verifySetupScreens()
    {
        TestSite empty(std::nullopt);
        ScreenInspector inspector(empty);
        inspector.inspectScreen(u"setup-welcome"_s);
        inspector.tapAndInspect(u"joinShared"_s, u"setup-join"_s);
        inspector.tapButton(u"back"_s);
        inspector.tapAndInspect(u"restoreBackup"_s, u"setup-restore"_s);
        inspector.tapButton(u"back"_s);
        inspector.tapAndInspect(u"placeholderAction"_s, u"setup-site"_s);
        inspector.showKeyboard("siteName");
        inspector.inspectScreen(u"setup-keyboard"_s);
        inspector.typeText(u"Riverside Gym\n"_s);
        inspector.inspectScreen(u"setup-rules"_s);
        inspector.tapAndInspect(u"next"_s, u"setup-password"_s);
        inspector.typeText(KioskFixture::password + u'\n' + KioskFixture::password + u'\n');
        inspector.inspectScreen(u"setup-import"_s);
        inspector.tapAndInspect(u"skip"_s, u"setup-backups"_s);
    }

    void verifyKioskScreens()
    {
        DemoSiteFixture demo;
        demo.addEdgeCaseData();
        ScreenInspector inspector(demo);
        const auto scanAndInspect = [&](const QString &code, const QString &name) {
            inspector.typeText(u"\x1b"_s);
            inspector.scanCode(code + u'\n');
            inspector.inspectScreen(name);
        };
        inspector.inspectScreen(u"kiosk-idle"_s);
        scanAndInspect(u"1001"_s, u"kiosk-greeting"_s);
        requireSuccess(voidVisits(demo.getContext(), u"1001"_s,
                                  {makeDay("2026-09-22"), makeDay("2026-09-22")}));
        inspector.scanCode(u"1001\n"_s);
        inspector.tapAndInspect(u"offerMakeUp"_s, u"kiosk-make-up"_s);
        inspector.tapButton(u"buyCard"_s);
        inspector.typeText(u"1111\n"_s);
        inspector.inspectScreen(u"kiosk-pin"_s);
        scanAndInspect(u"2001"_s, u"kiosk-first-visit"_s);
        scanAndInspect(u"9999"_s, u"kiosk-unknown"_s);
        scanAndInspect(u"1010"_s, u"kiosk-refused"_s);
        scanAndInspect(u"1011"_s, u"kiosk-ambiguous"_s);
        inspector.tapButton(u"back"_s);
        inspector.tapButton(u"findName"_s);
        inspector.typeText(u"ora"_s);
        inspector.inspectScreen(u"kiosk-search"_s);
        inspector.tapAndInspect(u"candidate"_s, u"kiosk-found"_s);
        inspector.tapButton(u"back"_s);
        inspector.tapAndInspect(u"staff"_s, u"kiosk-sign-in"_s);
    }

    void verifyUntrustedClockScreens()
    {
        DemoSiteFixture demo;
        const Instant now = demo.clock.getCurrentTime();
        demo.clock.simulateReboot(makeInstant("1970-01-01T00:00:30Z"));
        {
            ScreenInspector inspector(demo);
            inspector.inspectScreen(u"clock-idle"_s);
            inspector.scanCode(u"1001\n"_s);
            inspector.inspectScreen(u"clock-saved"_s);
            inspector.tapButton(u"back"_s);
            inspector.signInAs(demo);
            inspector.inspectScreen(u"clock-confirm"_s);
        }
        demo.clock.simulateReboot(now + 1h);
        ScreenInspector inspector(demo);
        inspector.signInAs(demo);
        inspector.inspectScreen(u"clock-date-visits"_s);
    }

    void verifyConsoleSections()
    {
        DemoSiteFixture demo;
        demo.addEdgeCaseData();
        ScreenInspector inspector(demo);
        inspector.signInAs(demo);
        for (const QList entries =
                 inspector.requireWidget<Sidebar>()->findChildren<QAbstractButton *>();
             const QAbstractButton *entry : entries) {
            if (const QString name = entry->objectName(); name.endsWith("Section"_L1))
                inspector.tapAndInspect(name, "console-"_L1 + QString(name).remove("Section"_L1));
        }

        inspector.tapButton(u"reportsSection"_s);
        for (auto *reportTabs = inspector.requireWidget<QTabBar>();
             reportTabs->currentIndex() + 1 < reportTabs->count();) {
            reportTabs->setCurrentIndex(reportTabs->currentIndex() + 1);
            inspector.inspectScreen(u"report-%1"_s.arg(reportTabs->currentIndex()));
        }
        inspector.tapButton(u"attentionSection"_s);
        inspector.tapButton(u"assign"_s);
        inspector.typeText(u"ora"_s);
        inspector.inspectScreen(u"attention-assign"_s);
        inspector.tapButton(u"rewardsSection"_s);
        inspector.clickFirstRow("owed");
        inspector.inspectScreen(u"rewards-member"_s);
        inspector.tapButton(u"staffSection"_s);
        inspector.tapAndInspect(u"addStaff"_s, u"staff-add"_s);
        inspector.tapButton(u"settingsSection"_s);
        inspector.tapAndInspect(u"chooseLogo"_s, u"settings-file"_s);
        inspector.closeDialog();
        inspector.tapButton(u"rulesSection"_s);
        inspector.tapAndInspect(u"closures"_s, u"rules-closures"_s);
        inspector.tapAndInspect(u"addClosure"_s, u"rules-review"_s);
    }

    void verifyMemberScreens()
    {
        DemoSiteFixture demo;
        demo.addEdgeCaseData();
        ScreenInspector inspector(demo);
        inspector.signInAs(demo);
        inspector.tapButton(u"membersSection"_s);
        for (const QString &page : {u"reader"_s, u"import"_s, u"add"_s}) {
            inspector.tapAndInspect(page, "members-"_L1 + page);
            inspector.tapButton(u"back"_s);
        }
        inspector.showKeyboard("search");
        inspector.inspectScreen(u"members-keyboard"_s);
        inspector.typeText(u"1001"_s);
        inspector.clickFirstRow("members");
        inspector.inspectScreen(u"member-calendar"_s);
        inspector.tapAndInspect(u"rewardsTab"_s, u"member-rewards"_s);
        inspector.tapAndInspect(u"adjust"_s, u"member-adjust"_s);
        inspector.triggerMemberAction(u"erase"_s);
        inspector.inspectScreen(u"member-erase"_s);
        inspector.closeDialog();
        inspector.triggerMemberAction(u"merge"_s);
        inspector.requireWidget<QLineEdit>("duplicateSearch")->setText(u"2002"_s);
        inspector.inspectScreen(u"member-merge"_s);
        inspector.showKeyboard("duplicateSearch");
        inspector.inspectScreen(u"member-merge-keyboard"_s);
        inspector.clickFirstRow("duplicates");
        inspector.inspectScreen(u"member-merge-preview"_s);
        inspector.closeDialog();
        inspector.tapButton(u"edit"_s);
        inspector.scanCode(u"1002\n"_s);
        inspector.inspectScreen(u"member-edit"_s);
    }

    void verifySharingScreens()
    {
        RedisServer redis;
        DemoSiteFixture demo;
        ScreenInspector inspector(demo);
        sync::SyncService service(demo.dataDirectory);
        service.attachBackend(inspector.backend);
        inspector.signInAs(demo);
        inspector.tapAndInspect(u"sharingSection"_s, u"sharing-offer"_s);
        inspector.tapButton(u"placeholderAction"_s);
        inspector.requireWidget<QLineEdit>("url")->setText(redis.getUrl());
        inspector.tapAndInspect(u"test"_s, u"sharing-server"_s);
        inspector.tapButton(u"save"_s);
        QTRY_COMPARE_WITH_TIMEOUT(inspector.backend.getSyncState().phase, SyncState::Phase::Online,
                                  60'000);
        inspector.inspectScreen(u"sharing-online"_s);
        redis.killProcess();
        QTRY_COMPARE_WITH_TIMEOUT(inspector.backend.getSyncState().phase, SyncState::Phase::Offline,
                                  60'000);
        inspector.inspectScreen(u"sharing-offline"_s);
        inspector.tapAndInspect(u"lock"_s, u"kiosk-offline"_s);
    }
};

DAYMARK_REGISTER_TEST(ScreensTest)
#include "ScreensTest.moc"
