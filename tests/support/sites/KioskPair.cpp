#include "tests/support/sites/KioskPair.h"

#include <QDir>
#include <QTest>

using namespace Qt::StringLiterals;

namespace daymark::test::pair {

KioskPair::KioskPair(const RedisServer &redis)
    : a(redis, TestKiosk::InitialState::WithSite)
    , b(redis, TestKiosk::InitialState::EmptyDirectory)
    , xId(a.addMember(x, u"Xenia Ward"_s))
    , yId(a.addMember(y, u"Yusuf Demir"_s))
{
    redis.flushAll();
    a.shareSite();
    b.joinSite();
}

void KioskPair::advanceClocks(std::chrono::milliseconds duration)
{
    a.clock.advanceBy(duration);
    b.clock.advanceBy(duration);
}

bool KioskPair::syncAndCompareKiosks() const
{
    syncUntilConverged({&a, &b});
    return a.dumpData() == b.dumpData();
}

bool hasVisit(const TestSite &site, const QString &code, Day visitDay)
{
    return site.loadView(code).member.history.visits.contains(visitDay);
}

int countUsedCoupons(const TestSite &site, const QString &code)
{
    return site.loadView(code).stats.rewards.first().usedCount;
}

void copyFiles(const QString &from, const QString &to)
{
    QDir(to).removeRecursively();
    QDir().mkpath(to);
    for (const QFileInfoList files = QDir(from).entryInfoList(QDir::Files);
         const QFileInfo &file : files)
        QVERIFY(QFile::copy(file.filePath(), to + u'/' + file.fileName()));
}

} // namespace daymark::test::pair
