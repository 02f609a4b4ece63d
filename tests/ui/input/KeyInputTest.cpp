#include "models/store/RecordNames.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/widgets/WidgetFactory.h"

#include <QApplication>
#include <QDateEdit>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class KeyInputTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySlowScanLeavesFormUntouched_data()
    {
        QTest::addColumn<int>("intervalMs");
        QTest::addColumn<bool>("isCalibrated");
        QTest::newRow("65 ms without set-up") << 65 << false;
        QTest::newRow("160 ms after set-up") << 160 << true;
    }
    void verifySlowScanLeavesFormUntouched()
    {
        QFETCH(int, intervalMs);
        QFETCH(bool, isCalibrated);
        const std::chrono::milliseconds interval(intervalMs);
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        if (isCalibrated) {
            fixture.tapButton(u"membersSection"_s);
            fixture.tapButton(u"reader"_s);
            fixture.typeText(u"1002\n"_s);
            const QSignalSpy changes(&fixture.backend, &Backend::storeChanged);
            fixture.pressKeys(u"1002\n"_s, interval);
            fixture.waitUntilIdle();
            QCOMPARE(fixture.getLabelText("readerHabits"),
                     u"The reader sends a key every 160 ms."_s);
            QTRY_VERIFY(!changes.isEmpty());
            fixture.waitUntilIdle();
        }
        QDialog form(&fixture.window);
        auto *field = new QLineEdit(&form);
        const QSignalSpy clicks(new QPushButton(&form), &QPushButton::clicked);
        form.open();
        field->setFocus();
        QTRY_VERIFY(field->hasFocus());

        site.clock.advanceBy(2s);
        fixture.pressKeys(u"1001\n"_s, interval);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(field->text(), QString());
        QCOMPARE(clicks.count(), 0);
    }

    void verifyTypedPasswordIsMaskedAndNotStored()
    {
        TestSite site;
        KioskFixture fixture(site);
        fixture.typeText(u"20Secret26"_s);
        QCOMPARE(fixture.getLabelText("entry"), u"•"_s.repeated(10));
        fixture.typeText(u"\n"_s);
        QCOMPARE(fixture.getScreenName(), u"notice"_s);
        fixture.typeText(u"87654321\n"_s);
        fixture.typeText(u"\x1b"_s);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"20Secret26\n"_s);
        QCOMPARE(fixture.getScreenName(), u"notice"_s);
        QVERIFY(!fixture.collectAllText().contains("Secret"_L1));
        QVERIFY(requireSuccess(site.store->runRead([](Reader &reader) -> Result<bool> {
            return reader.getRecords(siteOwner, records::attempt).isEmpty();
        })));
    }

    void verifyInterruptedEntryMatchesNobody()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.addMember(u"771002"_s, u"Lou"_s);
        KioskFixture fixture(site);
        // The greeting of the first member clears the entry in the middle of a slow reader's code.
        fixture.pressKeys(u"1001\n"_s, 8ms);
        fixture.pressKeys(u"771"_s, 200ms);
        fixture.waitUntilIdle();
        fixture.pressKeys(u"002\n"_s, 200ms);
        fixture.waitUntilIdle();
        QVERIFY(fixture.getVisits(u"1002"_s).isEmpty());
    }

    void verifyComposedCharacterKeepsItsOrder()
    {
        TestSite site;
        KioskFixture fixture(site);
        fixture.tapButton(u"findName"_s);
        fixture.pressKeys(u"t"_s, 200ms);
        QInputMethodEvent commit;
        commit.setCommitString(u"ê"_s);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &commit);
        fixture.typeText(u"te"_s);
        QCOMPARE(fixture.requireWidget<QLineEdit>("name")->text(), u"tête"_s);
    }

    void verifyTypedDateKeepsItsYear_data()
    {
        QTest::addColumn<int>("intervalMs");
        QTest::addColumn<bool>("isSelected");
        QTest::newRow("typed") << 200 << false;
        QTest::newRow("typed over a selection") << 200 << true;
        QTest::newRow("text expander") << 8 << true;
    }
    void verifyTypedDateKeepsItsYear()
    {
        QFETCH(int, intervalMs);
        QFETCH(bool, isSelected);
        TestSite site;
        KioskFixture fixture(site);
        QDialog form(&fixture.window);
        QDateEdit *field = widgets::createDateEdit();
        field->setParent(&form);
        form.open();
        for (const bool hasKeyboardTracking : {true, false}) {
            for (const QDate date :
                 {QDate(2025, 11, 23), QDate(2028, 2, 29), QDate(1999, 12, 31)}) {
                field->setKeyboardTracking(hasKeyboardTracking);
                field->setDate({2026, 2, 9});
                field->clearFocus();
                field->setFocus(Qt::TabFocusReason);
                QTRY_VERIFY(field->hasFocus());
                if (isSelected)
                    field->selectAll();
                fixture.pressKeys(date.toString(Qt::ISODate) + u'\n',
                                  std::chrono::milliseconds(intervalMs));
                fixture.waitUntilIdle();
                QCOMPARE(field->date(), date);
            }
        }
    }
};

DAYMARK_REGISTER_TEST(KeyInputTest)
#include "KeyInputTest.moc"
