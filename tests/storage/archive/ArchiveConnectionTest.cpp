#include "storage/archive/Errors.h"
#include "storage/archive/IncrementalArchiver.h"
#include "storage/network/HostResolver.h"
#include "storage/sharing/SharedStore.h"
#include "tests/support/servers/Certificate.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/servers/MySqlProxy.h"
#include "tests/support/sites/TestSite.h"

#include <QSslCertificate>

using namespace daymark;
using namespace daymark::archive;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// Like the certificate that MySQL generates, it names no host.
constexpr auto generatedName = "MySQL_Server_8.0_Auto_Generated_Server_Certificate"_L1;

QStringList makeServerTlsOptions(const QTemporaryDir &directory, const QString &name)
{
    return {"--ssl-cert="_L1 + makeCertificate(directory, name),
            "--ssl-key="_L1 + directory.filePath(name + ".key"_L1)};
}

Result<std::unique_ptr<Connection>> openUrl(const QString &url, const QString &caFile = {})
{
    const Result<Address> address = Address::parseUrl(url, caFile);
    DAYMARK_CHECK(address);
    return Connection::openConnection(*address, 60s);
}

} // namespace

class ArchiveConnectionTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString getCertificatePath() const
    {
        return m_certificates.filePath(generatedName + ".crt"_L1);
    }

    [[nodiscard]] QString getFingerprint(char separator = '\0') const
    {
        const QSslCertificate certificate = QSslCertificate::fromPath(getCertificatePath()).first();
        return QString::fromLatin1(certificate.digest(QCryptographicHash::Sha256).toHex(separator));
    }

    [[nodiscard]] QString buildUrl(quint16 port) const
    {
        return QString(m_url).replace(u":%1/"_s.arg(m_server.getPort()), u":%1/"_s.arg(port));
    }

    [[nodiscard]] QString buildPinnedUrl(quint16 port, const QString &fingerprint) const
    {
        return buildUrl(port).insert(5, u's') + u'#' + fingerprint;
    }

    [[nodiscard]] QString countVisits() const
    {
        return m_server.runStatement(u"SELECT count(*) FROM user_sign"_s).first();
    }

    QTemporaryDir m_certificates;
    MariaDbServer m_server{makeServerTlsOptions(m_certificates, generatedName)};
    QString m_url;

