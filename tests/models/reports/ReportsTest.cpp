#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"
#include "models/reports/Overview.h"
#include "tests/models/reports/ReferenceReports.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/sites/RandomSiteGenerator.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const Day reportDay = makeDay("2026-03-09");

NewSiteConfig makeSundayClosureSiteConfig()
{
    NewSiteConfig site = makeDefaultSiteConfig();
    site.settings.firstWeekday = Qt::Sunday;
    site.rewardsFrom = makeDay("2025-06-01");
    site.rules.closedWeekdays = {Qt::Sunday};
    return site;
}

} // namespace

/// Compares each report with a reference implementation that iterates over members and days.
class ReportsTest : public QObject
{
    Q_OBJECT

    TestSite m_site{makeSundayClosureSiteConfig()};
    QList<Member> m_members;

    static void addFilters()
    {
        QTest::addColumn<QString>("days");
        QTest::addColumn<QString>("group");
        QTest::addColumn<int>("limit");
        QTest::newRow("one day") << "2026-03-09" << "" << ReportFilter::unlimited;
        QTest::newRow("this week, a few") << "2026-03-03..2026-03-09" << "" << 7;
        QTest::newRow("two eras") << "2024-12-15..2026-03-04" << "" << ReportFilter::unlimited;
        QTest::newRow("a group") << "2025-11-20..2026-03-09" << "juniors" << 12;
        QTest::newRow("into the future") << "2026-02-01..2026-04-10" << "" << 1;
    }

    [[nodiscard]] static ReportFilter fetchFilter()
    {
        QFETCH(QString, days);
        QFETCH(QString, group);
        QFETCH(int, limit);
        return {requireSuccess(DayRange::parseRange(days)), group, limit};
    }

    [[nodiscard]] ReferenceReports makeReference() const
    {
        return {m_site, m_members, fetchFilter()};
    }

private slots:
    void initTestCase()
    {
        requireSuccess(addClosure(m_site.getContext(), makeDayRange("2026-02-09..2026-02-15")));
        m_members = populateRandomSite(m_site, {.memberCount = 300});
    }

    void verifyActivesMatchReference_data() { addFilters(); }
    void verifyActivesMatchReference()
    {
        using enum Periods::Length;
        for (const Periods::Length length : {Day, Week, Month}) {
            QCOMPARE(formatReportRows(requireSuccess(
                         buildActiveMembersReport(m_site.getContext(), fetchFilter(), length))),
                     makeReference().computeActives(length));
        }
    }

    void verifyLeaderboardMatchesReference_data() { addFilters(); }
    void verifyLeaderboardMatchesReference()
    {
        using enum LeaderboardOptions::Metric;
        ReportFilter allTime = fetchFilter();
        std::get<DayRange>(allTime.days).first = Day::getMinDay();
        for (const ReportFilter &reportFilter : {fetchFilter(), allTime}) {
            for (const LeaderboardOptions::Metric metric :
                 {Streak, LongestStreak, Visits, Points}) {
                QCOMPARE(
                    formatReportRows(requireSuccess(
                        buildLeaderboardReport(m_site.getContext(), reportFilter, {metric}))),
                    ReferenceReports(m_site, m_members, reportFilter).computeLeaderboard(metric));
            }
        }
    }

    void verifyAttendanceMatchesReference_data() { addFilters(); }
    void verifyAttendanceMatchesReference()
    {
        const DayRange dayRange = std::get<DayRange>(fetchFilter().days);
        DaySet boundaryDays;
        boundaryDays.insert(dayRange.first);
        boundaryDays.insert(dayRange.last);
        for (const AttendanceFilter &attendanceFilter :
             {AttendanceFilter{false}, {true}, {false, boundaryDays}, {true, boundaryDays}}) {
            QCOMPARE(formatReportRows(requireSuccess(buildAttendanceReport(
                         m_site.getContext(), fetchFilter(), attendanceFilter))),
                     makeReference().computeAttendance(attendanceFilter));
        }
    }

    void verifyMonthlyGoalMatchesReference_data() { addFilters(); }
    void verifyMonthlyGoalMatchesReference()
    {
        QCOMPARE(formatReportRows(
                     requireSuccess(buildMonthlyGoalReport(m_site.getContext(), fetchFilter()))),
                 makeReference().computeMonthlyGoal(12));
        QCOMPARE(formatReportRows(
                     requireSuccess(buildMonthlyGoalReport(m_site.getContext(), fetchFilter(), 5))),
                 makeReference().computeMonthlyGoal(5));
    }

    void verifyRetentionMatchesReference_data() { addFilters(); }
    void verifyRetentionMatchesReference()
    {
        QCOMPARE(formatReportRows(
                     requireSuccess(buildRetentionReport(m_site.getContext(), fetchFilter()))),
                 makeReference().computeRetention());
    }

    void verifyCallListMatchesReference_data() { addFilters(); }
    void verifyCallListMatchesReference()
    {
        for (const InactivityCriteria criteria :
             {InactivityCriteria(), {.minAbsentDays = 3, .minWindowVisits = 20}}) {
            QCOMPARE(formatReportRows(requireSuccess(
                         buildCallListReport(m_site.getContext(), fetchFilter(), criteria))),
                     makeReference().computeCallList(criteria));
        }
    }

    void verifyArrivalsAndBusyHoursMatchReference_data() { addFilters(); }
    void verifyArrivalsAndBusyHoursMatchReference()
    {
        QVERIFY(!makeReference().computeArrivals().isEmpty());
        QCOMPARE(formatReportRows(
                     requireSuccess(buildArrivalsReport(m_site.getContext(), fetchFilter()))),
                 makeReference().computeArrivals());
        QCOMPARE(formatReportRows(
                     requireSuccess(buildBusyHoursReport(m_site.getContext(), fetchFilter()))),
                 makeReference().computeBusyHours());
    }

