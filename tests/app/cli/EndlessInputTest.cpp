#include "tests/support/Check.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/servers/RedisServer.h"

using namespace daymark::test;
using namespace Qt::StringLiterals;

class EndlessInputTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyEndlessLineIsRejected_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"share -", "join -", "test-server -", "staff add ann"})
            QTest::newRow(command) << QString::fromLatin1(command);
    }

    /// Standard input stays open and the line never ends.
    void verifyEndlessLineIsRejected()
    {
        QFETCH(QString, command);
        const CliSite site;
        const std::unique_ptr<QProcess> process = site.startCommand(command);
        process->write(QByteArray(20'000, '\0'));
        QVERIFY(process->waitForFinished(60'000));
        QCOMPARE(process->exitCode(), 1);
        const QByteArray errorOutput = process->readAllStandardError();
        QVERIFY2(errorOutput.contains("too long"), errorOutput.constData());
    }

    void verifyUrlWithLongPasswordIsReadFromStandardInput()
    {
        const RedisServer server;
        const QByteArray password(3000, 'p');
        server.executeCommand({"ACL", "SETUSER", "daymark", '>' + password});
        const QByteArray url = server.getUrl().toUtf8().replace(RedisServer::password, password);
        QCOMPARE(Daymarkctl().runCommand(u"test-server -"_s, url + "\r\n").exitCode, 0);
    }
};

DAYMARK_REGISTER_TEST(EndlessInputTest)
#include "EndlessInputTest.moc"
