#include "ui/admin/members/MemberPage.h"

#include "models/rewards/Rewards.h"
#include "tests/support/sites/TestKiosk.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/rewards/RewardsPage.h"
#include "ui/admin/rewards/SpendBar.h"
#include "ui/admin/site/RulesSection.h"
#include "ui/widgets/DayGrid.h"

#include <QAbstractItemModelTester>
#include <QBoxLayout>
#include <QDateEdit>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

const QString ora = u"1"_s;

/// Hosts one console page, with an admin signed in.
template<typename Page>
struct PageHost : QWidget
{
    PageHost(Backend &backend, const TableReader &)
        : session(backend)
        , page(session)
    {
        (new QVBoxLayout(this))->addWidget(&page);
        for (const QList tables = findChildren<QTableView *>(); QTableView * table : tables)
            new QAbstractItemModelTester(table->model(), table);
        session.startSession({u"Sam"_s});
    }

    Session session;
    Page page;
};

/// The current day is Monday, 03-09.
template<typename Page>
struct MemberPageFixture : AdminFixture<PageHost<Page>>
{
    explicit MemberPageFixture(const QString &visited)
    {
        const MemberId id = this->site.addMember(ora, u"Ora <b>Klein</b>"_s);
        this->site.addHistory(ora, visited);
        if constexpr (std::is_same_v<Page, MemberPage>)
            this->screen.page.openMember(id);
        refreshPage();
    }

    void refreshPage()
    {
        this->waitUntilIdle();
        emit this->backend.storeChanged(); // Instead of waiting for the next poll.
        this->waitUntilIdle();
    }
    void clickAndRefresh(const char *button)
    {
        this->clickWidget(button);
        refreshPage();
    }
    void undoLastChange()
    {
        this->screen.session.getUndoStack().undo();
        refreshPage();
    }
    void dragDayRange(const char *heatmap, const char *from, const char *to)
    {
        auto *grid = this->template requireWidget<DayGrid>(heatmap);
        QTest::mousePress(grid, Qt::LeftButton, {}, grid->getDayRect(makeDay(from)).center());
        QTest::mouseMove(grid, grid->getDayRect(makeDay(to)).center());
        QTest::mouseRelease(grid, Qt::LeftButton, {}, grid->getDayRect(makeDay(to)).center());
        this->waitUntilIdle();
    }
    void selectRow(const char *table, int row)
    {
        this->template requireWidget<QTableView>(table)->selectRow(row);
        this->waitUntilIdle();
    }
    [[nodiscard]] MemberStats getStats() const { return this->site.loadView(ora).stats; }
};

} // namespace

class MemberPageTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDraggedRangeIsAddedAndUndone()
    {
        MemberPageFixture<MemberPage> fixture(u"03-02 03-04 03-08"_s);
        QVERIFY(fixture.getText("story").contains(u"Missing Thu 5 Mar broke a streak of 1"));
        fixture.dragDayRange("month", "2026-03-11", "2026-03-03");
        QCOMPARE(fixture.getText("addVisits"), u"Add 5 visits");
        fixture.clickAndRefresh("addVisits");
        QCOMPARE(fixture.getText("streak"), u"8-day streak");
        fixture.dragDayRange("year", "2026-03-05", "2026-03-05");
        QVERIFY(fixture.getText("dayEvents").contains(u"Sam"));
        fixture.undoLastChange();
        QCOMPARE(fixture.getStats().attendance.visited, makeDaySet(u"03-02 03-04 03-08"_s));
    }

    void verifyKeyboardSelectsHoldAcrossMonths()
    {
        MemberPageFixture<MemberPage> fixture(u"03-08"_s);
        QWidget *month = fixture.requireWidget("month");
        QTest::keyClick(month, Qt::Key_Right);
        QTest::keyClick(month, Qt::Key_PageDown, Qt::ShiftModifier);
        QVERIFY(!fixture.requireWidget("addVisits")->isEnabled());
        fixture.clickAndRefresh("hold");
        QCOMPARE(fixture.site.loadView(ora).member.history.holds.value(0).days,
                 makeDayRange("2026-03-10..2026-04-10"));
    }

    void verifyMakeUpCardPurchaseUseAndUndo()
    {
        MemberPageFixture<MemberPage> fixture(u"02-26..03-07"_s);
        fixture.dragDayRange("month", "2026-03-08", "2026-03-08");
        QVERIFY(!fixture.requireWidget("makeUp")->isEnabled());
        fixture.clickWidget("rewardsTab");
        fixture.clickAndRefresh("buy:makeup");
        fixture.clickWidget("calendarTab");
        fixture.clickAndRefresh("makeUp");
        QCOMPARE(fixture.getText("streak"), u"11-day streak");
        fixture.undoLastChange();
        fixture.undoLastChange();
        QCOMPARE(fixture.getStats().points, 49);
        fixture.screen.session.getUndoStack().redo();
        fixture.refreshPage();
        QCOMPARE(fixture.getStats().getAvailableCount(makeUpRewardId), 1);
        fixture.undoLastChange();
        QCOMPARE(fixture.getStats().points, 49);
    }

    void verifyAdjustmentAndReversalRequireReason()
    {
        MemberPageFixture<MemberPage> fixture(u"03-08"_s);
        fixture.clickWidget("rewardsTab");
        fixture.clickWidget("adjust");
        fixture.typeText("points", u"-5"_s);
        fixture.clickAndRefresh("saveAdjustment");
        QVERIFY(fixture.isMarkedInvalid("reason"));
        fixture.typeText("reason", u"Towel"_s);
        fixture.clickAndRefresh("saveAdjustment");
        QCOMPARE(fixture.getText("balance"), u"4 points short");

        fixture.selectRow("statement", 1);
        QVERIFY(!fixture.requireWidget("reverse")->isEnabled());
        fixture.selectRow("statement", 0);
        fixture.clickWidget("reverse");
        fixture.typeText("reason", u"It was found"_s);
        fixture.clickAndRefresh("confirmReversal");
        QCOMPARE(fixture.getText("balance"), u"1 point");
    }

    void verifyRewardsPageKeepsSelectionWhenRowsMove()
    {
        MemberPageFixture<RewardsPage> fixture(u"03-01..03-07"_s);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.findVisibleWidget("owed"), fixture.timeoutMs);
        fixture.selectRow("owed", 0);
        fixture.site.addMember(u"0"_s, u"Ann"_s);
        requireSuccess(grantReward(fixture.site.getContext(), u"0"_s, u"coupon"_s));
        fixture.refreshPage();
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getText("subtitle"), u"2 members waiting · 2 × Coupon",
                                  fixture.timeoutMs);
        fixture.clickAndRefresh("handOver:coupon");
        QCOMPARE(fixture.getStats().getAvailableCount(u"coupon"_s), 0);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getText("subtitle"), u"1 member waiting · Coupon",
                                  fixture.timeoutMs);
        QCOMPARE(fixture.getText("deskMember"), u"Ora <b>Klein</b>");
    }

    void verifyNewSearchClearsTheSelectedNamesake()
    {
        MemberPageFixture<RewardsPage> fixture(u"03-01"_s);
        fixture.site.addMember(u"21"_s, u"John Smith"_s);
        fixture.site.addMember(u"37"_s, u"John Smith"_s);
        fixture.typeText("deskSearch", u"john"_s);
        QVERIFY(!fixture.requireWidget<QTableView>("owed")->isColumnHidden(0));
        fixture.selectRow("owed", 0);
        QCOMPARE(fixture.getText("deskMemberNumber"), u"No. 21");
        fixture.typeText("deskSearch", u"37"_s);
        QVERIFY(!fixture.findVisibleWidget("deskMember"));

        // Enter arrives while the list still holds the result for "37".
        auto *search = fixture.requireWidget<QLineEdit>("deskSearch");
        search->selectAll();
        QTest::keyClicks(search, u"21"_s);
        QTest::keyClick(search, Qt::Key_Return);
        fixture.waitUntilIdle();
        QCOMPARE(fixture.getText("deskMemberNumber"), u"No. 21");
    }

    void verifyOfflineOverrideIsAdminOnlyAndSingleUse()
    {
        const RedisServer redis;
        TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        kiosk.addMember(ora, u"Ora"_s);
        kiosk.addHistory(ora, u"02-20..03-08"_s);
        kiosk.shareSite();
        kiosk.proxy.setDisconnected(true);
        Backend backend(kiosk.services, kiosk.clock);
        Session session(backend);
        SpendBar bar(session);
        const auto waitUntilIdle = [&] {
            QVERIFY(QTest::qWaitFor([&] { return !backend.isBusy(); }, 120'000));
        };
        const auto handOverCoupon = [&] {
            bar.submitRequest({{}, {}, [](const Context &context, SpendValidationScope scope) {
                                   return handOverReward(context, ora, u"coupon"_s, scope);
                               }});
            waitUntilIdle();
        };
        auto *overrideButton = bar.findChild<Button *>(u"override"_s);

        session.startSession({u"Dee"_s, Role::Desk});
        handOverCoupon();
        QVERIFY(bar.findChild<QLabel *>()->text().contains(u"ask an admin"));
        QVERIFY(!overrideButton->isVisible());
        session.startSession({u"Sam"_s, Role::Admin});
        handOverCoupon();
        QVERIFY(overrideButton->isVisible());
        overrideButton->click();
        waitUntilIdle();
        handOverCoupon();
        QCOMPARE(kiosk.loadView(ora).stats.getAvailableCount(u"coupon"_s), 1);
    }

    void verifyRulesAreReviewedBeforeSaving()
    {
        MemberPageFixture<RulesSection> fixture(u"03-06..03-07"_s);
        fixture.typeText("pointsLadder", u"1, two"_s);
        fixture.clickWidget("review");
        QVERIFY(fixture.isMarkedInvalid("pointsLadder"));
        fixture.typeText("pointsLadder", u"2 4"_s);
        fixture.clickWidget("sun");
        fixture.requireWidget<QAbstractButton>("allHistory")->click();
        fixture.clickWidget("addReward");
        fixture.typeText("rewardName:", u"Free tea"_s);
        fixture.clickWidget("review");
        QVERIFY(fixture.getText("changes").contains(u"Closed weekdays: none → Sunday"));
        QCOMPARE(fixture.getText("impact"), u"1 member would have a longer day streak.");
        QCOMPARE(fixture.getStats().streak, 0);
        fixture.clickAndRefresh("save");
        QCOMPARE(fixture.getStats().streak, 2);
        QCOMPARE(fixture.getText("rewardName:free-tea"), u"Free tea");
        fixture.undoLastChange();
        QCOMPARE(fixture.getStats().streak, 0);
        QCOMPARE(fixture.getText("pointsLadder"), u"1, 2, 3, 4, 5, 6, 7");
    }

    void verifyClosureIsAddedAndRemoved()
    {
        MemberPageFixture<RulesSection> fixture(u"03-06..03-07"_s);
        fixture.clickWidget("closures");
        fixture.requireWidget<QDateEdit>("firstDay")->setDate(makeDay("2026-03-08").toDate());
        fixture.clickWidget("addClosure");
        fixture.clickAndRefresh("save");
        QCOMPARE(fixture.getStats().streak, 2);
        fixture.selectRow("closureList", 0);
        fixture.clickWidget("removeClosure");
        QCOMPARE(fixture.getText("impact"), u"1 member would have a shorter day streak.");
        fixture.clickAndRefresh("save");
        QCOMPARE(fixture.getStats().streak, 0);
    }
};

DAYMARK_REGISTER_TEST(MemberPageTest)
#include "MemberPageTest.moc"
