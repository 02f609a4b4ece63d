#include "models/sharing/Conflicts.h"
#include "models/store/RecordNames.h"
#include "tests/faults/Seeds.h"
#include "tests/faults/SyncFaultScenario.h"
#include "tests/support/servers/RedisSentinels.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int stepsPerSeed = 80;

Member loadScenarioMember(const TestSite &site, MemberId id)
{
    return requireSuccess(site.store->runRead(
        [&](Reader &reader) -> Result<Member> { return loadMember(reader, id); }));
}

void checkIdentity(const SyncReferenceModel &model, const RedisDeployment &redis,
                   const Member &member, MemberId id)
{
    const SyncReferenceModel::Person &person = model.members.at(id);
    const std::set<MemberId> group = SyncReferenceModel::findLinkedIds(id, model.links);
    if (member.isErased) {
        QVERIFY2(model.isErasedWithin(id, model.everLinked),
                 "the member is erased, but no linked member was erased in the model");
        QVERIFY2(!redis.containsText("Person" + person.number.toUtf8() + ' '),
                 "an erased name is in Redis");
        for (const Record &record : member.records)
            QVERIFY2(records::isRetainedAfterErasure(record.name), qPrintable(record.name));
        return;
    }
    QVERIFY2(!model.isErasedWithin(id, model.links),
             "the member exists, but is erased in the model");
    QCOMPARE(member.ids, QList(group.begin(), group.end()));
    if (member.id == id && model.areClocksInSync)
        QCOMPARE(member.profile.name, person.names.last());
    else if (member.id == id)
        QVERIFY(person.names.contains(member.profile.name));
}

void checkVisits(const SyncReferenceModel &model, const RedisDeployment &redis,
                 const TestKiosk &kiosk, const Member &member)
{
    DaySet expected;
    for (const MemberId id : member.ids) {
        for (const auto &[day, cell] : model.members.at(id).days) {
            const bool isInRedis = isInBitmap(redis, kiosk, id, day);
            if (model.areClocksInSync || !cell.wasEverVoided)
                QVERIFY2(isInRedis == cell.isVisited,
                         qPrintable(model.members.at(id).number + u' ' + day.toString()));
            if (isInRedis)
                expected.insert(day);
        }
    }
    QCOMPARE(member.history.visits, expected);
}

void checkLedger(const SyncFaultScenario &scenario, const Member &member)
{
    const SyncReferenceModel &model = scenario.getModel();
    std::set<EntryId> expected;
    for (const auto &[entry, owner] : model.confirmedEntries) {
        if (member.ids.contains(owner))
            expected.insert(entry);
    }
    std::set<EntryId> effectiveEntries;
    int available = 0;
    for (const QList entries = member.history.getEffectiveEntries(Day::getMaxDay());
         const LedgerEntry &entry : entries) {
        effectiveEntries.insert(entry.id);
        available += entry.kind == LedgerEntry::Kind::Grant ? 1 : -1;
    }
    QVERIFY2(effectiveEntries == expected,
             "the effective ledger entries differ from the confirmed ones");
    if (available >= 0 || model.mergeWasUndone)
        return;

    QVERIFY2(model.hasRedisLostData, "handed over twice");
    bool isConflictReported = false;
    for (size_t index = 0; index < SyncFaultScenario::kioskCount; ++index) {
        for (const auto conflicts =
                 requireSuccess(loadConflicts(scenario.getKiosk(index).getContext()));
             const auto &found : conflicts.doubleSpends) {
            isConflictReported = isConflictReported || found.member.id == member.id;
        }
    }
    QVERIFY(isConflictReported);
}

void runScenario(const RedisDeployment &redis, RedisFaultInjector &faultInjector)
{
    QFETCH(int, seed);
    SyncFaultScenario scenario(redis, faultInjector, seed);
    const auto printTraceOnFailure = qScopeGuard([&] {
        if (QTest::currentTestFailed())
            qInfo().noquote() << scenario.getTrace();
    });
    scenario.runSteps(stepsPerSeed);
    scenario.recoverAndSync();

    TestKiosk joinedKiosk(redis, TestKiosk::InitialState::EmptyDirectory);
    joinedKiosk.login.url = redis.getUrl();
    joinedKiosk.joinSite();
    for (size_t index = 0; index < SyncFaultScenario::kioskCount; ++index) {
        QCOMPARE(scenario.getKiosk(index).dumpData(), joinedKiosk.dumpData());
        QCOMPARE(scenario.getKiosk(index).getStatus().pendingCount, 0);
    }
    for (const auto &[id, person] : scenario.getModel().members) {
        const Member member = loadScenarioMember(scenario.getKiosk(0), id);
        checkIdentity(scenario.getModel(), redis, member, id);
        checkVisits(scenario.getModel(), redis, joinedKiosk, member);
        if (!member.isErased)
            checkLedger(scenario, member);
    }
}

template<typename ReplicatedDeployment>
void runReplicatedScenario()
{
    ReplicatedDeployment deployment;
    FailoverFaultInjector faultInjector(deployment);
    runScenario(deployment, faultInjector);
}

} // namespace

/// Every kiosk must converge to the reference model. DAYMARK_SEEDS sets the number of seeds, and
/// DAYMARK_FIRST_SEED the first one.
class SyncFaultTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyConvergenceOnOneServer_data() { addSeedRows(25); }
    void verifyConvergenceOnOneServer()
    {
        RedisServer redis;
        ServerFaultInjector faultInjector(redis);
        runScenario(redis, faultInjector);
    }

    void verifyConvergenceOnSentinels_data() { addSeedRows(1); }
    void verifyConvergenceOnSentinels() { runReplicatedScenario<RedisSentinels>(); }

    void verifyConvergenceOnCluster_data() { addSeedRows(1); }
    void verifyConvergenceOnCluster() { runReplicatedScenario<RedisCluster>(); }
};

DAYMARK_REGISTER_TEST(SyncFaultTest)
#include "SyncFaultTest.moc"
