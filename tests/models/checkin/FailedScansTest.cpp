#include "models/backup/Backups.h"
#include "models/checkin/Attempts.h"
#include "models/members/Members.h"
#include "models/store/RecordNames.h"
#include "tests/support/sites/KioskPair.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

qsizetype countFailedScans(const TestSite &site)
{
    return requireSuccess(site.store->runRead([](Reader &reader) -> Result<qsizetype> {
        return reader.getNewestRecords(records::attempt, 100).size()
               + reader.getNewestRecords(records::refusal, 100).size();
    }));
}

QList<UnknownCode> listUnknownCodes(const TestSite &site)
{
    return requireSuccess(site.store->runRead([&](Reader &reader) -> Result<UnknownCodes> {
               return loadUnknownCodes(reader, site.clock);
           }))
        .codes;
}

/// Records one unknown scan and one refusal.
void addFailedScans(const TestSite &site)
{
    requireSuccess(setMemberStatus(site.getContext(), u"1001"_s, MemberStatus::Suspended));
    site.scanCode(u"1001"_s);
    site.scanCode(u"9999"_s);
}

} // namespace

class FailedScansTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyMaintenanceExpiresAfter90Days()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        addFailedScans(site);
        site.clock.advanceBy(std::chrono::days(90));
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::All));
        QCOMPARE(countFailedScans(site), 2);
        site.scanCode(u"8888"_s);
        site.clock.advanceBy(1h);
        QCOMPARE(listUnknownCodes(site).size(), 1);
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::All));
        QCOMPARE(countFailedScans(site), 1);
    }

    void verifyExpiryReachesRedisAndOtherKiosks()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        addFailedScans(kiosks.a);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(countFailedScans(kiosks.b), 2);
        kiosks.advanceClocks(std::chrono::days(91));
        QCOMPARE(requireSuccess(expireFailedScans(kiosks.b.getContext())), 2);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(countFailedScans(kiosks.a), 0);
        TestKiosk joined(redis, TestKiosk::InitialState::EmptyDirectory);
        joined.joinSite();
        QCOMPARE(countFailedScans(joined), 0);
    }

    void verifyDoubtedClockExpiresNothing()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        addFailedScans(site);
        const Instant now = site.clock.getCurrentTime();
        site.clock.setWallClock(now + std::chrono::days(4000));
        VERIFY_FAILS(expireFailedScans(site.getContext()), WrongClock, u"clock");
        QCOMPARE(countFailedScans(site), 2);
    }

    void verifyScanStampedYearsAheadExpires()
    {
        const TestSite site;
        site.scanCode(u"9999"_s);
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            const Instant stamp = site.clock.getCurrentTime() + std::chrono::days(4000);
            writer.saveChanges({.records = {{siteOwner, records::attempt + u'1', u"{}"_s, stamp}}});
            return {};
        }));
        QCOMPARE(requireSuccess(expireFailedScans(site.getContext())), 1);
        QCOMPARE(listUnknownCodes(site).size(), 1);
    }

    void verifyOnlyListedScansAreDismissed()
    {
        const TestSite site;
        site.scanCode(u"A1"_s);
        site.scanCode(u"B2"_s);
        const QList<UnknownCode> listedCodes = listUnknownCodes(site);
        site.scanCode(u"A1"_s);
        site.scanCode(u"C3"_s);
        QCOMPARE(requireSuccess(dismissListedCodes(site.getContext(), listedCodes)), 2);
        QCOMPARE(listUnknownCodes(site).size(), 2);
    }
};

DAYMARK_REGISTER_TEST(FailedScansTest)
#include "FailedScansTest.moc"
