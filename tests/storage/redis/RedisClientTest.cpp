#include "storage/redis/Connection.h"
#include "storage/redis/Errors.h"
#include "storage/sharing/SyncService.h"
#include "tests/support/servers/Certificate.h"
#include "tests/support/sites/TestKiosk.h"

#include <set>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// Tests the connection for @p login, and returns the error's field, or "works" on success.
QString runConnectionTest(const ServerLogin &login)
{
    const TestSite site(std::nullopt);
    const Result<ServerReport> report = site.services.sharing.testConnection(login);
    if (report)
        return u"works"_s;
    if (report.error().message.contains("s3cret"_L1))
        return u"leaks the password"_s;
    if (report.error().code == ErrorCode::MissingPermission)
        return u"permissions"_s;
    return getFieldKey(report.error().field);
}

} // namespace

class RedisClientTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyAddressesAreParsed()
    {
        const redis::Address address =
            requireSuccess(redis::Address::parseUrl(u"rediss://desk:p%40ss%2F@[::1]:7000/3"_s));
        QCOMPARE(address,
                 (redis::Address{u"::1"_s, 7000, 3, true, u"desk"_s, u"p@ss/"_s, {}, false}));
        QCOMPARE(address.toUrl(), u"rediss://desk@[::1]:7000/3"_s);
        QVERIFY(!requireSuccess(redis::Address::parseUrl(u"redis://localhost"_s))
                     .requiresAuthentication);
        QVERIFY(requireSuccess(redis::Address::parseUrl(u"redis://localhost.example"_s))
                    .requiresAuthentication);
    }

    void verifyInvalidUrlsAreRejected()
    {
        for (const QString &url :
             {u"127.0.0.1:6379"_s, u"http://:s3cret@127.0.0.1"_s, u"redis://"_s,
              u"redis://:s3cret#x@127.0.0.1"_s, u"redis://:s3cret@127.0.0.1:99999"_s,
              u"redis://127.0.0.1/s3cret"_s}) {
            QCOMPARE(runConnectionTest({url}), u"url"_s);
        }
    }

    void verifyPipelinedRepliesArriveInOrderAsynchronously()
    {
        const RedisServer server;
        redis::Connection connection(
            requireSuccess(redis::Address::parseUrl(server.getUrl() + "/2"_L1)),
            TestKiosk::makeLongTimeoutOptions().timeouts);
        const QByteArray binary = "\0\r\n\xff"_ba.repeated(100'000);
        QByteArrayList replies;
        for (const redis::Command &command :
             {redis::Command{"SET", "daymark:k", binary}, {"GET", "daymark:k"}, {"PING"}}) {
            connection.sendCommand(command, [&](Result<redis::Reply> reply) {
                replies.append(requireSuccess(std::move(reply)).text);
            });
        }
        QVERIFY(replies.isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(replies.size(), 3, 60'000);
        QVERIFY(replies == (QByteArrayList{"OK", binary, "PONG"}));
        QVERIFY(server.listKeys().isEmpty()); // This lists the keys of database 0.
    }

    void verifyConnectionErrorNamesField()
    {
        const RedisServer server;
        const QString hostAndPort = u"127.0.0.1:%1"_s.arg(server.getPort());
        QCOMPARE(runConnectionTest({server.getUrl()}), u"works"_s);
        QVERIFY(server.listKeys().isEmpty());
        QCOMPARE(runConnectionTest({server.getUrl(findFreePort())}), u"port"_s);
        QCOMPARE(runConnectionTest({"redis://daymark@"_L1 + hostAndPort}), u"password"_s);
        QCOMPARE(runConnectionTest({"redis://daymark:s3cret-but-wrong@"_L1 + hostAndPort}),
                 u"password"_s);
        QCOMPARE(runConnectionTest({server.getUrl() + "/99"_L1}), u"database"_s);
        QCOMPARE(runConnectionTest({server.getUrl(), {}, u"ca.pem"_s}), u"url"_s);

        server.executeCommand({"ACL", "SETUSER", "daymark", "-xadd"});
        QCOMPARE(runConnectionTest({server.getUrl()}), u"permissions"_s);
        server.executeCommand({"ACL", "SETUSER", "daymark", "+xadd", "resetkeys", "~other:*"});
        QCOMPARE(runConnectionTest({server.getUrl()}), u"permissions"_s);
    }

    void verifyInvalidHostNameIsReported()
    {
        // Qt rejects this host name without a DNS query.
        redis::Connection connection({.host = u"no..such"_s, .password = u"p"_s});
        VERIFY_FAILS(connection.executeCommand({"PING"}), Offline, u"No machine is called");
    }

    void verifyNonRedisServerIsReported()
    {
        QTcpServer httpServer;
        QVERIFY(httpServer.listen(QHostAddress::LocalHost));
        connect(&httpServer, &QTcpServer::newConnection, this, [&] {
            httpServer.nextPendingConnection()->write("HTTP/1.1 400 Bad Request\r\n\r\n");
        });
        redis::Connection connection(requireSuccess(redis::Address::parseUrl(
                                         u"redis://127.0.0.1:%1"_s.arg(httpServer.serverPort()))),
                                     TestKiosk::makeLongTimeoutOptions().timeouts);
        std::optional<Result<redis::Reply>> reply;
        connection.sendCommand({"PING"},
                               [&](Result<redis::Reply> received) { reply = std::move(received); });
        QTRY_VERIFY_WITH_TIMEOUT(reply, 60'000);
        VERIFY_FAILS(*reply, Offline, u"is not Redis");
    }

    void verifyStalledServerTimesOutAndReconnects()
    {
        RedisServer server;
        redis::Connection connection(requireSuccess(redis::Address::parseUrl(server.getUrl())),
                                     {.connectTimeout = 300ms});
        server.setStalled(true);
        VERIFY_FAILS(connection.executeCommand({"PING"}), Offline, u"does not answer");
        std::optional<Result<redis::Reply>> reply;
        connection.sendCommand({"PING"},
                               [&](Result<redis::Reply> received) { reply = std::move(received); });
        QTRY_VERIFY_WITH_TIMEOUT(reply, 60'000);
        QVERIFY(!*reply && redis::isTimeoutError(reply->error()));

        server.setStalled(false);
        QTRY_VERIFY_WITH_TIMEOUT(connection.executeCommand({"PING"}), 60'000);
    }

    void verifyUnauthenticatedServerRequiresLoopback()
    {
        const RedisServer server;
        server.executeCommand({"ACL", "SETUSER", "default", "on", "nopass", "~*", "+@all"});
        QCOMPARE(runConnectionTest({u"redis://127.0.0.1:%1"_s.arg(server.getPort())}), u"works"_s);

        // The same server, with the authentication requirement of non-loopback addresses.
        redis::Address address = requireSuccess(redis::Address::parseUrl(server.getUrl()));
        address.requiresAuthentication = true;
        VERIFY_FAILS(redis::Connection(address).executeCommand({"PING"}), Denied,
                     u"anyone on the network");
        server.executeCommand({"ACL", "SETUSER", "default", "off"});
        QVERIFY(redis::Connection(address).executeCommand({"PING"}));
        address.password.clear();
        VERIFY_FAILS(redis::Connection(address).executeCommand({"PING"}), Denied,
                     u"needs a password");
    }

    void verifyTlsCertificateIsValidated()
    {
        const QTemporaryDir directory;
        const QString certificate = makeCertificate(directory, u"localhost"_s);
        const quint16 port = findFreePort();
        const RedisServer server({u"--tls-port"_s, QString::number(port), u"--tls-auth-clients"_s,
                                  u"no"_s, u"--tls-cert-file"_s, certificate, u"--tls-key-file"_s,
                                  directory.filePath(u"localhost.key"_s)});
        const QString ipUrl = server.getUrl(port).replace("redis:"_L1, "rediss:"_L1);
        const QString hostNameUrl = QString(ipUrl).replace("127.0.0.1"_L1, "localhost"_L1);
        QCOMPARE(runConnectionTest({hostNameUrl}), u"certificate"_s);
        QCOMPARE(runConnectionTest({hostNameUrl, {}, makeCertificate(directory, u"other"_s)}),
                 u"certificate"_s);
        QCOMPARE(runConnectionTest({ipUrl, {}, certificate}), u"certificate"_s);
        QCOMPARE(runConnectionTest({hostNameUrl, {}, directory.filePath(u"missing"_s)}),
                 u"certificate"_s);
        QVERIFY(runConnectionTest({server.getUrl(port)}) != "works"_L1);

        const TestSite site;
        requireSuccess(site.services.sharing.publishSite({hostNameUrl, {}, certificate}));
        QVERIFY(QFile::remove(certificate));
        site.addMember(u"1"_s, u"Over Tls"_s);
        requireSuccess(site.services.sharing.runSync(Sharing::SyncMode::Incremental));
        QVERIFY(server.containsText("Over Tls"));
    }

    void verifyShippedAclDeniesOtherCommands()
    {
        const RedisServer server;
        redis::Connection connection(requireSuccess(redis::Address::parseUrl(server.getUrl())),
                                     TestKiosk::makeLongTimeoutOptions().timeouts);
        for (const redis::Command &command :
             {redis::Command{"FLUSHALL"}, {"KEYS", "*"}, {"GET", "other"}, {"CONFIG", "GET", "*"}})
            VERIFY_FAILS(connection.executeCommand(command), Denied, u"permission");
    }

    void verifyEnvironmentPasswordIsNotSaved()
    {
        const RedisServer server;
        const TestSite site;
        qputenv("DAYMARK_REDIS_PASSWORD", RedisServer::password);
        const auto environmentGuard = qScopeGuard([] { qunsetenv("DAYMARK_REDIS_PASSWORD"); });
        requireSuccess(site.services.sharing.publishSite(
            {u"redis://daymark@127.0.0.1:%1"_s.arg(server.getPort())}));
        requireSuccess(site.services.sharing.runSync(Sharing::SyncMode::Incremental));
        QCOMPARE(
            QProcess::execute(u"grep"_s, {u"-rq"_s, u"s3cret"_s, site.dataDirectory.getPath()}), 1);

        qunsetenv("DAYMARK_REDIS_PASSWORD");
        VERIFY_FAILS(site.services.sharing.runSync(Sharing::SyncMode::Incremental), Denied,
                     u"DAYMARK_REDIS_PASSWORD");
    }

    void verifyPasswordIsNotStoredInDatabase()
    {
        const RedisServer server;
        const TestSite site;
        requireSuccess(site.services.sharing.publishSite({server.getUrl()}));
        QVERIFY(!requireSuccess(site.services.sharing.getStatus()).url.contains("s3cret"_L1));
        QCOMPARE(QProcess::execute(u"grep"_s, {u"-rq"_s, u"--exclude=redis-password"_s, u"s3cret"_s,
                                               site.dataDirectory.getPath()}),
                 1);
        QVERIFY(!(QFile::permissions(site.dataDirectory.getPath() + "/redis-password"_L1)
                  & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void verifyBackoffIsCappedAndJittered()
    {
        std::set<std::chrono::milliseconds> delays;
        for (int sample = 0; sample < 50; ++sample) {
            QVERIFY(sync::computeBackoffDelay(1) <= 250ms);
            delays.insert(sync::computeBackoffDelay(1000));
        }
        QVERIFY(delays.size() > 1 && *delays.begin() >= 5s && *delays.rbegin() <= 10s);
    }
};

DAYMARK_REGISTER_TEST(RedisClientTest)
#include "RedisClientTest.moc"
