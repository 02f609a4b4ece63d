#include "models/backup/Backups.h"
#include "storage/sqlite/visits/DeferredWriteQueue.h"
#include "tests/support/sites/TestSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class DeferredWriteBackupTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyBackupHasDeferredCheckIns_data()
    {
        QTest::addColumn<bool>("isDaily");
        QTest::newRow("daily backup") << true;
        QTest::newRow("backup saved as a file") << false;
    }

    void verifyBackupHasDeferredCheckIns()
    {
        QFETCH(bool, isDaily);
        TestSite site;
        site.dataDirectory.setLockTimeout(10ms);
        site.addMember(u"1"_s, u"Ann"_s);
        const auto writer = requireSuccess(site.dataDirectory.openDatabase());
        writer->beginTransaction(sqlite::Database::Mode::Write);
        site.scanCode(u"1"_s);
        site.scanCode(u"9999"_s);
        QCOMPARE(requireSuccess(
                     sqlite::DeferredWriteQueue(site.dataDirectory.getDatabasePath()).getEntries())
                     .size(),
                 2);

        const Backups &backups = site.services.backups;
        QString path = site.directory.filePath(u"saved.daymark"_s);
        if (isDaily) {
            std::ignore = backups.runMaintenance(
                Backups::MaintenanceScope::All); // Its other tasks need the lock.
            path = requireSuccess(backups.findNewestValidBackup()).path;
        } else {
            requireSuccess(backups.saveBackupAs(path));
        }
        const std::unique_ptr<Store> backup = requireSuccess(backups.openBackup(path));
        QCOMPARE(
            requireSuccess(loadMemberView({*backup, site.clock, u"test"_s, Role::Admin}, u"1"_s))
                .stats.totalVisits,
            1);
        const auto copy =
            requireSuccess(sqlite::Database::openFile(path, 1s, sqlite::Database::Mode::Read));
        QCOMPARE(copy->queryValue<int>("SELECT count(*) FROM records WHERE name GLOB 'attempt/*'"),
                 1);
    }

    void verifyAppliedEntryIsNotDuplicated()
    {
        TestSite site;
        site.dataDirectory.setLockTimeout(10ms);
        const MemberId member = site.addMember(u"1"_s, u"Ann"_s);
        const sqlite::DeferredWrite deferred{
            {.scans = {{member, makeDay("2026-03-09"), site.clock.getCurrentTime()}}}};
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(deferred.changes);
            return {};
        }));
        const auto lock = requireSuccess(site.dataDirectory.openDatabase());
        lock->beginTransaction(sqlite::Database::Mode::Write);
        requireSuccess(sqlite::DeferredWriteQueue(site.dataDirectory.getDatabasePath())
                           .enqueueWrite(deferred));

        const QString path = site.directory.filePath(u"saved.daymark"_s);
        requireSuccess(site.services.backups.saveBackupAs(path));
        const auto copy =
            requireSuccess(sqlite::Database::openFile(path, 1s, sqlite::Database::Mode::Read));
        QCOMPARE(copy->queryValue<int>("SELECT count(*) FROM journal"), 1);
    }
};

DAYMARK_REGISTER_TEST(DeferredWriteBackupTest)
#include "DeferredWriteBackupTest.moc"
