#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/MonthHeatmap.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class ScanningTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyConsecutiveScansAreBothAcknowledged()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n1002\n"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(fixture.getVisits(u"1002"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Maria"_s);
        QCOMPARE(fixture.getToastText(), u"Ora is checked in"_s);
    }

    void verifyRepeatScanCountsOnceAndShowsFirstTime()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("detail"), u"Checked in at 08:00 · +1 point"_s);
        for (const auto delay : {300ms, 90'000ms}) {
            site.clock.advanceBy(delay);
            fixture.scanCode(u"1001\n"_s);
            QCOMPARE(fixture.getLabelText("detail"), u"You already checked in at 08:00"_s);
        }
        QCOMPARE(site.loadView(u"1001"_s).stats.totalVisits, 1);
    }

    void verifyUnknownCodeNoticeTimesOut()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"9999\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"We don't know that badge or number"_s);
        site.clock.advanceBy(6s);
        QTRY_COMPARE(fixture.getScreenName(), u"idle"_s);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
    }

    void verifyReaderEnterKeyActivatesNoButton()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.addHistory(u"1001"_s, u"01-05"_s);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"previousMonth"_s);
        fixture.tapButton(u"previousMonth"_s);
        fixture.tapButton(u"nextMonth"_s);
        auto *next = fixture.requireWidget<QPushButton>("nextMonth");
        next->setDefault(true);
        next->setFocus();
        const QSignalSpy clickSpy(next, &QPushButton::clicked);
        fixture.scanCode(u"1002\n"_s);
        QCOMPARE(clickSpy.count(), 0);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Maria"_s);
        QCOMPARE(fixture.requireWidget<MonthHeatmap>()->accessibleName(), u"March 2026"_s);
    }

    void verifyInputVariantsMatchMember_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("pace");
        QTest::addColumn<QString>("name");
        QTest::newRow("ends with Tab") << u"12345\t"_s << 8 << u"Short"_s;
        QTest::newRow("ends with CR and LF") << u"12345\n\n"_s << 8 << u"Short"_s;
        QTest::newRow("ends with a line feed") << u"12345\v"_s << 8 << u"Short"_s;
        QTest::newRow("leading zeros") << u"0012345\n"_s << 8 << u"Long"_s;
        QTest::newRow("full width") << u"００１２\n"_s << 8 << u"Wide"_s;
        QTest::newRow("Caps Lock") << u"AB12CD\n"_s << 8 << u"Hex"_s;
        QTest::newRow("one digit") << u"1\n"_s << 8 << u"Short"_s;
        QTest::newRow("a slow reader") << u"0012345\n"_s << 70 << u"Long"_s;
        QTest::newRow("a slow reader with Tab") << u"0012345\t"_s << 120 << u"Long"_s;
        QTest::newRow("a person") << u"0012345\n"_s << 900 << u"Long"_s;
        QTest::newRow("a person who mistypes") << u"129\b345\n"_s << 400 << u"Short"_s;
    }
    void verifyInputVariantsMatchMember()
    {
        QFETCH(QString, keys);
        QFETCH(int, pace);
        QFETCH(QString, name);
        TestSite site;
        site.addMember(u"1"_s, u"Short"_s, {u"12345"_s});
        site.addMember(u"2"_s, u"Long"_s, {u"0012345"_s});
        site.addMember(u"3"_s, u"Wide"_s, {u"0012"_s});
        site.addMember(u"4"_s, u"Hex"_s, {u"ab12cd"_s});
        KioskFixture fixture(site);
        fixture.pressKeys(keys, std::chrono::milliseconds(pace));
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getLabelText("title"), "Welcome, "_L1 + name);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 1);
    }

    void verifyScanIsNotAppendedToStaleInput()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"10"_s);
        site.clock.advanceBy(2s);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
        fixture.typeText(u"1002\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Maria"_s);
    }

    void verifyScanWithoutTerminatorFillsEntry()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"10"_s);
        site.clock.advanceBy(2s);
        fixture.scanCode(u"1001"_s);
        site.clock.advanceBy(1s);
        fixture.tapButton(u"enter"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
    }

    void verifyInterruptedScanMatchesCorrectMember()
    {
        TestSite site;
        site.addMember(u"12345"_s, u"Short"_s);
        site.addMember(u"0012345"_s, u"Long"_s);
        KioskFixture fixture(site);
        fixture.scanCode(u"00"_s);
        fixture.tapButton(u"7"_s);
        site.clock.advanceBy(120ms);
        fixture.scanCode(u"12345\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Long"_s);
    }

    void verifyKeypadCheckIn()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        for (const QString &key : u"1 0 0 7 erase 2"_s.split(u' '))
            fixture.tapButton(key);
        QCOMPARE(fixture.getLabelText("entry"), u"1002"_s);
        fixture.tapButton(u"enter"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Welcome, Maria"_s);
        fixture.tapButton(u"done"_s);
        QTRY_COMPARE(fixture.getLabelText("count"), u"1 check-in today"_s);
    }

    void verifyInputMethodIsEnabledOnlyForNameSearch()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"张伟"_s);
        KioskFixture fixture(site);
        const auto isInputMethodEnabled = [] {
            return QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled);
        };
        QVERIFY(!isInputMethodEnabled());
        fixture.tapButton(u"findName"_s);
        QVERIFY(isInputMethodEnabled());
        QInputMethodEvent commit;
        commit.setCommitString(u"张"_s);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &commit);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.listCandidates().size(), 1);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
        QVERIFY(!isInputMethodEnabled());
    }

    void verifyDuplicateCodePromptsForName()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        // Only two unsynchronized kiosks can create a duplicate code, so the record is written
        // directly, bypassing the use cases.
        const MemberId maria = site.loadView(u"1002"_s).member.id;
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            for (QList records = writer.getRecords(maria); Record & record : records) {
                if (std::exchange(record.value, u"1001"_s) == "1002"_L1)
                    writer.saveChanges({.records = {record}});
            }
            return {};
        }));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.listCandidates().size(), 2);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 0);
        fixture.tapButton(u"Maria L."_s);
        QCOMPARE(fixture.getLabelText("title"), u"You are checked in"_s);
        QCOMPARE(requireSuccess(loadMemberView(site.getContext(), maria)).stats.totalVisits, 1);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 1);
    }
};

DAYMARK_REGISTER_TEST(ScanningTest)
#include "ScanningTest.moc"
