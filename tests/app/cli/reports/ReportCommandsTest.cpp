#include "tests/support/cli/CliSite.h"

using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

struct ReportCommandsFixture : CliSite
{
    ReportCommandsFixture()
    {
        runExpectingSuccess(u"members add 999 Ben"_s);
        runExpectingSuccess(u"visits add 1001 2020-09-01..2020-09-03"_s);
        runExpectingSuccess(u"visits add 999 2020-09-03..2020-09-05"_s);
    }
};

} // namespace

class ReportCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyReportOutput_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("json");
        const auto addRow = [](const char *command, const char *json) {
            QTest::newRow(command) << QString::fromUtf8(command) << QByteArray(json);
        };
        addRow("daily 2020-08-31..2020-09-01",
               R"([{"day": "2020-08-31", "visitors": 0}, {"day": "2020-09-01", "visitors": 1}])");
        addRow("daily 2020-09-03", R"([{"day": "2020-09-03", "visitors": 2}])");
        addRow("weekly 2020-09-02", R"([{"week": "2020-08-31", "visitors": 2}])");
        addRow("monthly 2020-09-30", R"([{"month": "2020-09", "visitors": 2}])");
        addRow("top --by visits", R"([{"number": "999", "name": "Ben", "value": 3},
                                   {"number": "1001", "name": "Maria Lopez", "value": 3}])");
        addRow("top --by streak --as-of 2020-09-04 --limit 1",
               R"([{"number": "1001", "name": "Maria Lopez", "value": 3}])");
        addRow("top --by points --as-of 2020-09-05 --limit 1",
               R"([{"number": "999", "name": "Ben", "value": 6}])");
        addRow("came all 2020-09-03,2020-09-05",
               R"([{"number": "999", "name": "Ben", "visits": 2, "lastVisit": "2020-09-05"}])");
        addRow("goal 2020-09-01 --visits 4", "[]");
        addRow("arrivals", "[]");
        addRow("lapsed 2020-09-05 --visits 3",
               R"([{"number": "999", "name": "Ben", "phone": "", "email": "", "habit": 3,
                 "lastVisit": "2020-09-05"}])");
    }

    void verifyReportOutput()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, json);
        QCOMPARE(m_site.runExpectingSuccess(u"report "_s + command), parseJson(json.constData()));
    }

    void verifyInvalidArgumentsAreRejected_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no measure") << "top" << 2 << "--by";
        QTest::newRow("unknown measure") << "top --by height" << 2 << "height";
        QTest::newRow("limit") << "top --by streak --limit few" << 1 << "few";
        QTest::newRow("backwards") << "daily 2020-09-02..2020-09-01" << 1 << "ends before";
        QTest::newRow("group") << "daily --group Junors" << 1 << "Junors";
        QTest::newRow("day") << "came any 2020-09-01,monday" << 1 << "monday";
    }

    void verifyInvalidArgumentsAreRejected()
    {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const ProcessResult result = m_site.runCommand(u"report "_s + command);
        QCOMPARE(result.exitCode, status);
        QVERIFY2(result.standardError.contains(cause), qPrintable(result.standardError));
    }

private:
    ReportCommandsFixture m_site;
};

DAYMARK_REGISTER_TEST(ReportCommandsTest)
#include "ReportCommandsTest.moc"
