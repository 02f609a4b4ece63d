#include "storage/sharing/SyncService.h"
#include "tests/support/sites/TestKiosk.h"
#include "tests/support/ui/KioskFixture.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

#define WAIT_UNTIL(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

/// A main window connected to a SyncService, as in the application.
struct SyncedWindowFixture : KioskFixture
{
    explicit SyncedWindowFixture(TestSite &testSite)
        : KioskFixture(testSite)
        , service(testSite.dataDirectory)
    {
        service.attachBackend(backend);
    }

    [[nodiscard]] bool hasVisibleText(const QString &text) const
    {
        return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    [[nodiscard]] bool isMarkedInvalid(const char *field) const
    {
        return requireWidget<QLineEdit>(field)->property("invalid").toBool();
    }

    void
    fillServerForm(quint16 port,
                   const QString &redisPassword = QString::fromUtf8(RedisServer::password)) const
    {
        requireWidget<QLineEdit>("url")->setText(u"redis://daymark@127.0.0.1:%1"_s.arg(port));
        requireWidget<QLineEdit>("password")->setText(redisPassword);
    }

    void openSharing()
    {
        signInAsAdmin();
        tapButton(u"sharingSection"_s);
    }

    sync::SyncService service;
};

struct SharedWindowsSite : TestSite
{
    explicit SharedWindowsSite(const RedisServer *redis = nullptr,
                               const QString &name = u"Riverside Gym"_s)
    {
        requireSuccess(
            changeSettings(getContext(), [&](SiteSettings &settings) { settings.name = name; }));
        KioskFixture::addDefaultMembers(*this);
        KioskFixture::addAdmin(*this);
        if (redis)
            requireSuccess(services.sharing.publishSite({redis->getUrl()}));
    }

    [[nodiscard]] SharingStatus getStatus() const
    {
        return requireSuccess(services.sharing.getStatus());
    }
};

} // namespace

class SharedWindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyServerFormMarksErrorsAndHidesPassword()
    {
        const RedisServer redis({u"--appendonly"_s, u"no"_s});
        SharedWindowsSite site;
        SyncedWindowFixture adminWindow(site);
        adminWindow.openSharing();
        adminWindow.tapButton(u"Share this site"_s);

        adminWindow.fillServerForm(findFreePort());
        adminWindow.tapButton(u"test"_s);
        QVERIFY(adminWindow.isMarkedInvalid("url"));
        QVERIFY(adminWindow.hasVisibleText(u"Check the port"_s));

        adminWindow.fillServerForm(redis.getPort(), u"wrong"_s);
        adminWindow.tapButton(u"test"_s);
        QVERIFY(adminWindow.isMarkedInvalid("password") && !adminWindow.isMarkedInvalid("url"));

        adminWindow.fillServerForm(redis.getPort());
        adminWindow.tapButton(u"test"_s);
        QVERIFY(adminWindow.hasVisibleText(u"Daymark can use this server"_s));
        QVERIFY(!site.getStatus().isShared);

        adminWindow.tapButton(u"save"_s);
        WAIT_UNTIL(adminWindow.hasVisibleText(u"Online"_s));
        WAIT_UNTIL(adminWindow.hasVisibleText(u"(this machine)"_s));
        QVERIFY(adminWindow.hasVisibleText(site.getStatus().warnings.first()));
        adminWindow.tapButton(u"changeServer"_s);
        QCOMPARE(adminWindow.requireWidget<QLineEdit>("url")->text(), site.getStatus().url);
        QVERIFY(!adminWindow.collectAllText().contains(QLatin1StringView(RedisServer::password)));
    }

    void verifyCheckInAppearsOnJoinedKiosk()
    {
        const RedisServer redis;
        const SharedWindowsSite other(&redis, u"Chess Club"_s);
        SharedWindowsSite site(&redis);
        TestSite empty(std::nullopt);
        SyncedWindowFixture second(empty);
        WAIT_UNTIL(second.hasVisibleText(u"Welcome to Daymark"_s));
        second.tapButton(u"joinShared"_s);
        second.fillServerForm(redis.getPort());
        second.tapButton(u"join"_s);
        QVERIFY(second.hasVisibleText(u"Chess Club"_s));
        for (const QList buttons = second.window.findChildren<QAbstractButton *>(u"joinSite"_s);
             QAbstractButton * button : buttons) {
            if (button->accessibleDescription() == "Riverside Gym"_L1)
                button->click();
        }
        second.waitUntilIdle();
        second.tapButton(u"noSecondFolder"_s);
        WAIT_UNTIL(second.getScreenName() == "idle"_L1
                   && second.hasVisibleText(u"Riverside Gym"_s));

        SyncedWindowFixture first(site);
        first.scanCode(u"1001\n"_s);
        QCOMPARE(first.getScreenName(), u"greeting"_s);
        WAIT_UNTIL(second.hasVisibleText(u"1 check-in today"_s));
    }

    void verifyCheckInsAndSpendsSyncBetweenWindows()
    {
        const RedisServer redis;
        SharedWindowsSite site(&redis);
        site.addHistory(u"1001"_s, u"02-01..02-10 03-03..03-08"_s);
        TestSite adminSite(std::nullopt);
        requireSuccess(site.services.sharing.runSync(Sharing::SyncMode::Incremental));
        requireSuccess(adminSite.services.sharing.joinSite({redis.getUrl()}, {}));
        SyncedWindowFixture adminWindow(adminSite);
        adminWindow.signInAsAdmin();
        adminWindow.tapButton(u"membersSection"_s);
        adminWindow.typeText(u"1001\n"_s);
        QVERIFY(adminWindow.hasVisibleText(u"No visit yet"_s));

        SyncedWindowFixture kiosk(site);
        kiosk.scanCode(u"1001\n"_s);
        WAIT_UNTIL(adminWindow.hasVisibleText(u"Visited, day 7 of a streak"_s));
        adminWindow.tapButton(u"rewardsTab"_s);
        QVERIFY(adminWindow.hasVisibleText(u"2 available"_s));
        adminWindow.tapButton(u"handOver:coupon"_s);
        WAIT_UNTIL(site.loadView(u"1001"_s).stats.getAvailableCount(u"coupon"_s) == 1);
        adminWindow.tapButton(u"noticeUndo"_s);
        WAIT_UNTIL(site.loadView(u"1001"_s).stats.getAvailableCount(u"coupon"_s) == 2);

        kiosk.tapButton(u"offerMakeUp"_s);
        kiosk.tapButton(u"buyCard"_s);
        kiosk.requireWidget<QLineEdit>("password")->setText(KioskFixture::password);
        kiosk.tapButton(u"submit"_s);
        QCOMPARE(kiosk.getLabelText("detail"), u"The card is yours."_s);
        WAIT_UNTIL(adminWindow.getLabelText("state:makeup").startsWith("1 available"_L1));
    }

    void verifyOfflineKioskShowsStatusAndAcceptsScans()
    {
        RedisServer redis;
        SharedWindowsSite site(&redis);
        SyncedWindowFixture kiosk(site);
        WAIT_UNTIL(kiosk.backend.getSyncState().phase == SyncState::Phase::Online);
        QVERIFY(!kiosk.hasVisibleText(u"Offline"_s));
        redis.killProcess();
        WAIT_UNTIL(kiosk.hasVisibleText(u"Offline"_s));
        kiosk.scanCode(u"1001\n"_s);
        QCOMPARE(kiosk.getScreenName(), u"greeting"_s);
        redis.restartProcess();
        WAIT_UNTIL(site.getStatus().pendingCount == 0);
        WAIT_UNTIL(!kiosk.collectAllText().contains(u"Offline"_s));
    }

    void verifyKioskRetirementAndOfflineLeave()
    {
        RedisServer redis;
        SharedWindowsSite site(&redis);
        const TestSite inactiveSite(std::nullopt);
        requireSuccess(inactiveSite.services.sharing.joinSite({redis.getUrl()}, {}));
        requireSuccess(inactiveSite.services.sharing.sendHeartbeat());
        requireSuccess(site.services.sharing.sendHeartbeat());
        SyncedWindowFixture adminWindow(site);
        adminWindow.openSharing();
        QCOMPARE(site.getStatus().kiosks.size(), 2);
        adminWindow.tapButton(u"retire"_s);
        QCOMPARE(site.getStatus().kiosks.size(), 1);

        redis.killProcess();
        adminWindow.tapButton(u"leave"_s);
        adminWindow.tapButton(u"confirm"_s);
        QVERIFY(site.getStatus().isShared);
        adminWindow.tapButton(u"leaveAnyway"_s);
        QVERIFY(!site.getStatus().isShared);
        QVERIFY(adminWindow.hasVisibleText(u"On this machine only"_s));
    }

    void verifySharingIsUnavailableWithoutSyncService()
    {
        SharedWindowsSite site;
        KioskFixture demo(site);
        demo.signInAsAdmin();
        demo.tapButton(u"sharingSection"_s);
        QCOMPARE(demo.getLabelText("placeholderHeading"), u"The demo cannot be shared"_s);
    }
};

DAYMARK_REGISTER_TEST(SharedWindowsTest)
#include "SharedWindowsTest.moc"