private slots:
    void init() { m_url = m_server.createDatabase(); }
    void cleanup() { network::setResolverFunction({}); }

    void verifyFollowerResumesAfterTransientError_data()
    {
        QTest::addColumn<int>("code");
        QTest::newRow("idle timeout") << 4031;
        QTest::newRow("offline mode") << 3032;
        QTest::newRow("read-only option") << 1290;
        QTest::newRow("read-only mode") << 1836;
        QTest::newRow("Galera node not ready") << 1047;
        QTest::newRow("group replication rollback") << 3101;
        QTest::newRow("user resource limit") << 1226;
        QTest::newRow("network read timeout") << 1159;
    }

    void verifyFollowerResumesAfterTransientError()
    {
        QFETCH(int, code);
        MySqlProxy proxy([port = m_server.getPort()](int) { return MySqlProxy::Route{port}; });
        const TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        const auto store = requireSuccess(site.dataDirectory.openSharedStore());
        IncrementalArchiver follower(*store,
                                     requireSuccess(Address::parseUrl(buildUrl(proxy.getPort()))));
        QVERIFY(requireSuccess(follower.runStep()).report);

        site.scanCode(u"1"_s);
        // The first error hits the open connection, and the second the one that replaces it.
        for (int errorCount = 0; errorCount < 2; ++errorCount) {
            proxy.failNextQuery(static_cast<quint16>(code));
            const std::optional<Error> outage = requireSuccess(follower.runStep()).transientError;
            QVERIFY(outage);
            QVERIFY2(outage->message.contains("Injected"_L1), qPrintable(outage->message));
        }
        QVERIFY(requireSuccess(follower.runStep()).report);
        QCOMPARE(countVisits(), u"1"_s);
    }

    void verifyFollowerWaitsForReadOnlyServerButNotForPermission()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        site.scanCode(u"1"_s);
        const auto store = requireSuccess(site.dataDirectory.openSharedStore());
        IncrementalArchiver follower(*store, requireSuccess(Address::parseUrl(m_url)));
        m_server.runStatement(u"SET GLOBAL read_only = 1"_s);
        const Result<IncrementalArchiver::StepResult> readOnlyStep = follower.runStep();
        m_server.runStatement(u"SET GLOBAL read_only = 0"_s);
        QVERIFY(requireSuccess(readOnlyStep).transientError);
        QVERIFY(requireSuccess(follower.runStep()).report);
        QCOMPARE(countVisits(), u"1"_s);

        IncrementalArchiver deniedFollower(
            *store, requireSuccess(Address::parseUrl(m_server.createDatabase("SELECT"))));
        VERIFY_FAILS(deniedFollower.runStep(), Denied, u"permission");
        QVERIFY(!isTransientError({Error::Kind::ReadOnly, u"The data directory is read-only."_s}));
    }

    void verifyInterruptedTlsHandshakeIsTransient()
    {
        const MySqlProxy proxy([port = m_server.getPort()](int) {
            return MySqlProxy::Route{.serverPort = port, .closesAtTlsHandshake = true};
        });
        VERIFY_FAILS(openUrl(buildUrl(proxy.getPort()).insert(5, u's')), Offline, u"MySQL");
        VERIFY_FAILS(openUrl(buildPinnedUrl(proxy.getPort(), getFingerprint())), Offline, u"MySQL");
    }

    void verifyPinAcceptsCertificateWithoutHostName()
    {
        m_server.runStatement(
            u"ALTER USER %1@'127.0.0.1' REQUIRE SSL"_s.arg(m_server.getDatabaseName()));
        VERIFY_FAILS(openUrl(QString(m_url).insert(5, u's'), getCertificatePath()), Denied,
                     u"fingerprint");
        for (const QString &fingerprint :
             {getFingerprint(), getFingerprint().left(32), getFingerprint(':').toUpper()})
            QCOMPARE(requireSuccess(openUrl(buildPinnedUrl(m_server.getPort(), fingerprint)))
                         ->queryInteger("SELECT 7"),
                     7);
    }

    void verifyMalformedPinIsRejected()
    {
        VERIFY_FAILS(Address::parseUrl(buildPinnedUrl(1, getFingerprint().left(30))), Invalid,
                     u"hexadecimal");
        VERIFY_FAILS(Address::parseUrl(buildPinnedUrl(1, {})), Invalid, u"hexadecimal");
        VERIFY_FAILS(Address::parseUrl(m_url + u'#' + getFingerprint()), Invalid, u"mysqls://");
    }

    /// The second connection is the one that authenticates, so it must be checked as well.
    void verifyNoCredentialsReachAnotherCertificate()
    {
        const MariaDbServer otherServer(makeServerTlsOptions(m_certificates, u"other"_s));
        const auto countRejectedLogins = [&] {
            return otherServer.runStatement(u"SHOW GLOBAL STATUS LIKE 'Access_denied_errors'"_s);
        };
        const QStringList expectedCount = countRejectedLogins();
        for (const int firstWrongIndex : {0, 1}) {
            const MySqlProxy proxy([&](int index) {
                return MySqlProxy::Route{index < firstWrongIndex ? m_server.getPort()
                                                                 : otherServer.getPort()};
            });
            VERIFY_FAILS(openUrl(buildPinnedUrl(proxy.getPort(), getFingerprint())), Denied,
                         u"fingerprint");
        }
        QCOMPARE(countRejectedLogins(), expectedCount);
        // The counter does detect credentials, because that server has no such account.
        QVERIFY(!openUrl(buildUrl(otherServer.getPort())));
        QVERIFY(countRejectedLogins() != expectedCount);
    }

    void verifyNoCredentialsAreSentWithoutTls()
    {
        for (const int firstPlainIndex : {0, 1}) {
            MySqlProxy proxy([&](int index) {
                return MySqlProxy::Route{m_server.getPort(), index >= firstPlainIndex};
            });
            VERIFY_FAILS(openUrl(buildPinnedUrl(proxy.getPort(), getFingerprint())), Denied,
                         u"No verified TLS connection");
            QVERIFY(!proxy.getClientBytes().contains(m_server.getDatabaseName().toUtf8()));
        }
    }

    void verifyEveryAddressIsTried()
    {
        network::setResolverFunction(
            [](const QString &) { return QStringList{u"127.0.0.2"_s, u"127.0.0.1"_s}; });
        for (QString url : {m_url, buildPinnedUrl(m_server.getPort(), getFingerprint())})
            requireSuccess(openUrl(url.replace("127.0.0.1"_L1, "db.test"_L1)));
    }

    void verifyNameResolutionTimesOut()
    {
        std::promise<void> release; // Its destructor unblocks the resolver.
        network::setResolverFunction([released = release.get_future().share()](const QString &) {
            released.wait();
            return QStringList();
        });
        VERIFY_FAILS(Connection::openConnection(
                         requireSuccess(Address::parseUrl(u"mysql://u@db.test/d"_s)), 50ms),
                     Offline, u"timed out");
        network::setResolverFunction([](const QString &) { return QStringList(); });
        VERIFY_FAILS(openUrl(u"mysql://u@db.test/d"_s), Offline, u"was not found");
    }
};

DAYMARK_REGISTER_TEST(ArchiveConnectionTest)
#include "ArchiveConnectionTest.moc"