    void verifyCallListExcludesExcusedMembers()
    {
        const TestSite site;
        for (const QString &number : {u"1"_s, u"2"_s, u"3"_s, u"4"_s}) {
            site.addMember(number, u"Member"_s);
            site.addHistory(number, number == u"4" ? u"02-01..02-05"_s : u"02-01..02-06"_s);
        }
        requireSuccess(addHold(site.getContext(), u"2"_s, makeDayRange("2026-03-09..2026-03-20")));
        requireSuccess(addHold(site.getContext(), u"3"_s, makeDayRange("2026-02-07..2026-03-01")));
        QCOMPARE(formatReportRows(requireSuccess(
                     buildCallListReport(site.getContext(), {RelativeRange::NinetyDays}))),
                 QStringList{u"1|Member|||2026-02-06|6"_s});
        QCOMPARE(requireSuccess(loadOverview(site.getContext(), {})).callListCount, 1);

        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-02-15..2026-03-08")));
        QVERIFY(requireSuccess(buildCallListReport(site.getContext(), {RelativeRange::NinetyDays}))
                    .rows.isEmpty());
    }

    void verifyArrivalIsFirstCountedScan()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        site.addMember(u"2"_s, u"Bo"_s);
        site.scanCode(u"1"_s);
        site.clock.advanceBy(5min);
        requireSuccess(voidVisits(site.getContext(), u"1"_s, {reportDay, reportDay}));
        requireSuccess(addVisits(site.getContext(), u"2"_s, {reportDay, reportDay}));
        QVERIFY(requireSuccess(buildArrivalsReport(site.getContext(), {RelativeRange::Today}))
                    .rows.isEmpty());

        for (int scanIndex = 0; scanIndex < 2; ++scanIndex) {
            site.clock.advanceBy(2h);
            site.scanCode(u"1"_s);
        }
        QCOMPARE(formatReportRows(requireSuccess(
                     buildArrivalsReport(site.getContext(), {RelativeRange::Today}))),
                 QStringList{u"1|Ann|2026-03-09|10:05|Badge"_s});
    }

    void verifyLargeTiesAreRankedByNumber()
    {
        const TestSite site;
        // Exceeds both one chunk of tiles and the capacity of a ranking.
        populateSite(site, 5000, 3);
        const auto buildLeaderboard = [&](int limit) {
            return requireSuccess(buildLeaderboardReport(site.getContext(), {.limit = limit},
                                                         {LeaderboardOptions::Metric::Visits}));
        };
        const ReportTable fullTable = buildLeaderboard(ReportFilter::unlimited);
        QCOMPARE(fullTable.rows.size(), 5000);
        for (qsizetype index = 0; index < fullTable.rows.size(); index += 97) {
            const ReportTable::Row &row = fullTable.rows.at(index);
            QCOMPARE(row.getNumber(2),
                     site.loadView(std::get<QString>(row.cells.first())).stats.totalVisits);
        }
        for (const int limit : {10, 1500}) {
            QCOMPARE(buildLeaderboard(limit).rows, fullTable.rows.first(limit));
            QCOMPARE(buildLeaderboard(limit).omittedRowCount, 5000 - limit);
        }
    }

    void verifyAllTimeRangeStartsAtFirstVisit()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        site.addHistory(u"1"_s, u"01-31"_s);
        QCOMPARE(formatReportRows(requireSuccess(buildActiveMembersReport(
                     site.getContext(), {RelativeRange::AllTime}, Periods::Length::Month))),
                 u"2026-01|1 2026-02|0 2026-03|0"_s.split(u' '));
    }

    void verifyMaximumDayRangeIsSupported()
    {
        const ReportFilter maxRangeFilter{DayRange{Day::getMinDay(), Day::getMaxDay()}};
        QCOMPARE(requireSuccess(buildActiveMembersReport(m_site.getContext(), maxRangeFilter,
                                                         Periods::Length::Day))
                     .rows.size(),
                 Day::getMaxDay().getIndex() + 1);
        QVERIFY(!requireSuccess(buildActiveMembersReport(m_site.getContext(), maxRangeFilter,
                                                         Periods::Length::Week))
                     .isBlank());
        QVERIFY(
            !requireSuccess(buildRetentionReport(m_site.getContext(), maxRangeFilter)).isBlank());
        QVERIFY(
            !requireSuccess(buildBusyHoursReport(m_site.getContext(), maxRangeFilter)).isBlank());
        QVERIFY(
            !requireSuccess(buildCallListReport(m_site.getContext(), maxRangeFilter)).isBlank());
    }

    void verifyInvalidRequestIsRejected()
    {
        VERIFY_FAILS(buildArrivalsReport(m_site.getContext(), {.group = u"Junors"_s}), NotFound,
                     u"Junors");
        VERIFY_FAILS(buildArrivalsReport(m_site.getContext(), {DayRange{reportDay, reportDay - 1}}),
                     Invalid, u"range");
        Context kioskContext = m_site.getContext();
        kioskContext.role.reset();
        VERIFY_FAILS(buildArrivalsReport(kioskContext, {}), Denied, u"");
        VERIFY_FAILS(loadOverview(kioskContext, {}), Denied, u"");
    }
};

DAYMARK_REGISTER_TEST(ReportsTest)
#include "ReportsTest.moc"
