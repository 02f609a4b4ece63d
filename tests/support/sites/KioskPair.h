#pragma once

#include "tests/support/sites/TestKiosk.h"

namespace daymark::test::pair {

using Action = FaultProxy::Action;

inline const QString x = QStringLiteral("1001");
inline const QString y = QStringLiteral("1002");
inline const QString coupon = QStringLiteral("coupon");
inline const Day today = makeDay("2026-03-09");

/// Kiosks A and B of one site, fully synced, with members x and y.
struct KioskPair
{
    explicit KioskPair(const RedisServer &redis);

    void advanceClocks(std::chrono::milliseconds duration);
    /// Syncs both kiosks, and returns whether their data is equal.
    [[nodiscard]] bool syncAndCompareKiosks() const;

    TestKiosk a;
    TestKiosk b;
    MemberId xId;
    MemberId yId;
};

[[nodiscard]] bool hasVisit(const TestSite &site, const QString &code, Day visitDay = today);
[[nodiscard]] int countUsedCoupons(const TestSite &site, const QString &code);
/// Replaces the directory @p to with a copy of the files in @p from.
void copyFiles(const QString &from, const QString &to);

} // namespace daymark::test::pair
