#include "models/reports/Arrivals.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestKiosk.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class TimeCoverageTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyJoinedKioskNamesItsFirstTimedDay()
    {
        const RedisServer redis;
        TestKiosk first(redis, TestKiosk::InitialState::WithSite);
        TestKiosk second(redis, TestKiosk::InitialState::EmptyDirectory);
        first.addMember(u"1"_s, u"Ora"_s);
        first.scanCode(u"1"_s);
        first.clock.advanceBy(48h);
        second.clock.advanceBy(48h);
        first.shareSite();
        second.joinSite();

        const QString expectedNote = u"This kiosk has arrival times from 2026-03-11."_s;
        for (const QString &report : {u"report hours "_s, u"report arrivals "_s}) {
            const QString command = report + "2026-03-01..2026-03-31"_L1;
            const Daymarkctl joined(second.dataDirectory.getPath());
            QVERIFY(joined.runCommand(command).standardOutput.contains(expectedNote));
            const ProcessResult jsonResult = joined.runCommand(command + " --json"_L1);
            QVERIFY(jsonResult.toJson().isArray());
            QVERIFY(jsonResult.standardError.contains(expectedNote));
            QVERIFY(!joined.runCommand(report + "2026-03-12"_L1)
                         .standardOutput.contains("times from"_L1));
            QVERIFY(!Daymarkctl(first.dataDirectory.getPath())
                         .runCommand(command)
                         .standardOutput.contains("times from"_L1));
        }
    }

    /// Version 0.1 did not record the day on which a kiosk joined.
    void verifyFirstTimedDayIsInferredFromTheLog()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        site.addHistory(u"1"_s, u"02-01..03-05"_s);
        const auto getFirstTimedDay = [&](const char *days) {
            return requireSuccess(buildBusyHoursReport(site.getContext(), {makeDayRange(days)}))
                .firstTimedDay;
        };
        QCOMPARE(getFirstTimedDay("2026-02-01..2026-02-28"), makeDay("2026-03-09"));
        site.clock.advanceBy(24h);
        site.scanCode(u"1"_s);
        site.clock.advanceBy(20 * 24h);
        site.scanCode(u"1"_s);
        QCOMPARE(getFirstTimedDay("2026-02-01..2026-02-28"), makeDay("2026-03-10"));
        QCOMPARE(getFirstTimedDay("1970-01-01..2026-03-31"), makeDay("2026-03-10"));
        QVERIFY(!getFirstTimedDay("2026-03-06..2026-03-31"));
        QVERIFY(!getFirstTimedDay("2026-03-20..2026-03-31"));
    }
};

DAYMARK_REGISTER_TEST(TimeCoverageTest)
#include "TimeCoverageTest.moc"
