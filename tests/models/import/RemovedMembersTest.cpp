#include "models/members/RemovedMembers.h"

#include "models/backup/BackupOperations.h"
#include "models/context/ClockGuard.h"
#include "models/import/UndoImport.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/rewards/Rewards.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/sites/KioskPair.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr auto rosterOfTwo = "ID,Name,Badge,Phone,Points\n1,Ann Quill,A1,555,5\n2,Bo Tern,,,\n";
constexpr auto logOfTwoDays = "ID,Date\n1,2026-03-05\n1,2026-03-06\n";

/// The numbers of all listed members, in order.
QString listMemberNumbers(const TestSite &site)
{
    QStringList numbers;
    for (const QList summaries = requireSuccess(summarizeMembers(
             site.getContext(), requireSuccess(listMembers(site.getContext(), {}))));
         const MemberSummary &summary : summaries)
        numbers.append(summary.number);
    numbers.sort();
    return numbers.join(u' ');
}

Member loadMemberById(const TestSite &site, MemberId id)
{
    return requireSuccess(site.store->runRead(
        [&](Reader &reader) -> Result<Member> { return loadMember(reader, id); }));
}

} // namespace

class RemovedMembersTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyUndoHidesMembersAndFreesTheirCodes()
    {
        const TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        const MemberId ann = site.loadView(u"1"_s).member.id;
        QCOMPARE(requireSuccess(undoImport(site.getContext())).membersRemoved, 2);

        QVERIFY(!loadMemberById(site, ann).isErased);
        QCOMPARE(listMemberNumbers(site), QString());
        QCOMPARE(
            requireSuccess(listMembers(site.getContext(), {.text = u"A1"_s, .matchCodes = true}))
                .size(),
            0);
        VERIFY_FAILS(loadMemberView(site.getContext(), u"1"_s), NotFound, u"No member");
        const MemberId cy = site.addMember(u"1"_s, u"Cy Wren"_s, {u"A1"_s});
        QCOMPARE(site.scanCode(u"A1"_s).view->member.id, cy);
        QCOMPARE(listMemberNumbers(site), u"1"_s);
    }

    void verifyScanReinstatesMember()
    {
        const TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        requireSuccess(undoImport(site.getContext()));
        QCOMPARE(site.scanCode(u"A1"_s).outcome, CheckInResult::Outcome::CheckedIn);
        QCOMPARE(listMemberNumbers(site), u"1"_s);
        QCOMPARE(site.loadView(u"1"_s).member.profile.phone, u"555"_s);
        QCOMPARE(requireSuccess(countRemovedMembers(site.getContext())), 1);
    }

    void verifyLocalRestoreReinstatesMembers()
    {
        TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        const Backup backup =
            requireSuccess(createManualBackup(site.getContext(), site.services.backups));
        site.clock.advanceBy(1min);
        requireSuccess(undoImport(site.getContext()));
        requireSuccess(restoreBackup(site.getContext(), site.services.backups, backup.path));
        QCOMPARE(listMemberNumbers(site), u"1 2"_s);
    }

    void verifyRestoreKeepsReinstatedMember()
    {
        TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        requireSuccess(undoImport(site.getContext()));
        const Backup backup =
            requireSuccess(createManualBackup(site.getContext(), site.services.backups));
        site.clock.advanceBy(1min);
        site.scanCode(u"A1"_s);
        requireSuccess(restoreBackup(site.getContext(), site.services.backups, backup.path));
        QCOMPARE(formatVisitsByMember(site), u"Ann Quill 03-09"_s);
    }

    void verifyScanDuringUndoIsKept()
    {
        const RedisServer redis;
        TestKiosk site(redis, TestKiosk::InitialState::WithSite);
        site.shareSite();
        requireSuccess(
            importLogText(site, "ID,Date\n1,2026-03-09\n", {.shouldCreateMembers = true}));
        const std::unique_ptr<Store> kioskStore = requireSuccess(site.dataDirectory.openStore());
        // The undo holds the write lock, so the scan is deferred.
        const auto scanMember = [&](double) {
            return checkInMember({*kioskStore, site.clock, {}, Role::Desk}, {u"1"_s}).has_value();
        };
        QCOMPARE(
            requireSuccess(undoImport(site.getContext(), {}, Progress(scanMember))).membersRemoved,
            1);
        requireSuccess(site.store->compactJournal());
        QCOMPARE(formatVisitsByMember(site), u"1 03-09"_s);
    }

    void verifyHeldScanReinstatesMember()
    {
        TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        const Instant trueTime = site.clock.getCurrentTime();
        site.clock.setWallClock(trueTime + 3650 * 24h);
        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::Undated);
        requireSuccess(undoImport(site.getContext()));
        site.clock.setWallClock(trueTime);
        requireSuccess(checkClock(site.getContext()));
        QCOMPARE(formatVisitsByMember(site), u"Ann Quill 03-09"_s);
    }

    void verifyReimportReusesIdWithoutOldFields()
    {
        const TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        const MemberId ann = site.loadView(u"1"_s).member.id;
        const MemberId bo = site.loadView(u"2"_s).member.id;
        requireSuccess(undoImport(site.getContext()));

        QCOMPARE(formatImportCounts(
                     requireSuccess(importText(site, "ID,Name\n1,Anne Quill\n2,Cy Wren\n"))),
                 u"2 0 0"_s);
        const MemberView view = site.loadView(u"1"_s);
        QCOMPARE(view.member.id, ann);
        QCOMPARE(view.member.profile, (Profile{.number = u"1"_s, .name = u"Anne Quill"_s}));
        QCOMPARE(view.stats.points, 0);
        QVERIFY(site.loadView(u"2"_s).member.id != bo);
        QCOMPARE(requireSuccess(undoImport(site.getContext())).membersRemoved, 2);
    }

    void verifyOnlyExplicitErasureIsPermanent()
    {
        const TestSite site;
        requireSuccess(importText(site, rosterOfTwo));
        const MemberId ann = site.loadView(u"1"_s).member.id;
        const MemberId bo = site.loadView(u"2"_s).member.id;
        requireSuccess(undoImport(site.getContext()));

        requireSuccess(eraseMember(site.getContext(), site.addMember(u"7"_s, u"Ann Quill"_s)));
        QVERIFY(loadMemberById(site, ann).isErased);
        QVERIFY(!loadMemberById(site, bo).isErased);

        const Context desk{*site.store, site.clock, {}, Role::Desk};
        QCOMPARE(eraseRemovedMembers(desk).error().kind, Error::Kind::Denied);
        QCOMPARE(requireSuccess(eraseRemovedMembers(site.getContext())), 1);
        QCOMPARE(loadMemberById(site, bo).profile, Profile());
        QCOMPARE(site.scanCode(u"2"_s).outcome, CheckInResult::Outcome::Unknown);
    }

    void verifyOfflineActivityReinstatesMember_data()
    {
        QTest::addColumn<QString>("activity");
        for (const char *activity : {"scan", "edit", "grant", "merge", "import"})
            QTest::newRow(activity) << QString::fromLatin1(activity);
    }

    void verifyOfflineActivityReinstatesMember()
    {
        QFETCH(QString, activity);
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        kiosks.a.addHistory(pair::x, u"03-02..03-04"_s);
        requireSuccess(importText(kiosks.a, rosterOfTwo));
        QVERIFY(kiosks.syncAndCompareKiosks());

        const Context offline = kiosks.b.getContext();
        if (activity == u"scan") {
            kiosks.b.scanCode(u"A1"_s);
        } else if (activity == u"edit") {
            requireSuccess(editMember(offline, u"1"_s, {}, {.phone = u"777"_s}));
        } else if (activity == u"grant") {
            requireSuccess(grantReward(offline, u"1"_s, pair::coupon));
        } else if (activity == u"merge") {
            requireSuccess(mergeMembers(offline, u"1"_s, pair::x));
        } else {
            requireSuccess(importLogText(kiosks.b, logOfTwoDays));
        }
        const History expected = kiosks.b.loadView(u"1"_s).member.history;
        kiosks.advanceClocks(1h);
        QCOMPARE(requireSuccess(undoImport(kiosks.a.getContext())).membersRemoved, 2);

        QVERIFY(kiosks.syncAndCompareKiosks());
        for (const TestKiosk *kiosk : {&kiosks.a, &kiosks.b}) {
            QCOMPARE(kiosk->loadView(u"1"_s).member.history, expected);
            QCOMPARE(kiosk->loadView(pair::x).member.history.visits, makeDaySet(u"03-02..03-04"_s));
            QCOMPARE(listMemberNumbers(*kiosk),
                     activity == u"merge" ? u"1 1002"_s : u"1 1001 1002"_s);
        }
    }

    void verifyUndoneVisitsDoNotReinstateMember()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        requireSuccess(importLogText(kiosks.a, logOfTwoDays, {.shouldCreateMembers = true}));
        QVERIFY(kiosks.syncAndCompareKiosks());
        requireSuccess(undoImport(kiosks.a.getContext()));
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(listMemberNumbers(kiosks.b), u"1001 1002"_s);

        QCOMPARE(requireSuccess(importLogText(kiosks.b, "ID,Date\n1,2026-03-05\n",
                                              {.shouldCreateMembers = true}))
                     .addedCount,
                 1);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(formatVisitsByMember(kiosks.a), u"1 03-05"_s);
        QCOMPARE(requireSuccess(countRemovedMembers(kiosks.a.getContext())), 0);
    }

    void verifyUndoSurvivesSharingAndRestore()
    {
        const RedisServer redis;
        TestKiosk desk(redis, TestKiosk::InitialState::WithSite);
        desk.addMember(u"1"_s, u"Ann"_s);
        requireSuccess(
            importLogText(desk, logOfTwoDays + "9,2026-03-02\n"_ba, {.shouldCreateMembers = true}));
        const QString path = desk.directory.filePath(u"before-undo.daymark"_s);
        requireSuccess(saveBackup(desk.getContext(), desk.services.backups, path));
        desk.clock.advanceBy(1min);
        requireSuccess(undoImport(desk.getContext()));
        requireSuccess(importLogText(desk, "ID,Date\n1,2026-03-06\n"));

        desk.shareSite();
        TestKiosk door(redis, TestKiosk::InitialState::EmptyDirectory);
        door.joinSite();
        for (const TestKiosk *kiosk : {&door, &desk}) {
            requireSuccess(restoreBackup(kiosk->getContext(), kiosk->services.backups, path));
            syncUntilConverged({&desk, &door});
            QCOMPARE(formatVisitsByMember(desk), u"Ann 03-06"_s);
            QCOMPARE(listMemberNumbers(desk), u"1"_s);
            QCOMPARE(desk.dumpData(), door.dumpData());
        }
    }
};

DAYMARK_REGISTER_TEST(RemovedMembersTest)
#include "RemovedMembersTest.moc"
