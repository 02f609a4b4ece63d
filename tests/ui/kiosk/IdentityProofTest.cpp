#include "models/members/Pins.h"
#include "models/rewards/Rewards.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/MonthHeatmap.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileDialog>
#include <QLineEdit>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class IdentityProofTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyTypedNumberNeedsThePin()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        requireSuccess(setPin(site.getContext(), u"1001"_s, u"2468"_s));
        site.addHistory(u"1001"_s, u"02-10"_s);
        KioskFixture fixture(site);
        fixture.typeText(u"1001\n"_s);
        QVERIFY(fixture.getVisits(u"1001"_s).contains(makeDay("2026-03-09")));
        QCOMPARE(fixture.getScreenName(), u"notice"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
        QVERIFY(!fixture.collectAllText().contains("streak"_L1));
        fixture.tapButton(u"offer"_s);
        fixture.typeText(u"2468\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        QVERIFY(fixture.requireWidget<QWidget>("previousMonth")->isEnabled());
    }

    void verifyTypedNumberOfABadgeHolderHidesEarlierMonths()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s, {u"04A3B2C1"_s});
        site.addHistory(u"1001"_s, u"02-01..03-06"_s);
        requireSuccess(grantReward(site.getContext(), u"1001"_s, makeUpRewardId));
        KioskFixture fixture(site);
        fixture.scanCode(u"04A3B2C1\n"_s);
        fixture.tapButton(u"previousMonth"_s);
        QCOMPARE(fixture.requireWidget<MonthHeatmap>()->getVisibleDays().first,
                 makeDay("2026-02-01"));

        fixture.typeText(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        QCOMPARE(fixture.requireWidget<MonthHeatmap>()->getVisibleDays().first,
                 makeDay("2026-03-01"));
        QVERIFY(!fixture.requireWidget<QWidget>("previousMonth")->isEnabled());
        fixture.tapButton(u"offerMakeUp"_s);
        QVERIFY(!fixture.requireWidget<QWidget>("previousMonth")->isEnabled());
        QTest::keyClick(fixture.requireWidget<MonthHeatmap>(), Qt::Key_PageUp);
        QCOMPARE(fixture.requireWidget<MonthHeatmap>()->getVisibleDays().first,
                 makeDay("2026-03-01"));
    }

    void verifyGuessLimitHidesNamesForFiveMinutes()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.addMember(u"1003"_s, u"Yusuf Demir"_s);
        KioskFixture fixture(site);
        fixture.typeText(u"1001\n"_s);
        fixture.typeText(u"1002\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        fixture.typeText(u"1003\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"You are checked in"_s);
        QVERIFY(!fixture.collectAllText().contains("Yusuf"_L1));
        QVERIFY(fixture.collectAllText().contains("show less for a few minutes"_L1));
        QCOMPARE(fixture.getVisits(u"1003"_s), makeDaySet(u"03-09"_s));
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        site.clock.advanceBy(5min);
        fixture.typeText(u"1003\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyKeypadSwitch()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        {
            KioskFixture fixture(site);
            fixture.signInAsAdmin();
            fixture.tapButton(u"settingsSection"_s);
            fixture.requireWidget<QAbstractButton>("keypad")->click();
            fixture.tapButton(u"save"_s);
        }
        KioskFixture fixture(site);
        QVERIFY(!fixture.window.findChild<QWidget *>(u"entry"_s)->isVisible());
        fixture.typeText(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Please scan your badge"_s);
        fixture.tapButton(u"back"_s);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"1001\n"_s);
        QVERIFY(fixture.getVisits(u"1001"_s).isEmpty());
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyReplacedCardIsRefused()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        {
            KioskFixture fixture(site);
            fixture.signInAsAdmin();
            fixture.tapButton(u"membersSection"_s);
            fixture.requireWidget<QLineEdit>("search")->setFocus();
            fixture.typeText(u"Ora\n"_s);
            fixture.tapButton(u"memberActions"_s);
            fixture.window.findChild<QAction *>(u"replaceCard"_s)->trigger();
            fixture.tapButton(u"confirm"_s);
            QDialog *dialog = fixture.requireWidget<QFileDialog>();
            fixture.requireWidget<QLineEdit>("fileNameEdit")
                ->setText(site.directory.filePath(u"card.pdf"_s));
            dialog->accept();
            fixture.waitUntilIdle();
        }
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"This card was replaced"_s);
        QVERIFY(fixture.getVisits(u"1001"_s).isEmpty());
        fixture.tapButton(u"offer"_s);
        fixture.typeText(KioskFixture::password + u'\n');
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        fixture.scanCode(site.loadView(u"1001"_s).member.profile.badges.value(0) + u'\n');
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyElisionKeepsCandidatesDistinct()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Wolfeschlegelsteinhausen-A-Bergerdorffwelchevor Lee"_s);
        site.addMember(u"2"_s, u"Wolfeschlegelsteinhausen-B-Bergerdorffwelchevor Lee"_s);
        KioskFixture fixture(site);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"wolf"_s);
        QCOMPARE(fixture.listCandidates().size(), 2);
        QVERIFY(fixture.listCandidates().first() != fixture.listCandidates().last());
    }
};

DAYMARK_REGISTER_TEST(IdentityProofTest)
#include "IdentityProofTest.moc"
