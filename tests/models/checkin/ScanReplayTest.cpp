#include "models/checkin/CheckInBatchProcessor.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "tests/support/sites/TestSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class ScanReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyReplayDoesNotCancelVoid_data()
    {
        QTest::addColumn<bool>("isMergedAfterVoid");
        QTest::newRow("one id") << false;
        QTest::newRow("merged into another id") << true;
    }

    void verifyReplayDoesNotCancelVoid()
    {
        QFETCH(bool, isMergedAfterVoid);
        TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        const ScanRequest oldScan{.memberRef = u"1"_s,
                                  .method = ScanMethod::CommandLine,
                                  .timestamp = site.clock.getCurrentTime()};
        requireSuccess(checkInMember(site.getContext(), oldScan));
        site.clock.advanceBy(1h);
        requireSuccess(voidVisits(site.getContext(), u"1"_s, makeDayRange("2026-03-09")));
        if (isMergedAfterVoid)
            requireSuccess(
                mergeMembers(site.getContext(), site.addMember(u"2"_s, u"Ann L"_s), u"1"_s));
        site.clock.advanceBy(1h);

        VERIFY_FAILS(checkInMember(site.getContext(), oldScan), Refused, u"voided");
        int refusedCount = 0;
        requireSuccess(
            CheckInBatchProcessor(site.getContext(), CheckInBatchProcessor::DetailLevel::StatsOnly)
                .processBatch(QList<ScanRequest>(200, oldScan),
                              [&](const CheckInBatchProcessor::Response &result) {
                                  refusedCount += std::holds_alternative<Error>(result) ? 1 : 0;
                              }));
        QCOMPARE(refusedCount, 200);
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, DaySet());

        ScanRequest newScan = oldScan;
        newScan.timestamp = site.clock.getCurrentTime();
        QCOMPARE(requireSuccess(checkInMember(site.getContext(), newScan)).outcome,
                 CheckInResult::Outcome::CheckedIn);
        QCOMPARE(requireSuccess(checkInMember(site.getContext(), oldScan)).outcome,
                 CheckInResult::Outcome::AlreadyCheckedIn);
    }
};

DAYMARK_REGISTER_TEST(ScanReplayTest)
#include "ScanReplayTest.moc"
