#include "ui/setup/SetupFlow.h"

#include "tests/support/ui/AdminFixture.h"
#include "ui/theme/Theme.h"

#include <QComboBox>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

struct SetupFixture : AdminFixture<SetupFlow>
{
    SetupFixture()
        : AdminFixture(std::nullopt)
    {
        clickWidget("placeholderAction");
    }

    void advanceToPasswordPage() const
    {
        typeText("siteName", u"Hill Club"_s);
        clickWidget("next");
        clickWidget("next");
        typeText("password", u"correct horse"_s);
        typeText("passwordAgain", u"correct horse"_s);
    }
};

} // namespace

class SetupFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { theme::applyScheme(theme::Scheme::Light); }

    void verifySiteIsCreatedFromFormValues()
    {
        SetupFixture setup;
        const QSignalSpy finishedSpy(&setup.screen, &SetupFlow::setupFinished);
        QCOMPARE(setup.requireWidget<QComboBox>("zone")->currentText().toUtf8(),
                 QTimeZone::systemTimeZoneId());
        setup.typeText("siteName", u"Hill Club"_s);
        setup.requireWidget<QComboBox>("zone")->setEditText(u"new york"_s);
        QVERIFY(setup.getText("zoneNote").contains(u"8:00"));
        setup.clickWidget("sun");
        setup.pressKey(Qt::Key_Return);
        setup.clickWidget("gym");
        setup.clickWidget("next");
        setup.typeText("password", u"correct horse"_s);
        setup.pressKey(Qt::Key_Return);
        QVERIFY(setup.requireWidget("passwordAgain")->hasFocus());
        setup.typeText("passwordAgain", u"correct horse"_s);
        setup.pressKey(Qt::Key_Return);

        setup.site.reopenStore();
        const Site site = requireSuccess(loadSite(setup.site.getContext()));
        Rules expected = Rules::fromPreset(Preset::Gym);
        expected.closedWeekdays = {Qt::Sunday};
        QCOMPARE(site.settings.name, u"Hill Club"_s);
        QCOMPARE(site.settings.zone.id(), "America/New_York");
        QCOMPARE(site.rules.getRulesOn(makeDay("2026-03-09")), expected);
        QVERIFY(authenticateStaff(setup.site.getContext(), u"admin"_s, u"correct horse"_s));

        QCOMPARE(finishedSpy.size(), 0);
        setup.clickWidget("skip");
        setup.clickWidget("noSecondFolder");
        QCOMPARE(finishedSpy.size(), 1);
        QCOMPARE(setup.screen.size(), QSize(800, 480));
    }

    void verifyInvalidFieldIsMarkedAndPreserved()
    {
        const SetupFixture setup;
        setup.clickWidget("next");
        QVERIFY(setup.isMarkedInvalid("siteName"));
        setup.typeText("siteName", u"Hill Club"_s);
        QVERIFY(!setup.isMarkedInvalid("siteName"));

        auto *zone = setup.requireWidget<QComboBox>("zone");
        zone->setEditText(u"Atlantis"_s);
        setup.clickWidget("next");
        QVERIFY(setup.isMarkedInvalid("zone"));
        QVERIFY(setup.getText("zoneNote").contains(u"Atlantis"));
        zone->setEditText(u"UTC"_s);
        setup.clickWidget("next");
        setup.clickWidget("back");
        QCOMPARE(setup.getText("siteName"), u"Hill Club"_s);

        setup.advanceToPasswordPage();
        setup.typeText("passwordAgain", u"correct house"_s);
        setup.clickWidget("next");
        QVERIFY(setup.isMarkedInvalid("passwordAgain"));
        setup.typeText("password", u"short"_s);
        setup.clickWidget("next");
        QVERIFY(setup.isMarkedInvalid("password"));
        QCOMPARE(setup.getText("password"), u"short"_s);
        VERIFY_FAILS(setup.site.dataDirectory.openStore(), NoSite, u"");
    }

    void verifyConcurrentlyCreatedSiteIsNotOverwritten()
    {
        SetupFixture setup;
        setup.advanceToPasswordPage();
        requireSuccess(setup.site.dataDirectory.createSite(
            requireSuccess(buildInitialRecords(makeDefaultSiteConfig(), setup.site.clock))));
        setup.clickWidget("next");
        QVERIFY(!setup.getText("formError").isEmpty());
        setup.site.reopenStore();
        QCOMPARE(requireSuccess(loadSite(setup.site.getContext())).settings.name,
                 u"Riverside Gym"_s);
    }

    void verifySetupEndsWithRosterImport()
    {
        SetupFixture setup;
        const QSignalSpy finishedSpy(&setup.screen, &SetupFlow::setupFinished);
        setup.advanceToPasswordPage();
        setup.clickWidget("next");
        setup.chooseFile("placeholderAction", "Number,Name\n13001,Ora Klein\n");
        setup.clickWidget("confirm");
        setup.clickWidget("done");
        setup.clickWidget("noSecondFolder");
        QCOMPARE(finishedSpy.size(), 1);
        setup.site.reopenStore();
        QCOMPARE(setup.site.scanCode(u"13001"_s).outcome, CheckInResult::Outcome::CheckedIn);
    }
};

DAYMARK_REGISTER_TEST(SetupFlowTest)
#include "SetupFlowTest.moc"
