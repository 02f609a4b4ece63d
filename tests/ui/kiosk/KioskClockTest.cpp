#include "tests/support/ui/KioskFixture.h"

#include <QLabel>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class KioskClockTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDisplayUpdatesAfterMonthRollover()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        // The process time zone differs from the site's, America/New_York.
        site.clock.advanceTo(makeInstant("2026-12-01T04:59:00Z"));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("date"), u"Monday 30 November"_s);
        QTRY_VERIFY(fixture.collectAllText().contains("1 check-in today"_L1));

        site.clock.advanceTo(makeInstant("2026-12-01T11:00:00Z"));
        QTRY_COMPARE(fixture.getScreenName(), u"idle"_s);
        QTRY_COMPARE(fixture.getLabelText("date"), u"Tuesday 1 December"_s);
        QCOMPARE(fixture.getLabelText("time"), u"06:00"_s);
        QCOMPARE(fixture.getLabelText("count"), u"0 check-ins today"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"11-30"_s));
    }

    void verifyScansStayUndatedUntilClockIsTrusted_data()
    {
        QTest::addColumn<QByteArray>("wakes");
        QTest::newRow("1970") << "1970-01-01T00:00:30Z"_ba;
        QTest::newRow("years ahead") << "2036-02-07T06:00:00Z"_ba;
    }
    void verifyScansStayUndatedUntilClockIsTrusted()
    {
        QFETCH(QByteArray, wakes);
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.clock.simulateReboot(makeInstant(wakes.constData()));
        KioskFixture fixture(site);
        QCOMPARE(fixture.getLabelText("title"), u"This kiosk's clock looks wrong"_s);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"notice"_s);
        QVERIFY(fixture.getLabelText("detail").contains("saved"_L1));
        QVERIFY(!fixture.collectAllText().contains("streak"_L1));

        site.clock.advanceBy(24h);
        site.clock.setWallClock(makeInstant("2026-03-11T15:00:00Z"));
        QTRY_COMPARE(fixture.getLabelText("title"), u"Scan your badge to check in"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-10"_s));
    }

    void verifyStaffCanDateScansAfterReboot()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        site.clock.simulateReboot(makeInstant("1970-01-01T00:00:30Z"));
        KioskFixture(site).scanCode(u"1001\n"_s);

        site.clock.simulateReboot(makeInstant("2026-03-11T15:00:00Z"));
        KioskFixture fixture(site);
        QVERIFY(fixture.getLabelText("detail").contains("sign in to date"_L1));
        fixture.signInAsAdmin();
        QCOMPARE(fixture.getLabelText("title"), u"Date 1 saved visit"_s);
        QVERIFY(!fixture.requireWidget<QWidget>("later")->isEnabled());
        fixture.tapButton(u"earlier"_s);
        fixture.tapButton(u"act"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-10"_s));
        QTRY_COMPARE(fixture.getScreenName(), QString());
    }

    void verifyHolidayNeedsNoConfirmation()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.clock.simulateReboot(makeInstant("2026-03-28T12:00:00Z"));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyStaffMoveFutureVisits()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        const Instant trueTime = site.clock.getCurrentTime();
        site.clock.simulateReboot(trueTime + std::chrono::days(10));
        site.scanCode(u"1001"_s);
        site.clock.simulateReboot(trueTime);

        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        QCOMPARE(fixture.getLabelText("title"), u"Is this clock right?"_s);
        fixture.tapButton(u"act"_s);
        QTRY_COMPARE(fixture.getLabelText("title"), u"Date 1 saved visit"_s);
        QVERIFY(fixture.getLabelText("detail").contains("in the future"_L1));
        fixture.tapButton(u"act"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        QTRY_COMPARE(fixture.getScreenName(), QString());
    }

    void verifyThreeMonthDowntimeNeedsConfirmation()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        site.clock.simulateReboot(makeInstant("2026-06-15T12:00:00Z"));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"back"_s);
        fixture.signInAsAdmin();
        QCOMPARE(fixture.getLabelText("title"), u"Is this clock right?"_s);
        fixture.tapButton(u"act"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"06-15"_s));
        QTRY_COMPARE(fixture.getScreenName(), QString());
    }
};

DAYMARK_REGISTER_TEST(KioskClockTest)
#include "KioskClockTest.moc"
