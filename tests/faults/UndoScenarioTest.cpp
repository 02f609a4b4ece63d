#include "tests/faults/UndoScenario.h"

#include "tests/faults/Seeds.h"
#include "tests/support/SeededRandomScope.h"

using namespace daymark::test;

namespace {

void runUndoScenario(int localStepCount, int sharedStepCount)
{
    QFETCH(const int, seed);
    const RedisServer redis;
    const SeededRandomScope randomScope(seed);
    UndoScenario scenario(redis, seed);
    const auto printTraceOnFailure = qScopeGuard([&] {
        if (QTest::currentTestFailed())
            qInfo().noquote() << scenario.getTrace();
    });
    scenario.runSteps(localStepCount);
    if (sharedStepCount > 0)
        scenario.shareSite();
    scenario.runSteps(sharedStepCount);
    if (QTest::currentTestFailed())
        return;
    scenario.finishScenario();
    scenario.verifyKiosksAgree();
    scenario.verifyScansAreKept();
    scenario.verifyNoPrizeIsPaidTwice();
}

} // namespace

/// Invariants: no acknowledged scan is lost, no reward is handed over twice, and only staff erase
/// members. DAYMARK_SEEDS and DAYMARK_FIRST_SEED select other seeds.
class UndoScenarioTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyLocalSite_data() { addSeedRows(4); }
    void verifyLocalSite() { runUndoScenario(80, 0); }

    void verifySharedSite_data() { addSeedRows(3); }
    void verifySharedSite() { runUndoScenario(0, 80); }

    void verifySiteSharedMidway_data() { addSeedRows(2); }
    void verifySiteSharedMidway() { runUndoScenario(40, 40); }
};

DAYMARK_REGISTER_TEST(UndoScenarioTest)
#include "UndoScenarioTest.moc"
