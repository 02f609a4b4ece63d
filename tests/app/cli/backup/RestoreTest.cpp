#include "models/alerts/StaffAlerts.h"
#include "models/backup/BackupOperations.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "tests/support/FileBytes.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestKiosk.h"

#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

const QString annCode = u"1"_s;
const QString boCode = u"2"_s;

QString saveTestBackup(const TestSite &site, const QString &name = u"saved"_s)
{
    QString path = site.directory.filePath(name);
    requireSuccess(site.services.backups.saveBackupAs(path));
    return path;
}

RestoreResult restoreTestBackup(const TestSite &site, const QString &path)
{
    return requireSuccess(site.services.backups.restoreBackup({path, u"test"_s}));
}

void corruptDatabaseFile(TestSite &site)
{
    site.store.reset();
    overwriteBytes(site.dataDirectory.getDatabasePath(), 0, QByteArray(20'000, 'x'));
}

QStringList listSiteMemberNames(const TestSite &site)
{
    QStringList names;
    for (const QList summaries = requireSuccess(summarizeMembers(
             site.getContext(), requireSuccess(listMembers(site.getContext(), {}))));
         const MemberSummary &member : summaries)
        names.append(member.name);
    return names;
}

} // namespace

class RestoreTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRestoreIsVisibleToOpenStoreAndReversible()
    {
        TestSite site;
        site.addMember(annCode, u"Ann"_s);
        site.scanCode(annCode);
        const QString path = saveTestBackup(site);
        site.clock.advanceBy(24h);
        site.addMember(boCode, u"Bo"_s);
        site.addHistory(annCode, u"03-10"_s);
        site.addHistory(boCode, u"03-10"_s);
        const qint64 revision = requireSuccess(site.store->getRevision());

        const RestoreResult restored = restoreTestBackup(site, path);
        QVERIFY(requireSuccess(site.store->getRevision()) != revision);
        QCOMPARE(listSiteMemberNames(site), QStringList{u"Ann"_s});
        QCOMPARE(site.loadView(annCode).member.history.visits, makeDaySet(u"03-09"_s));
        // The new member reuses Bo's row.
        site.addMember(u"3"_s, u"Cy"_s);
        site.addHistory(u"3"_s, u"01-01"_s);
        QCOMPARE(site.scanCode(annCode).outcome, CheckInResult::Outcome::CheckedIn);

        restoreTestBackup(site, restored.previousDataPath);
        QCOMPARE(listSiteMemberNames(site), (QStringList{u"Ann"_s, u"Bo"_s}));
        QCOMPARE(site.loadView(boCode).member.history.visits, makeDaySet(u"03-10"_s));
        requireSuccess(verifyDatabaseAndBackups(site.services.backups));
    }

    void verifyRestoringAnotherSiteResetsRowMapping()
    {
        const TestSite site;
        const TestSite other;
        const MemberId id = site.addMember(annCode, u"Ann"_s);
        const QString ownBackup = saveTestBackup(site);
        other.addMember(u"9"_s, u"Zed"_s);
        other.addHistory(u"9"_s, u"03-01"_s);
        QVERIFY(loadMemberView(site.getContext(), id));
        restoreTestBackup(site, saveTestBackup(other));
        VERIFY_FAILS(loadMemberView(site.getContext(), id), NotFound, u"no longer");
        restoreTestBackup(site, ownBackup);
        QCOMPARE(site.loadView(annCode).stats.totalVisits, 0);
    }

    void verifyConcurrentCheckInsAreNotLost()
    {
        constexpr int memberCount = 150;
        const TestSite site;
        for (int index = 0; index < memberCount; ++index)
            site.addMember(QString::number(index), u"Member"_s);
        const QString path = saveTestBackup(site);
        {
            const std::jthread restoreThread([&] { restoreTestBackup(site, path); });
            for (int index = 0; index < memberCount; ++index) {
                QCOMPARE(site.scanCode(QString::number(index)).outcome,
                         CheckInResult::Outcome::CheckedIn);
                std::this_thread::sleep_for(2ms);
            }
        }
        for (int index = 0; index < memberCount; ++index)
            QCOMPARE(site.loadView(QString::number(index)).stats.totalVisits, 1);
    }

    void verifyErasedMembersAreNotRestored_data()
    {
        QTest::addColumn<QString>("fate");
        for (const char *fate : {"whole", "damaged", "deleted"})
            QTest::newRow(fate) << QString::fromLatin1(fate);
    }

    void verifyErasedMembersAreNotRestored()
    {
        QFETCH(QString, fate);
        TestSite site;
        const MemberId primaryId = site.addMember(annCode, u"Ann"_s);
        const MemberId duplicateId = site.addMember(boCode, u"Quillon"_s);
        site.scanCode(boCode);
        requireSuccess(mergeMembers(site.getContext(), primaryId, duplicateId));
        const QString path = saveTestBackup(site);
        requireSuccess(unmergeMember(site.getContext(), duplicateId));
        requireSuccess(eraseMember(site.getContext(), duplicateId));
        if (fate != "whole"_L1)
            corruptDatabaseFile(site);
        if (fate == "deleted"_L1)
            QVERIFY(QFile::remove(site.dataDirectory.getDatabasePath()));

        restoreTestBackup(site, path);
        site.reopenStore();
        QCOMPARE(listSiteMemberNames(site), QStringList{u"Ann"_s});
        QCOMPARE(requireSuccess(loadToday(site.getContext())).visitorCount, 1);
        QVERIFY(!readAllFilesLowercased(site.dataDirectory.getPath()).contains("quillon"));
    }

    void verifyNewMachineReadsErasuresFromMirrorDirectory()
    {
        const TestSite oldSite;
        oldSite.addMember(annCode, u"Ann"_s);
        oldSite.addMember(boCode, u"Quillon"_s);
        requireSuccess(oldSite.services.backups.setMirrorDirectory(oldSite.directory.path()));
        const QString path =
            QFileInfo(oldSite.services.backups.getStatus().mirrorDirectory).fileName();
        const QString manualBackup = saveTestBackup(oldSite, path + "/by hand"_L1);
        requireSuccess(eraseMember(oldSite.getContext(), boCode));
        requireSuccess(
            oldSite.services.backups.runMaintenance(Backups::MaintenanceScope::Erasures));

        TestSite newSite(std::nullopt);
        newSite.clock.advanceBy(24h * 100);
        restoreTestBackup(newSite, manualBackup);
        newSite.reopenStore();
        QCOMPARE(listSiteMemberNames(newSite), QStringList{u"Ann"_s});
        QCOMPARE(newSite.scanCode(annCode).outcome, CheckInResult::Outcome::CheckedIn);
        QVERIFY(!(QFile::permissions(newSite.dataDirectory.getDatabasePath()) & QFile::ReadOther));
        VERIFY_FAILS(newSite.services.backups.restoreBackup(
                         {manualBackup, {}, RestoreRequest::OverwritePolicy::EmptyDirectory}),
                     Refused, u"already");
    }

    void verifyOpenStoreReconnectsAfterRecovery()
    {
        TestSite site;
        site.addMember(annCode, u"Ann"_s);
        site.addMember(boCode, u"Quillon"_s);
        const QString path = saveTestBackup(site);
        VERIFY_FAILS(recoverFromDamage(site.services.backups, site.clock, path, {}), Refused,
                     u"not damaged");
        site.reopenStore();
        QCOMPARE(site.loadView(annCode).stats.totalVisits, 0);
        overwriteBytes(site.dataDirectory.getDatabasePath(),
                       QFileInfo(site.dataDirectory.getDatabasePath()).size() - 4096,
                       "the damaged part");

        const RestoreResult restored =
            requireSuccess(recoverFromDamage(site.services.backups, site.clock, path, {}));
        QVERIFY(readAllFilesLowercased(restored.previousDataPath).contains("the damaged part"));
        site.scanCode(annCode);
        site.reopenStore();
        QCOMPARE(site.loadView(annCode).stats.totalVisits, 1);
        requireSuccess(site.services.backups.verifyDatabase());

        requireSuccess(eraseMember(site.getContext(), boCode));
        QCOMPARE(requireSuccess(loadStaffAlerts(site.getContext(), site.services.sharing,
                                                site.services.backups))
                     .backupWarnings.value(0)
                     .kind,
                 u"set-aside"_s);
        requireSuccess(site.services.backups.runMaintenance(Backups::MaintenanceScope::Erasures));
        QVERIFY(!readAllFilesLowercased(site.dataDirectory.getPath()).contains("quillon"));
        QVERIFY(requireSuccess(loadStaffAlerts(site.getContext(), site.services.sharing,
                                               site.services.backups))
                    .backupWarnings.isEmpty());
    }

    void verifyCorruptDeferredWriteQueueNeedsNoRestore()
    {
        TestSite site;
        const QString backupPath = saveTestBackup(site);
        site.addMember(annCode, u"Ann"_s);
        const QString queueFile = site.dataDirectory.getDatabasePath() + "-waiting"_L1;
        overwriteBytes(queueFile, 0, QByteArray(20'000, 'x'));
        VERIFY_FAILS(checkInMember(site.getContext(), {annCode}), Io, u"move that file");
        VERIFY_FAILS(site.services.backups.restoreBackup({backupPath, u"test"_s}), Io,
                     u"move that file");

        QVERIFY(QFile::remove(queueFile));
        QCOMPARE(site.scanCode(annCode).outcome, CheckInResult::Outcome::CheckedIn);
    }

    void verifySharedRestorePreservesRemoteChanges_data()
    {
        QTest::addColumn<bool>("damaged");
        QTest::newRow("whole") << false;
        QTest::newRow("damaged") << true;
    }

    void verifySharedRestorePreservesRemoteChanges()
    {
        QFETCH(bool, damaged);
        const RedisServer redis;
        TestKiosk site(redis, TestKiosk::InitialState::WithSite);
        TestKiosk other(redis, TestKiosk::InitialState::EmptyDirectory);
        const MemberId id = site.addMember(annCode, u"Ann"_s);
        site.addMember(u"9"_s, u"Quillon"_s);
        site.addHistory(annCode, u"03-01..03-02"_s);
        requireSuccess(grantReward(site.getContext(), annCode, u"coupon"_s));
        const QString path = saveTestBackup(site); // Created before the site is shared.
        site.shareSite();
        other.joinSite();
        other.clock.advanceBy(1h);
        other.addMember(boCode, u"Bo"_s);
        other.scanCode(annCode);
        requireSuccess(editMember(other.getContext(), id, {}, {.name = u"Ann Lee"_s}));
        requireSuccess(voidVisits(other.getContext(), annCode, makeDayRange("2026-03-01")));
        requireSuccess(handOverReward(other.getContext(), annCode, u"coupon"_s));
        requireSuccess(eraseMember(other.getContext(), u"9"_s));
        syncUntilConverged({&other, &site});
        if (damaged)
            corruptDatabaseFile(site);

        const RestoreResult restored = restoreTestBackup(site, path);
        QCOMPARE(restored.isMerged, !damaged);
        QVERIFY(!restored.serverUrl.isEmpty());
        site.reopenStore();
        syncUntilConverged({&site, &other});
        QCOMPARE(site.dumpData(), other.dumpData());
        QCOMPARE(listSiteMemberNames(other), (QStringList{u"Ann Lee"_s, u"Bo"_s}));
        QCOMPARE(other.loadView(annCode).member.history.visits, makeDaySet(u"03-02 03-09"_s));
        QCOMPARE(other.loadView(annCode).stats.getAvailableCount(u"coupon"_s), 0);
        QVERIFY(!redis.containsText("Quillon"));
        const TestSite unrelatedSite;
        VERIFY_FAILS(site.services.backups.restoreBackup({saveTestBackup(unrelatedSite)}), Refused,
                     u"another site");
    }

    void verifySharedRestoreMergesBackupOnlyData()
    {
        const RedisServer redis;
        TestKiosk unsyncedKiosk(redis, TestKiosk::InitialState::WithSite);
        TestKiosk other(redis, TestKiosk::InitialState::EmptyDirectory);
        unsyncedKiosk.shareSite();
        other.joinSite();
        unsyncedKiosk.addMember(annCode, u"Ann"_s);
        unsyncedKiosk.scanCode(annCode);
        QDir().mkdir(unsyncedKiosk.directory.filePath(u"out"_s));
        restoreTestBackup(other, saveTestBackup(unsyncedKiosk, u"out/saved"_s));
        QVERIFY(readAllFilesLowercased(unsyncedKiosk.dataDirectory.getPath())
                    .contains(RedisServer::password));
        QVERIFY(!readAllFilesLowercased(unsyncedKiosk.directory.filePath(u"out"_s))
                     .contains(RedisServer::password));
        other.runSync();
        QVERIFY(isInBitmap(redis, other, other.loadView(annCode).member.id, makeDay("2026-03-09")));
    }

    void verifyErrorSuggestsNewestValidBackup()
    {
        const CliSite site;
        const QString validBackup =
            site.runExpectingSuccess(u"backups now"_s)["file"_L1].toString();
        const QString corruptBackup =
            site.runExpectingSuccess(u"backups now"_s)["file"_L1].toString();
        overwriteBytes(corruptBackup, 9000, "rot");
        QVERIFY(site.runCommand(u"verify"_s).standardError.contains(corruptBackup));
        overwriteBytes(site.dataDirectory + "/daymark.sqlite"_L1, 0, "Dear diary");
        for (const QString &command : {u"verify"_s, u"checkin 1001"_s, u"backup x"_s}) {
            const ProcessResult result = site.runCommand(command);
            QCOMPARE(result.exitCode, 1);
            QVERIFY2(result.standardError.contains("restore '"_L1 + validBackup),
                     qPrintable(result.standardError));
        }
        QCOMPARE(site.runCommand("restore "_L1 + corruptBackup).exitCode, 1);
        COMPARE_JSON(site.runExpectingSuccess("restore "_L1 + validBackup),
                     R"({"members": 1, "merged": false})");
        QVERIFY(readAllFilesLowercased(site.dataDirectory + "/damaged"_L1).contains("dear diary"));
        COMPARE_JSON(site.runExpectingSuccess(u"checkin 0012"_s), R"({"result": "checked-in"})");
    }
};

DAYMARK_REGISTER_TEST(RestoreTest)
#include "RestoreTest.moc"
