#pragma once

#include "tests/faults/RedisFaultInjector.h"
#include "tests/faults/SyncReferenceModel.h"
#include "tests/support/SeededRandomScope.h"
#include "tests/support/sites/TestKiosk.h"

#include <QRandomGenerator>

#include <array>

namespace daymark::test {

/// One seeded run of staff and member actions on three kiosks, with network and Redis faults.
class SyncFaultScenario
{
public:
    /// The kiosks connect through their proxies only if @p redis is a single server.
    SyncFaultScenario(const RedisDeployment &redis, RedisFaultInjector &faultInjector,
                      quint32 seed);

    void runSteps(int stepCount);
    /// Removes all faults and syncs the kiosks until they converge.
    void recoverAndSync();

    [[nodiscard]] const SyncReferenceModel &getModel() const { return m_model; }
    [[nodiscard]] const TestKiosk &getKiosk(size_t index) const { return *m_kiosks.at(index); }
    /// Returns the log of steps, for diagnosing a failure.
    [[nodiscard]] QString getTrace() const { return m_trace.join(u'\n'); }

    static constexpr size_t kioskCount = 3;

private:
    void runStep();
    void appendTrace(const QString &description);
    [[nodiscard]] bool drawPercent(int percent) { return m_random.bounded(100) < percent; }
    /// Returns a random member, or nothing if that member has not reached the current kiosk.
    [[nodiscard]] std::optional<Member> pickMember();
    [[nodiscard]] Day pickDay();

    // User actions at the current kiosk.
    void addMember();
    void scanMember(const Member &member);
    void addVisit(const Member &member);
    void voidVisit(const Member &member);
    void renameMember(const Member &member);
    void mergeWithRandomMember(const Member &member);
    void unmergeLinkedMember(const Member &member);
    void eraseSelectedMember(const Member &member);
    void grantCoupon(const Member &member);
    void handOverCoupon(const Member &member);
    void recordHandOver(const Context &context, MemberId member);

    // Sync and fault injection.
    void syncKiosk();
    void scheduleProxyFault(bool mayStall);
    /// Makes another kiosk attempt the same spend while this kiosk's is in flight.
    void scheduleConcurrentSpend(MemberId member);
    void injectRedisFault(quint32 faultSeed);

    RedisFaultInjector &m_faultInjector;
    SeededRandomScope m_randomScope;
    QRandomGenerator m_random;
    std::array<std::unique_ptr<TestKiosk>, kioskCount> m_kiosks;
    size_t m_kioskIndex = 0;
    TestKiosk *m_kiosk = nullptr;
    SyncReferenceModel m_model;
    bool m_redisMayLoseData = false;
    sync::Replicator::Options m_options = TestKiosk::makeLongTimeoutOptions();
    QByteArrayList m_prefixes;
    QStringList m_trace;
};

} // namespace daymark::test
