#include "models/backend/AsyncQuery.h"

#include "tests/support/TestRunner.h"
#include "tests/support/sites/TestSite.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int queryTimeoutMs = 120'000;

/// Results are delivered by the event loop, so a job counts as running until a test waits.
struct QueryFixture
{
    explicit QueryFixture(const AsyncQuery::Options &options = {})
        : query(backend, options)
    {
        // The first revision check always reports a change.
        QVERIFY(QSignalSpy(&backend, &Backend::storeChanged).wait(queryTimeoutMs));
    }

    /// The job returns @p value, and advances the clock by @p duration.
    void setQuery(int value, std::chrono::milliseconds duration = 0ms)
    {
        query.setQuery(
            [this, value, duration](const Context &) -> Result<int> {
                ++executionCount;
                site.clock.advanceBy(duration);
                return value;
            },
            [this](const Result<int> &result) { results.append(*result); });
    }

    void waitUntilIdle() const { QTRY_VERIFY_WITH_TIMEOUT(!backend.isBusy(), queryTimeoutMs); }

    TestSite site;
    std::atomic<int> executionCount = 0;
    QList<int> results;
    Backend backend{site.services, site.clock};
    AsyncQuery query;
};

Result<int> getConstantResult(const Context &)
{
    return 1;
}

} // namespace

class AsyncQueryTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyCommitRefreshesResult()
    {
        QueryFixture fixture;
        fixture.setQuery(1);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results.size(), 1);
        fixture.site.addMember(u"1"_s, u"Ora"_s);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.results.size(), 2, queryTimeoutMs);
    }

    void verifyRequestsAreCoalesced()
    {
        QueryFixture fixture;
        const QSignalSpy idleSpy(&fixture.query, &AsyncQuery::becameIdle);
        fixture.setQuery(1);
        for (int index = 0; index < 10; ++index) {
            fixture.query.refreshResult();
            fixture.query.markStale();
        }
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results, (QList{1, 1}));
        QCOMPARE(idleSpy.size(), 1);
    }

    void verifyReplacedQueryResultIsDiscarded()
    {
        QueryFixture fixture;
        for (int value = 1; value <= 5; ++value)
            fixture.setQuery(value);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results, QList{5});
        QCOMPARE(fixture.executionCount.load(), 2);
    }

    void verifyDisabledQueryDefersRefresh()
    {
        bool isEnabled = false;
        QueryFixture fixture({.isEnabled = [&isEnabled] { return isEnabled; }});
        fixture.setQuery(1);
        QVERIFY(!fixture.query.isRunning());
        isEnabled = true;
        fixture.query.refreshIfDue();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results, QList{1});
        fixture.query.refreshIfDue();
        QVERIFY(!fixture.query.isRunning());
    }

    void verifyExplicitRefreshIgnoresAutoRefreshPredicate()
    {
        QueryFixture fixture({.canAutoRefresh = [] { return false; }});
        fixture.setQuery(1);
        fixture.query.markStale();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results.size(), 1);
        QVERIFY(fixture.query.isStale());
        fixture.query.refreshResult();
        QVERIFY(fixture.query.isRunning());
        QVERIFY(!fixture.query.isStale());
    }

    void verifySlowJobDelaysOnlyAutomaticRefresh()
    {
        QueryFixture fixture({.refreshDelayFactor = 4});
        fixture.setQuery(1, 10min);
        fixture.query.markStale();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results.size(), 1);
        fixture.query.refreshResult();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results.size(), 2);
    }

    void verifyStaleResultRefreshesAfterMaxDelay()
    {
        QueryFixture fixture({.refreshDelayFactor = 4, .maxRefreshDelay = 20ms});
        fixture.setQuery(1, 10min);
        fixture.query.markStale();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.results.size(), 2, queryTimeoutMs);
    }

    void verifyPollingRefreshesWithoutCommit()
    {
        QueryFixture fixture({.pollInterval = 10ms});
        fixture.setQuery(1);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.results.size() >= 3, queryTimeoutMs);
    }

    void verifyFollowUpJobPrecedesNextRefresh()
    {
        QueryFixture fixture;
        fixture.query.setQuery(getConstantResult, [&fixture](const Result<int> &) {
            fixture.results.append(1);
            fixture.query.runJob(getConstantResult,
                                 [&fixture](const Result<int> &) { fixture.results.append(2); });
            QVERIFY(fixture.query.isRunning());
        });
        fixture.query.refreshResult();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results, (QList{1, 2, 1, 2}));
    }

    void verifySlowErrorIsSignalledAndDelivered()
    {
        QSemaphore semaphore;
        QueryFixture fixture;
        QSignalSpy delaySpy(&fixture.query, &AsyncQuery::loadingDelayed);
        QString errorMessage;
        fixture.query.setQuery(
            [&semaphore](const Context &) -> Result<int> {
                semaphore.acquire();
                return makeFailure(Error{.message = u"Read failed"_s});
            },
            [&errorMessage](const Result<int> &result) { errorMessage = result.error().message; });
        const bool wasSignalled = delaySpy.wait(queryTimeoutMs);
        semaphore.release();
        fixture.waitUntilIdle();
        QVERIFY(wasSignalled);
        QCOMPARE(errorMessage, u"Read failed"_s);
        QVERIFY(!fixture.query.isRunning());
    }

    void verifyBackendDiscardsResultOfInvalidToken()
    {
        QueryFixture fixture;
        const auto runRequest = [&fixture](const RequestToken &token, int value) {
            fixture.backend.runJob(
                Backend::WorkQueue::Staff, &fixture.query, token,
                [&fixture, value](const Context &) -> Result<int> {
                    ++fixture.executionCount;
                    return value;
                },
                [&fixture](const Result<int> &result) { fixture.results.append(*result); });
        };
        RequestTokenSource requests;
        runRequest(requests.getToken(), 1);
        runRequest(requests.renewToken(), 2);
        runRequest(requests.getToken(), 3);
        fixture.waitUntilIdle();
        runRequest(requests.getToken(), 4);
        requests.invalidateTokens();
        fixture.waitUntilIdle();
        QCOMPARE(fixture.results, (QList{2, 3}));
        QCOMPARE(fixture.executionCount.load(), 4);
    }
};

DAYMARK_REGISTER_TEST(AsyncQueryTest)
#include "AsyncQueryTest.moc"
