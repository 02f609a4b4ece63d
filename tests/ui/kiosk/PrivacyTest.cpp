#include "models/members/Members.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/MonthHeatmap.h"
#include "ui/widgets/RewardPanel.h"

#include <QLabel>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class PrivacyTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySearchDoesNotExposeRoster_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("empty") << QString() << 0;
        QTest::newRow("one letter") << u"m"_s << 0;
        QTest::newRow("a common start") << u"ma"_s << 6;
        QTest::newRow("without the accent") << u"JOSE"_s << 1;
        QTest::newRow("pinyin") << u"zhang"_s << 1;
        QTest::newRow("a number") << u"200"_s << 0;
    }
    void verifySearchDoesNotExposeRoster()
    {
        QFETCH(QString, text);
        QFETCH(int, count);
        TestSite site;
        for (int index = 0; index < 9; ++index)
            site.addMember(QString::number(2000 + index), u"Mark Twain"_s);
        site.addMember(u"1"_s, u"José Ruiz"_s);
        site.addMember(u"2"_s, u"张伟"_s);
        KioskFixture fixture(site);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(text);
        QCOMPARE(fixture.listCandidates().size(), count);
        QVERIFY(!fixture.collectAllText().contains("Twain"_L1));
    }

    void verifyNameCheckInShowsNoCalendar()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.tapButton(u"findName"_s);
        fixture.tapButton(u"m"_s);
        fixture.tapButton(u"a"_s);
        fixture.tapButton(u"Maria L."_s);
        QCOMPARE(fixture.getVisits(u"1002"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(fixture.getScreenName(), u"notice"_s);
        QCOMPARE(fixture.getLabelText("title"), u"You are checked in"_s);
        QVERIFY(!fixture.collectAllText().contains("point"_L1));
        QVERIFY(!fixture.collectAllText().contains("streak"_L1));
    }

    void verifyNameSearchCanBeDisabled()
    {
        TestSite site;
        KioskFixture fixture(site);
        const QWidget *button = fixture.requireWidget<QWidget>("findName");
        requireSuccess(changeSettings(site.getContext(), [](SiteSettings &settings) {
            settings.isNameSearchEnabled = false;
        }));
        QTRY_VERIFY(!button->isVisible());
    }

    void verifyGreetingOmitsFullNameAndContactDetails()
    {
        TestSite site;
        requireSuccess(addMember(site.getContext(),
                                 {u"1001"_s, u"Ora Klein"_s, u"ok@example.org"_s, u"555 0100"_s}));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        for (const auto secret : {"Klein"_L1, "example.org"_L1, "555"_L1, "1001"_L1})
            QVERIFY2(!fixture.collectAllText().contains(secret), secret.data());
    }

    void verifyCalendarIsClearedAfterTimeout()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        const auto *heatmap = fixture.requireWidget<MonthHeatmap>();
        QCOMPARE(heatmap->getDays().size(), 31);
        site.clock.advanceBy(8s);
        QTRY_COMPARE(fixture.getScreenName(), u"idle"_s);
        QVERIFY(heatmap->getDays().isEmpty());
        QVERIFY(!fixture.collectAllText().contains("Ora"_L1));
    }

    void verifyNamesAreRenderedAsPlainText()
    {
        TestSite site;
        site.addMember(u"1"_s, u"<b>x</b>"_s);
        site.addMember(u"2"_s, u"R&D %1"_s);
        KioskFixture fixture(site);
        fixture.scanCode(u"1\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, <b>x</b>"_s);
        for (const QList labels = fixture.window.findChildren<QLabel *>();
             const QLabel *label : labels)
            QCOMPARE(label->textFormat(), Qt::PlainText);
        fixture.tapButton(u"done"_s);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"r&d"_s);
        QVERIFY(fixture.listCandidates().value(0).startsWith("R&&D"_L1));
    }
};

DAYMARK_REGISTER_TEST(PrivacyTest)
#include "PrivacyTest.moc"
