#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/MonthHeatmap.h"
#include "ui/widgets/RewardPanel.h"
#include "ui/widgets/StreakPanel.h"

#include <QAbstractButton>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class GreetingTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyGreetingShowsMonthStreakAndRewards()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.addHistory(u"1001"_s, u"02-02..02-03 03-03..03-08"_s);
        KioskFixture fixture(site);
        bool wasAnimated = false;
        const auto *rewards = fixture.window.findChild<RewardPanel *>();
        connect(rewards, &RewardPanel::celebrationStarted, this, [&] { wasAnimated = true; });
        fixture.scanCode(u"1001\n"_s);

        QCOMPARE(fixture.getLabelText("title"), u"Welcome back, Ora"_s);
        QCOMPARE(fixture.getLabelText("detail"), u"Checked in at 08:00 · +7 points"_s);
        QCOMPARE(fixture.requireWidget<StreakPanel>()->accessibleName(), u"7 day streak"_s);
        QCOMPARE(fixture.requireWidget<StreakPanel>()->accessibleDescription(),
                 u"Longest yet. This month: 7 visits. This week: 1 of 3."_s);
        QCOMPARE(rewards->accessibleName(), u"31 points"_s);
        QCOMPARE(rewards->accessibleDescription(),
                 u"Earned: Coupon. Collect it at the desk. Coupon: 7 more days"_s);
        QVERIFY(std::exchange(wasAnimated, false));

        const auto *heatmap = fixture.requireWidget<MonthHeatmap>();
        QVERIFY(heatmap->getDays().at(8).hasEarnedReward);
        QVERIFY(!fixture.requireWidget<QWidget>("nextMonth")->isEnabled());
        fixture.tapButton(u"previousMonth"_s);
        QCOMPARE(heatmap->accessibleName(), u"February 2026"_s);
        QCOMPARE(heatmap->accessibleDescription(), u"2 visits"_s);
        QVERIFY(!fixture.requireWidget<QWidget>("previousMonth")->isEnabled());

        fixture.scanCode(u"1001\n"_s);
        QVERIFY(!wasAnimated);
    }

    void verifyGymPresetShowsWeekStreak()
    {
        NewSiteConfig siteConfig = makeDefaultSiteConfig();
        siteConfig.rules = Rules::fromPreset(Preset::Gym);
        TestSite site(siteConfig);
        KioskFixture::addDefaultMembers(site);
        site.addHistory(u"1001"_s, u"02-23..02-25 03-02..03-04"_s);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.requireWidget<StreakPanel>()->accessibleName(), u"2 week streak"_s);
    }

    void verifyButtonsFitEveryScreenSize_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 480), {1280, 800}, {1920, 1080}, {1080, 1920}})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }
    void verifyButtonsFitEveryScreenSize()
    {
        QFETCH(QSize, size);
        TestSite site;
        site.addMember(u"1001"_s, u"Wolfeschlegelsteinhausenbergerdorff-Smith Junior"_s);
        KioskFixture fixture(site);
        fixture.window.resize(size);
        QTRY_COMPARE(fixture.window.size(), size);

        const auto findInvalidButtons = [&] {
            QStringList names;
            for (const QList buttons = fixture.window.findChildren<QAbstractButton *>();
                 const QAbstractButton *button : buttons) {
                const QRect buttonRect(button->mapTo(&fixture.window, QPoint()), button->size());
                if (button->isVisible()
                    && (std::min(buttonRect.width(), buttonRect.height()) < 48
                        || !fixture.window.rect().contains(buttonRect))) {
                    names += button->objectName() + button->text();
                }
            }
            return names.join(u' ');
        };
        QCOMPARE(findInvalidButtons(), QString());
        fixture.tapButton(u"staff"_s);
        QCOMPARE(findInvalidButtons(), QString());
        fixture.tapButton(u"back"_s);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"wo"_s);
        QCOMPARE(findInvalidButtons(), QString());
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(findInvalidButtons(), QString());
    }
};

DAYMARK_REGISTER_TEST(GreetingTest)
#include "GreetingTest.moc"
