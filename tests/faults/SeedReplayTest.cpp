#include "tests/faults/SyncFaultScenario.h"
#include "tests/faults/UndoScenario.h"
#include "tests/support/SeededRandomScope.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int replayStepCount = 60;

/// Removes the ephemeral port numbers that error messages contain.
QStringList splitTrace(QString trace)
{
    static const QRegularExpression address(uR"(127\.0\.0\.1:\d+)"_s);
    return trace.remove(address).split(u'\n');
}

/// Returns the trace of results, followed by every record with its ids and stamps.
QStringList recordSyncScenario(quint32 seed)
{
    RedisServer redis;
    ServerFaultInjector faults(redis);
    SyncFaultScenario scenario(redis, faults, seed);
    scenario.runSteps(replayStepCount);
    scenario.recoverAndSync();
    return splitTrace(scenario.getTrace()) + scenario.getKiosk(0).dumpData();
}

/// As recordSyncScenario().
QStringList recordUndoScenario(quint32 seed)
{
    const RedisServer redis;
    const SeededRandomScope randomScope(seed);
    UndoScenario scenario(redis, seed);
    scenario.runSteps(replayStepCount / 2);
    scenario.shareSite();
    scenario.runSteps(replayStepCount / 2);
    scenario.finishScenario();
    return splitTrace(scenario.getTrace()) + scenario.getFirstKiosk().dumpData();
}

MemberId generateSeededId(quint32 seed)
{
    const SeededRandomScope randomScope(seed);
    return generateRandomId<MemberId>();
}

} // namespace

class SeedReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySyncScenarioReplays()
    {
        const QStringList firstRun = recordSyncScenario(3);
        QVERIFY(firstRun.size() > replayStepCount);
        QCOMPARE(recordSyncScenario(3), firstRun);
    }

    void verifyUndoScenarioReplays()
    {
        const QStringList firstRun = recordUndoScenario(1);
        QVERIFY(firstRun.size() > replayStepCount / 2);
        QCOMPARE(recordUndoScenario(1), firstRun);
    }

    void verifySeedAppliesOnlyInsideScope()
    {
        const std::shared_ptr<RandomSource> systemSource = getRandomSource();
        QCOMPARE(generateSeededId(1), generateSeededId(1));
        QVERIFY(generateSeededId(1) != generateSeededId(2));
        QVERIFY(getRandomSource() == systemSource);
    }
};

DAYMARK_REGISTER_TEST(SeedReplayTest)
#include "SeedReplayTest.moc"
