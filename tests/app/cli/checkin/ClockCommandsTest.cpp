#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestSite.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class ClockCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyFutureVisitsAreReportedAndMoved()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        site.clock.advanceTo(SystemClock().getCurrentTime() + 30 * 24h);
        site.scanCode(u"1"_s);
        site.clock.advanceBy(48h);
        site.scanCode(u"1"_s);

        const Daymarkctl ctl(site.dataDirectory.getPath());
        COMPARE_JSON(ctl.runExpectingSuccess(u"clock confirm"_s),
                     R"({"believed":true,"futureVisits":2})");
        QVERIFY(ctl.runCommand(u"attention list"_s).standardOutput.contains("in the future"_L1));
        QVERIFY(
            ctl.runCommand(u"clock status"_s).standardOutput.contains("clock move-visits DATE"_L1));
        COMPARE_JSON(ctl.runExpectingSuccess(u"clock move-visits 2020-03-10"_s), R"({"moved":2})");
        COMPARE_JSON(ctl.runExpectingSuccess(u"clock status"_s), R"({"futureVisits":0})");
        const DaySet visitedDays = site.loadView(u"1"_s, Day::getMaxDay()).member.history.visits;
        QCOMPARE(visitedDays.count(), 2);
        QCOMPARE(visitedDays.getBounds().last, makeDay("2020-03-10"));
    }
};

DAYMARK_REGISTER_TEST(ClockCommandsTest)
#include "ClockCommandsTest.moc"
