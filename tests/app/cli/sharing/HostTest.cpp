#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/RedisServer.h"

#include <QDir>
#include <QSslCertificate>
#include <QTcpServer>

#include <sys/prctl.h>

#include <csignal>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// Runs daymark-host in the foreground, listening on loopback.
class HostProcess
{
public:
    explicit HostProcess(const Daymarkctl &site, const QStringList &options = {})
    {
        QProcessEnvironment environment = site.environment;
        environment.insert(u"PATH"_s, QFileInfo(Daymarkctl::getProgramPath()).path() + u':'
                                          + qEnvironmentVariable("PATH"));
        m_process.setProcessEnvironment(environment);
        m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        m_process.start(QStringLiteral(DAYMARK_SOURCE_DIR "/installer/redis/daymark-host"),
                        QStringList{u"--data"_s, site.dataDirectory, u"--foreground"_s,
                                    getServerDirectory(site), u"--listen=127.0.0.1"_s}
                            + options);
        for (QByteArray line; !(line = readNextLine(m_process)).isEmpty();) {
            if (line.contains("rediss://")) {
                url = QString::fromUtf8(line).trimmed();
                return;
            }
        }
        failureResult = ProcessResult::waitForExit(m_process);
    }
    ~HostProcess()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(HostProcess)

    static QString getServerDirectory(const Daymarkctl &site)
    {
        return site.temporaryDirectory.filePath(u"the server"_s);
    }

    QString url;
    ProcessResult failureResult;

private:
    QProcess m_process;
};

QString makePortOption(quint16 port = findFreePort())
{
    return u"--port=%1"_s.arg(port);
}

} // namespace

class HostTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyPrintedUrlIsSufficientToJoin()
    {
        const CliSite first;
        const HostProcess host(first, {makePortOption()});
        QVERIFY2(!host.url.isEmpty(), qPrintable(host.failureResult.standardError));

        const Daymarkctl second;
        const ProcessResult joinResult =
            second.runCommand(u"--json join -"_s, host.url.toUtf8() + '\n');
        COMPARE_JSON(joinResult.toJson(), R"({"warnings": []})");
        second.runExpectingSuccess(u"visits add 1001 2020-03-02"_s);
        second.runExpectingSuccess(u"sync"_s);
        first.runExpectingSuccess(u"sync"_s);
        COMPARE_JSON(first.runExpectingSuccess(u"show 1001"_s), R"({"days": ["2020-03-02"]})");
    }

    void verifyRestartPreservesUrlAndData()
    {
        const CliSite first;
        const Daymarkctl second;
        QString url;
        {
            const HostProcess host(first, {makePortOption()});
            url = host.url;
            second.runExpectingSuccess("join "_L1 + url);
            second.runExpectingSuccess(u"members add 1002 Tom"_s);
            second.runExpectingSuccess(u"sync"_s);
        }
        QCOMPARE(second.runCommand(u"sync"_s).exitCode, 1);

        const HostProcess restartedHost(first);
        QCOMPARE(restartedHost.url, url);
        COMPARE_JSON(first.runExpectingSuccess(u"show 1002"_s), R"({"name": "Tom"})");
        COMPARE_JSON(second.runExpectingSuccess(u"sync"_s), R"({"online": true})");
    }

    void verifyCertificateNamesAndValidityPeriod()
    {
        const CliSite site;
        const HostProcess host(site, {makePortOption(), u"--name=front-desk.invalid"_s});
        QVERIFY2(host.url.contains("@front-desk.invalid:"_L1),
                 qPrintable(host.failureResult.standardError));

        QFile file(HostProcess::getServerDirectory(site) + "/server.crt"_L1);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QList chain = QSslCertificate::fromDevice(&file);
        QCOMPARE(chain.size(), 2);
        const QStringList names = chain.first().subjectAlternativeNames().values();
        for (const QString &name :
             {u"front-desk.invalid"_s, QSysInfo::machineHostName(), u"127.0.0.1"_s})
            QVERIFY2(names.contains(name), qPrintable(name));
        for (const QSslCertificate &certificate : chain) {
            QCOMPARE(certificate.effectiveDate().date().year(), 1970);
            QCOMPARE(certificate.expiryDate().date().year(), 9999);
        }
        for (const QFileInfoList files =
                 QDir(HostProcess::getServerDirectory(site)).entryInfoList(QDir::Files);
             const QFileInfo &fileInfo : files)
            QVERIFY2(!fileInfo.permission(QFile::ReadOther), qPrintable(fileInfo.fileName()));
    }

    void verifyJoinFailsWithMistypedUrl()
    {
        const CliSite first;
        const HostProcess host(first, {makePortOption()});
        const Daymarkctl second;
        const auto getJoinError = [&](const QString &url) {
            return second.runCommand("join "_L1 + url).standardError;
        };
        const QString urlWithoutFingerprint = host.url.section(u'#', 0, 0);

        QVERIFY(getJoinError(urlWithoutFingerprint + u'#' + QString(32, u'0'))
                    .contains("another server"_L1));
        QVERIFY(getJoinError(host.url.chopped(2)).contains("32 to 64"_L1));
        QVERIFY(getJoinError(urlWithoutFingerprint).contains("was not accepted"_L1));
        QVERIFY(getJoinError(QString(host.url).replace(u'@', u"0@"_s)).contains("password"_L1));
        COMPARE_JSON(second.runCommand(u"--json status"_s).toJson(), R"({"error": "no-site"})");
    }

    void verifyPortInUseIsRejected()
    {
        QTcpServer otherServer;
        QVERIFY(otherServer.listen(QHostAddress::LocalHost));
        const CliSite site;
        const HostProcess host(site, {makePortOption(otherServer.serverPort())});
        QCOMPARE(host.failureResult.exitCode, 1);
        QVERIFY(host.failureResult.standardError.contains("is in use"_L1));
        QVERIFY(!otherServer.waitForNewConnection());
        COMPARE_JSON(site.runExpectingSuccess(u"status"_s), R"({"mode": "local"})");
    }

    void verifyAlreadySharedSiteIsRejected()
    {
        const RedisServer redis;
        const CliSite site;
        site.runExpectingSuccess("share "_L1 + redis.getUrl());
        const HostProcess host(site, {makePortOption()});
        QVERIFY(host.failureResult.standardError.contains("already shared"_L1));
        QVERIFY(!QFileInfo::exists(HostProcess::getServerDirectory(site)));
        COMPARE_JSON(site.runExpectingSuccess(u"status"_s), R"({"online": true})");
    }

    void verifyHostRequiresSite()
    {
        const Daymarkctl uninitializedSite;
        const HostProcess host(uninitializedSite);
        QVERIFY(host.failureResult.standardError.contains("There is no site"_L1));
        QVERIFY(!QFileInfo::exists(HostProcess::getServerDirectory(uninitializedSite)));
    }
};

DAYMARK_REGISTER_TEST(HostTest)
#include "HostTest.moc"
