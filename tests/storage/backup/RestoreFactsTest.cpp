#include "models/backup/BackupOperations.h"
#include "models/context/ClockGuard.h"
#include "models/import/UndoImport.h"
#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/staff/Staff.h"
#include "storage/sharing/SharedStore.h"
#include "tests/support/FileBytes.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/sites/TestKiosk.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

const QString annNumber = u"1"_s;
const QString boNumber = u"2"_s;
const QString couponId = u"coupon"_s;

/// Saves a backup, and advances the clock so that later changes have later stamps.
QString saveBackupFile(TestSite &site)
{
    QString path = site.directory.filePath(u"saved"_s);
    requireSuccess(site.services.backups.saveBackupAs(path));
    site.clock.advanceBy(1h);
    return path;
}

RestoreResult restoreBackupFile(const TestSite &site, const QString &path)
{
    return requireSuccess(restoreBackup(site.getContext(), site.services.backups, path));
}

/// "scans=1 staff=2"
QString formatCounts(const RestoreSummary::Lines &lines)
{
    QStringList counts;
    for (const auto &[category, line] : lines.asKeyValueRange())
        counts.append(u"%1=%2"_s.arg(getCategoryKey(category)).arg(line.count));
    return counts.join(u' ');
}

void editProfile(const TestSite &site, const QString &code,
                 const std::function<void(Profile &)> &edit)
{
    const Profile before = site.loadView(code).member.profile;
    Profile after = before;
    edit(after);
    requireSuccess(editMember(site.getContext(), code, before, after));
}

bool hasMember(const TestSite &site, const QString &code)
{
    return loadMemberView(site.getContext(), code).has_value();
}

} // namespace

class RestoreFactsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyFactsStayAndEditsRevert()
    {
        TestSite site;
        site.addMember(annNumber, u"Ann"_s, {u"LOST"_s});
        site.addMember(boNumber, u"Bo"_s);
        site.addHistory(annNumber, u"03-01..03-02"_s);
        requireSuccess(grantReward(site.getContext(), annNumber, couponId));
        requireSuccess(addStaff(site.getContext(), {u"Dana"_s, Role::Admin}, u"old password"_s));
        requireSuccess(addStaff(site.getContext(), {u"Eve"_s, Role::Admin}, u"eve password"_s));
        const QString path = saveBackupFile(site);

        site.scanCode(annNumber);
        requireSuccess(handOverReward(site.getContext(), annNumber, couponId));
        requireSuccess(voidVisits(site.getContext(), annNumber, makeDayRange("2026-03-01")));
        requireSuccess(addHold(site.getContext(), annNumber, makeDayRange("2026-04-01")));
        requireSuccess(setPin(site.getContext(), annNumber, u"4711"_s));
        requireSuccess(setMemberStatus(site.getContext(), boNumber, MemberStatus::Suspended));
        requireSuccess(removeStaff(site.getContext(), u"Eve"_s));
        requireSuccess(changeStaff(site.getContext(), u"Dana"_s, {.password = u"new password"_s}));
        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-05-01")));
        editProfile(site, annNumber, [](Profile &profile) {
            profile.name = u"Mistake"_s;
            profile.badges = {u"NEW"_s};
        });
        site.addMember(u"3"_s, u"Scanned"_s);
        site.scanCode(u"3"_s);
        site.addMember(u"4"_s, u"Unused"_s);

        const RestoreResult preview =
            requireSuccess(previewRestore(site.getContext(), site.services.backups, path));
        QVERIFY(hasMember(site, u"4"_s) && site.services.backups.listBackups().isEmpty());
        const RestoreResult restored = restoreBackupFile(site, path);
        for (const RestoreResult &result : {preview, restored}) {
            QCOMPARE(formatCounts(result.summary->kept),
                     u"scans=2 corrections=1 holds=1 ledger-entries=1 badges=1 statuses=1 pins=1 "
                     "staff=2 new-members=1"_s);
            QCOMPARE(formatCounts(result.summary->reverted),
                     u"new-members=1 member-fields=1 closures=1"_s);
        }
        const MemberView ann = site.loadView(annNumber);
        QCOMPARE(ann.member.profile.name, u"Ann"_s);
        QCOMPARE(ann.member.profile.badges, QStringList{u"NEW"_s});
        QCOMPARE(ann.member.history.visits, makeDaySet(u"03-02 03-09"_s));
        QCOMPARE(ann.member.history.holds.size(), 1);
        QVERIFY(ann.member.hasPin());
        QVERIFY(!handOverReward(site.getContext(), annNumber, couponId));
        QCOMPARE(site.loadView(boNumber).member.profile.status, MemberStatus::Suspended);
        QCOMPARE(site.loadView(u"3"_s).member.history.visits, makeDaySet(u"03-09"_s));
        QVERIFY(!hasMember(site, u"4"_s));
        QVERIFY(requireSuccess(loadSite(site.getContext())).closures.isEmpty());
        QCOMPARE(requireSuccess(listStaff(site.getContext())).size(), 1);
        requireSuccess(authenticateStaff(site.getContext(), u"Dana"_s, u"new password"_s));

        site.clock.advanceBy(24h);
        site.scanCode(annNumber);
        restoreBackupFile(site, restored.previousDataPath);
        QCOMPARE(site.loadView(annNumber).member.profile.name, u"Mistake"_s);
        QCOMPARE(site.loadView(annNumber).member.history.visits,
                 makeDaySet(u"03-02 03-09..03-10"_s));
        QVERIFY(hasMember(site, u"4"_s));
        requireSuccess(verifyDatabaseAndBackups(site.services.backups));
    }

    void verifyImportsRevertExceptForScannedMembers()
    {
        TestSite site;
        site.addMember(annNumber, u"Ann"_s);
        site.addMember(boNumber, u"Bo"_s);
        const QString path = saveBackupFile(site);
        requireSuccess(setMemberStatus(site.getContext(), boNumber, MemberStatus::Suspended));
        site.clock.advanceBy(1h);
        requireSuccess(importText(site, "Number,Name,Badge,Status,Points\n1,Ann,B1,suspended,50\n"
                                        "2,Bo,,active,\n3,Cy,B3,active,70\n4,Di,B4,active,90\n"));
        requireSuccess(
            importLogText(site, "Number,Date\n1,2026-03-02\n3,2026-03-02\n4,2026-03-02\n"));
        QCOMPARE(site.loadView(boNumber).member.profile.status, MemberStatus::Active);
        site.clock.advanceBy(1h);
        site.scanCode(u"B3"_s);

        const RestoreResult restored = restoreBackupFile(site, path);
        QCOMPARE(restored.summary->reverted.value(RestoreCategory::Imports).count, 2);
        QCOMPARE(formatVisitsByMember(site), u"Cy 03-09"_s);
        QVERIFY(hasMember(site, u"B3"_s) && !hasMember(site, u"4"_s) && !hasMember(site, u"B1"_s));
        QCOMPARE(site.loadView(annNumber).member.profile.status, MemberStatus::Active);
        QVERIFY(site.loadView(annNumber).member.history.ledger.isEmpty());
        QCOMPARE(site.loadView(boNumber).member.profile.status, MemberStatus::Suspended);
        QVERIFY(requireSuccess(listImports(site.getContext())).isEmpty());
    }

    void verifyMergeRevertsUnlessSpent_data()
    {
        QTest::addColumn<bool>("isSpent");
        QTest::newRow("no spend") << false;
        QTest::newRow("hand-over") << true;
    }

    void verifyMergeRevertsUnlessSpent()
    {
        QFETCH(bool, isSpent);
        TestSite site;
        site.addMember(annNumber, u"Ann"_s);
        site.addMember(boNumber, u"Ann again"_s);
        site.addHistory(boNumber, u"03-01..03-07"_s);
        const QString path = saveBackupFile(site);
        requireSuccess(mergeMembers(site.getContext(), annNumber, boNumber));
        if (isSpent)
            requireSuccess(handOverReward(site.getContext(), annNumber, couponId));
        restoreBackupFile(site, path);
        QCOMPARE(site.loadView(boNumber).member.ids.size(), isSpent ? 2 : 1);
        QCOMPARE(site.loadView(boNumber).stats.getAvailableCount(couponId), isSpent ? 0 : 1);
    }

    void verifyReassignedNumberNamesOneMember()
    {
        TestSite site;
        site.addMember(annNumber, u"Ann"_s);
        const QString path = saveBackupFile(site);
        editProfile(site, annNumber, [](Profile &profile) { profile.number = u"77"_s; });
        site.addMember(annNumber, u"Newcomer"_s);
        site.scanCode(annNumber);
        restoreBackupFile(site, path);
        QCOMPARE(site.loadView(annNumber).member.profile.name, u"Newcomer"_s);
        QCOMPARE(site.loadView(u"77"_s).member.profile.name, u"Ann"_s);
    }

    void verifyHeldScanKeepsItsMember()
    {
        TestSite site;
        const QString path = saveBackupFile(site);
        site.addMember(annNumber, u"Ann"_s);
        const Instant trueTime = site.clock.getCurrentTime();
        site.clock.setWallClock(makeInstant("2040-01-01T00:00:00Z"));
        site.scanCode(annNumber);
        restoreBackupFile(site, path);
        QCOMPARE(requireSuccess(checkClock(site.getContext())).undatedScanCount, 1);
        site.clock.setWallClock(trueTime);
        requireSuccess(checkClock(site.getContext()));
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-09"_s);
    }

    void verifyDeferredScanKeepsItsMember()
    {
        TestSite site;
        const QString path = saveBackupFile(site);
        site.addMember(annNumber, u"Ann"_s);
        const MemberId bo = site.addMember(boNumber, u"Bo"_s);
        const auto lockHolder = requireSuccess(site.dataDirectory.openDatabase());
        lockHolder->beginTransaction(sqlite::Database::Mode::Write);
        site.scanCode(annNumber);
        requireSuccess(lockHolder->finishTransaction());
        restoreBackupFile(site, path);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-09"_s);
        QVERIFY(!hasMember(site, boNumber));

        // The scan of a check-in that found its member just before the restore's commit.
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.scans = {{bo, makeDay("2026-03-09"), site.clock.getCurrentTime(),
                                           writer.getKioskId()}}});
            return {};
        }));
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::All));
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-09; Bo 03-09"_s);
    }

    void verifyOtherKiosksVisitsStayAfterLeaving()
    {
        const RedisServer redis;
        TestKiosk site(redis, TestKiosk::InitialState::WithSite);
        site.addMember(annNumber, u"Ann"_s);
        const QString path = saveBackupFile(site);
        site.shareSite();
        TestKiosk other(redis, TestKiosk::InitialState::EmptyDirectory);
        other.joinSite();
        other.addHistory(annNumber,
                         u"03-05"_s); // A visit without a scan, as a full merge produces.
        other.runSync();
        requireSuccess(site.services.sharing.leaveSite(Sharing::PendingChangesPolicy::Refuse));
        requireSuccess(importLogText(site, "Number,Date\n1,2026-03-02\n"));
        restoreBackupFile(site, path);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-05"_s);
    }

    void verifyFactsSurviveDamage_data()
    {
        QTest::addColumn<bool>("isReadable");
        QTest::newRow("from the damaged database") << true;
        QTest::newRow("from the newest backup") << false;
    }

    void verifyFactsSurviveDamage()
    {
        QFETCH(bool, isReadable);
        TestSite site;
        site.addMember(annNumber, u"Ann"_s);
        const QString path = saveBackupFile(site);
        site.scanCode(annNumber);
        if (!isReadable)
            requireSuccess(site.services.backups.createBackup(Backup::Reason::Requested));
        const qint64 indexOffset =
            *requireSuccess(site.dataDirectory.openDatabase())
                 ->queryValue<qint64>("SELECT (rootpage - 1) * page_size FROM "
                                      "sqlite_schema, pragma_page_size "
                                      "WHERE name = 'people_by_email'");
        site.store.reset();
        overwriteBytes(site.dataDirectory.getDatabasePath(), isReadable ? indexOffset : 0,
                       QByteArray(100, 'x'));
        QVERIFY(requireSuccess(site.services.backups.restoreBackup({path}))
                    .previousDataPath.contains("damaged"_L1));
        site.reopenStore();
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-09"_s);
    }

    void verifyCopyHasTheExactStateWithoutErasedMembers()
    {
        TestSite site;
        site.addMember(annNumber, u"Ann"_s);
        site.addMember(boNumber, u"Quillon"_s);
        const QString path = saveBackupFile(site);
        site.scanCode(annNumber);
        requireSuccess(eraseMember(site.getContext(), boNumber));

        TestSite copy(std::nullopt);
        requireSuccess(restoreBackupCopy(site.getContext(), site.services.backups, path,
                                         copy.dataDirectory.getPath()));
        copy.reopenStore();
        QCOMPARE(copy.loadView(annNumber).stats.totalVisits, 0);
        QVERIFY(!readAllFilesLowercased(copy.dataDirectory.getPath()).contains("quillon"));
        QCOMPARE(site.loadView(annNumber).stats.totalVisits, 1);
        VERIFY_FAILS(site.services.backups.restoreCopy(path, site.dataDirectory.getPath(), {}),
                     Refused, u"already");
    }
};

DAYMARK_REGISTER_TEST(RestoreFactsTest)
#include "RestoreFactsTest.moc"
