#include "models/export/SaveFile.h"
#include "storage/services/ServiceContainer.h"
#include "storage/sqlite/store/SqliteStore.h"
#include "tests/support/sites/TestSite.h"

#include <QDir>
#include <QProcess>

#include <sqlite3.h>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

using sqlite::Database;

/// Runs @p sql in the sqlite3 shell, which uses process-associated POSIX locks.
QByteArray runSqliteShell(const QString &databasePath, const QString &sql)
{
    QProcess shell;
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start(u"sqlite3"_s, {databasePath, sql});
    if (!shell.waitForFinished(120'000))
        failTest(shell.errorString());
    return shell.readAll().trimmed();
}

bool isWriteLocked(const QString &databasePath)
{
    return runSqliteShell(databasePath, u"BEGIN IMMEDIATE"_s).contains("locked");
}

std::optional<platform::FileId> getIdOfPath(const QString &path)
{
    return platform::getFileId(platform::toNativePath(path));
}

/// Counts the visits in a copy of the files, which is what a start after SIGKILL would open.
int countVisitsAfterCrash(const TestSite &site)
{
    const QTemporaryDir copy;
    for (const QFileInfoList files = QDir(site.dataDirectory.getPath()).entryInfoList(QDir::Files);
         const QFileInfo &file : files)
        QFile::copy(file.filePath(), copy.filePath(file.fileName()));
    const ServiceContainer container(copy.path(), site.clock);
    const LocalDataDirectory &copiedDirectory = container.getDirectory();
    const std::unique_ptr<Store> store = requireSuccess(copiedDirectory.openStore());
    return requireSuccess(loadMemberView({*store, site.clock, u"test"_s, Role::Admin}, u"1"_s))
        .stats.totalVisits;
}

struct SingleMemberSite : TestSite
{
    SingleMemberSite()
    {
        dataDirectory.setLockTimeout(10ms);
        reopenStore();
        addMember(u"1"_s, u"Ann"_s);
    }

    /// Returns whether a check-in on the next day is acknowledged.
    bool tryCheckIn()
    {
        clock.advanceBy(24h);
        return checkInMember(getContext(), {u"1"_s}).has_value();
    }

    [[nodiscard]] std::unique_ptr<Database> acquireWriteLock() const
    {
        std::unique_ptr<Database> writer = requireSuccess(dataDirectory.openDatabase());
        writer->beginTransaction(Database::Mode::Write);
        return writer;
    }
};

} // namespace

class DatabaseFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyLocksSurviveOpenAndClose_data()
    {
        QTest::addColumn<QString>("linkType");
        QTest::newRow("direct path") << QString();
        QTest::newRow("symbolic link") << u"symbolic"_s;
        QTest::newRow("hard link") << u"hard"_s;
    }

    void verifyLocksSurviveOpenAndClose()
    {
        QFETCH(QString, linkType);
        SingleMemberSite site;
        const QString databasePath = site.dataDirectory.getDatabasePath();
        const std::optional walId = getIdOfPath(databasePath + "-wal"_L1);
        std::unique_ptr<Database> writer = site.acquireWriteLock();
        for (const QString &suffix : {u""_s, u"-wal"_s, u"-shm"_s}) {
            const QString target = databasePath + suffix;
            const QString path = linkType.isEmpty()
                                     ? target
                                     : site.directory.filePath(u"roster%1.csv"_s.arg(suffix));
            if (linkType == "symbolic"_L1)
                QVERIFY(QFile::link(target, path));
            else if (linkType == "hard"_L1)
                std::filesystem::create_hard_link(target.toStdString(), path.toStdString());
            QVERIFY(QFile(path).open(QIODevice::ReadOnly));
        }
        QVERIFY(isWriteLocked(databasePath));
        writer.reset();
        // The shell deletes the WAL when it closes, unless it finds another connection's lock.
        QVERIFY(!isWriteLocked(databasePath));
        QVERIFY(getIdOfPath(databasePath + "-wal"_L1) == walId);
        QVERIFY(site.tryCheckIn());
        QCOMPARE(countVisitsAfterCrash(site), 1);
    }

    void verifyLocksOutliveTheConnectionThatTookThem()
    {
        SingleMemberSite site;
        site.store.reset();
        const QString databasePath = site.dataDirectory.getDatabasePath();
        auto readOnly = requireSuccess(Database::openFile(databasePath, 1s, Database::Mode::Read));
        site.reopenStore();
        readOnly.reset();
        QVERIFY(!isWriteLocked(databasePath));
        QVERIFY(QFile::exists(databasePath + "-wal"_L1));

        // Deleting the WAL requires an upgrade of the lock that the read-only connection took.
        site.store.reset();
        QVERIFY(!QFile::exists(databasePath + "-wal"_L1));
        QCOMPARE(runSqliteShell(databasePath, u"PRAGMA journal_mode = DELETE"_s), "delete");
    }

    void verifyAnotherProcessesPosixLockIsRespected()
    {
        const SingleMemberSite site;
        QProcess shell;
        shell.start(u"sqlite3"_s, {site.dataDirectory.getDatabasePath()});
        shell.write("BEGIN IMMEDIATE; SELECT 1;\n");
        QVERIFY(shell.waitForReadyRead(120'000));
        VERIFY_FAILS(site.store->compactJournal(), Locked, u"locked");
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished(120'000));
        requireSuccess(site.store->compactJournal());
    }

    void verifySaveRefusesDatabaseFiles()
    {
        SingleMemberSite site;
        for (const QString &suffix :
             {u""_s, u"-wal"_s, u"-shm"_s, u"-waiting"_s, u"-waiting-wal"_s}) {
            const QString target = site.dataDirectory.getDatabasePath() + suffix;
            const QString link = site.directory.filePath(u"export%1.csv"_s.arg(suffix));
            QVERIFY(QFile::link(target, link));
            VERIFY_FAILS(saveFile(target, "text"_ba), Refused, u"live database");
            VERIFY_FAILS(saveFile(link, "text"_ba), Refused, u"live database");
        }
        requireSuccess(saveFile(site.dataDirectory.getPath() + "/export.csv"_L1, "text"_ba));
        site.store.reset();
        VERIFY_FAILS(saveFile(site.dataDirectory.getDatabasePath(), "text"_ba), Refused,
                     u"live database");
    }

    void verifyMovedDirectoryRefusesCheckInsUntilMovedBack()
    {
        SingleMemberSite site;
        QVERIFY(site.tryCheckIn());
        const QString movedPath = site.directory.filePath(u"moved"_s);
        QVERIFY(QDir().rename(site.dataDirectory.getPath(), movedPath));
        VERIFY_FAILS(checkInMember(site.getContext(), {u"1"_s}), Io, u"moved or deleted");
        QVERIFY(!site.tryCheckIn());
        QVERIFY(QDir().rename(movedPath, site.dataDirectory.getPath()));
        QVERIFY(site.tryCheckIn());
        QCOMPARE(countVisitsAfterCrash(site), 2);
    }

    void verifyDeletedDatabaseIsNotRecreated()
    {
        SingleMemberSite site;
        QVERIFY(QFile::remove(site.dataDirectory.getDatabasePath()));
        QVERIFY(!site.tryCheckIn());
        QVERIFY(!site.tryCheckIn());
        QVERIFY(!QFile::exists(site.dataDirectory.getDatabasePath()));
        QVERIFY(QFileInfo(site.dataDirectory.getDatabasePath() + "-wal"_L1).size() > 0);
    }

    void verifyCommitFailsIfWalIsDeletedDuringTransaction()
    {
        const SingleMemberSite site;
        const Result<> result = site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.setLocalValue(u"name"_s, u"value"_s);
            QFile::remove(site.dataDirectory.getDatabasePath() + "-wal"_L1);
            return {};
        });
        VERIFY_FAILS(result, Io, u"moved or deleted");
    }

    void verifyDeletedWalLosesNoAcknowledgedCheckIn_data()
    {
        QTest::addColumn<QStringList>("suffixes");
        QTest::addColumn<bool>("isOpenedByShell");
        QTest::newRow("WAL") << QStringList{u"-wal"_s} << false;
        QTest::newRow("WAL index") << QStringList{u"-shm"_s} << false;
        QTest::newRow("both") << QStringList{u"-wal"_s, u"-shm"_s} << false;
        QTest::newRow("WAL, then sqlite3") << QStringList{u"-wal"_s} << true;
        QTest::newRow("WAL index, then sqlite3") << QStringList{u"-shm"_s} << true;
    }

    void verifyDeletedWalLosesNoAcknowledgedCheckIn()
    {
        QFETCH(QStringList, suffixes);
        QFETCH(bool, isOpenedByShell);
        SingleMemberSite site;
        const std::unique_ptr<Store> idleStore = requireSuccess(site.dataDirectory.openStore());
        QVERIFY(site.tryCheckIn());
        for (const QString &suffix : std::as_const(suffixes))
            QVERIFY(QFile::remove(site.dataDirectory.getDatabasePath() + suffix));
        if (isOpenedByShell)
            runSqliteShell(site.dataDirectory.getDatabasePath(), u"SELECT count(*) FROM journal"_s);
        else
            VERIFY_FAILS(site.dataDirectory.openStore(), Io, u"moved or deleted");

        const int acknowledgedCount = site.tryCheckIn() ? 2 : 1;
        QCOMPARE(countVisitsAfterCrash(site), acknowledgedCount);
        requireSuccess(idleStore->getRevision());
        QVERIFY(site.tryCheckIn());
        QCOMPARE(countVisitsAfterCrash(site), acknowledgedCount + 1);
        QCOMPARE(runSqliteShell(site.dataDirectory.getDatabasePath(), u"PRAGMA integrity_check"_s),
                 "ok");
    }

    void verifyDeferredCheckInAfterDeletedQueueFile_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<int>("expectedVisitCount");
        QTest::newRow("database, with its earlier check-in") << u"-waiting"_s << 1;
        QTest::newRow("WAL") << u"-waiting-wal"_s << 2;
        QTest::newRow("WAL index") << u"-waiting-shm"_s << 2;
    }

    void verifyDeferredCheckInAfterDeletedQueueFile()
    {
        QFETCH(QString, suffix);
        QFETCH(int, expectedVisitCount);
        SingleMemberSite site;
        const std::unique_ptr<Database> writer = site.acquireWriteLock();
        QVERIFY(site.tryCheckIn());
        QVERIFY(QFile::remove(site.dataDirectory.getDatabasePath() + suffix));
        QVERIFY(site.tryCheckIn());
        QCOMPARE(countVisitsAfterCrash(site), expectedVisitCount);
    }

    void verifyCheckpointNeverOverlapsWrite()
    {
        const SingleMemberSite site;
        const std::unique_ptr<Database> checkpointer =
            requireSuccess(site.dataDirectory.openDatabase());
        const auto countCheckpointedFrames = [&] {
            auto rows = checkpointer->runQuery("PRAGMA wal_checkpoint(TRUNCATE)");
            return rows.fetchNextRow() ? rows.getValue<int>(2) : -2;
        };
        std::unique_ptr<Database> writer = site.acquireWriteLock();
        // -1: the checkpoint did not start. A version without the WAL-reset bug may run it.
        QCOMPARE(countCheckpointedFrames() == -1, sqlite3_libversion_number() < 3'051'003);
        requireSuccess(writer->finishTransaction());
        QCOMPARE(countCheckpointedFrames(), 0);
        QCOMPARE(QFileInfo(site.dataDirectory.getDatabasePath() + "-wal"_L1).size(), 0);
        QVERIFY(!isWriteLocked(site.dataDirectory.getDatabasePath()));
    }
};

DAYMARK_REGISTER_TEST(DatabaseFilesTest)
#include "DatabaseFilesTest.moc"
