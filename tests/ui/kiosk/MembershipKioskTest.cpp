#include "models/checkin/reader/ReaderSetup.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/admin/shell/AdminConsole.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

struct MembershipKioskSite : TestSite
{
    MembershipKioskSite()
    {
        KioskFixture::addDefaultMembers(*this);
        KioskFixture::addAdmin(*this);
    }
};

void openMembersSection(KioskFixture &fixture)
{
    fixture.signInAsAdmin();
    fixture.tapButton(u"membersSection"_s);
}

} // namespace

class MembershipKioskTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySuspendedMemberRequiresStaffOverride()
    {
        MembershipKioskSite site;
        requireSuccess(setMemberStatus(site.getContext(), u"1002"_s, MemberStatus::Suspended));
        KioskFixture fixture(site);
        fixture.scanCode(u"1002\n"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Please see the desk"_s);
        QVERIFY(!fixture.collectAllText().contains("suspend"_L1, Qt::CaseInsensitive));
        QVERIFY(fixture.getVisits(u"1002"_s).isEmpty());

        fixture.tapButton(u"offer"_s);
        fixture.typeText(u"wrong password\n"_s);
        QVERIFY(fixture.getVisits(u"1002"_s).isEmpty());
        fixture.typeText(KioskFixture::password + u'\n');
        QCOMPARE(fixture.getVisits(u"1002"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(fixture.getScreenName(), u"notice"_s); // The console must not open.
    }

    void verifyPinOpensCalendarAfterNameSearch()
    {
        MembershipKioskSite site;
        requireSuccess(setPin(site.getContext(), u"1002"_s, u"2468"_s));
        KioskFixture fixture(site);
        fixture.tapButton(u"findName"_s);
        fixture.typeText(u"maria"_s);
        fixture.tapButton(u"Maria L."_s);
        fixture.tapButton(u"offer"_s);
        fixture.typeText(u"1111\n"_s);
        QCOMPARE(fixture.getScreenName(), u"pin"_s);
        QCOMPARE(fixture.getLabelText("problem"), u"That PIN is wrong."_s);
        for (const QString &key : u"2 4 6 8 enter"_s.split(u' '))
            fixture.tapButton(key);
        QCOMPARE(fixture.getScreenName(), u"greeting"_s);
    }

    void verifyOnlyNewMemberFormCapturesBadge()
    {
        MembershipKioskSite site;
        KioskFixture fixture(site);
        openMembersSection(fixture);
        fixture.tapButton(u"add"_s);
        fixture.typeText(u"Nia"_s);
        fixture.scanCode(u"777001\n1001\n"_s);
        QCOMPARE(fixture.requireWidget<QLineEdit>("name")->text(), u"Nia"_s);
        QCOMPARE(fixture.getVisits(u"1001"_s), makeDaySet(u"03-09"_s));
        fixture.tapButton(u"save"_s);
        QCOMPARE(site.loadView(u"777001"_s).member.profile.badges, QStringList{u"777001"_s});

        fixture.tapButton(u"edit"_s);
        fixture.scanCode(u"777002\n"_s);
        QCOMPARE(fixture.requireWidget<QPlainTextEdit>("badges")->toPlainText(), u"777001"_s);
    }

    void verifyReaderIsCalibratedFromOneScan()
    {
        MembershipKioskSite site;
        KioskFixture fixture(site);
        openMembersSection(fixture);
        fixture.tapButton(u"reader"_s);
        fixture.typeText(u"1001\n"_s);
        fixture.scanCode(u"m&àà&+\n"_s);
        QCOMPARE(fixture.requireWidget<QLabel>("readerState")->text(), u"The reader is set up"_s);
        QVERIFY(fixture.getVisits(u"1001"_s).isEmpty());

        fixture.scanCode(u"m&ààé+\n"_s);
        QCOMPARE(fixture.getVisits(u"1002"_s), makeDaySet(u"03-09"_s));
        fixture.tapButton(u"back"_s);
        fixture.tapButton(u"add"_s);
        fixture.scanCode(u"m§è!ç+\n"_s);
        QCOMPARE(fixture.requireWidget<QPlainTextEdit>("badges")->toPlainText(), u"6789\n"_s);
    }
};

DAYMARK_REGISTER_TEST(MembershipKioskTest)
#include "MembershipKioskTest.moc"
