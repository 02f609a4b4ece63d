#pragma once

#include "tests/faults/SyncReferenceModel.h"
#include "tests/support/sites/TestKiosk.h"

#include <QRandomGenerator>

namespace daymark::test {

/// One seeded run in which staff import, undo, merge, unmerge, restore and erase, and clocks jump,
/// between scans and hand-overs. A shared kiosk is offline except in a sync or a hand-over.
class UndoScenario
{
public:
    UndoScenario(const RedisServer &redis, quint32 seed);

    /// Shares the site, which is local until then, and adds two kiosks.
    void shareSite();
    /// Stops at the first step after which the acting kiosk lacks a scan that it acknowledged.
    void runSteps(int stepCount);
    /// Corrects all clocks, syncs, undoes every merge and hands over every remaining coupon.
    void finishScenario();

    void verifyScansAreKept() const;
    void verifyNoPrizeIsPaidTwice() const;
    void verifyKiosksAgree() const;

    [[nodiscard]] const TestKiosk &getFirstKiosk() const { return *m_kiosks.front(); }
    [[nodiscard]] QString getTrace() const { return m_trace.join(u'\n'); }

private:
    struct AcknowledgedScan
    {
        MemberId member{};
        Day day; ///< By the true time, whatever the kiosk's clock showed.
        const TestKiosk *kiosk = nullptr;
        bool isHeld = false; ///< True until that kiosk's clock is corrected.
    };

    // Steps, at the current kiosk.
    void addMember();
    void scanNumber();
    void importRoster();
    void importWeek();
    void undoLatestImport();
    void mergeTwoMembers();
    void unmergeOneMember();
    void grantCoupon();
    void handOverCoupon();
    void eraseOneMember();
    void createBackup();
    void restoreAnyBackup();
    void toggleClockJump();
    void syncKiosk();

    bool tryHandOver(const Member &member);
    void correctClock();
    void syncAllKiosks() const;
    void recordMembers();
    void verifyScan(const TestKiosk &kiosk, const AcknowledgedScan &scan) const;
    [[nodiscard]] QString pickNumber();
    [[nodiscard]] std::optional<Member> pickMember();
    [[nodiscard]] QString formatMember(MemberId id) const;
    /// Traces the step. Fails the test if @p result is an error other than a refusal.
    template<typename T>
    bool traceResult(const QString &description, const Result<T> &result);

    const RedisServer &m_redis;
    QRandomGenerator m_random;
    std::vector<std::unique_ptr<TestKiosk>> m_kiosks;
    TestKiosk *m_kiosk = nullptr;
    Instant m_trueTime;
    QStringList m_backupPaths;
    QStringList m_trace;

    // The reference model: what staff did, and what the kiosks acknowledged.
    QList<AcknowledgedScan> m_scans;
    std::map<MemberId, QString> m_numbers;
    std::set<SyncReferenceModel::Link> m_everLinked;
    std::set<QString> m_erasedNumbers;
    std::set<MemberId> m_weekEarners;
    std::multiset<MemberId> m_grants;
    std::multiset<MemberId> m_handOvers;
};

} // namespace daymark::test
