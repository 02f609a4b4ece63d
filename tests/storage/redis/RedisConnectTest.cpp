#include "storage/network/HostResolver.h"
#include "storage/redis/Errors.h"
#include "storage/redis/Fingerprint.h"
#include "storage/sharing/Server.h"
#include "tests/support/servers/Certificate.h"
#include "tests/support/sites/TestKiosk.h"

#include <QSslCertificate>

#include <atomic>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const redis::ConnectionTimeouts longTimeouts{.connectTimeout = 60s, .replyTimeout = 60s};

redis::Address makeNamedAddress(const QString &url)
{
    return requireSuccess(
        redis::Address::parseUrl(QString(url).replace("127.0.0.1"_L1, "redis.test"_L1)));
}

/// The test servers listen only on the second address.
void resolveToTwoAddresses()
{
    network::setResolverFunction(
        [](const QString &) { return QStringList{u"127.0.0.2"_s, u"127.0.0.1"_s}; });
}

Result<redis::Reply> pingFromEventLoop(redis::Connection &connection)
{
    std::optional<Result<redis::Reply>> result;
    connection.sendCommand({"PING"},
                           [&](Result<redis::Reply> reply) { result = std::move(reply); });
    if (!QTest::qWaitFor([&] { return result.has_value(); }, 120'000))
        failTest(u"The callback of PING was not called within 120 s."_s);
    return *result;
}

Result<ServerReport> examineUrl(const QString &url)
{
    redis::Client client(requireSuccess(redis::Address::parseUrl(url)), longTimeouts);
    return sync::inspectServer(client);
}

QStringList makeRedisTlsOptions(const QTemporaryDir &directory, quint16 port)
{
    const QString certificate = makeCertificate(directory, u"redis.test"_s);
    return {u"--tls-port"_s,         QString::number(port),
            u"--tls-cert-file"_s,    certificate,
            u"--tls-ca-cert-file"_s, certificate,
            u"--tls-key-file"_s,     directory.filePath(u"redis.test.key"_s)};
}

/// Replaces the shipped ACL, which Redis cannot load if it names a disabled command.
QStringList makeRenameOptions(const QTemporaryDir &directory, const char *command)
{
    QFile aclFile(directory.filePath(u"empty.acl"_s));
    if (!aclFile.open(QIODevice::WriteOnly))
        failTest(aclFile.errorString());
    return {u"--aclfile"_s, aclFile.fileName(), u"--rename-command"_s, QString::fromLatin1(command),
            u"renamed"_s};
}

QSslCertificate readRedisCertificate(const QTemporaryDir &directory)
{
    return QSslCertificate::fromPath(directory.filePath(u"redis.test.crt"_s)).first();
}

} // namespace

class RedisConnectTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        network::setResolverFunction({});
        qunsetenv("DAYMARK_SENTINEL_PASSWORD");
    }

    void verifyStalledResolverTimesOutAndItsLateResultIsUsed()
    {
        const RedisServer server;
        std::promise<void> release;
        const auto callCount = std::make_shared<std::atomic<int>>(0);
        network::setResolverFunction(
            [callCount, released = release.get_future().share()](const QString &) {
                ++*callCount;
                released.wait();
                return QStringList{u"127.0.0.1"_s};
            });
        const redis::Address address = makeNamedAddress(server.getUrl());
        redis::Connection connection(address, {.connectTimeout = 50ms});
        VERIFY_FAILS(connection.executeCommand({"PING"}), Offline, u"Resolving the host name");
        const Result<redis::Reply> reply = pingFromEventLoop(connection);
        QVERIFY(!reply && redis::isTimeoutError(reply.error()));

        std::stop_source stopSource;
        stopSource.request_stop();
        QVERIFY(
            !redis::Connection(address, {.connectTimeout = 1h, .stopToken = stopSource.get_token()})
                 .executeCommand({"PING"}));

        release.set_value();
        requireSuccess(redis::Connection(address, longTimeouts).executeCommand({"PING"}));
        QCOMPARE(callCount->load(), 1);
    }

    void verifyRefusingAddressIsSkipped()
    {
        const RedisServer server;
        resolveToTwoAddresses();
        requireSuccess(redis::Connection(makeNamedAddress(server.getUrl()), longTimeouts)
                           .executeCommand({"PING"}));
        redis::Connection connection(makeNamedAddress(server.getUrl()), longTimeouts);
        requireSuccess(pingFromEventLoop(connection));
        VERIFY_FAILS(
            redis::Connection(makeNamedAddress(server.getUrl(findFreePort())), longTimeouts)
                .executeCommand({"PING"}),
            Offline, u"Nothing listens at redis.test");
    }

    void verifyUnresponsiveAddressIsSkipped()
    {
        const RedisServer server;
        // Linux drops the SYN packets to a listener whose accept queue is full.
        QTcpServer fullListener;
        fullListener.setListenBacklogSize(0);
        QVERIFY(fullListener.listen(QHostAddress(u"127.0.0.2"_s), server.getPort()));
        fullListener.pauseAccepting();
        QTcpSocket queuedClient;
        queuedClient.connectToHost(fullListener.serverAddress(), server.getPort());
        QVERIFY(queuedClient.waitForConnected());

        resolveToTwoAddresses();
        requireSuccess(
            redis::Connection(makeNamedAddress(server.getUrl())).executeCommand({"PING"}));
        redis::Connection connection(makeNamedAddress(server.getUrl()));
        requireSuccess(pingFromEventLoop(connection));
    }

    void verifyTlsChecksTheNameAtEveryAddress()
    {
        const QTemporaryDir directory;
        const quint16 port = findFreePort();
        const RedisServer server(makeRedisTlsOptions(directory, port)
                                 << u"--tls-auth-clients"_s << u"no"_s);
        resolveToTwoAddresses();
        const QByteArray digest =
            readRedisCertificate(directory).digest(QCryptographicHash::Sha256);
        redis::Address address = requireSuccess(redis::resolveCertificateByFingerprint(
            makeNamedAddress(server.getUrl(port).insert(5, u's')),
            QString::fromLatin1(digest.toHex())));
        requireSuccess(redis::Connection(address, longTimeouts).executeCommand({"PING"}));
        address.host = u"other.test"_s;
        VERIFY_FAILS(redis::Connection(address, longTimeouts).executeCommand({"PING"}), Denied,
                     u"was not accepted");
    }

    void verifySentinelAuthentication_data()
    {
        QTest::addColumn<QByteArray>("configuration");
        QTest::addColumn<QByteArray>("sentinelPassword");
        QTest::addColumn<QString>("expectedError");
        const QByteArray masterPassword(RedisServer::password);
        const QByteArray minimalAcl =
            " +sentinel|masters +sentinel|sentinels +sentinel|get-master-addr-by-name";
        QTest::newRow("own password") << "requirepass own"_ba << "own"_ba << QString();
        QTest::newRow("own password, not given")
            << "requirepass own"_ba << QByteArray() << u"DAYMARK_SENTINEL_PASSWORD"_s;
        QTest::newRow("own password, wrong")
            << "requirepass own"_ba << "wrong"_ba << u"DAYMARK_SENTINEL_PASSWORD"_s;
        QTest::newRow("master's password for the default user")
            << "requirepass " + masterPassword << QByteArray() << QString();
        QTest::newRow("minimal ACL")
            << "user default off\nuser daymark on >" + masterPassword + minimalAcl << QByteArray()
            << QString();
        QTest::newRow("minimal ACL, own password, default user without commands")
            << "user default on nopass -@all\nuser daymark on >own" + minimalAcl << "own"_ba
            << QString();
        QTest::newRow("insufficient ACL")
            << "user default off\nuser daymark on >own +ping"_ba << "own"_ba << u"permission"_s;
        QTest::newRow("no password needed") << QByteArray() << "own"_ba << QString();
    }

    void verifySentinelAuthentication()
    {
        QFETCH(QByteArray, configuration);
        QFETCH(QByteArray, sentinelPassword);
        QFETCH(QString, expectedError);
        const RedisServer master;
        const QTemporaryDir directory;
        QFile file(directory.filePath(u"sentinel.conf"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("sentinel monitor gym 127.0.0.1 " + QByteArray::number(master.getPort()) + " 1\n"
                   + configuration + '\n');
        file.close();
        QProcess sentinel;
        const auto stopSentinel = qScopeGuard([&] {
            sentinel.kill();
            sentinel.waitForFinished();
        });
        const quint16 sentinelPort = startOnFreePort([&](quint16 port) {
            return startRedis(sentinel,
                              {file.fileName(), u"--sentinel"_s, u"--bind"_s, u"127.0.0.1"_s,
                               u"--port"_s, QString::number(port), u"--dir"_s, directory.path()},
                              "+monitor");
        });

        qputenv("DAYMARK_SENTINEL_PASSWORD", sentinelPassword);
        const auto report = examineUrl(master.getUrl(sentinelPort).insert(5, "+sentinel"_L1));
        if (expectedError.isEmpty())
            requireSuccess(report);
        else
            VERIFY_FAILS(report, Denied, expectedError);
    }

    void verifyConnectionLimitIsNamed()
    {
        const RedisServer server({u"--maxclients"_s, u"1"_s});
        redis::Address address = requireSuccess(redis::Address::parseUrl(server.getUrl()));
        redis::Connection firstConnection(address, longTimeouts);
        requireSuccess(firstConnection.executeCommand({"PING"}));
        for (const bool isRemote : {false, true}) {
            address.requiresAuthentication = isRemote;
            VERIFY_FAILS(redis::Connection(address, longTimeouts).executeCommand({"PING"}), Offline,
                         u"maxclients");
        }
    }

    void verifyRenamedInfoIsOnlyAWarning()
    {
        const QTemporaryDir directory;
        const RedisServer server(makeRenameOptions(directory, "INFO"));
        const TestSite site;
        const QString url = u"redis://127.0.0.1:%1"_s.arg(server.getPort());
        const QStringList warnings =
            requireSuccess(site.services.sharing.publishSite({url})).warnings;
        QCOMPARE(warnings.filter(u"INFO command is renamed"_s).size(), 1);
        requireSuccess(site.services.sharing.runSync(Sharing::SyncMode::Incremental));
    }

    void verifyRenamedRequiredCommandIsNamed()
    {
        for (const char *command : {"XADD", "EVALSHA"}) {
            const QTemporaryDir directory;
            const RedisServer server(makeRenameOptions(directory, command));
            VERIFY_FAILS(examineUrl(u"redis://127.0.0.1:%1"_s.arg(server.getPort())), Offline,
                         "does not have the command "_L1 + QLatin1StringView(command));
        }
    }

    void verifyRequiredClientCertificateIsNamed()
    {
        for (const QString &protocol : {u"TLSv1.2"_s, u"TLSv1.3"_s}) {
            const QTemporaryDir directory;
            const quint16 port = findFreePort();
            const RedisServer server(makeRedisTlsOptions(directory, port)
                                     << u"--tls-protocols"_s << protocol);
            resolveToTwoAddresses();
            redis::Address address = makeNamedAddress(server.getUrl(port).insert(5, u's'));
            address.caCertificates = readRedisCertificate(directory).toPem();
            const Result<redis::Reply> reply =
                redis::Connection(address, longTimeouts).executeCommand({"PING"});
            QVERIFY(!reply);
            QVERIFY2(reply.error().message.contains("client certificate"_L1),
                     qPrintable(reply.error().message));
        }
    }

    void verifyOpenServersAreAllowedOnlyOnRequest()
    {
        redis::Address address = requireSuccess(redis::Address::parseUrl(u"redis://redis.test"_s));
        QVERIFY(address.withEndpoint(address.getEndpoint()).requiresAuthentication);
        address.allowsOpenServers = true;
        QVERIFY(!address.withEndpoint(address.getEndpoint()).requiresAuthentication);
    }

    void verifyHashSlotsMatchTheClusterSpecification()
    {
        QCOMPARE(redis::computeHashSlot("123456789"), 0x31C3);
        QCOMPARE(redis::computeHashSlot("a{123456789}b{c}"), 0x31C3);
        QVERIFY(redis::computeHashSlot("{}a") != redis::computeHashSlot("{}b"));
    }
};

DAYMARK_REGISTER_TEST(RedisConnectTest)
#include "RedisConnectTest.moc"
