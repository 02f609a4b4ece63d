#include "tests/support/cli/CliSite.h"

using namespace daymark::test;
using namespace Qt::StringLiterals;

class DeskCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyStreakAndDayExplanations()
    {
        const CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-09-01..2020-09-08"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"visits void 1001 2020-09-04..2020-09-05"_s),
                     R"({"count": 2})");
        site.runExpectingSuccess(u"holds add 1001 2020-09-09"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"streak 1001 --as-of 2020-09-10"_s),
                     R"({"streak": 3, "brokenOn": "2020-09-04", "onHold": ["2020-09-09"]})");
        const QJsonValue day = site.runExpectingSuccess(u"day 1001 2020-09-04"_s);
        COMPARE_JSON(day, R"({"kind": "missed"})");
        QVERIFY(day[u"events"][1][u"what"].toString().startsWith(u"Voided visits"));
    }

    void verifyTextIsLocalizedButJsonIsNot()
    {
        CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-09-01..2020-09-07"_s);
        site.runExpectingSuccess(u"checkin 1001 --at 2020-09-08T07:42:00"_s);
        const QStringList commands{u"report arrivals 2020-09-08"_s,
                                   u"show 1001"_s,
                                   u"members list"_s,
                                   u"site show"_s,
                                   u"owed"_s,
                                   u"calendar 1001 --month 2020-09"_s};
        QList<QJsonValue> englishOutputs;
        for (const QString &command : commands)
            englishOutputs.append(site.runExpectingSuccess(command));

        site.environment.insert(u"LC_ALL"_s, u"zh_CN.UTF-8"_s);
        for (const QString &command : commands)
            QCOMPARE(site.runExpectingSuccess(command), englishOutputs.takeFirst());
        QVERIFY(site.runCommand(commands.last())
                    .standardOutput.startsWith(u"Maria Lopez，2020年9月\n周一  周二"));
        QVERIFY(site.runCommand(u"checkin --help"_s).standardOutput.contains(u"用法"));
        QVERIFY(site.runCommand(u"export statement 1001 a.txt"_s)
                    .standardError.contains(u"请以 .pdf 结尾"));
    }

    void verifyLedgerCommands()
    {
        const CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-09-01..2020-09-07"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"owed"_s)[0],
                     R"({"number": "1001", "rewards": {"coupon": 1}})");
        site.runExpectingSuccess(u"redeem 1001 coupon --override"_s);
        QVERIFY(site.runExpectingSuccess(u"owed"_s).toArray().isEmpty());

        const QJsonValue adjustment = site.runExpectingSuccess(u"adjust 1001 -10 --reason Towel"_s);
        COMPARE_JSON(adjustment, R"({"points": 18})");
        QCOMPARE(site.runCommand(u"adjust 1001 ten --reason Towel"_s).exitCode, 1);
        site.runExpectingSuccess(
            u"reverse 1001 %1 --reason Found"_s.arg(adjustment[u"id"].toString()));
        COMPARE_JSON(site.runExpectingSuccess(u"ledger 1001"_s)[1],
                     R"({"reason": "Towel", "reversed": true})");
        COMPARE_JSON(site.runExpectingSuccess(u"points 1001"_s)[9],
                     R"({"points": 10, "balance": 28})");
    }

    void verifyRulesPreviewForAllHistory()
    {
        const CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-09-05"_s);
        site.runExpectingSuccess(u"visits add 1001 2020-09-07"_s);
        site.writeFile(u"rules.json"_s, R"({"closedWeekdays": ["sun"]})");
        const QString rulesSetCommand = u"rules set rules.json --weekdays-for-all-history"_s;
        COMPARE_JSON(site.runExpectingSuccess(rulesSetCommand + u" --dry-run"_s),
                     R"({"impact": {"points": {"gained": 1}}})");
        COMPARE_JSON(site.runExpectingSuccess(u"closures add 2020-09-06 --dry-run"_s),
                     R"({"impact": {"members": 1}})");
        COMPARE_JSON(site.runExpectingSuccess(u"show 1001"_s), R"({"points": 2})");
        site.runExpectingSuccess(rulesSetCommand);
        COMPARE_JSON(site.runExpectingSuccess(u"show 1001"_s), R"({"points": 3})");
    }

    void verifyLogoAndAccentSettings()
    {
        const CliSite site;
        site.writeFile(u"notes.png"_s, "Dear members");
        QVERIFY(
            site.runCommand(u"logo set notes.png"_s).standardError.contains(u"not a PNG or JPEG"));
        site.writeFile(u"dot.png"_s,
                       QByteArray::fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlE"
                                              "QVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="));
        site.runExpectingSuccess(u"logo set dot.png"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"site set --accent 1d5fd1"_s),
                     R"({"accent": "#1d5fd1", "logo": true})");
        site.runExpectingSuccess(u"logo remove"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"site set --accent standard"_s),
                     R"({"accent": null, "logo": false})");
    }
};

DAYMARK_REGISTER_TEST(DeskCommandsTest)
#include "DeskCommandsTest.moc"
