#include "tests/support/FileBytes.h"
#include "tests/support/TestRunner.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/servers/RedisServer.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// Runs @p script in the scratch directory of @p site, where `$0` is its data directory.
void runShellScript(const Daymarkctl &site, const QString &script)
{
    QProcess shell;
    shell.setWorkingDirectory(site.temporaryDirectory.path());
    shell.start(u"sh"_s, {u"-ec"_s, script, site.dataDirectory});
    if (const ProcessResult exit = ProcessResult::waitForExit(shell); exit.exitCode != 0)
        failTest(script + u": "_s + exit.standardError);
}

bool isReportedDetached(const Daymarkctl &site)
{
    return site.runExpectingSuccess(u"backups status"_s)["detached"_L1].toBool();
}

} // namespace

class DetachedCopyTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyCopyIsToldFromMove_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isDetached");
        const auto addRow = [](const char *name, const char *script, bool isDetached) {
            QTest::newRow(name) << QString::fromLatin1(script) << isDetached;
        };
        addRow("copied", "cp -a $0 new", true);
        addRow("copied, original renamed", "cp -a $0 new; mv $0 other", true);
        addRow("hard links", "cp -al $0 new", true);
        addRow("database alone", "mkdir new; cp $0/daymark.sqlite new", true);
        addRow("renamed, copy in its place", "mv $0 new; cp -a new $0", true);
        addRow("other machine", "mv $0 new; sed -i 's/machine.:./&0/' new/location.json", true);
        addRow("renamed", "mv $0 new", false);
        addRow("contents moved", "mkdir new; mv $0/* new", false);
        addRow("symbolic link", "ln -s $0 new", false);
        addRow("from a release",
               "cp -a $0 new; rm new/location.json; sqlite3 new/daymark.sqlite "
               "\"DELETE FROM local_values WHERE name LIKE 'directory/%'\"",
               false);
    }

    void verifyCopyIsToldFromMove()
    {
        QFETCH(QString, script);
        QFETCH(bool, isDetached);
        const CliSite original;
        runShellScript(original, script);
        const Daymarkctl result(original.temporaryDirectory.filePath(u"new"_s));
        QCOMPARE(isReportedDetached(result), isDetached);

        runShellScript(original, u"[ -L new ] || rm -rf $0; mv new renamed"_s);
        QCOMPARE(isReportedDetached(Daymarkctl(original.temporaryDirectory.filePath(u"renamed"_s))),
                 isDetached);
    }

    void verifyMoveToAnotherFileSystemStaysAttached()
    {
        const CliSite original;
        const QTemporaryDir otherFileSystem(u"/dev/shm/daymark-XXXXXX"_s);
        QVERIFY(otherFileSystem.isValid());
        runShellScript(original, u"cp -a $0 %1/copy"_s.arg(otherFileSystem.path()));
        QVERIFY(isReportedDetached(Daymarkctl(otherFileSystem.filePath(u"copy"_s))));
        runShellScript(original, u"mv $0 %1/moved"_s.arg(otherFileSystem.path()));
        QVERIFY(!isReportedDetached(Daymarkctl(otherFileSystem.filePath(u"moved"_s))));
    }

    void verifyCopyChangesNothingElsewhere_data()
    {
        QTest::addColumn<bool>("isRestored");
        QTest::newRow("copied directory") << false;
        QTest::newRow("restored backup") << true;
    }

    void verifyCopyChangesNothingElsewhere()
    {
        QFETCH(bool, isRestored);
        const RedisServer redis;
        const CliSite original;
        const QTemporaryDir mirror;
        original.runExpectingSuccess("share "_L1 + redis.getUrl());
        original.runExpectingSuccess("backups copy-to "_L1 + mirror.path());
        Daymarkctl copy(original.temporaryDirectory.filePath(u"copy"_s));
        copy.environment.insert(u"DAYMARK_REDIS_PASSWORD"_s,
                                QString::fromUtf8(RedisServer::password));
        if (isRestored) {
            original.runExpectingSuccess(u"backup saved"_s);
            COMPARE_JSON(original.runExpectingSuccess(u"restore saved --into copy"_s),
                         R"({"detached": true})");
        } else {
            runShellScript(original, u"cp -a $0 copy"_s);
        }
        const QByteArray mirrorBytes = readAllFilesLowercased(mirror.path());

        copy.runExpectingSuccess(u"members add 2 Trialist"_s);
        copy.runExpectingSuccess(u"members erase 1001"_s);
        copy.runExpectingSuccess(u"backups now"_s);
        for (const QString &command : {u"sync"_s, QString("share "_L1 + redis.getUrl()),
                                       QString("backups copy-to "_L1 + mirror.path())})
            QVERIFY2(copy.runCommand(command).standardError.contains(u"detached copy"),
                     qPrintable(command));
        COMPARE_JSON(copy.runExpectingSuccess(u"status"_s),
                     R"({"detached": true, "online": false})");
        COMPARE_JSON(copy.runExpectingSuccess(u"attention list"_s)[0], R"({"kind": "detached"})");
        QVERIFY(!redis.containsText("Trialist"));
        QVERIFY(readAllFilesLowercased(mirror.path()) == mirrorBytes);
        COMPARE_JSON(original.runExpectingSuccess(u"sync"_s), R"({"detached": false})");
        original.runExpectingSuccess(u"members show 1001"_s);

        copy.runExpectingSuccess(u"replace-original"_s);
        COMPARE_JSON(copy.runExpectingSuccess(u"sync"_s), R"({"detached": false, "online": true})");
        QVERIFY(redis.containsText("Trialist"));
        QCOMPARE(readAllFilesLowercased(mirror.path()).contains("trialist"), !isRestored);
    }

    void verifyOtherSitesBackupDetachesASpareSite()
    {
        const CliSite original;
        const CliSite spare;
        original.runExpectingSuccess(u"backup saved"_s);
        const QString command = "restore "_L1 + original.temporaryDirectory.filePath(u"saved"_s);
        QVERIFY(
            spare.runCommand(command + " --dry-run"_L1).standardOutput.contains(u"another site"));
        QVERIFY(!isReportedDetached(spare));
        COMPARE_JSON(spare.runExpectingSuccess(command), R"({"detached": true})");

        runShellScript(original, u"rm $0/daymark.sqlite*"_s);
        COMPARE_JSON(original.runExpectingSuccess(command), R"({"detached": false})");
    }

    void verifyCopyLeavesTheArchiveAlone()
    {
        MariaDbServer server;
        const QString url = server.createDatabase();
        const CliSite original;
        original.runExpectingSuccess("archive "_L1 + url);
        runShellScript(original, u"cp -a $0 copy"_s);
        const Daymarkctl copy(original.temporaryDirectory.filePath(u"copy"_s));
        copy.runExpectingSuccess(u"checkin 1001"_s);
        for (const QString &option : {QString(), u" --follow"_s})
            QVERIFY(copy.runCommand("archive "_L1 + url + option)
                        .standardError.contains(u"detached copy"));
        QCOMPARE(server.runStatement(u"SELECT count(*) FROM user_sign"_s).first().toInt(), 0);
        copy.runExpectingSuccess(u"replace-original"_s);
        copy.runExpectingSuccess("archive "_L1 + url);
        QCOMPARE(server.runStatement(u"SELECT count(*) FROM user_sign"_s).first().toInt(), 1);
    }
};

DAYMARK_REGISTER_TEST(DetachedCopyTest)
#include "DetachedCopyTest.moc"
