#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "models/store/RecordNames.h"
#include "tests/support/ui/KioskFixture.h"
#include "ui/admin/shell/AdminConsole.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QTableView>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int staffPagesTimeoutMs = 60'000;
const QString oraNumber = u"1001"_s;

struct StaffPagesSite : TestSite
{
    StaffPagesSite()
    {
        KioskFixture::addDefaultMembers(*this);
        KioskFixture::addAdmin(*this);
    }
};

struct StaffPagesFixture : KioskFixture
{
    explicit StaffPagesFixture(TestSite &testSite)
        : KioskFixture(testSite)
    {
        signInAsAdmin();
    }

    void setFieldText(const char *field, const QString &text)
    {
        requireWidget<QLineEdit>(field)->setText(text);
        waitUntilIdle();
    }

    void pressShortcut(QKeySequence::StandardKey keys)
    {
        QTest::keySequence(window.windowHandle(), keys);
        waitUntilIdle();
    }

    [[nodiscard]] Session &getSession() const
    {
        return window.findChild<AdminConsole *>()->getSession();
    }
    [[nodiscard]] QString getAlertCountText() const
    {
        return requireWidget<QWidget>("attentionSection")->accessibleDescription();
    }

    /// Adds a visit and pushes its undo step, as a console page does.
    void addVisit()
    {
        const DayRange days = makeDayRange("2026-03-02");
        const Session::Job addVisitJob = [days](const Context &context) -> Result<> {
            return addVisits(context, oraNumber, days).map([](const UndoableChange &) {});
        };
        requireSuccess(addVisitJob(site.getContext()));
        getSession().pushUndoStep(
            {u"add visit"_s, u"Added."_s, site.loadView(oraNumber).member.id,
             [days](const Context &context) -> Result<> {
                 return voidVisits(context, oraNumber, days).map([](const UndoableChange &) {});
             },
             addVisitJob});
    }
};

} // namespace

class StaffPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyStaffIsAddedAndLastAdminIsKept()
    {
        StaffPagesSite site;
        StaffPagesFixture fixture(site);
        fixture.tapButton(u"staffSection"_s);
        fixture.tapButton(u"removeStaff"_s);
        fixture.tapButton(u"confirm"_s);
        QVERIFY(fixture.getLabelText("noticeText").contains("only admin"_L1));

        fixture.tapButton(u"addStaff"_s);
        fixture.setFieldText("name", u"Sam"_s);
        fixture.tapButton(u"save"_s);
        QVERIFY(fixture.requireWidget<QLineEdit>("password")->property("invalid").toBool());
        fixture.setFieldText("password", KioskFixture::password);
        fixture.setFieldText("passwordAgain", KioskFixture::password);
        fixture.tapButton(u"save"_s);
        QCOMPARE(
            requireSuccess(authenticateStaff(site.getContext(), u"Sam"_s, KioskFixture::password))
                .role,
            Role::Desk);
    }

    void verifyRoleDowngradeLocksConsole()
    {
        StaffPagesSite site;
        StaffPagesFixture fixture(site);
        KioskFixture::addAdmin(site, u"Dana"_s);
        requireSuccess(changeStaff(site.getContext(), u"Admin"_s, {.role = Role::Desk}));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getScreenName(), u"idle"_s, staffPagesTimeoutMs);
        QVERIFY(!fixture.backend.getStaff());
    }

    void verifyNewUnknownBadgeCanBeAssigned()
    {
        StaffPagesSite site;
        StaffPagesFixture fixture(site);
        site.scanCode(u"CARD-77"_s);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getAlertCountText(), u"1"_s, staffPagesTimeoutMs);
        fixture.tapButton(u"attentionSection"_s);
        fixture.tapButton(u"assign"_s);
        fixture.setFieldText("owner", u"ora"_s);
        fixture.tapButton(u"assignTo"_s);
        QCOMPARE(fixture.getVisits(u"CARD-77"_s), makeDaySet(u"03-09"_s));
        QCOMPARE(fixture.getAlertCountText(), QString());
    }

    void verifyDuplicateCodeAlertLinksToMembers()
    {
        StaffPagesSite site;
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(
                {.records = {{requireSuccess(findMember(writer, u"1002"_s)).id, records::number,
                              oraNumber, site.clock.getCurrentTime()}}});
            return {};
        }));
        StaffPagesFixture fixture(site);
        fixture.tapButton(u"attentionSection"_s);
        fixture.tapButton(u"Maria Lopez"_s);
        QCOMPARE(fixture.getLabelText("title"), u"Maria Lopez"_s);
    }

    void verifyAuditTrailPagination()
    {
        StaffPagesSite site;
        for (int index = 0; index < 100; ++index)
            requireSuccess(addHold(site.getContext(), oraNumber,
                                   {makeDay("2026-04-01"), makeDay("2026-04-01") + index}));
        StaffPagesFixture fixture(site);
        fixture.tapButton(u"auditSection"_s);
        QAbstractItemModel *model = fixture.requireWidget<QTableView>("trail")->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->rowCount(), 100);
        fixture.tapButton(u"older"_s);
        QCOMPARE(model->rowCount(), 3);
        QCOMPARE(model->index(2, 2).data().toString(), u"Ora Klein"_s);
        QVERIFY(!fixture.requireWidget<QAbstractButton>("older")->isEnabled());
    }

    void verifyUndoStackIsClearedByLockOrErasure()
    {
        StaffPagesSite site;
        StaffPagesFixture fixture(site);
        fixture.requireWidget<QWidget>("lock")->setFocus();
        fixture.addVisit();
        fixture.pressShortcut(QKeySequence::Undo);
        QVERIFY(fixture.getVisits(oraNumber).isEmpty());
        fixture.pressShortcut(QKeySequence::Redo);
        QCOMPARE(fixture.getVisits(oraNumber), makeDaySet(u"03-02"_s));
        fixture.tapButton(u"lock"_s);
        QCOMPARE(fixture.getSession().getUndoStack().count(), 0);

        fixture.signInAsAdmin();
        fixture.addVisit();
        requireSuccess(eraseMember(site.getContext(), oraNumber));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getSession().getUndoStack().count(), 0,
                                  staffPagesTimeoutMs);
    }
};

DAYMARK_REGISTER_TEST(StaffPagesTest)
#include "StaffPagesTest.moc"
