#include "models/context/ClockGuard.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "tests/support/sites/TestSite.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

/// Tests the guards against invalid settings, incorrect passwords and an incorrect clock.
class GuardsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySetupErrorNamesInvalidField()
    {
        const TestClock clock(makeInstant("2026-03-09T12:00Z"));
        NewSiteConfig site{.admin = StaffAccount{}, .adminPassword = u"short"_s};
        QCOMPARE(buildInitialRecords(site, clock).error().field, ErrorField::SiteName);
        site.settings.name = u"Gym"_s;
        QCOMPARE(buildInitialRecords(site, clock).error().field, ErrorField::Zone);
        site.settings.zone = QTimeZone::utc();
        QCOMPARE(buildInitialRecords(site, clock).error().field, ErrorField::Name);
        site.admin->name = u"admin"_s;
        QCOMPARE(buildInitialRecords(site, clock).error().field, ErrorField::Password);

        site.adminPassword = u"correct horse"_s;
        QString saved;
        for (const QList records = requireSuccess(buildInitialRecords(site, clock));
             const Record &record : records)
            saved += record.value;
        QVERIFY(saved.contains(u"$argon2id$") && !saved.contains(u"horse"));
    }

    void verifySettingsChangeIsAtomic()
    {
        TestSite site;
        const auto updateSettings = [&](const QString &name, Qt::DayOfWeek firstWeekday) {
            return changeSettings(site.getContext(), [&](SiteSettings &settings) {
                settings.name = name;
                settings.firstWeekday = firstWeekday;
            });
        };
        QCOMPARE(requireSuccess(updateSettings(u" Hill  Club"_s, Qt::Sunday)).settings.name,
                 u"Hill Club"_s);
        VERIFY_FAILS(updateSettings({}, Qt::Friday), Invalid, u"name");
        site.reopenStore();
        QCOMPARE(requireSuccess(loadSite(site.getContext())).settings.firstWeekday, Qt::Sunday);
    }

    void verifyStaffSignInByName()
    {
        const TestSite site;
        const StaffAccount sam{u"Sam"_s, Role::Desk};
        requireSuccess(addStaff(site.getContext(), sam, u"password1"_s));
        VERIFY_FAILS(addStaff(site.getContext(), {u"SAM"_s}, u"password2"_s), Refused, u"already");
        QCOMPARE(requireSuccess(listStaff(site.getContext())), {sam});
        QCOMPARE(requireSuccess(authenticateStaff(site.getContext(), u"sam"_s, u"password1"_s)),
                 sam);
        VERIFY_FAILS(authenticateStaff(site.getContext(), u"Kim"_s, u"password1"_s), NotFound,
                     u"Kim");
    }

    void verifySignInThrottlingPersistsAcrossRestarts()
    {
        TestSite site;
        requireSuccess(addStaff(site.getContext(), {u"Sam"_s}, u"password1"_s));
        const auto trySignIn = [&](const QString &password) {
            return authenticateStaff(site.getContext(), u"Sam"_s, password);
        };
        for (int attempt = 0; attempt < 3; ++attempt)
            VERIFY_FAILS(trySignIn(u"no"_s), Denied, u"password is wrong");
        site.reopenStore();
        VERIFY_FAILS(trySignIn(u"password1"_s), Denied, u"in 5 seconds");
        site.clock.advanceBy(5s);
        VERIFY_FAILS(trySignIn(u"no"_s), Denied, u"password is wrong");
        VERIFY_FAILS(trySignIn(u"password1"_s), Denied, u"in 10 seconds");

        requireSuccess(changeStaff(site.getContext(), u"Sam"_s, {.password = u"password2"_s}));
        VERIFY_FAILS(trySignIn(u"password1"_s), Denied, u"password is wrong");
        QVERIFY(trySignIn(u"password2"_s));
    }

    void verifyScansStayUndatedUntilClockIsTrusted_data()
    {
        QTest::addColumn<Instant>("wakesAt");
        QTest::newRow("1970") << makeInstant("1970-01-01T00:00Z");
        QTest::newRow("years ahead") << makeInstant("2036-01-01T00:00Z");
        QTest::newRow("a week behind") << makeInstant("2026-03-02T00:00Z");
    }

    void verifyScansStayUndatedUntilClockIsTrusted()
    {
        QFETCH(Instant, wakesAt);
        TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Ora"_s);
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(wakesAt);
        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::Undated);
        QVERIFY(!requireSuccess(checkClock(site.getContext())).isTrusted);
        VERIFY_FAILS(addVisits(site.getContext(), id, makeDayRange("1970-01-01")), WrongClock,
                     u"clock");
        VERIFY_FAILS(grantReward(site.getContext(), id, u"coupon"_s), WrongClock, u"clock");

        site.clock.advanceBy(20h);
        site.clock.setWallClock(makeInstant("2026-03-11T12:00Z"));
        QCOMPARE(requireSuccess(checkClock(site.getContext())).undatedScanCount, 0);
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-09..03-10"_s));
    }

    void verifyStaffCanDateScansFromPreviousBoot()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        site.clock.simulateReboot(makeInstant("1970-01-01T00:00Z"));
        site.scanCode(u"1"_s);
        VERIFY_FAILS(confirmClock(site.getContext()), WrongClock, u"before 2020");

        site.clock.simulateReboot(makeInstant("2026-03-11T12:00Z"));
        QCOMPARE(requireSuccess(checkClock(site.getContext())).undatedScanCount, 1);
        VERIFY_FAILS(assignDayToHeldScans(site.getContext(), makeDay("2026-03-12")), Refused,
                     u"future");
        QCOMPARE(requireSuccess(assignDayToHeldScans(site.getContext(), makeDay("2026-03-10"))), 1);
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-10"_s));
    }

    void verifyLongDowntimeRequiresClockConfirmation()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(makeInstant("2026-03-27T12:00Z"));
        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::CheckedIn);

        site.clock.simulateReboot(makeInstant("2026-09-01T12:00Z"));
        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::Undated);
        requireSuccess(confirmClock(site.getContext()));
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-09 03-27 09-01"_s));
    }
};

DAYMARK_REGISTER_TEST(GuardsTest)
#include "GuardsTest.moc"
