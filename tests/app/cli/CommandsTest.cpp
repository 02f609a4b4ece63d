#include "models/context/ClockGuard.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyExampleScenarios_data()
    {
        QTest::addColumn<QString>("init");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("asOf");
        QTest::addColumn<QByteArray>("expected");
        const auto addRow = [](const char *name, const char *init, const char *steps,
                               const char *asOf, const char *expected) {
            QTest::newRow(name) << QString::fromUtf8(init) << QString::fromUtf8(steps)
                                << QString::fromUtf8(asOf) << QByteArray(expected);
        };
        const char *septemberSteps =
            "visits add 1001 2020-09-01..2020-09-03;visits add 1001 2020-09-10..2020-09-17";
        const char *closedSundayOptions = "--rules sundays.json";
        addRow(
            "eight days", "", septemberSteps, "2020-09-17",
            R"({"number":"1001","name":"Maria Lopez","streak":8,"longestStreak":8,"monthVisits":11,)"
            R"("totalVisits":11,"points":41,"madeUp":[],)"
            R"("rewards":{"coupon":{"earned":1,"used":0,"available":1}}})");
        addRow("today pending", "", septemberSteps, "2020-09-18", R"({"streak":8})");
        addRow("missed yesterday", "", septemberSteps, "2020-09-19", R"({"streak":0})");
        addRow("new year", "", "visits add 1001 2020-12-30..2021-01-02", "2021-01-02",
               R"({"streak":4})");
        addRow("closed Sunday, before the scan", closedSundayOptions,
               "visits add 1001 2020-03-06..2020-03-07", "2020-03-09", R"({"streak":2})");
        addRow("closed Sunday, after the scan", closedSundayOptions,
               "visits add 1001 2020-03-06..2020-03-07;checkin 0012 --at 2020-03-09T08:00",
               "2020-03-09", R"({"streak":3})");
        addRow("staff fill a gap", closedSundayOptions,
               "visits add 1001 2020-11-28;visits add 1001 2020-11-30;visits add 1001 2020-12-02;"
               "visits add 1001 2020-12-01",
               "2020-12-02", R"({"streak":4})");
        addRow("hold", closedSundayOptions,
               "visits add 1001 2020-03-02..2020-03-06;holds add 1001 2020-03-07..2020-03-21;"
               "visits add 1001 2020-03-23",
               "2020-03-23", R"({"streak":6})");
        addRow("closure", "", "visits add 1001 2020-03-02;closures add 2020-03-03..2020-03-04",
               "2020-03-05", R"({"streak":1})");
        addRow("clocks go back", "",
               "checkin 1001 --at 2020-11-01T04:30Z;checkin 1001 --at 2020-11-02T04:30Z",
               "2020-11-02", R"({"days":["2020-11-01"]})");
        addRow("clocks go forward", "",
               "checkin 1001 --at 2020-03-08T04:30Z;checkin 1001 --at 2020-03-09T04:15Z",
               "2020-03-09", R"({"days":["2020-03-07","2020-03-09"],"streak":1})");
        addRow("late day start", "--day-starts 03:00", "checkin 1001 --at 2020-12-01T01:00",
               "2020-12-01", R"({"days":["2020-11-30"]})");
        addRow("week streak", "",
               "visits add 1001 2020-03-02..2020-03-04;visits add 1001 2020-03-12..2020-03-14",
               "2020-03-16", R"({"weekStreak":2})");
        addRow(
            "voided and added again", "",
            "visits add 1001 2020-03-01..2020-03-07;redeem 1001 coupon;visits void 1001 2020-03-07;"
            "visits add 1001 2020-03-07",
            "2199-01-01", R"({"rewards":{"coupon":{"earned":1,"used":1,"available":0}}})");
        addRow(
            "shortfall", "",
            "visits add 1001 2020-03-01..2020-03-07;redeem 1001 coupon;visits void 1001 2020-03-07",
            "2199-01-01", R"({"rewards":{"coupon":{"available":-1}}})");
        addRow("purchase", "", "visits add 1001 2020-03-01..2020-03-08;buy 1001 makeup",
               "2199-01-01", R"({"points":5,"rewards":{"makeup":{"earned":1}}})");
        addRow("merge", "",
               "members add 2 M;visits add 1001 2020-03-09..2020-03-10;"
               "visits add 2 2020-03-10..2020-03-11;members merge 1001 2",
               "2020-03-11", R"({"streak":3,"totalVisits":3})");
        addRow("unmerge", "",
               "members add 2 M;visits add 2 2020-03-10;members merge 1001 2;members unmerge 2",
               "2020-03-11", R"({"totalVisits":0})");
    }

    void verifyExampleScenarios()
    {
        QFETCH(QString, init);
        QFETCH(QString, steps);
        QFETCH(QString, asOf);
        QFETCH(QByteArray, expected);
        const Daymarkctl files;
        const QString rules = files.writeFile(u"rules.json"_s, R"({"closedWeekdays":["sun"]})");
        const CliSite site(init.replace("sundays.json"_L1, u"\"%1\""_s.arg(rules)));
        for (const QString &step : steps.split(u';'))
            site.runExpectingSuccess(step);
        COMPARE_JSON(site.runExpectingSuccess("show 1001 --as-of "_L1 + asOf),
                     expected.constData());
    }

    void verifyMakeUpRestoresStreak()
    {
        const CliSite site;
        const Day today =
            requireSuccess(Day::parseDay(site.runExpectingSuccess(u"status"_s)[u"day"].toString()));
        site.runExpectingSuccess("visits add 1001 "_L1 + DayRange{today - 6, today - 4}.toString());
        site.runExpectingSuccess("visits add 1001 "_L1 + DayRange{today - 2, today}.toString());
        site.runExpectingSuccess(u"grant 1001 makeup"_s);
        site.runExpectingSuccess("makeup 1001 "_L1 + (today - 3).toString());
        const QJsonValue output =
            site.runExpectingSuccess("show 1001 --as-of "_L1 + today.toString());
        COMPARE_JSON(
            output,
            R"({"streak":7,"totalVisits":6,"points":28,"rewards":{"coupon":{"earned":1}}})");
        QCOMPARE(output[u"madeUp"].toArray(), QJsonArray{(today - 3).toString()});
    }

    void verifyRepeatedCheckInSucceeds()
    {
        const CliSite site;
        COMPARE_JSON(site.runExpectingSuccess(u"checkin 0012 --at 2020-03-09T08:00"_s),
                     R"({"result":"checked-in","day":"2020-03-09","streak":1,"points":1})");
        COMPARE_JSON(site.runExpectingSuccess(u"checkin 1001 --at 2020-03-09T09:00"_s),
                     R"({"result":"already","day":"2020-03-09","streak":1,"points":1})");
        COMPARE_JSON(site.runExpectingSuccess(u"visits add 1001 2020-03-09"_s),
                     R"({"added":0,"already":1})");
    }

    void verifyCodesRemainStringsAndSortNumerically()
    {
        const CliSite site;
        site.runExpectingSuccess(u"members add 010 list --badge [a,b] --badge 12"_s);
        site.runExpectingSuccess(u"members add 9 Nine --phone 555"_s);
        site.runExpectingSuccess(u"members edit 010 --remove-badge 12 --badge 13"_s);
        site.runExpectingSuccess(u"members add 8 Gone"_s);
        site.runExpectingSuccess(u"members erase 8"_s);
        const QJsonArray list = site.runCommand(u"members list --json"_s).toJson().toArray();
        QCOMPARE(list.size(), 3);
        COMPARE_JSON(list.at(0), R"({"number":"9","name":"Nine","badges":[],"email":""})");
        QCOMPARE(list.at(1)[u"number"].toString(), u"010"_s);
        QCOMPARE(list.at(1)[u"badges"].toArray(), QJsonArray({u"13"_s, u"[a,b]"_s}));
        COMPARE_JSON(list.at(2), R"({"number":"1001","name":"Maria Lopez","badges":["0012"]})");
    }

    void verifyInvalidCommandsAreRejected_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("named");
        const auto addRow = [](const char *command, int status, const char *named) {
            QTest::newRow(command)
                << QString::fromUtf8(command) << status << QString::fromUtf8(named);
        };
        addRow("checkin 9999", 1, "9999");
        addRow("checkin 12", 1, "12");
        addRow("checkin 1001 --at 2190-01-01T12:00Z", 1, "future");
        addRow("checkin 1001 --at yesterday", 1, "yesterday");
        addRow("visits add 1001 2020-02-30", 1, "2020-02-30");
        addRow("visits add 1001 2020-03-09..2190-01-01", 1, "future");
        addRow("holds add 1001 2020-03-09..2020-03-01", 1, "ends before");
        addRow("calendar 1001 --month 2020-13", 1, "2020-13");
        addRow("members add 2 Bo --badge 1001", 1, "Maria Lopez");
        addRow("members edit 1001 --name X --remove-badge 77", 1, "77");
        addRow("rules set missing.json", 1, "missing.json");
        addRow("rules set misspelt.json", 1, "weeklyGaol");
        addRow("buy 1001 makeup", 1, "30 points");
        addRow("redeem 1001 mug", 1, "mug");
        addRow("init --zone UTC", 1, "already holds");
        addRow("staff add Dana", 1, "DAYMARK_STAFF_PASSWORD");
        addRow("import members latin.csv", 1, "--encoding");
        addRow("import members misspelt.json", 1, "--map");
        addRow("import members latin.csv --map shoe=Size", 1, "shoe");
        addRow("frobnicate", 2, "frobnicate");
        addRow("members", 2, "add, list");
        addRow("show", 2, "CODE");
        addRow("staff add Dana secret-password", 2, "staff add --help");
        addRow("site set --name-search maybe", 2, "maybe");
        addRow("status --data elsewhere", 2, "one folder");
    }

    void verifyInvalidCommandsAreRejected()
    {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, named);
        const CliSite site;
        site.writeFile(u"misspelt.json"_s, R"({"weeklyGaol":2})");
        site.writeFile(u"latin.csv"_s, "Name\nJos\xe9\n");
        const auto captureState = [&] {
            return QJsonArray{site.runExpectingSuccess(u"show 1001 --as-of 2199-01-01"_s),
                              site.runExpectingSuccess(u"members list"_s),
                              site.runExpectingSuccess(u"rules show"_s)};
        };
        const QJsonArray stateBefore = captureState();

        const ProcessResult textResult = site.runCommand(command);
        QCOMPARE(textResult.exitCode, status);
        QCOMPARE(textResult.standardOutput, QString());
        QVERIFY2(textResult.standardError.contains(named), qPrintable(textResult.standardError));
        const ProcessResult jsonResult = site.runCommand(command + " --json"_L1);
        QCOMPARE(jsonResult.exitCode, status);
        QVERIFY2(jsonResult.toJson()[u"message"].toString().contains(named),
                 qPrintable(jsonResult.standardOutput));
        QCOMPARE(captureState(), stateBefore);
    }

    void verifyFailedInitCreatesNoDirectory()
    {
        const Daymarkctl ctl;
        for (const QString &invalidOptions :
             {u"--zone Mars/Olympus"_s, u"--zone UTC --day-starts 25:00"_s,
              u"--zone UTC --week-starts someday"_s, u"--zone UTC --rules none.json"_s}) {
            const ProcessResult result = ctl.runCommand("init "_L1 + invalidOptions);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.standardError.contains(invalidOptions.section(u' ', -1)),
                     qPrintable(result.standardError));
        }
        COMPARE_JSON(ctl.runCommand(u"status --json"_s).toJson(), R"({"error":"no-site"})");
        QVERIFY(!QFile::exists(ctl.dataDirectory));
    }

    void verifySettingsAndStatusOutput()
    {
        const CliSite site(u"--name Dojo --week-starts sun --preset weekly-club"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"site set --name-search off"_s),
                     R"({"name":"Dojo","weekStarts":"sun","nameSearch":false})");
        COMPARE_JSON(site.runExpectingSuccess(u"site set --name Gym"_s),
                     R"({"name":"Gym","nameSearch":false})");
        COMPARE_JSON(site.runExpectingSuccess(u"rules show"_s), R"({"weeklyGoal":1})");
        COMPARE_JSON(site.runExpectingSuccess(u"status"_s),
                     R"({"mode":"local","online":false,"pending":0})");
    }

    void verifyStaffPasswordsAllowSignIn()
    {
        const TestSite site;
        Daymarkctl ctl(site.dataDirectory.getPath());
        QCOMPARE(ctl.runCommand(u"staff add Dana"_s, " pass phrase \r\nignored\n").exitCode, 0);
        QVERIFY(authenticateStaff(site.getContext(), u"Dana"_s, u" pass phrase "_s));
        ctl.environment.insert(u"DAYMARK_STAFF_PASSWORD"_s, u"from the environment"_s);
        ctl.runExpectingSuccess(u"staff password Dana"_s);
        QVERIFY(authenticateStaff(site.getContext(), u"Dana"_s, u"from the environment"_s));
        COMPARE_JSON(ctl.runExpectingSuccess(u"staff list"_s),
                     R"([{"name":"Dana","role":"admin"}])");
    }

    void verifyUntrustedClockDefersScansUntilConfirmed()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Maria Lopez"_s);
        site.clock.setWallClock(makeInstant("2190-01-01T00:00:00Z"));
        requireSuccess(confirmClock(site.getContext()));

        const Daymarkctl ctl(site.dataDirectory.getPath());
        COMPARE_JSON(ctl.runExpectingSuccess(u"checkin 1001"_s), R"({"result":"saved"})");
        QVERIFY(
            ctl.runCommand(u"show 1001"_s).standardError.contains("daymarkctl clock confirm"_L1));
        COMPARE_JSON(ctl.runExpectingSuccess(u"clock status"_s),
                     R"({"believed":false,"undatedScans":1})");
        COMPARE_JSON(ctl.runExpectingSuccess(u"clock confirm"_s),
                     R"({"believed":true,"undatedScans":0})");
        COMPARE_JSON(ctl.runExpectingSuccess(u"show 1001"_s), R"({"totalVisits":1})");
    }

    void verifyControlCharactersAreEscaped()
    {
        const CliSite site;
        const QString code = u"\x1b[2J\u009b"_s + QChar(0x202e);
        const ProcessResult textResult = site.runCommand("checkin "_L1 + code);
        QVERIFY2(textResult.standardError.contains(uR"(\u001b[2J\u009b\u202e)"),
                 qPrintable(textResult.standardError));
        const ProcessResult jsonResult = site.runCommand("--json checkin "_L1 + code);
        QVERIFY(!jsonResult.standardOutput.contains(u'\u009b'));
        QCOMPARE(jsonResult.toJson()[u"code"].toString(), code);
    }
};

DAYMARK_REGISTER_TEST(CommandsTest)
#include "CommandsTest.moc"
