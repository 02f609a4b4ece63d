#include "models/checkin/CheckIn.h"
#include "models/members/DayDetail.h"
#include "models/members/Members.h"
#include "models/reports/Arrivals.h"
#include "tests/support/ui/AdminFixture.h"
#include "ui/admin/shell/AdminConsole.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// Opens the member page of Ora Klein (number 1). Member number 2 is a duplicate of that member.
struct MemberActionsFixture : AdminFixture<AdminConsole>
{
    explicit MemberActionsFixture(Role role = Role::Admin)
        : ora(site.addMember(u"1"_s, u"Ora Klein"_s))
    {
        site.addMember(u"2"_s, u"O. Klein"_s, {u"K2"_s});
        signInAs({u"Sam"_s, role});
    }

    void signInAs(const StaffAccount &account)
    {
        screen.openSession(account);
        screen.getSession().openMember(ora);
        waitUntilIdle();
    }

    /// Triggers the menu action with object name @p name. Returns false if the menu has no such
    /// action.
    bool triggerAction(const char *name)
    {
        clickWidget("memberActions");
        auto *menu = requireWidget("memberActions")->findChild<QMenu *>();
        auto *action = menu->findChild<QAction *>(QString::fromUtf8(name));
        menu->close();
        if (action)
            action->trigger();
        refreshPage();
        return action != nullptr;
    }

    void undoLastChange()
    {
        screen.getSession().getUndoStack().undo();
        refreshPage();
    }

    /// Waits until the page reflects the current store contents.
    void refreshPage()
    {
        waitUntilIdle();
        backend.checkForChanges();
        waitUntilIdle();
    }

    [[nodiscard]] Profile getProfile(const QString &code = u"1"_s) const
    {
        return site.loadView(code).member.profile;
    }

    MemberId ora;
};

} // namespace

class MemberActionsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySuspendOverrideAndUndo()
    {
        MemberActionsFixture fixture;
        QVERIFY(fixture.triggerAction("suspend"));
        QCOMPARE(fixture.getProfile().status, MemberStatus::Suspended);
        QVERIFY(fixture.triggerAction("letIn"));
        QCOMPARE(fixture.site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-09"_s));
        fixture.undoLastChange();
        QCOMPARE(fixture.getProfile().status, MemberStatus::Active);
    }

    void verifyStaffCheckInIsNotShownAsNameSearch()
    {
        MemberActionsFixture fixture;
        const Context context = fixture.site.getContext();
        requireSuccess(checkInMember(context, {u"2"_s, ScanMethod::NameSearch}));
        fixture.site.clock.advanceBy(std::chrono::minutes(1));
        QVERIFY(fixture.triggerAction("letIn"));
        const ReportTable arrivals = requireSuccess(buildArrivalsReport(context, {}));
        QCOMPARE(arrivals.rows.size(), 2);
        QCOMPARE(arrivals.rows.at(0).cells.last(), ReportTable::Cell(u"Staff"_s));
        QCOMPARE(arrivals.rows.at(1).cells.last(), ReportTable::Cell(u"Name search"_s));
        const DayDetail detail =
            requireSuccess(loadDayDetail(context, fixture.ora, makeDay("2026-03-09")));
        QCOMPARE(detail.events.size(), 1);
        QCOMPARE(detail.events.first().actor, u"Sam"_s);
    }

    void verifyArchivedMembersAreHiddenByDefault()
    {
        MemberActionsFixture fixture;
        QVERIFY(fixture.triggerAction("archive"));
        fixture.clickWidget("back");
        QCOMPARE(fixture.getText("subtitle"), u"1 member"_s);
        auto *filter = fixture.requireWidget<QComboBox>("statusFilter");
        filter->setCurrentText(u"Archived"_s);
        emit filter->activated(filter->currentIndex());
        fixture.waitUntilIdle();
        QCOMPARE(fixture.requireWidget<QTableView>("members")->model()->index(0, 0).data(),
                 u"Ora Klein"_s);
    }

    void verifyMergePreviewConfirmAndUndo()
    {
        MemberActionsFixture fixture;
        QVERIFY(fixture.triggerAction("merge"));
        auto *table = fixture.requireWidget<QTableView>("duplicates");
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(!table->isRowHidden(0));
        QVERIFY(table->isRowHidden(1)); // Ora Klein.
        emit table->activated(table->model()->index(0, 0));
        fixture.waitUntilIdle();
        const QAbstractItemModel *preview =
            fixture.requireWidget<QTableView>("comparison")->model();
        QCOMPARE(preview->index(0, 3).data(), u"Ora Klein"_s);
        QCOMPARE(preview->index(2, 0).data(), u"Badges"_s); // Precedes the equal fields.
        fixture.clickWidget("swap");
        QCOMPARE(preview->index(0, 3).data(), u"O. Klein"_s);
        QCOMPARE(fixture.getProfile().number, u"1"_s);

        fixture.clickWidget("confirmMerge");
        QCOMPARE(fixture.getProfile().number, u"2"_s);
        fixture.undoLastChange();
        QCOMPARE(fixture.getProfile().number, u"1"_s);
    }

    void verifyErasureRequiresAdminAndConfirmation()
    {
        MemberActionsFixture fixture(Role::Desk);
        QVERIFY(!fixture.triggerAction("erase"));
        fixture.signInAs({u"Ann"_s, Role::Admin});
        QVERIFY(fixture.triggerAction("erase"));
        QCOMPARE(fixture.getProfile().name, u"Ora Klein"_s);
        fixture.clickWidget("confirm");
        QVERIFY(!loadMemberView(fixture.site.getContext(), fixture.ora));
        QVERIFY(fixture.findVisibleWidget("members"));
    }

    void verifyInvalidFieldsAreMarkedAndNotSaved()
    {
        MemberActionsFixture fixture;
        fixture.clickWidget("edit");
        fixture.typeText("groups", u"Yoga, Boxing"_s);
        for (const auto &[field, invalidValue, validValue] :
             {std::tuple("expires", u"soon"_s, u"2027-01-31"_s),
              {"pin", u"12"_s, u"2468"_s},
              {"email", u"ora"_s, u"ora@example.org"_s},
              {"badges", u"K2"_s, u"K1"_s}}) {
            fixture.typeText(field, invalidValue);
            fixture.clickWidget("save");
            QVERIFY2(fixture.isMarkedInvalid(field), field);
            QVERIFY(fixture.getProfile().groups.isEmpty());
            QVERIFY(!fixture.site.loadView(u"1"_s).member.hasPin());
            fixture.typeText(field, validValue);
        }
        fixture.clickWidget("save");
        QCOMPARE(fixture.getProfile(u"K1"_s).groups, (QStringList{u"Boxing"_s, u"Yoga"_s}));
        QCOMPARE(fixture.getProfile().expires, makeDay("2027-01-31"));
        QVERIFY(fixture.site.loadView(u"1"_s).member.hasPin());
        fixture.undoLastChange();
        QVERIFY(fixture.getProfile().groups.isEmpty());
    }

    void verifyDiscardingEditsRequiresConfirmation()
    {
        MemberActionsFixture fixture;
        fixture.clickWidget("edit");
        fixture.typeText("phone", u"555"_s);
        fixture.clickWidget("back");
        fixture.clickWidget("cancel");
        QCOMPARE(fixture.getText("phone"), u"555"_s);

        fixture.signInAs({u"Ann"_s, Role::Desk});
        fixture.clickWidget("edit");
        QCOMPARE(fixture.getText("phone"), QString());
        fixture.signInAs({u"Sam"_s, Role::Admin});
        fixture.clickWidget("edit");
        QCOMPARE(fixture.getText("phone"), u"555"_s);

        fixture.clickWidget("back");
        fixture.clickWidget("confirm");
        fixture.clickWidget("edit");
        QCOMPARE(fixture.getText("phone"), QString());
    }
};

DAYMARK_REGISTER_TEST(MemberActionsTest)
#include "MemberActionsTest.moc"
