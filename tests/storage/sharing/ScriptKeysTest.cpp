#include "storage/redis/Connection.h"
#include "storage/sharing/RemotePartition.h"
#include "tests/support/sites/TestKiosk.h"

#include <QRegularExpression>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

QSet<QString> findPartitionKeys(const QString &monitorLine)
{
    static const QRegularExpression keyPattern(u"\"(daymark:[{][^\"]*)\""_s);
    QSet<QString> keys;
    for (const QRegularExpressionMatch &match : keyPattern.globalMatch(monitorLine))
        keys.insert(match.captured(1));
    return keys;
}

} // namespace

class ScriptKeysTest : public QObject
{
    Q_OBJECT

private slots:
    /// MONITOR lists each script call, and then the commands that the script runs.
    void verifyScriptsAccessOnlyDeclaredKeys()
    {
        const RedisServer server;
        QTcpSocket monitor;
        monitor.connectToHost(QHostAddress::LocalHost, server.getPort());
        monitor.write("AUTH tester tester\r\nMONITOR\r\n");
        QByteArray log;
        const auto readLogUntil = [&](const char *text) {
            while (!log.contains(text) && monitor.waitForReadyRead(60'000))
                log += monitor.readAll();
            return log.contains(text);
        };
        QVERIFY(readLogUntil("+OK\r\n+OK\r\n"));

        const TestKiosk first(server, TestKiosk::InitialState::WithSite);
        first.addMember(u"1"_s, u"Ann"_s);
        first.addHistory(u"1"_s, u"2024-03-02 03-02..03-04"_s);
        first.shareSite();
        TestKiosk second(server, TestKiosk::InitialState::EmptyDirectory);
        second.joinSite();
        second.scanCode(u"1"_s);
        for (int number = 2; number < 6; ++number) {
            second.addMember(QString::number(number), u"Member %1"_s.arg(number));
            second.runSync();
        }
        syncUntilConverged({&first, &second});
        server.executeCommand({"SET", first.makeKey("day:2026-03-03"), "overwritten"});
        syncUntilConverged({&first, &second});
        QCOMPARE(first.dumpData(), second.dumpData());

        redis::Client client(requireSuccess(redis::Address::parseUrl(server.getUrl())),
                             TestKiosk::makeLongTimeoutOptions().timeouts);
        const QString siteId =
            QString::fromLatin1(first.makeKey("")).section(u'{', 1).section(u':', 0, 0);
        sync::RemotePartition partition(client, siteId, sync::Partitioning(1), 0,
                                        sync::RemotePartition::defaultMaxFeedBytes);
        requireSuccess(partition.restartFeed());
        QCOMPARE(server.listKeys("*day:2024*").size(), 1);
        requireSuccess(partition.retireYears(2024));
        QCOMPARE(server.listKeys("*day:2024*").size(), 0);

        server.executeCommand({"ECHO", "end-of-test"});
        QVERIFY(readLogUntil("end-of-test"));
        QSet<QString> declaredKeys;
        QSet<QString> accessedKeys;
        for (const QStringList lines = QString::fromLatin1(log).split(u'\n');
             const QString &line : lines) {
            const QSet<QString> keys = findPartitionKeys(line);
            if (!line.contains("[0 lua]"_L1)) {
                declaredKeys = keys;
                continue;
            }
            QVERIFY2(declaredKeys.contains(keys), qPrintable(line));
            accessedKeys += keys;
        }
        for (const char *name : {"feed", "rows", "scratch", "day:2026-03-09", "records:00"})
            QVERIFY2(accessedKeys.contains(QString::fromLatin1(first.makeKey(name))), name);
    }
};

DAYMARK_REGISTER_TEST(ScriptKeysTest)
#include "ScriptKeysTest.moc"
