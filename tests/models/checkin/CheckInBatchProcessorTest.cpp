#include "models/checkin/CheckInBatchProcessor.h"

#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "tests/support/sites/RandomSiteGenerator.h"

#include <QRandomGenerator>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

QString formatCheckInResponse(const CheckInBatchProcessor::Response &response)
{
    if (const auto *error = std::get_if<Error>(&response))
        return error->message;
    if (const auto *scan = std::get_if<CheckInResult>(&response))
        return u"outcome %1"_s.arg(qToUnderlying(scan->outcome));
    const auto &summary = std::get<CheckInSummary>(response);
    QString text =
        u"%1 on %2: repeat %3, streak %4, points %5"_s.arg(summary.name, summary.day.toString())
            .arg(summary.isRepeat)
            .arg(summary.streak)
            .arg(summary.points);
    for (const Reward &reward : summary.earnedRewards)
        text += u' ' + reward.id;
    return text;
}

QString runUnbatchedCheckIn(const Context &context, const ScanRequest &request)
{
    const Result<CheckInResult> scan = checkInMember(context, request);
    if (!scan)
        return formatCheckInResponse(scan.error());
    return formatCheckInResponse(
        scan->isDated() ? CheckInBatchProcessor::Response(CheckInSummary::fromCheckIn(*scan))
                        : *scan);
}

/// Two copies of a random site: batchSite processes scans in batches, and referenceSite processes
/// the same scans individually.
struct SitePairFixture
{
    explicit SitePairFixture(quint32 seed)
        : random(seed)
    {
        for (const QList members = populateRandomSite(batchSite, {.memberCount = 80, .seed = seed});
             const Member &member : members)
            codes += member.profile.badges + QStringList{member.profile.number};
        codes.removeAll(QString());
        batchSite.store.reset();
        QDir().mkpath(referenceSite.dataDirectory.getPath());
        QFile::copy(batchSite.dataDirectory.getDatabasePath(),
                    referenceSite.dataDirectory.getDatabasePath());
        batchSite.reopenStore();
        referenceSite.reopenStore();
        referenceSite.clock.setWallClock(batchSite.clock.getCurrentTime());
    }

    QString pickRandomCode() { return codes.at(random.bounded(static_cast<int>(codes.size()))); }

    ScanRequest makeRandomRequest()
    {
        ScanRequest request{random.bounded(40) == 0 ? u"nobody"_s : pickRandomCode()};
        if (random.bounded(6) == 0)
            request.timestamp =
                referenceSite.clock.getCurrentTime() - 24h * random.bounded(-5, 600);
        return request;
    }

    /// Applies a random change to both sites through another connection, as the GUI might between
    /// two batches.
    void applyConcurrentChange()
    {
        const int choice = random.bounded(6);
        const QString code = pickRandomCode();
        for (TestSite *site : {&batchSite, &referenceSite}) {
            const std::unique_ptr<Store> store = requireSuccess(site->dataDirectory.openStore());
            const Context adminContext{*store, site->clock, {}, Role::Admin};
            const Day today = requireSuccess(loadToday(adminContext)).day;
            site->clock.advanceBy(choice == 0 ? 24h : 1min);
            if (choice == 1)
                requireSuccess(voidVisits(adminContext, code, {today - 1, today}));
            else if (choice == 2)
                requireSuccess(editMember(adminContext, code, {}, {.expires = today - 1}));
            else
                requireSuccess(checkInMember(adminContext, {code}));
            if (choice == 3)
                requireSuccess(store->compactJournal());
        }
    }

    QRandomGenerator random;
    TestSite batchSite;
    TestSite referenceSite{std::nullopt};
    QStringList codes;
};

} // namespace

class CheckInBatchProcessorTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyBatchResultsMatchSingleCheckIns_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void verifyBatchResultsMatchSingleCheckIns()
    {
        QFETCH(int, seed);
        SitePairFixture fixture(seed);
        CheckInBatchProcessor processor(fixture.batchSite.getContext(),
                                        CheckInBatchProcessor::DetailLevel::Greeting);
        const qsizetype uncachedBatchSize = processor.getBatchSize();
        for (int round = 0; round < 12; ++round) {
            QList<ScanRequest> requests(110);
            std::ranges::generate(requests, [&] { return fixture.makeRandomRequest(); });
            QStringList responses;
            const auto runBatch = [&](Writer &) {
                return processor.processBatch(requests,
                                              [&](const CheckInBatchProcessor::Response &response) {
                                                  responses.append(formatCheckInResponse(response));
                                              });
            };
            // Every fourth batch runs while another writer holds the write lock. That writer
            // changes nothing, and applies the deferred scans when its transaction ends.
            const TestSite &lockHolder = round % 4 == 3 ? fixture.batchSite : fixture.referenceSite;
            requireSuccess(
                requireSuccess(lockHolder.dataDirectory.openStore())->runWrite(runBatch));
            QVERIFY(processor.getBatchSize() > uncachedBatchSize);
            for (const ScanRequest &request : std::as_const(requests))
                QCOMPARE(responses.takeFirst(),
                         runUnbatchedCheckIn(fixture.referenceSite.getContext(), request));
            fixture.applyConcurrentChange();
        }
        for (const QString &code : std::as_const(fixture.codes))
            QCOMPARE(fixture.batchSite.loadView(code).member.history.visits,
                     fixture.referenceSite.loadView(code).member.history.visits);
    }
};

DAYMARK_REGISTER_TEST(CheckInBatchProcessorTest)
#include "CheckInBatchProcessorTest.moc"
