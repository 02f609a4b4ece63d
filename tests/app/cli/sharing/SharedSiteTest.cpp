#include "tests/support/TestRunner.h"
#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/servers/RedisServer.h"

#include <QTest>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int sharedSiteTimeoutMs = 60'000;

/// Two machines that share one site with three members.
struct TwoMachineFixture
{
    TwoMachineFixture()
    {
        first.runExpectingSuccess(u"init --zone America/New_York --rewards-from 2026-01-01"_s);
        first.runExpectingSuccess(u"members add 1001 \"Maria Lopez\""_s);
        first.runExpectingSuccess(u"members add 1002 \"Tom Baker\""_s);
        first.runExpectingSuccess(u"members add 1003 \"Li Na\""_s);
        first.runExpectingSuccess("share "_L1 + redis.getUrl());
        second.runExpectingSuccess("join "_L1 + redis.getUrl());
    }

    RedisServer redis;
    Daymarkctl first;
    Daymarkctl second;
};

int queryMemberVisitCount(const Daymarkctl &ctl, const QString &code)
{
    return ctl.runExpectingSuccess("show "_L1 + code)["totalVisits"_L1].toInt();
}

} // namespace

class SharedSiteTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyCommandSendsChangeBeforeExit()
    {
        const TwoMachineFixture site;
        // A loaded machine may exceed the 500 ms send timeout; the next command then sends both
        // changes.
        QTRY_VERIFY_WITH_TIMEOUT((site.first.runExpectingSuccess(u"checkin 1001"_s),
                                  site.first.runExpectingSuccess(u"status"_s)["pending"_L1] == 0),
                                 sharedSiteTimeoutMs);
        const QJsonValue status = site.second.runExpectingSuccess(u"sync"_s);
        QCOMPARE(status["mode"_L1], u"shared"_s);
        QCOMPARE(status["online"_L1], true);
        QCOMPARE(queryMemberVisitCount(site.second, u"1001"_s), 1);
        QCOMPARE(site.second.runExpectingSuccess(u"kiosks list"_s).toArray().size(), 2);
    }

    void verifyOnlySpendsFailWithoutRedis_data()
    {
        QTest::addColumn<bool>("stalled");
        QTest::newRow("killed") << false;
        QTest::newRow("stalled") << true;
    }

    void verifyOnlySpendsFailWithoutRedis()
    {
        QFETCH(bool, stalled);
        TwoMachineFixture site;
        if (stalled)
            site.redis.setStalled(true);
        else
            site.redis.killProcess();
        QCOMPARE(site.first.runExpectingSuccess(u"checkin 1001"_s)["result"_L1], u"checked-in"_s);
        site.first.runExpectingSuccess(u"grant 1001 coupon"_s);
        const ProcessResult spend = site.first.runCommand(u"redeem 1001 coupon"_s);
        QCOMPARE(spend.exitCode, 1);
        QVERIFY2(spend.standardError.contains("needs the server"_L1),
                 qPrintable(spend.standardError));
        const ProcessResult status = site.first.runCommand(u"status --json"_s);
        QCOMPARE(status.toJson()["online"_L1], false);
        QVERIFY(status.toJson()["pending"_L1].toInt() >= 2);
        const ProcessResult sync = site.first.runCommand(u"sync"_s);
        QCOMPARE(sync.exitCode, 1);
        QVERIFY(!(spend.standardError + status.standardOutput + sync.standardError)
                     .contains(QLatin1StringView(RedisServer::password)));

        site.redis.killProcess();
        site.redis.restartProcess();
        site.redis.flushAll();
        QCOMPARE(site.first.runExpectingSuccess(u"sync"_s)["pending"_L1], 0);
        site.second.runExpectingSuccess(u"redeem 1001 coupon"_s);
        QCOMPARE(queryMemberVisitCount(site.second, u"1001"_s), 1);
        QCOMPARE(site.first.runCommand(u"redeem 1001 coupon"_s).exitCode, 1);
    }

    void verifyStreamSyncsWhileRunningAndSurvivesKill()
    {
        TwoMachineFixture site;
        const std::unique_ptr<QProcess> stream = site.first.startCommand(u"checkin - --json"_s);
        stream->write("1001\n");
        QVERIFY(readNextLine(*stream).contains("checked-in"));
        QTRY_VERIFY_WITH_TIMEOUT((site.second.runExpectingSuccess(u"sync"_s),
                                  queryMemberVisitCount(site.second, u"1001"_s) == 1),
                                 sharedSiteTimeoutMs);
        site.second.runExpectingSuccess(u"members add 1004 Newcomer"_s);
        site.second.runExpectingSuccess(u"sync"_s);
        QTRY_COMPARE_WITH_TIMEOUT(site.first.runCommand(u"show 1004"_s).exitCode, 0,
                                  sharedSiteTimeoutMs);

        site.redis.setStalled(true);
        stream->write("1004\n");
        QVERIFY(readNextLine(*stream).contains("checked-in"));
        stream->kill();
        stream->waitForFinished();
        site.redis.killProcess();
        site.redis.restartProcess();
        site.first.runExpectingSuccess(u"sync"_s);
        site.second.runExpectingSuccess(u"sync"_s);
        QCOMPARE(queryMemberVisitCount(site.second, u"1004"_s), 1);
    }

    void verifyErrorsNameCauseAndChangeNothing()
    {
        const TwoMachineFixture site;
        const Daymarkctl other;
        const ProcessResult wrongPasswordResult =
            other.runCommand("join "_L1 + site.redis.getUrl().replace("s3cret"_L1, "n0t-it"_L1));
        QCOMPARE(wrongPasswordResult.exitCode, 1);
        QVERIFY2(wrongPasswordResult.standardError.contains("password"_L1)
                     && !wrongPasswordResult.standardError.contains("n0t-it"_L1),
                 qPrintable(wrongPasswordResult.standardError));
        const ProcessResult extraArgumentResult =
            other.runCommand("join one "_L1 + site.redis.getUrl());
        QCOMPARE(extraArgumentResult.exitCode, 2);
        QVERIFY2(!extraArgumentResult.standardError.contains("s3cret"_L1),
                 qPrintable(extraArgumentResult.standardError));
        QCOMPARE(other.runCommand(u"status"_s).exitCode, 1);
        QCOMPARE(site.first.runCommand("join "_L1 + site.redis.getUrl()).exitCode, 1);

        QCOMPARE(site.second.runExpectingSuccess(u"leave"_s)["mode"_L1], u"local"_s);
        QCOMPARE(site.second.runExpectingSuccess(u"members list"_s).toArray().size(), 3);
        QCOMPARE(site.second.runCommand(u"sync"_s).exitCode, 1);
    }

    void verifyRedisCliExamplesMatchOutput()
    {
        const TwoMachineFixture site;
        site.first.runExpectingSuccess(u"visits add 1001 2026-03-09..2026-03-10"_s);
        site.first.runExpectingSuccess(u"visits add 1002 2026-03-08..2026-03-10"_s);
        site.second.runExpectingSuccess(u"visits add 1003 2026-03-09..2026-03-10"_s);
        site.second.runExpectingSuccess(u"visits void 1003 2026-03-10"_s);
        site.second.runExpectingSuccess(u"sync"_s);

        QFile page(QStringLiteral(DAYMARK_SOURCE_DIR "/docs/reference/redis-layout.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        QString script =
            u"set -e; P='%1'; ID=%2; export REDISCLI_AUTH=%3\n"
            "redis-cli() { command redis-cli -h 127.0.0.1 -p %4 --user daymark \"$@\"; }\n"_s.arg(
                site.first.runExpectingSuccess(u"sync"_s)["keyPrefix"_L1].toString(),
                site.first.runExpectingSuccess(u"show 1001"_s)["id"_L1].toString(),
                QLatin1StringView(RedisServer::password), QString::number(site.redis.getPort()));
        QString expectedOutput;
        const QString transcript =
            QString::fromUtf8(page.readAll()).section("```console\n"_L1, 1).section("```"_L1, 0, 0);
        for (const QString &line : transcript.split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("$ "_L1))
                script += line.sliced(2) + u'\n';
            else
                expectedOutput += line + u'\n';
        }
        QProcess shell;
        shell.start(u"bash"_s, {u"-c"_s, script});
        const ProcessResult result = ProcessResult::waitForExit(shell);
        QCOMPARE(result.standardError, QString());
        QVERIFY(!expectedOutput.isEmpty());
        QCOMPARE(result.standardOutput, expectedOutput);
    }
};

DAYMARK_REGISTER_TEST(SharedSiteTest)
#include "SharedSiteTest.moc"
