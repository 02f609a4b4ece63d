#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/servers/RedisServer.h"

#include <QDir>

using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// The expected values are derived from the commands in make-samples, using the manual's rules.
void compareSampleStats(const Daymarkctl &ctl)
{
    COMPARE_JSON(ctl.runExpectingSuccess(u"show 0012 --as-of 2024-03-20"_s), R"({
        "number": "1001", "name": "Maria Lopez", "madeUp": ["2024-03-15"],
        "streak": 19, "longestStreak": 19, "weekStreak": 4, "totalVisits": 18, "points": 100,
        "rewards": {"coupon": {"earned": 2, "used": 1}, "makeup": {"earned": 1, "used": 1}}})");
    COMPARE_JSON(ctl.runExpectingSuccess(u"show 1002 --as-of 2024-03-20"_s), R"({
        "name": "李娜", "streak": 3, "longestStreak": 4, "monthVisits": 1, "points": 25,
        "days": ["2022-12-30", "2022-12-31", "2023-01-01", "2023-01-02", "2024-02-28",
                 "2024-02-29", "2024-03-20"]})");
    COMPARE_JSON(ctl.runExpectingSuccess(u"show A-17 --as-of 2024-03-20"_s), R"({
        "number": "0007", "name": "Tom Baker", "streak": 3, "totalVisits": 3, "points": 30,
        "rewards": {"coupon": {"available": 1}}})");
    COMPARE_JSON(ctl.runExpectingSuccess(u"members show 1001"_s),
                 R"({"email": "maria@example.org", "groups": ["Seniors"]})");
    COMPARE_JSON(ctl.runExpectingSuccess(u"site show"_s),
                 R"({"name": "Hill Club", "zone": "Europe/Berlin"})");
    COMPARE_JSON(ctl.runCommand(u"--json show 1005 --as-of 2024-03-20"_s).toJson(),
                 R"({"error": "not-found"})");
    // The erased member still counts on the 19th, and the merged one counts once.
    COMPARE_JSON(ctl.runExpectingSuccess(u"report daily 2024-03-18..2024-03-20"_s), R"([
        {"day": "2024-03-18", "visitors": 2}, {"day": "2024-03-19", "visitors": 3},
        {"day": "2024-03-20", "visitors": 3}])");
}

void checkSampleSite(const Daymarkctl &ctl)
{
    ctl.runExpectingSuccess(u"clock confirm"_s); // The samples are years old.
    compareSampleStats(ctl);
    COMPARE_JSON(ctl.runExpectingSuccess(u"checkin 0007 --at 2024-03-21T09:00"_s),
                 R"({"result": "checked-in", "streak": 4, "points": 40})");
    COMPARE_JSON(ctl.runExpectingSuccess(u"verify"_s), R"({"ok": true})");
}

} // namespace

/// This version must open the data of every release. README.md has the rules for the samples.
class FormatsTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_sample;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList samples = QDir(QStringLiteral(DAYMARK_SOURCE_DIR "/tests/formats"))
                                          .entryInfoList({u"*.tar.gz"_s});
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo &sample : samples)
            QTest::newRow(qPrintable(sample.fileName())) << sample.filePath();
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, path);
        QCOMPARE(QProcess::execute(u"tar"_s, {u"-xzf"_s, path, u"-C"_s, m_sample.emplace().path()}),
                 0);
    }

    void verifyDataDirectoryOpens()
    {
        const Daymarkctl ctl(m_sample->filePath(u"folder"_s));
        checkSampleSite(ctl);
        COMPARE_JSON(ctl.runExpectingSuccess(u"staff list"_s),
                     R"([{"name": "Dana", "role": "admin"}])");
        for (const QString &day : {u"2024-03-18"_s, u"2024-03-19"_s, u"2024-03-20"_s})
            QVERIFY(ctl.runCommand("day 1001 "_L1 + day).standardOutput.contains("7:42"_L1));
    }

    void verifyBackupRestores()
    {
        const Daymarkctl ctl;
        ctl.runExpectingSuccess("restore "_L1 + m_sample->filePath(u"backup.daymark"_s));
        checkSampleSite(ctl);
    }

    void verifyRedisDataJoins()
    {
        const RedisServer server({u"--appendonly"_s, u"no"_s, u"--dir"_s, m_sample->path(),
                                  u"--dbfilename"_s, u"redis.rdb"_s});
        const Daymarkctl ctl;
        ctl.runExpectingSuccess("join "_L1 + server.getUrl());
        checkSampleSite(ctl);
        COMPARE_JSON(ctl.runExpectingSuccess(u"sync"_s), R"({"online": true, "pending": 0})");
    }

    void verifyArchiveImports()
    {
        MariaDbServer server;
        const QString url = server.createDatabase();
        QProcess client;
        client.setStandardInputFile(m_sample->filePath(u"archive.sql"_s));
        client.start(u"mariadb"_s,
                     {u"--no-defaults"_s, u"--host=127.0.0.1"_s, u"--user=root"_s,
                      u"--port=%1"_s.arg(server.getPort()), server.getDatabaseName()});
        QVERIFY2(client.waitForFinished(-1) && client.exitCode() == 0,
                 client.readAllStandardError());

        const Daymarkctl ctl;
        ctl.runExpectingSuccess("import mysql "_L1 + url);
        checkSampleSite(ctl);
        const auto countRows = [&] {
            return server.runStatement(u"SELECT count(*) FROM user_sign"_s).first().toInt();
        };
        const int before = countRows();
        ctl.runExpectingSuccess("archive "_L1 + url);
        QCOMPARE(countRows(), before + 1);
    }
};

DAYMARK_REGISTER_TEST(FormatsTest)
#include "FormatsTest.moc"
