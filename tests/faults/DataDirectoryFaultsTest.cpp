#include "tests/faults/FaultInjectedProcess.h"
#include "tests/faults/FaultyDiskProtocol.h"
#include "tests/support/Check.h"
#include "tests/support/cli/CliSite.h"

#include <QDir>

#include <linux/magic.h>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

class DataDirectoryFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyStreamAcknowledgesOnlyStoredCheckIns_data()
    {
        QTest::addColumn<QString>("relativePath");
        QTest::newRow("data directory") << QString();
        QTest::newRow("database") << u"/daymark.sqlite"_s;
        QTest::newRow("WAL") << u"/daymark.sqlite-wal"_s;
        QTest::newRow("WAL index") << u"/daymark.sqlite-shm"_s;
    }

    void verifyStreamAcknowledgesOnlyStoredCheckIns()
    {
        QFETCH(QString, relativePath);
        const CliSite site;
        const auto stream = site.startCommand(u"--json checkin -"_s);
        stream->write("1001\t2020-03-09T08:00\n");
        QVERIFY(readNextLine(*stream).contains("checked-in"));

        const QString path = site.dataDirectory + relativePath;
        const QString movedPath = site.temporaryDirectory.filePath(u"moved"_s);
        QVERIFY(QDir().rename(path, movedPath));
        stream->write("1001\t2020-03-10T08:00\n");
        const QByteArray reply = readNextLine(*stream);
        stream->kill();
        QVERIFY(stream->waitForFinished(60'000));

        const bool isAcknowledged = reply.contains("checked-in");
        QVERIFY2(isAcknowledged || reply.contains("moved or deleted"), reply.constData());
        if (!relativePath.contains(u'-')) {
            QVERIFY(!isAcknowledged);
            QVERIFY(QDir().rename(movedPath, path));
        }
        QCOMPARE(site.runExpectingSuccess(u"show 1001"_s)[u"totalVisits"].toInt(),
                 isAcknowledged ? 2 : 1);
    }

    void verifyNetworkFileSystemIsRefused_data()
    {
        QTest::addColumn<qint64>("fileSystemType");
        QTest::addColumn<QString>("protocol");
        QTest::newRow("NFS") << qint64{NFS_SUPER_MAGIC} << u"NFS"_s;
        QTest::newRow("SMB 1") << qint64{CIFS_SUPER_MAGIC} << u"SMB"_s;
        QTest::newRow("SMB 2") << qint64{SMB2_SUPER_MAGIC} << u"SMB"_s;
    }

    void verifyNetworkFileSystemIsRefused()
    {
        QFETCH(qint64, fileSystemType);
        QFETCH(QString, protocol);
        const auto runOnNetwork = [&](Daymarkctl &ctl, const QString &command) {
            ctl.environment.insert(QString::fromLatin1(disk::fileSystemType),
                                   QString::number(fileSystemType));
            return FaultInjectedProcess(ctl, command, {}).waitForExit().process;
        };
        CliSite site;
        Daymarkctl empty;
        for (const ProcessResult &exit :
             {runOnNetwork(site, u"checkin 1001"_s), runOnNetwork(empty, u"init --zone UTC"_s)}) {
            QCOMPARE(exit.exitCode, 1);
            QVERIFY2(exit.standardError.contains(protocol), qPrintable(exit.standardError));
        }
        QCOMPARE(site.runExpectingSuccess(u"show 1001"_s)[u"totalVisits"].toInt(), 0);
        QVERIFY(!QFile::exists(empty.dataDirectory + "/daymark.sqlite"_L1));
    }
};

DAYMARK_REGISTER_TEST(DataDirectoryFaultsTest)
#include "DataDirectoryFaultsTest.moc"
