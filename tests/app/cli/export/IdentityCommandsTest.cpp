#include "tests/support/TestRunner.h"
#include "tests/support/cli/CliSite.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class IdentityCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyKeypadSetting()
    {
        const CliSite site;
        COMPARE_JSON(site.runExpectingSuccess(u"site show"_s), R"({"keypad": true})");
        COMPARE_JSON(site.runExpectingSuccess(u"site set --keypad off"_s), R"({"keypad": false})");
        COMPARE_JSON(site.runExpectingSuccess(u"site set --name Gym"_s), R"({"keypad": false})");
        COMPARE_JSON(site.runExpectingSuccess(u"checkin 1001"_s), R"({"result": "checked-in"})");
        COMPARE_JSON(site.runExpectingSuccess(u"site set --keypad on"_s), R"({"keypad": true})");
        QCOMPARE(site.runCommand(u"site set --keypad maybe"_s).exitCode, 2);
    }

    void verifyRevocationNeedsAWrittenFile()
    {
        const CliSite site;
        const auto scanNumber = [&] {
            return site.runCommand(u"--json checkin -"_s, "1001\n").toJson();
        };
        QCOMPARE(site.runCommand(u"export cards missing/new.pdf --member 1001 --revoke"_s).exitCode,
                 1);
        COMPARE_JSON(site.runExpectingSuccess(u"members show 1001"_s), R"({"badges": ["0012"]})");
        COMPARE_JSON(scanNumber(), R"({"result": "checked-in"})");
        site.runExpectingSuccess(u"export cards new.pdf --member 1001 --revoke"_s);
        COMPARE_JSON(scanNumber(), R"({"result": "refused", "cardRevoked": true})");
    }

    void verifyDismissAllNamesItsCodes()
    {
        const CliSite site;
        QCOMPARE(site.runCommand(u"checkin 9999"_s).exitCode, 1);
        COMPARE_JSON(site.runExpectingSuccess(u"attention dismiss-all"_s),
                     R"({"dismissed": 1, "codes": ["9999"], "more": false})");
    }

    void verifyRedirectedContactDetailsAreAudited_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("expectedEntryCount");
        QTest::newRow("member list") << "members list" << 1;
        QTest::newRow("one member") << "members show 1001" << 1;
        QTest::newRow("call list") << "report lapsed" << 1;
        QTest::newRow("no contact details") << "report daily" << 0;
    }

    void verifyRedirectedContactDetailsAreAudited()
    {
        QFETCH(QString, command);
        QFETCH(int, expectedEntryCount);
        const CliSite site;
        const auto countEntries = [&] {
            return site.runExpectingSuccess(u"audit"_s)["entries"_L1].toArray().size();
        };
        const qsizetype initialCount = countEntries();
        site.runExpectingSuccess(command);
        QProcess process;
        process.setProcessEnvironment(site.environment);
        process.setStandardOutputFile(site.temporaryDirectory.filePath(u"output.txt"_s));
        process.start(CliSite::getProgramPath(),
                      QStringList{u"--data"_s, site.dataDirectory} + command.split(u' '));
        QCOMPARE(ProcessResult::waitForExit(process).exitCode, 0);
        QCOMPARE(countEntries() - initialCount, expectedEntryCount);
    }
};

DAYMARK_REGISTER_TEST(IdentityCommandsTest)
#include "IdentityCommandsTest.moc"
