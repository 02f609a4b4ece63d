#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "storage/sharing/WireFormat.h"
#include "tests/support/sites/TestKiosk.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

const QString annsCode = u"1"_s;

redis::Command replaceInArguments(redis::Command command, const QByteArray &from,
                                  const QByteArray &to)
{
    for (QByteArray &argument : command)
        argument.replace(from, to);
    return command;
}

} // namespace

class ServerErrorTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyChangesStayQueuedWhileRedisRejectsWrites_data()
    {
        QTest::addColumn<redis::Command>("faultCommand");
        QTest::addColumn<redis::Command>("remedy");
        QTest::addColumn<QString>("message");
        using Command = redis::Command;
        QTest::newRow("full") << Command{"CONFIG", "SET", "maxmemory", "1"}
                              << Command{"CONFIG", "SET", "maxmemory", "0"} << u"out of memory"_s;
        QTest::newRow("replica") << Command{"REPLICAOF", "127.0.0.1",
                                            QByteArray::number(findFreePort())}
                                 << Command{"REPLICAOF", "NO", "ONE"} << u"read-only replica"_s;
        QTest::newRow("newer format")
            << Command{"HSET", "*meta", "format", "2"} << Command{"HSET", "*meta", "format", "1"}
            << u"newer Daymark"_s;
    }

    void verifyChangesStayQueuedWhileRedisRejectsWrites()
    {
        QFETCH(redis::Command, faultCommand);
        QFETCH(redis::Command, remedy);
        QFETCH(QString, message);
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        const MemberId id = kiosk.addMember(annsCode, u"Ann"_s);
        requireSuccess(grantReward(kiosk.getContext(), annsCode, u"coupon"_s));
        kiosk.shareSite();

        redis.executeCommand(replaceInArguments(faultCommand, "*", kiosk.makeKey({})));
        QCOMPARE(kiosk.scanCode(annsCode).outcome, CheckInResult::Outcome::CheckedIn);
        const Result<> refused = kiosk.trySync();
        QVERIFY(!refused);
        QVERIFY2(refused.error().message.contains(message), qPrintable(refused.error().message));
        QCOMPARE(kiosk.getStatus().pendingCount, 1);
        VERIFY_FAILS(handOverReward(kiosk.getContext(), annsCode, u"coupon"_s), Offline, message);

        redis.executeCommand(replaceInArguments(remedy, "*", kiosk.makeKey({})));
        kiosk.runSync();
        QVERIFY(isInBitmap(redis, kiosk, id, makeDay("2026-03-09")));
        QCOMPARE(kiosk.loadView(annsCode).stats.getAvailableCount(u"coupon"_s), 1);
    }

    void verifySyncRecoversFromLoadingAndScriptFlush()
    {
        const RedisServer redis;
        TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        kiosk.shareSite();
        kiosk.addMember(annsCode, u"Ann Lee"_s);
        kiosk.proxy.setRule([](const redis::Command &command) {
            return command.first() == "AUTH" ? FaultProxy::Action::Forward
                                             : FaultProxy::Action::Loading;
        });
        VERIFY_FAILS(kiosk.trySync(), Offline, u"still loading");
        kiosk.proxy.setRule({});
        redis.executeCommand({"SCRIPT", "FLUSH"});
        kiosk.runSync();
        QVERIFY(redis.containsText("Ann Lee"));
        QCOMPARE(kiosk.getStatus().pendingCount, 0);
    }

    void verifyDeletedOrCorruptKeysAreReportedAndRestored_data()
    {
        // Placeholders: "*" is the site's key prefix, "ID" is Ann's id, and "_" is a space.
        QTest::addColumn<QByteArray>("harm");
        for (const char *corruptingCommand : {
                 "DEL *day:2026-03-02",
                 "DEL *rows",
                 "DEL *records:00",
                 "DEL *corrections:2026-03-03",
                 "HDEL *records:00 0000000000000000/site/name",
                 "SET *day:2026-03-02 garbage",
                 "SET *day:2026-03-03 garbage",
                 "SET *rows garbage",
                 "SET *records:00 garbage",
                 "SET *corrections:2026-03-03 garbage",
                 "HSET *rows ID -4",
                 "HSET *rows ID 4000000000",
                 "HSET *rows junk 0",
                 "HSET *records:00 junk junk",
                 "HSET *meta size:rows junk",
                 "HSET *records:00 0000000000000000/site/name no-stamp",
                 "HSET *records:00 0000000000000000/site/name 9999999999999999999_Huge",
                 "HSET *records:00 0000000000000000/site/firstRules 9999999999999_{",
                 "HSET *records:00 0000000000000000/site/dayStart 9999999999999_",
                 "HSET *records:00 0000000000000000/erased 9999999999999_yes",
                 "HSET *corrections:2026-03-03 ID/day/2026-03-03 9999999999999_maybe",
                 "XADD *feed 9000000000000-0 junk junk",
                 "XADD *feed 9000000000000-0 batch b scans ID_2026-02-30_1_0_0",
             }) {
            QTest::newRow(corruptingCommand) << QByteArray(corruptingCommand);
        }
    }

    void verifyDeletedOrCorruptKeysAreReportedAndRestored()
    {
        QFETCH(QByteArray, harm);
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        const MemberId id = kiosk.addMember(annsCode, u"Ann"_s);
        kiosk.addMember(u"2"_s, u"Ben"_s);
        kiosk.addHistory(annsCode, u"03-02..03-04"_s);
        kiosk.addHistory(u"2"_s, u"03-03"_s);
        requireSuccess(voidVisits(kiosk.getContext(), annsCode, makeDayRange("2026-03-03")));
        kiosk.shareSite();
        const QStringList before = kiosk.dumpData();

        harm.replace("*", kiosk.makeKey({})).replace("ID", sync::wire::formatValue(id));
        redis.executeCommand(replaceInArguments(harm.split(' '), "_", " "));
        requireSuccess(kiosk.services.sharing.runSync(Sharing::SyncMode::Full));
        QCOMPARE(kiosk.dumpData(), before);
        QVERIFY(
            kiosk.getStatus().warnings.join(u' ').contains(QString::fromUtf8(kiosk.makeKey({}))));

        TestKiosk newKiosk(redis, TestKiosk::InitialState::EmptyDirectory);
        newKiosk.joinSite();
        QCOMPARE(newKiosk.dumpData(), before);
        QCOMPARE(newKiosk.getStatus().warnings, QStringList());
        requireSuccess(kiosk.services.sharing.dismissWarnings());
        QCOMPARE(kiosk.getStatus().warnings, QStringList());
    }

    void verifyIncrementalSyncDetectsAnyMissingKey()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        kiosk.addMember(annsCode, u"Ann"_s);
        kiosk.addHistory(annsCode, u"03-02"_s);
        kiosk.shareSite();
        const QByteArrayList keys = redis.listKeys();
        for (const QByteArray &key : keys) {
            redis.executeCommand({"DEL", key});
            kiosk.runSync();
            QCOMPARE(redis.listKeys(), keys);
            redis.executeCommand({"SET", key, "garbage"});
            kiosk.runSync();
            QVERIFY2(!redis.containsText("garbage"), key.constData());
        }
    }

    void verifyUnsafeServerSettingsCauseWarnings()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        QCOMPARE(requireSuccess(kiosk.services.sharing.publishSite(kiosk.login)).warnings,
                 QStringList());
        redis.executeCommand(
            {"CONFIG", "SET", "appendonly", "no", "maxmemory-policy", "allkeys-lru"});
        kiosk.runSync();
        const QStringList warnings = kiosk.getStatus().warnings;
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings.first().contains("appendonly"_L1)
                && warnings.last().contains("noeviction"_L1));
    }
};

DAYMARK_REGISTER_TEST(ServerErrorTest)
#include "ServerErrorTest.moc"
