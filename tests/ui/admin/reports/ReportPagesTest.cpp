#include "models/backend/items/ReportModel.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/reports/Arrivals.h"
#include "tests/support/sites/RandomSiteGenerator.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/reports/ReportCatalogue.h"
#include "ui/admin/shell/AdminConsole.h"
#include "ui/widgets/BarChart.h"

#include <QAbstractItemModelTester>
#include <QCalendarWidget>
#include <QComboBox>
#include <QDateEdit>
#include <QMenu>
#include <QSemaphore>
#include <QTabBar>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

using ReportType = ReportRequest::ReportType;

struct ReportPagesFixture : AdminFixture<AdminConsole>
{
    ReportPagesFixture()
    {
        for (const QList models = screen.findChildren<ReportModel *>();
             ReportModel * model : models)
            new QAbstractItemModelTester(model, model);
    }

    /// Adds Ann (group Juniors), with visits from 2 to 8 March, and Bo, with visits on 2 and 4
    /// March.
    void addSampleMembers() const
    {
        requireSuccess(
            addMember(site.getContext(),
                      {.number = u"1"_s, .name = u"<b>Ann</b>"_s, .groups = {u"Juniors"_s}}));
        site.addMember(u"2"_s, u"Bo"_s);
        site.addHistory(u"1"_s, u"03-02..03-08"_s);
        site.addHistory(u"2"_s, u"03-02 03-04"_s);
    }

    void signInWithDeskRole()
    {
        screen.openSession({u"Sam"_s, Role::Desk});
        waitUntilIdle();
    }

    void openReport(ReportType reportType) const
    {
        clickWidget("reportsSection");
        requireWidget<QTabBar>("topics")->setCurrentIndex(static_cast<int>(reportType));
        waitUntilIdle();
    }

    void selectComboItem(const char *name, const QString &item) const
    {
        auto *box = requireWidget<QComboBox>(name);
        box->setCurrentText(item);
        QCOMPARE(box->currentText(), item);
        emit box->activated(box->currentIndex());
        waitUntilIdle();
    }

    void triggerMemberAction(MemberId member, const QString &actionName)
    {
        screen.getSession().openMember(member);
        waitUntilIdle();
        clickWidget("memberActions");
        auto *menu = requireWidget("memberActions")->findChild<QMenu *>();
        menu->close();
        menu->findChild<QAction *>(actionName)->trigger();
        waitUntilIdle();
    }

    /// Returns the name column of the table @p name, or an empty list if the table is not visible.
    [[nodiscard]] QStringList getRowNames(const char *name = "report") const
    {
        const auto *table = findVisibleWidget<QTableView>(name);
        QStringList list;
        for (int row = 0; table && row < table->model()->rowCount(); ++row)
            list.append(table->model()->index(row, 1).data().toString());
        return list;
    }

    void openRow(const char *name, int row) const
    {
        auto *table = requireWidget<QTableView>(name);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, 1)).center());
        waitUntilIdle();
    }
};

const QString ann = u"<b>Ann</b>"_s;
const QString bo = u"Bo"_s;

} // namespace

class ReportPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyEmptyDashboardLinksToMembers()
    {
        ReportPagesFixture console;
        console.signInWithDeskRole();
        QCOMPARE(console.getText("title"), u"Dashboard"_s);
        QCOMPARE(console.getText("placeholderHeading"), u"Nothing to show yet"_s);
        console.clickWidget("placeholderAction");
        QCOMPARE(console.getText("title"), u"Members"_s);
        console.openReport(ReportType::CallList);
        QCOMPARE(console.getText("placeholderHeading"), u"Nobody to call"_s);
    }

    void verifyArrivalsUpdateAndOpenMemberPage()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        QCOMPARE(console.getText("today"), u"0"_s);
        QCOMPARE(console.getText("month"), u"2"_s);

        console.site.scanCode(u"1"_s);
        console.site.clock.advanceBy(1min);
        console.site.scanCode(u"2"_s);
        QTRY_COMPARE_WITH_TIMEOUT(console.getRowNames("arrivals"), (QStringList{bo, ann}),
                                  ReportPagesFixture::timeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(console.getText("today"), u"2"_s, ReportPagesFixture::timeoutMs);
        console.selectComboItem("group", u"Juniors"_s);
        QCOMPARE(console.getText("today"), u"1"_s);
        console.openRow("arrivals", 0);
        QCOMPARE(console.getText("title"), ann);
    }

    void verifyChartBarOpensAttendanceReport()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        auto *chart = console.requireWidget<BarChart>("daily");
        const qsizetype marchThirdIndex = chart->getBars().size() - 7;
        QCOMPARE(chart->getBars().at(marchThirdIndex).value, 1);
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          chart->getSlotRect(marchThirdIndex).center().toPoint());
        console.waitUntilIdle();
        QCOMPARE(console.getText("title"), u"Who came"_s);
        QCOMPARE(console.requireWidget<QDateEdit>("from")->date(), QDate(2026, 3, 3));
        QCOMPARE(console.getRowNames(), QStringList{ann});
    }

    void verifyReportUpdatesOnFilterChangeAndErasure()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        console.openReport(ReportType::Leaders);
        QCOMPARE(console.getRowNames(), QStringList{ann});
        console.selectComboItem("variant", u"Visits"_s);
        QCOMPARE(console.getRowNames(), (QStringList{ann, bo}));
        console.selectComboItem("range", u"Today"_s);
        QCOMPARE(console.getText("placeholderHeading"), u"Nobody to rank yet"_s);
        console.selectComboItem("range", u"This month"_s);
        console.selectComboItem("group", u"Juniors"_s);
        QCOMPARE(console.getRowNames(), QStringList{ann});

        // Erasing the group's only member also removes the group.
        requireSuccess(eraseMember(console.site.getContext(), u"1"_s));
        QTRY_COMPARE_WITH_TIMEOUT(console.getRowNames(), QStringList{bo},
                                  ReportPagesFixture::timeoutMs);
        console.openRow("report", 0);
        QCOMPARE(console.getText("title"), bo);
    }

    void verifyDaysCanBeSelectedIndividually()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        console.openReport(ReportType::Attendance);
        console.selectComboItem("range", u"Chosen days…"_s);
        console.selectComboItem("variant", u"On every day"_s);
        console.clickWidget("chosenDays");
        const auto toggleDay = [&](int day) {
            emit console.requireWidget<QCalendarWidget>("calendar")->clicked(QDate(2026, 3, day));
            console.waitUntilIdle();
        };
        for (const int day : {9, 2, 4})
            toggleDay(day);
        QCOMPARE(console.getText("chosenDays"), u"2 days"_s);
        QCOMPARE(console.getRowNames(), (QStringList{ann, bo}));
        toggleDay(8);
        QCOMPARE(console.getRowNames(), QStringList{ann});
    }

    void verifyReversedRangeIsMarkedInvalid()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        console.openReport(ReportType::Visitors);
        console.selectComboItem("range", u"From and to…"_s);
        console.requireWidget<QDateEdit>("to")->setDate({2026, 1, 1});
        console.waitUntilIdle();
        QVERIFY(console.isMarkedInvalid("to"));
        QCOMPARE(console.getText("placeholderHeading"), u"Choose some days"_s);
    }

    void verifyMissingTimesAreExplained()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.signInWithDeskRole();
        console.openReport(ReportType::Hours);
        QVERIFY(console.getText("placeholderText").contains(u"has arrival times from 9 Mar"));
    }

    void verifyCheckInNowIsListedAsArrival()
    {
        ReportPagesFixture console;
        const MemberId id = console.site.addMember(u"1"_s, u"Ora"_s);
        console.signInWithDeskRole();
        console.triggerMemberAction(id, u"letIn"_s);
        console.openReport(ReportType::Arrivals);
        QCOMPARE(console.getRowNames(), QStringList{u"Ora"_s});
        const ReportTable table =
            requireSuccess(buildArrivalsReport(console.site.getContext(), {RelativeRange::Today}));
        QVERIFY(table.rows.first().cells.contains(ReportTable::Cell(QTime(8, 0))));
    }

    void verifyReinstatingNamesTheExpiry()
    {
        ReportPagesFixture console;
        const Member member = requireSuccess(
            addMember(console.site.getContext(), {.number = u"1"_s,
                                                  .name = u"Ora"_s,
                                                  .status = MemberStatus::Suspended,
                                                  .expires = makeDay("2026-01-31")}));
        console.signInWithDeskRole();
        console.triggerMemberAction(member.id, u"reinstate"_s);
        QVERIFY(console.getText("noticeText").contains(u"Ora is still expired"));
    }

    void verifyErrorIsShownAndCanBeRetried()
    {
        ReportPagesFixture console;
        console.addSampleMembers();
        console.site.scanCode(u"1"_s);
        const Instant now = console.site.clock.getCurrentTime();
        console.site.clock.simulateReboot(makeInstant("2040-01-01T00:00:00Z"));
        console.signInWithDeskRole();
        QCOMPARE(console.getText("placeholderHeading"), u"The figures could not be read"_s);
        QVERIFY(console.getText("placeholderText").contains(u"clock"));
        console.site.clock.setWallClock(now);
        console.clickWidget("placeholderAction");
        QCOMPARE(console.getText("today"), u"1"_s);
    }

    void verifyAllReportsFitMinimumScreenSize()
    {
        ReportPagesFixture console;
        populateRandomSite(console.site, {.memberCount = 90});
        console.signInWithDeskRole();
        for (qsizetype reportType = 0; const ReportEntry &entry : buildReportCatalogue()) {
            console.openReport(static_cast<ReportType>(reportType++));
            for (const ReportEntry::Variant &variant : entry.variants) {
                if (!variant.name.isEmpty())
                    console.selectComboItem("variant", variant.name);
                QCOMPARE(console.getText("title"), variant.title);
                QVERIFY2(!console.findVisibleWidget("placeholderHeading"),
                         qPrintable(variant.title));
                QCOMPARE(console.screen.grab().size(), QSize(800, 480));
            }
        }
    }

    void verifyOnlyLatestQueryResultIsDelivered()
    {
        ReportPagesFixture console;
        QSemaphore semaphore;
        QList<int> executedIds; // Read only while the work queue is idle.
        QList<int> deliveredIds;
        WidgetQuery query(console.backend, &console.screen, WidgetQuery::getReportOptions());
        for (int requestId = 1; requestId <= 5; ++requestId) {
            query.setQuery(
                [&, requestId](const Context &) -> Result<int> {
                    semaphore.acquire();
                    semaphore.release();
                    executedIds.append(requestId);
                    return requestId;
                },
                [&](const Result<int> &result) { deliveredIds.append(*result); });
        }
        semaphore.release();
        QTRY_VERIFY_WITH_TIMEOUT(!deliveredIds.isEmpty(), ReportPagesFixture::timeoutMs);
        console.screen.hide();
        console.waitUntilIdle();
        QCOMPARE(executedIds.first(2), (QList{1, 5}));
        QCOMPARE(deliveredIds.count(5), deliveredIds.size());
    }
};

DAYMARK_REGISTER_TEST(ReportPagesTest)
#include "ReportPagesTest.moc"
