#include "models/store/RecordNames.h"
#include "tests/support/ui/KioskFixture.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class StaffAccessTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyScanDoesNotModifySignInField()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.tapButton(u"staff"_s);
        fixture.typeText(KioskFixture::password.first(4));
        fixture.scanCode(u"1001\n"_s);
        site.clock.advanceBy(100ms);
        fixture.scanCode(u"99999999\n"_s);
        QCOMPARE(fixture.requireWidget<QLineEdit>("password")->text(),
                 KioskFixture::password.first(4));
        QCOMPARE(fixture.getToastText(), u"Ora is checked in\nUnknown badge or number"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        fixture.typeText(KioskFixture::password.sliced(4) + u'\n');
        QCOMPARE(fixture.getScreenName(), QString());
    }

    void verifyScanDoesNotModifyFormField()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.signInAsAdmin();

        // The worst case: a form in a separate window, where Enter activates a button.
        QDialog form(&fixture.window);
        auto *field = new QLineEdit(&form);
        const QSignalSpy clickSpy(new QPushButton(&form), &QPushButton::clicked);
        form.open();
        field->setFocus();
        QTRY_VERIFY(field->hasFocus());

        fixture.pressKeys(u"Ann"_s, 90ms);
        site.clock.advanceBy(80ms);
        fixture.scanCode(u"1001\n"_s);
        fixture.pressKeys(u"e "_s, 90ms);
        // Key rollover while typing can be as fast as a badge reader.
        fixture.pressKeys(u"Le"_s, 20ms);
        fixture.typeText(u"e"_s);
        QCOMPARE(field->text(), u"Anne Lee"_s);
        QCOMPARE(clickSpy.count(), 0);
        QCOMPARE(fixture.getToastText(), u"Ora is checked in"_s);

        site.clock.advanceBy(4min);
        QTRY_COMPARE(fixture.getScreenName(), u"idle"_s);
        QVERIFY(!form.isVisible());
    }

    void verifyOnlyBadgesFieldAcceptsNewBadge()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        fixture.tapButton(u"membersSection"_s);
        fixture.tapButton(u"add"_s);
        auto *name = fixture.requireWidget<QLineEdit>("name");
        name->setFocus();
        fixture.scanCode(u"1001\n777001\n"_s);
        QCOMPARE(name->text(), QString());
        fixture.scanCode(u"Henry the 8th\t"_s);
        QCOMPARE(name->text(), u"Henry the 8th"_s);

        auto *badges = fixture.requireWidget<QPlainTextEdit>("badges");
        badges->setFocus();
        fixture.scanCode(u"1002\n777001\n"_s);
        QCOMPARE(badges->toPlainText(), u"777001\n"_s);
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 2);
    }

    void verifyScansDoNotResetIdleTimeout()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        site.clock.advanceBy(2min);
        fixture.scanCode(u"1001\n"_s);
        QCOMPARE(fixture.getScreenName(), QString());
        site.clock.advanceBy(2min);
        QTRY_COMPARE(fixture.getScreenName(), u"idle"_s);
    }

    void verifyPasswordManagerInputIsNotTreatedAsScan()
    {
        TestSite site;
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.tapButton(u"staff"_s);
        fixture.scanCode(KioskFixture::password + u'\n');
        QCOMPARE(fixture.getScreenName(), QString());
        QVERIFY(requireSuccess(site.store->runRead([](Reader &reader) -> Result<bool> {
            return reader.getRecords(siteOwner, records::attempt).isEmpty();
        })));
    }

    void verifyTouchOnlySignIn()
    {
        TestSite site;
        KioskFixture::addAdmin(site, u"Ann"_s);
        KioskFixture fixture(site);
        fixture.tapButton(u"staff"_s);
        QVERIFY(!fixture.window.findChild<QComboBox *>(u"staffName"_s)->isVisible());
        fixture.tapButton(u"back"_s);

        requireSuccess(addStaff(site.getContext(), {u"Bo"_s}, u"Abc 12&~"_s));
        fixture.tapButton(u"staff"_s);
        fixture.requireWidget<QComboBox>("staffName")->setCurrentText(u"Bo"_s);
        for (const QString &key : u"shift A b c space symbols 1 2 && shift ~ submit"_s.split(u' '))
            fixture.tapButton(key);
        QCOMPARE(fixture.getScreenName(), QString());
    }

    void verifySiteWithoutStaffStaysLocked()
    {
        TestSite site;
        KioskFixture fixture(site);
        fixture.signInAsAdmin();
        QCOMPARE(fixture.getScreenName(), u"signIn"_s);
        QVERIFY(fixture.getLabelText("problem").contains("daymarkctl staff add NAME"_L1));
    }

    void verifyExitingKioskRequiresPassword()
    {
        TestSite site;
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site, true);
        fixture.typeText(u"\x1b"_s);
        QVERIFY(fixture.window.isFullScreen());
        fixture.window.showNormal();
        QTRY_VERIFY(fixture.window.isFullScreen());

        QVERIFY(!fixture.window.close());
        fixture.waitUntilIdle();
        fixture.typeText(u"a wrong guess\n"_s);
        QCOMPARE(fixture.getLabelText("problem"), u"That password is wrong."_s);
        QVERIFY(fixture.window.isVisible());
        fixture.typeText(KioskFixture::password + u'\n');
        QVERIFY(!fixture.window.isVisible());
    }

    void verifyEmptyDirectoryOpensSetup()
    {
        TestSite site(std::nullopt);
        const KioskFixture fixture(site);
        QCOMPARE(fixture.getScreenName(), QString());
        QVERIFY(!QFile::exists(site.dataDirectory.getDatabasePath()));
    }
};

DAYMARK_REGISTER_TEST(StaffAccessTest)
#include "StaffAccessTest.moc"
