#include "models/backup/BackupOperations.h"
#include "models/context/ClockGuard.h"
#include "models/context/FutureVisits.h"
#include "models/core/JsonText.h"
#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/staff/Staff.h"
#include "models/store/RecordNames.h"
#include "tests/support/sites/KioskPair.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

using Outcome = CheckInResult::Outcome;
constexpr auto oneDay = 24h;

/// A site with the members 1 and 2. Its clock starts on 2026-03-09 at 08:00 site time.
struct ClockSite : TestSite
{
    MemberId firstId = addMember(u"1"_s, u"Ora"_s);
    MemberId secondId = addMember(u"2"_s, u"Kim"_s);
};

ClockStatus getClockStatus(const TestSite &site)
{
    return requireSuccess(checkClock(site.getContext()));
}

DaySet getVisitedDays(const TestSite &site, const QString &code = u"1"_s)
{
    return site.loadView(code, Day::getMaxDay()).member.history.visits;
}

QList<Record> readRecords(const TestSite &site, MemberId owner)
{
    return requireSuccess(site.store->runRead(
        [&](Reader &reader) -> Result<QList<Record>> { return reader.getRecords(owner); }));
}

void renameSite(const TestSite &site, const QString &name)
{
    requireSuccess(
        changeSettings(site.getContext(), [&](SiteSettings &settings) { settings.name = name; }));
}

/// Gives @p kiosk the time of the Redis server, which runs on this machine's real clock.
void useServerTime(TestKiosk &kiosk)
{
    kiosk.clock.advanceTo(SystemClock().getCurrentTime());
    kiosk.clock.enableServerComparison();
    requireSuccess(confirmClock(kiosk.getContext()));
    kiosk.runSync();
}

} // namespace

class ClockJumpTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyScansAfterJumpGetTheirTrueDays_data()
    {
        QTest::addColumn<int>("jumpHours");
        QTest::newRow("30 days ahead") << 30 * 24;
        QTest::newRow("one day ahead") << 24;
        QTest::newRow("12 hours behind") << -12;
    }

    void verifyScansAfterJumpGetTheirTrueDays()
    {
        QFETCH(const int, jumpHours);
        ClockSite site;
        site.clock.setWallClock(site.clock.getCurrentTime() + jumpHours * 1h);
        QCOMPARE(site.scanCode(u"1"_s).outcome, Outcome::Undated);
        site.clock.advanceBy(2 * oneDay);
        QCOMPARE(site.scanCode(u"1"_s).outcome, Outcome::Undated);
        site.clock.setWallClock(site.clock.getCurrentTime() - jumpHours * 1h);
        QVERIFY(!getClockStatus(site).needsStaff());
        QCOMPARE(getVisitedDays(site), makeDaySet(u"03-09 03-11"_s));
    }

    void verifyOrdinaryTimeChangesNeedNoConfirmation()
    {
        ClockSite site;
        const auto isTrusted = [&] { return getClockStatus(site).isTrusted; };
        site.clock.setWallClock(site.clock.getCurrentTime() + 1h);
        QVERIFY(isTrusted());
        site.clock.advanceBy(90 * oneDay); // Suspended or idle, without a reboot.
        QVERIFY(isTrusted());
        site.clock.simulateReboot(site.clock.getCurrentTime() + 17 * oneDay);
        QVERIFY(isTrusted());

        // Without a hardware clock, a boot resumes at the shutdown time until NTP steps the clock.
        site.clock.simulateReboot(site.clock.getCurrentTime());
        QVERIFY(isTrusted());
        site.clock.setWallClock(site.clock.getCurrentTime() + 3 * oneDay);
        QVERIFY(isTrusted());
        site.clock.setWallClock(site.clock.getCurrentTime() + 3 * oneDay);
        QVERIFY(!isTrusted());
    }

    void verifyJumpAcrossRebootIsDetected()
    {
        ClockSite site;
        site.clock.simulateReboot(site.clock.getCurrentTime() + 30 * oneDay);
        QCOMPARE(site.scanCode(u"1"_s).outcome, Outcome::Undated);
        site.clock.simulateReboot(site.clock.getCurrentTime() + oneDay);
        QCOMPARE(site.scanCode(u"1"_s).outcome, Outcome::Undated);
        site.clock.setWallClock(site.clock.getCurrentTime() - 30 * oneDay);
        QVERIFY(!getClockStatus(site).needsStaff());
        QCOMPARE(getVisitedDays(site), makeDaySet(u"03-09..03-10"_s));
    }

    void verifyMonthOfClosureNeedsOneConfirmation()
    {
        ClockSite site;
        site.clock.simulateReboot(makeInstant("2026-04-09T12:00Z"));
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(makeInstant("2026-04-10T12:00Z"));
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(makeInstant("2026-04-12T12:00Z"));
        requireSuccess(confirmClock(site.getContext()));
        QVERIFY(!getClockStatus(site).needsStaff());
        QCOMPARE(getVisitedDays(site), makeDaySet(u"04-09..04-10"_s));
    }

    void verifyHeldScansKeepTheirSpacing()
    {
        ClockSite site;
        site.clock.simulateReboot(Instant());
        site.scanCode(u"1"_s); // 18:00 on the first day
        site.clock.advanceBy(15h);
        site.scanCode(u"2"_s); // 09:00 on the second
        site.clock.advanceBy(5h);
        site.scanCode(u"1"_s); // 14:00 on the second
        site.clock.advanceBy(2 * oneDay + 5h);
        site.scanCode(u"2"_s); // 19:00 on the fourth

        site.clock.simulateReboot(makeInstant("2026-03-14T12:00Z"));
        QCOMPARE(getClockStatus(site).nextBatchDayCount, 4);
        QCOMPARE(requireSuccess(assignDayToHeldScans(site.getContext(), makeDay("2026-03-13"))), 4);
        QCOMPARE(getVisitedDays(site, u"1"_s), makeDaySet(u"03-10 03-11"_s));
        QCOMPARE(getVisitedDays(site, u"2"_s), makeDaySet(u"03-11 03-13"_s));
    }

    void verifyEachBootWithoutBatteryIsDatedSeparately()
    {
        ClockSite site;
        site.clock.simulateReboot(Instant());
        site.clock.advanceBy(5h);
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(Instant());
        site.clock.advanceBy(1h);
        site.scanCode(u"2"_s);

        site.clock.simulateReboot(makeInstant("2026-03-14T12:00Z"));
        QCOMPARE(requireSuccess(assignDayToHeldScans(site.getContext(), makeDay("2026-03-10"))), 1);
        QCOMPARE(getClockStatus(site).undatedScanCount, 1);
        QCOMPARE(requireSuccess(assignDayToHeldScans(site.getContext(), makeDay("2026-03-12"))), 1);
        QCOMPARE(getVisitedDays(site, u"1"_s), makeDaySet(u"03-10"_s));
        QCOMPARE(getVisitedDays(site, u"2"_s), makeDaySet(u"03-12"_s));
    }

    void verifyHeldScansWithoutSequenceNumberAreDated()
    {
        ClockSite site;
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            for (const qint64 uptime : {qint64{172'800'000}, qint64{0}}) {
                writer.setLocalValue(u"clock/held/"_s + formatId(generateRandomId<EntryId>()),
                                     serializeJson({{u"wall"_s, uptime},
                                                    {u"uptime"_s, uptime},
                                                    {u"boot"_s, u"earlier"_s},
                                                    {u"member"_s, formatId(site.firstId)},
                                                    {u"method"_s, 0}}));
            }
            return {};
        }));
        QCOMPARE(requireSuccess(assignDayToHeldScans(site.getContext(), makeDay("2026-03-08"))), 2);
        QCOMPARE(getVisitedDays(site), makeDaySet(u"03-06 03-08"_s));
    }

    void verifyUntrustedClockStampsNoRecord_data()
    {
        QTest::addColumn<Instant>("wrongTime");
        QTest::addColumn<bool>("isReboot");
        QTest::newRow("30 days ahead") << makeInstant("2026-04-08T12:00Z") << false;
        QTest::newRow("years ahead at boot") << makeInstant("2036-01-01T00:00Z") << true;
        QTest::newRow("1970 at boot") << Instant() << true;
    }

    void verifyUntrustedClockStampsNoRecord()
    {
        QFETCH(const Instant, wrongTime);
        QFETCH(const bool, isReboot);
        ClockSite site;
        const Instant trueTime = site.clock.getCurrentTime();
        if (isReboot)
            site.clock.simulateReboot(wrongTime);
        else
            site.clock.setWallClock(wrongTime);

        const MemberId newId = site.addMember(u"3"_s, u"Lee"_s);
        requireSuccess(setMemberStatus(site.getContext(), site.firstId, MemberStatus::Suspended));
        requireSuccess(addHold(site.getContext(), site.firstId, makeDayRange("2026-05-01")));
        requireSuccess(addStaff(site.getContext(), {u"Sam"_s}, u"password1"_s));
        requireSuccess(mergeMembers(site.getContext(), site.secondId, newId));
        renameSite(site, u"Hill Club"_s);
        site.scanCode(u"1"_s);
        site.scanCode(u"9999"_s);
        for (const MemberId owner : {siteOwner, site.firstId, site.secondId, newId}) {
            for (const QList all = readRecords(site, owner); const Record &record : all)
                QVERIFY2(abs(record.timestamp - trueTime) < 1s, qPrintable(record.name));
        }
    }

    void verifyRestoreKeepsClockUntrusted()
    {
        ClockSite site;
        const Instant trueTime = site.clock.getCurrentTime();
        const QString backupPath = site.directory.filePath(u"backup"_s);
        requireSuccess(site.services.backups.saveBackupAs(backupPath));
        site.clock.setWallClock(trueTime + 30 * oneDay);
        site.scanCode(u"1"_s);
        requireSuccess(restoreBackup(site.getContext(), site.services.backups, backupPath));
        QVERIFY(!getClockStatus(site).isTrusted);
        for (const QList all = readRecords(site, siteOwner); const Record &record : all)
            QVERIFY2(record.timestamp < trueTime + 1s, qPrintable(record.name));

        site.clock.setWallClock(trueTime);
        QVERIFY(!getClockStatus(site).needsStaff());
        QCOMPARE(getVisitedDays(site), makeDaySet(u"03-09"_s));
    }

    void verifyLaterEditBeatsEditUnderUntrustedClock()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        kiosks.a.clock.setWallClock(kiosks.a.clock.getCurrentTime() + 30 * oneDay);
        renameSite(kiosks.a, u"Earlier"_s);
        kiosks.advanceClocks(1min);
        renameSite(kiosks.b, u"Later"_s);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(requireSuccess(loadSite(kiosks.a.getContext())).settings.name, u"Later"_s);
    }

    void verifyEditBeatsStoredFutureStamp()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        requireSuccess(kiosks.a.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = {{siteOwner, records::siteName, u"Stored"_s,
                                             kiosks.a.clock.getCurrentTime() + 30 * oneDay}}});
            return {};
        }));
        QVERIFY(kiosks.syncAndCompareKiosks());
        renameSite(kiosks.b, u"Edited"_s);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(requireSuccess(loadSite(kiosks.a.getContext())).settings.name, u"Edited"_s);
    }

    void verifyFutureVisitsCanBeMovedOrVoided()
    {
        ClockSite site;
        site.clock.simulateReboot(makeInstant("2026-03-19T20:00Z"));
        site.scanCode(u"1"_s);
        site.scanCode(u"2"_s);
        site.clock.advanceBy(2 * oneDay);
        site.scanCode(u"1"_s);
        site.clock.setWallClock(makeInstant("2026-03-11T20:00Z"));
        VERIFY_FAILS(moveFutureVisits(site.getContext(), makeDay("2026-03-11")), WrongClock,
                     u"clock");
        requireSuccess(confirmClock(site.getContext()));
        QCOMPARE(getClockStatus(site).futureVisitCount, 3);

        VERIFY_FAILS(voidVisits(site.getContext(), u"2"_s, makeDayRange("2026-03-20")), Refused,
                     u"future");
        requireSuccess(voidVisits(site.getContext(), u"2"_s, makeDayRange("2026-03-19")));
        QCOMPARE(requireSuccess(moveFutureVisits(site.getContext(), makeDay("2026-03-11"))), 2);
        QVERIFY(!getClockStatus(site).needsStaff());
        QCOMPARE(getVisitedDays(site, u"1"_s), makeDaySet(u"03-09 03-11"_s));
        QCOMPARE(getVisitedDays(site, u"2"_s), DaySet());

        // A real scan counts on that day, even at an earlier time than the voided one.
        site.clock.advanceTo(makeInstant("2026-03-19T12:00Z"));
        QCOMPARE(site.scanCode(u"2"_s).outcome, Outcome::CheckedIn);
        QCOMPARE(getVisitedDays(site, u"2"_s), makeDaySet(u"03-19"_s));
    }

    void verifyWrongConfirmationMovesNoHistory()
    {
        ClockSite site;
        site.scanCode(u"1"_s);
        site.clock.advanceBy(60 * oneDay);
        site.scanCode(u"1"_s);
        site.clock.simulateReboot(makeInstant("2021-01-01T12:00Z"));
        requireSuccess(confirmClock(site.getContext()));
        VERIFY_FAILS(moveFutureVisits(site.getContext(), makeDay("2021-01-01")), Refused, u"clock");
        QCOMPARE(getVisitedDays(site), makeDaySet(u"03-09 05-08"_s));
    }

    void verifyServerTimeExposesJumpAcrossReboot()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        TestKiosk &kiosk = kiosks.a;
        useServerTime(kiosk);
        const Instant trueTime = kiosk.clock.getCurrentTime();
        kiosk.clock.simulateReboot(trueTime + 7 * oneDay);
        QVERIFY(getClockStatus(kiosk).isTrusted);
        kiosk.runSync();
        QVERIFY(getClockStatus(kiosk).conflictingServerTime);
        QCOMPARE(kiosk.scanCode(pair::x).outcome, Outcome::Undated);
        requireSuccess(setMemberStatus(kiosk.getContext(), kiosks.yId, MemberStatus::Suspended));
        for (const QList all = readRecords(kiosk, kiosks.yId); const Record &record : all)
            QVERIFY(record.timestamp < trueTime + 1h);

        kiosk.clock.setWallClock(trueTime);
        QVERIFY(!getClockStatus(kiosk).needsStaff());
        QCOMPARE(getVisitedDays(kiosk, pair::x).toList(),
                 QList{requireSuccess(loadSite(kiosk.getContext())).toDay(trueTime)});
    }

    void verifyConfirmationOverridesServerTime()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        TestKiosk &kiosk = kiosks.a;
        useServerTime(kiosk);
        kiosk.clock.advanceBy(7 * oneDay); // The server's clock is now a week behind.
        kiosk.runSync();
        QVERIFY(!getClockStatus(kiosk).isTrusted);
        requireSuccess(confirmClock(kiosk.getContext()));
        kiosk.clock.simulateReboot(kiosk.clock.getCurrentTime() + 1min);
        kiosk.runSync();
        QCOMPARE(kiosk.scanCode(pair::x).outcome, Outcome::CheckedIn);
    }

    void verifyServerOnSameClockDoesNotHideJump()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        TestKiosk &kiosk = kiosks.a;
        kiosk.clock.enableServerComparison();
        kiosk.clock.setWallClock(SystemClock().getCurrentTime() - 30 * oneDay);
        requireSuccess(confirmClock(kiosk.getContext()));
        kiosk.clock.setWallClock(SystemClock().getCurrentTime());
        kiosk.runSync();
        QCOMPARE(kiosk.scanCode(pair::x).outcome, Outcome::Undated);
    }
};

DAYMARK_REGISTER_TEST(ClockJumpTest)
#include "ClockJumpTest.moc"
