#include "models/backup/Backups.h"
#include "models/members/Visits.h"
#include "tests/support/sites/KioskPair.h"

#include <QTest>

using namespace daymark;
using namespace daymark::test;
using namespace daymark::test::pair;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Redis or a kiosk loses data or is rolled back. Each sequence is a counterexample to a simpler
/// design; docs/development/sync.md gives the rule that handles it.
class RollbackSequencesTest : public QObject
{
    Q_OBJECT

    RedisServer m_redis;

private slots:
    void verifyRepeatedStreamIdAfterRollbackIsDetected()
    {
        KioskPair site(m_redis);
        // With the feed's ids ahead of the clock, the next id is the same after a rollback.
        m_redis.executeCommand({"XSETID", site.a.makeKey("feed"), "9000000000000-0"});
        const auto before = m_redis.takeSnapshot();
        site.a.scanCode(x);
        site.a.runSync();
        m_redis.restoreSnapshot(before);
        site.b.scanCode(y);
        site.b.runSync();
        QCOMPARE(m_redis.executeCommand({"XREVRANGE", site.a.makeKey("feed"), "+", "-"})[0][0].text,
                 "9000000000000-1");

        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.a, y) && hasVisit(site.b, x));
    }

    void verifyBatchIsResentAfterRollback()
    {
        KioskPair site(m_redis);
        const auto before = m_redis.takeSnapshot();
        site.a.scanCode(x);
        site.a.proxy.setOneShotRule("feed", [&] {
            m_redis.restoreSnapshot(before);
            return Action::Disconnect;
        });
        QVERIFY(!site.a.trySync());
        QCOMPARE(site.a.getStatus().pendingCount, 1);

        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.b, x));
        QCOMPARE(site.a.getStatus().pendingCount, 0);
    }

    void verifyFlushBeforeSendCreditsNoOtherMember()
    {
        KioskPair site(m_redis);
        site.a.scanCode(x); // Takes row 0.
        site.a.runSync();
        site.advanceClocks(24h);
        site.a.scanCode(x);
        site.a.proxy.setOneShotRule("2026-03-10", [&] {
            m_redis.flushAll();
            site.b.runSync(); // B has no visits, so row 0 is free for y.
            requireSuccess(addVisits(
                {*requireSuccess(site.b.dataDirectory.openStore()), site.b.clock, {}, Role::Admin},
                y, makeDayRange("2026-03-01")));
            site.b.runSync();
            return Action::Forward;
        });
        site.a.runSync();

        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(site.b.loadView(x).member.history.visits, makeDaySet(u"03-09..03-10"_s));
        QCOMPARE(site.b.loadView(y).member.history.visits, makeDaySet(u"03-01"_s));
        QVERIFY(!isInBitmap(m_redis, site.a, site.yId, today + 1));
    }

    void verifyRowReassignmentDuringFullMerge_data()
    {
        QTest::addColumn<bool>("emptied");
        QTest::newRow("emptied") << true;
        QTest::newRow("rolled back to after the merge began") << false;
    }

    void verifyRowReassignmentDuringFullMerge()
    {
        QFETCH(bool, emptied);
        KioskPair site(m_redis);
        TestKiosk third(m_redis, TestKiosk::InitialState::EmptyDirectory);
        third.joinSite();
        site.b.addHistory(x, u"03-01"_s);
        third.scanCode(y);
        site.a.addMember(u"1003"_s, u"Early Bird"_s);
        site.a.scanCode(u"1003"_s);
        site.a.runSync();

        // A reads that the next row belongs to x. When it reads the bitmap, the row belongs to y.
        RedisServer::Snapshot before;
        site.a.proxy.setRule([&, step = 0](const redis::Command &command) mutable {
            if (step == 0 && command.contains("index")) {
                before = m_redis.takeSnapshot();
                ++step;
                site.b.runSync();
            } else if (step == 1 && command.contains("day:2026-03-09")) {
                ++step;
                m_redis.restoreSnapshot(emptied ? RedisServer::Snapshot() : before);
                third.runSync();
            }
            return Action::Forward;
        });
        requireSuccess(site.a.services.sharing.runSync(Sharing::SyncMode::Full));

        // x has no visit today, so A would store one only by misreading y's bit.
        QVERIFY(hasVisit(site.a, y));
        QVERIFY(!hasVisit(site.a, x));
    }

    void verifyRefillLargerThanFeedTerminates()
    {
        KioskPair site(m_redis);
        for (int index = 0; index < 200; ++index) {
            const QString number = QString::number(2000 + index);
            (index % 2 == 0 ? site.a : site.b).addMember(number, u"Member "_s + number);
            (index % 2 == 0 ? site.a : site.b).addHistory(number, u"01-01..03-01"_s);
        }
        auto tinyFeed = TestKiosk::makeLongTimeoutOptions();
        tinyFeed.maxFeedBytes = 300;
        m_redis.flushAll();
        for (int round = 0; round < 3; ++round) {
            requireSuccess(site.a.trySync(tinyFeed));
            requireSuccess(site.b.trySync(tinyFeed));
        }
        QCOMPARE(site.a.dumpData(), site.b.dumpData());

        const auto getNewestEntry = [&] {
            return m_redis.executeCommand({"XREVRANGE", site.a.makeKey("feed"), "+", "-"})[0][0]
                .text;
        };
        const QByteArray newest = getNewestEntry();
        site.a.proxy.setOneShotRule(
            "index", [] { return Action::Disconnect; }); // Another full merge would fail.
        requireSuccess(site.a.trySync(tinyFeed));
        requireSuccess(site.b.trySync(tinyFeed));
        QCOMPARE(getNewestEntry(), newest);
    }

    void verifyRestoredKioskFetchesOwnChanges()
    {
        KioskPair site(m_redis);
        const QString backup = site.a.directory.filePath(u"backup"_s);
        site.a.store.reset();
        copyFiles(site.a.dataDirectory.getPath(), backup);
        site.a.reopenStore();
        site.a.scanCode(x);
        site.a.runSync();

        site.a.store.reset();
        copyFiles(backup, site.a.dataDirectory.getPath());
        site.a.reopenStore();
        site.a.scanCode(y);
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.a, x) && hasVisit(site.b, y));
    }

    void verifyCopiedDirectorySyncsIndependently()
    {
        KioskPair site(m_redis);
        site.a.store.reset();
        site.b.store.reset();
        copyFiles(site.a.dataDirectory.getPath(), site.b.dataDirectory.getPath());
        site.a.reopenStore();
        site.b.reopenStore();
        requireSuccess(site.b.services.backups.replaceOriginal());
        site.a.scanCode(x);
        site.b.scanCode(y);
        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.a, y) && hasVisit(site.b, x));
    }

    void verifyScanWithLostReplyPaysOnce()
    {
        KioskPair site(m_redis);
        site.a.addHistory(x, u"03-03..03-08"_s);
        site.a.runSync();
        site.a.scanCode(x);
        site.a.proxy.setOneShotRule("2026-03-09", [] { return Action::DropReply; });
        QVERIFY(!site.a.trySync());
        QVERIFY(site.syncAndCompareKiosks());
        QCOMPARE(site.b.loadView(x).stats.getAvailableCount(coupon), 1);
        QCOMPARE(m_redis.executeCommand({"BITCOUNT", site.a.makeKey("day:2026-03-09")}).integer, 1);
    }

    void verifyBacklogIsSentWhileWriteLockIsHeld_data()
    {
        QTest::addColumn<bool>("isRolledBack");
        QTest::addColumn<bool>("isCut");
        QTest::newRow("undisturbed") << false << false;
        QTest::newRow("rolled back before it is confirmed") << true << false;
        QTest::newRow("rolled back and cut off") << true << true;
    }

    void verifyBacklogIsSentWhileWriteLockIsHeld()
    {
        QFETCH(const bool, isRolledBack);
        QFETCH(const bool, isCut);
        KioskPair site(m_redis);
        const auto before = m_redis.takeSnapshot();
        site.a.scanCode(y);
        requireSuccess(site.a.store->runWrite([&](Writer &writer) -> Result<> {
            // Three batches, of which only the first has y.
            writer.saveChanges(
                {.scans = QList<Scan>(60'000, {site.xId, today, site.a.clock.getCurrentTime()})});
            return {};
        }));
        int sendCount = 0;
        std::unique_ptr<sqlite::Database> other;
        site.a.proxy.setRule([&](const redis::Command &command) {
            if (command.join().contains(" 2026-03-09 "))
                ++sendCount;
            if (sendCount == 1 && !other) {
                other = requireSuccess(
                    sqlite::Database::openFile(site.a.dataDirectory.getDatabasePath(), 1s));
                other->beginTransaction(sqlite::Database::Mode::Write);
            } else if (sendCount == 3 && other) {
                other.reset();
                if (isRolledBack)
                    m_redis.restoreSnapshot(before);
                return isCut ? Action::Disconnect : Action::Forward;
            }
            return Action::Forward;
        });
        QCOMPARE(site.a.trySync().has_value(), !isCut);
        site.a.proxy.setRule([](const redis::Command &) { return Action::Forward; });
        QVERIFY(sendCount >= 3);
        QCOMPARE(site.a.getStatus().pendingCount, isCut ? 60'001 : 0);

        QVERIFY(site.syncAndCompareKiosks());
        QVERIFY(hasVisit(site.b, x) && hasVisit(site.b, y));
    }
};

DAYMARK_REGISTER_TEST(RollbackSequencesTest)
#include "RollbackSequencesTest.moc"
