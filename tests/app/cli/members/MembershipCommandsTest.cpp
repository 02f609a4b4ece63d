#include "tests/support/cli/CliSite.h"

using namespace Qt::StringLiterals;
using namespace daymark::test;

class MembershipCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyReinstateNamesTheExpiry()
    {
        const CliSite site;
        QVERIFY(site.runCommand(u"members reinstate 1001"_s)
                    .standardOutput.startsWith("Reinstated"_L1));
        site.runExpectingSuccess(u"members edit 1001 --expires 2020-01-31"_s);
        const QString output = site.runCommand(u"members reinstate 1001"_s).standardOutput;
        QVERIFY(output.contains("is still expired"_L1) && !output.contains("Reinstated"_L1));
    }

    void verifyRejectionFailsSingleCheckInButNotStream()
    {
        const CliSite site;
        site.runExpectingSuccess(u"members add 1002 Ora --expires 2020-03-01"_s);
        const ProcessResult singleResult = site.runCommand(u"--json checkin 1002"_s);
        QCOMPARE(singleResult.exitCode, 1);
        COMPARE_JSON(singleResult.toJson(), R"({"result": "refused", "status": "expired"})");

        const ProcessResult streamResult = site.runCommand(u"--json checkin -"_s, "1002\n1001\n");
        QCOMPARE(streamResult.exitCode, 0);
        QCOMPARE(streamResult.toJsonLines().value(0)["result"_L1], "refused"_L1);
        QCOMPARE(streamResult.toJsonLines().value(1)["result"_L1], "checked-in"_L1);
        COMPARE_JSON(site.runExpectingSuccess(u"checkin 1002 --let-in"_s),
                     R"({"result": "checked-in"})");
    }

    void verifyEveryFieldCanBeSetAndFiltered()
    {
        const CliSite site;
        site.runExpectingSuccess(
            u"members add 1002 Ora --group Yoga --notes Knee --joined 2020-01-02"_s);
        site.runExpectingSuccess(u"members suspend 1002"_s);
        QCOMPARE(site.runCommand(u"members pin 1002"_s, "2468\n").exitCode, 0);
        site.runExpectingSuccess(u"members edit 1002 --phone 555"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"members show 1002"_s),
                     R"({"groups": ["Yoga"], "notes": "Knee", "joined": "2020-01-02",
                         "status": "suspended", "hasPin": true, "expires": null})");
        for (const QString &options :
             {u"--group yoga"_s, u"--status suspended"_s, u"--sort name --reverse"_s})
            COMPARE_JSON(site.runExpectingSuccess(u"members list "_s + options)[0],
                         R"({"number": "1002"})");
        COMPARE_JSON(site.runExpectingSuccess(u"members merge 1001 1002 --dry-run"_s),
                     R"({"merged": {"number": "1001"}})");
        QCOMPARE(site.runExpectingSuccess(u"members list"_s).toArray().size(), 2);
    }

    void verifyBadgeReaderCalibration()
    {
        const CliSite site;
        QCOMPARE(site.runCommand(u"checkin ;0012?"_s).exitCode, 1);
        COMPARE_JSON(site.runExpectingSuccess(u"reader learn 0012 ;0012?"_s),
                     R"({"prefix": ";", "suffix": "?"})");
        COMPARE_JSON(site.runExpectingSuccess(u"checkin ;1001?"_s), R"({"result": "checked-in"})");
    }
};

DAYMARK_REGISTER_TEST(MembershipCommandsTest)
#include "MembershipCommandsTest.moc"
