#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/Certificate.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/servers/RedisServer.h"

#include <QRegularExpression>

using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int archiveTimeoutMs = 60'000;

QStringList makeMariaDbTlsOptions(const QTemporaryDir &directory)
{
    return {"--ssl-cert="_L1 + makeCertificate(directory, u"localhost"_s),
            "--ssl-key="_L1 + directory.filePath(u"localhost.key"_s)};
}

/// The site of the examples in docs/manual/archive.md.
void populateArchiveExampleSite(const CliSite &ctl)
{
    for (const char *command :
         {"members add 1002 \"Tom Baker\" --group Juniors",
          "visits add 1001 2020-09-01..2020-09-03", "visits add 1001 2020-09-10..2020-09-17",
          "visits add 1002 2020-09-16", "checkin 1002 --at 2020-09-17T07:42:00",
          "redeem 1001 coupon", "buy 1001 makeup"}) {
        ctl.runExpectingSuccess(QString::fromUtf8(command));
    }
}

} // namespace

class ArchiveCommandsTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString queryVisitCount() const
    {
        return m_server.runStatement(u"SELECT count(*) FROM user_sign"_s).first();
    }

    QTemporaryDir m_certificates;
    MariaDbServer m_server{makeMariaDbTlsOptions(m_certificates)};
    QString m_url;

