#include "models/members/Pins.h"
#include "models/rewards/SelfService.h"
#include "tests/support/ui/KioskFixture.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

const QString oraCode = u"1001"_s;

/// A site where Ora has 49 points and no visit yesterday.
struct MakeUpSite : TestSite
{
    MakeUpSite()
    {
        KioskFixture::addDefaultMembers(*this);
        addHistory(oraCode, u"02-26..03-07"_s);
    }

    [[nodiscard]] QList<LedgerEntry> getLedger() const
    {
        return loadView(oraCode).member.history.ledger;
    }
};

} // namespace

class MakeUpTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySpendRequiresValidPin()
    {
        const MakeUpSite site;
        const Context kioskContext{*site.store, site.clock};
        const MemberId id = site.loadView(oraCode).member.id;
        VERIFY_FAILS(spendAtKiosk(kioskContext, id, {}, {}), Refused, u"No PIN");
        requireSuccess(setPin(site.getContext(), oraCode, u"2468"_s));
        VERIFY_FAILS(spendAtKiosk(kioskContext, id, {}, u"1001"_s), Denied, u"wrong");
        VERIFY_FAILS(spendAtKiosk(kioskContext, id, makeDay("2026-03-07"), u"2468"_s), Refused,
                     u"visited");
        QVERIFY(site.getLedger().isEmpty());
    }

    void verifyPinAuthorizesCardPurchaseAndUse()
    {
        MakeUpSite site;
        requireSuccess(setPin(site.getContext(), oraCode, u"2468"_s));
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"offerMakeUp"_s);
        fixture.tapButton(u"useCard"_s);
        fixture.typeText(u"1111\n"_s);
        QVERIFY(site.getLedger().isEmpty());
        fixture.typeText(u"2468\n"_s);
        QCOMPARE(fixture.getLabelText("detail"), u"Sun 8 Mar is made up. Your streak is 12 days.");
        QCOMPARE(site.loadView(oraCode).stats.attendance.madeUp, makeDaySet(u"03-08"_s));
        QCOMPARE(site.getLedger().size(), 2);
    }

    void verifyStaffApprovalDoesNotOpenConsole()
    {
        MakeUpSite site;
        KioskFixture::addAdmin(site, u"Sam"_s);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"offerMakeUp"_s);
        fixture.tapButton(u"buyCard"_s);
        fixture.typeText(KioskFixture::password + u'\n');
        QCOMPARE(fixture.getScreenName(), u"makeUp");
        QCOMPARE(site.getLedger().value(0).actor, u"Sam");
        QVERIFY(!fixture.backend.getStaff());
    }

    void verifyNextScanCancelsMakeUp()
    {
        MakeUpSite site;
        KioskFixture::addAdmin(site);
        KioskFixture fixture(site);
        fixture.scanCode(u"1001\n"_s);
        fixture.tapButton(u"offerMakeUp"_s);
        fixture.tapButton(u"useCard"_s);
        QCOMPARE(fixture.getScreenName(), u"approval");
        fixture.scanCode(u"1002\n"_s);
        QCOMPARE(fixture.getScreenName(), u"greeting");
        QVERIFY(fixture.getLabelText("title").contains(u"Maria"));
        QVERIFY(!fixture.collectAllText().contains(u"50 points"));
        QVERIFY(site.getLedger().isEmpty());
    }
};

DAYMARK_REGISTER_TEST(MakeUpTest)
#include "MakeUpTest.moc"