private slots:
    void init() { m_url = m_server.createDatabase(); }

    /// The comment lines after each query are its expected result.
    void verifyDocumentedQueryResults()
    {
        const CliSite ctl;
        populateArchiveExampleSite(ctl);
        ctl.runExpectingSuccess("archive "_L1 + m_url);
        QFile page(QStringLiteral(DAYMARK_SOURCE_DIR "/docs/manual/archive.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(page.readAll());
        static const QRegularExpression block(u"```sql\n(SELECT.*?);\n-- (.*?)\n```"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        int queryCount = 0;
        for (const QRegularExpressionMatch &match : block.globalMatch(text)) {
            QCOMPARE(m_server.runStatement(match.captured(1)), match.captured(2).split("\n-- "_L1));
            ++queryCount;
        }
        QCOMPARE(queryCount, text.count("```sql\nSELECT"_L1));
        QVERIFY(queryCount > 3);
        for (const QStringList columns = m_server.runStatement(
                 u"SELECT table_name, column_name FROM information_schema.columns WHERE "
                 "table_schema = DATABASE() AND table_name NOT LIKE 'daymark%'"_s);
             const QString &column : columns) {
            const QRegularExpression row(
                u"\\| `%1` \\|.*`%2`"_s.arg(column.section(u' ', 0, 0), column.section(u' ', 1)));
            QVERIFY2(text.contains(row), qPrintable(column));
        }
    }

    void verifyRebuiltSiteMatchesOriginal()
    {
        const CliSite ctl;
        populateArchiveExampleSite(ctl);
        COMPARE_JSON(ctl.runExpectingSuccess("archive "_L1 + m_url),
                     R"({"tables": {"user_sign": {"added": 13}}})");
        COMPARE_JSON(ctl.runExpectingSuccess("archive "_L1 + m_url), R"({"differences": 0})");

        const Daymarkctl rebuilt;
        COMPARE_JSON(rebuilt.runExpectingSuccess("import mysql --dry-run "_L1 + m_url),
                     R"({"added": 2})");
        QCOMPARE(rebuilt.runCommand(u"status"_s).exitCode, 1);
        COMPARE_JSON(rebuilt.runExpectingSuccess("import mysql "_L1 + m_url),
                     R"({"added": 2, "skipped": []})");
        for (const QString &command : {u"show 0012"_s, u"show 1002"_s, u"members list"_s,
                                       u"ledger 1001"_s, u"report daily 2020-09-01..2020-09-30"_s})
            QCOMPARE(rebuilt.runExpectingSuccess(command), ctl.runExpectingSuccess(command));
        COMPARE_JSON(rebuilt.runExpectingSuccess("import mysql "_L1 + m_url),
                     R"({"added": 0, "unchanged": 2})");
    }

    void verifyThirdPartyTableImport_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("options");
        const auto addRow = [](const char *name, const char *type, const char *value,
                               const char *options = "") {
            QTest::newRow(name) << QString::fromUtf8(type) << QString::fromUtf8(value)
                                << QString::fromUtf8(options);
        };
        addRow("a date", "DATE", "'2020-09-02'");
        addRow("a time before the day starts", "DATETIME", "'2020-09-03 01:30:00'");
        addRow("dates kept as midnights", "DATETIME", "'2020-09-02 00:00:00'");
        addRow("a time in UTC", "DATETIME(6)", "'2020-09-03 06:30:00.123456'", "--zone UTC");
        addRow("a timestamp", "TIMESTAMP NULL", "FROM_UNIXTIME(1599114600)");
        addRow("text with an offset", "VARCHAR(40)", "'2020-09-03T14:30:00+08:00'");
    }

    void verifyThirdPartyTableImport()
    {
        QFETCH(QString, type);
        QFETCH(QString, value);
        QFETCH(QString, options);
        const QString url = m_server.createDatabase("SELECT");
        m_server.runStatement(u"CREATE TABLE user_sign (user_id INT, sign_date %1)"_s.arg(type));
        m_server.runStatement(
            u"INSERT INTO user_sign VALUES (1001, %1), (1001, %1), (1001, NULL), (7, %1)"_s.arg(
                value));
        const CliSite ctl(u"--day-starts 03:00"_s);
        const QJsonValue output =
            ctl.runExpectingSuccess(u"import mysql %1 %2"_s.arg(url, options));
        COMPARE_JSON(output, R"({"added": 1})");
        QCOMPARE(output["skipped"_L1].toArray().size(), 2);
        COMPARE_JSON(ctl.runExpectingSuccess(u"show 1001"_s), R"({"days": ["2020-09-02"]})");
    }

    void verifyCustomTableAndColumnNames()
    {
        m_server.runStatement(u"CREATE TABLE `log``s; x` (`who is` TEXT, `when` DATE, n INT)"_s);
        m_server.runStatement(u"INSERT INTO `log``s; x` VALUES ('007', '2020-09-02', 1)"_s);
        const CliSite ctl;
        const QString importCommand = "import mysql "_L1 + m_url + uR"( --table "log`s; x" )"_s;
        QVERIFY(ctl.runCommand("import mysql "_L1 + m_url)
                    .standardError.contains(u"no table “user_sign”"_s));
        QVERIFY(ctl.runCommand(importCommand).standardError.contains("who is, when, n"_L1));
        QVERIFY(ctl.runCommand(importCommand + "--user-column n --date-column n"_L1)
                    .standardError.contains("no dates"_L1));
        ctl.runExpectingSuccess(
            importCommand + uR"(--user-column "who is" --date-column when --create-members)"_s);
        COMPARE_JSON(ctl.runExpectingSuccess(u"show 007"_s), R"({"days": ["2020-09-02"]})");
    }

    void verifyErrorMessageNamesCause()
    {
        const CliSite ctl;
        const QString port = u":%1/"_s.arg(m_server.getPort());
        const QString password = QString::fromLatin1(MariaDbServer::password);
        const auto replaceInUrl = [&](const QString &original, const QString &replacement) {
            return QString(m_url).replace(original, replacement);
        };
        const QList<std::pair<QString, QString>> cases{
            {replaceInUrl(u"mysql:"_s, u"postgres:"_s), u"not a MySQL address"_s},
            {replaceInUrl(password, password + u'/'), u"percent form"_s},
            {m_url.section(u'/', 0, -2), u"not a MySQL address"_s},
            {replaceInUrl(port, u":%1/"_s.arg(findFreePort())),
             u"No MySQL server answers at 127.0.0.1"_s},
            {replaceInUrl(password, password + u'x'), u"password"_s},
            {m_url + u'x', u"“%1x”"_s.arg(m_server.getDatabaseName())},
            {m_url + " --ca ca.pem"_L1, u"mysqls://"_s}};
        for (const auto &[url, cause] : cases) {
            for (const auto command : {"archive "_L1, "import mysql "_L1}) {
                const ProcessResult result = ctl.runCommand("--json "_L1 + command + url);
                QCOMPARE(result.exitCode, 1);
                QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
                QVERIFY(!(result.standardOutput + result.standardError).contains(password));
            }
        }
        QCOMPARE(
            ctl.runCommand("archive --follow "_L1 + replaceInUrl(password, u"wrong"_s)).exitCode,
            1);
        QCOMPARE(m_server.runStatement(u"SHOW TABLES"_s), QStringList());
    }

    void verifyTlsCertificateValidation()
    {
        CliSite ctl;
        ctl.environment.insert(u"DAYMARK_MYSQL_PASSWORD"_s,
                               QLatin1StringView(MariaDbServer::password));
        const auto runArchiveCommand = [&](const MariaDbServer &server, const QString &host,
                                           const QString &ca) {
            return ctl.runCommand(u"archive mysqls://%1@%2:%3/%1 %4"_s.arg(
                server.getDatabaseName(), host, QString::number(server.getPort()), ca));
        };
        const QString trustedCaOption = "--ca "_L1 + m_certificates.filePath(u"localhost.crt"_s);
        const QString untrustedCaOption = "--ca "_L1 + makeCertificate(m_certificates, u"other"_s);
        MariaDbServer plaintextServer;
        plaintextServer.createDatabase();
        for (const ProcessResult &result :
             {runArchiveCommand(m_server, u"localhost"_s, untrustedCaOption),
              runArchiveCommand(m_server, u"localhost"_s, {}),
              runArchiveCommand(m_server, u"127.0.0.1"_s, trustedCaOption),
              runArchiveCommand(plaintextServer, u"localhost"_s, trustedCaOption)}) {
            QVERIFY2(result.standardError.contains("No verified TLS connection"_L1),
                     qPrintable(result.standardError));
        }
        QCOMPARE(m_server.runStatement(u"SHOW TABLES"_s)
                     + plaintextServer.runStatement(u"SHOW TABLES"_s),
                 QStringList());

        m_server.runStatement(
            u"ALTER USER %1@'127.0.0.1' REQUIRE SSL"_s.arg(m_server.getDatabaseName()));
        QVERIFY(ctl.runCommand("archive "_L1 + m_url).standardError.contains("mysqls://"_L1));
        QCOMPARE(runArchiveCommand(m_server, u"localhost"_s, trustedCaOption).exitCode, 0);
    }

    void verifyFollowModeRecoversFromCrashes()
    {
        const RedisServer redis;
        const CliSite desk;
        const Daymarkctl office;
        desk.runExpectingSuccess("share "_L1 + redis.getUrl());
        office.runExpectingSuccess("join "_L1 + redis.getUrl());
        desk.runExpectingSuccess(u"visits add 1001 2020-09-01"_s);
        office.runExpectingSuccess("archive "_L1 + m_url);
        QCOMPARE(queryVisitCount(), u"1"_s);

        std::unique_ptr<QProcess> service = office.startCommand("archive --follow "_L1 + m_url);
        desk.runExpectingSuccess(u"checkin 1001 --at 2020-09-02T08:00"_s);
        QTRY_COMPARE_WITH_TIMEOUT(queryVisitCount(), u"2"_s, archiveTimeoutMs);

        m_server.killProcess();
        desk.runExpectingSuccess(u"checkin 1001 --at 2020-09-03T08:00"_s);
        QByteArray log;
        QTRY_VERIFY_WITH_TIMEOUT(
            log.append(service->readAllStandardError()).contains("will catch up"),
            archiveTimeoutMs);
        m_server.restartProcess();
        QTRY_COMPARE_WITH_TIMEOUT(queryVisitCount(), u"3"_s, archiveTimeoutMs);
        QVERIFY(!log.contains(MariaDbServer::password));

        service->kill();
        service->waitForFinished();
        desk.runExpectingSuccess(u"visits void 1001 2020-09-02"_s);
        desk.runExpectingSuccess(u"members erase 1001"_s);
        service = office.startCommand("archive --follow "_L1 + m_url);
        QTRY_VERIFY_WITH_TIMEOUT(!m_server.dumpRows().join(u' ').contains("Maria"_L1),
                                 archiveTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(queryVisitCount(), u"2"_s, archiveTimeoutMs);
        COMPARE_JSON(office.runExpectingSuccess("archive "_L1 + m_url), R"({"differences": 0})");
        service->kill();
        service->waitForFinished();
    }
};

DAYMARK_REGISTER_TEST(ArchiveCommandsTest)
#include "ArchiveCommandsTest.moc"
