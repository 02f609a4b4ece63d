#include "storage/sqlite/records/ErasurePurge.h"

#include "models/members/Identity.h"
#include "storage/site/ErasurePurger.h"
#include "tests/support/FileBytes.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestKiosk.h"

#include <QStringEncoder>

#include <thread>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

using sqlite::Database;

constexpr int purgeTimeoutMs = 60'000;

bool containsErasedName(const QString &directory)
{
    return readAllFilesLowercased(directory).contains("zbyszewski");
}

/// Each VACUUM increments the schema version.
int getSchemaVersion(Database &database)
{
    return database.queryValue<int>("PRAGMA schema_version").value_or(-1);
}

void beginSnapshot(Database &reader)
{
    reader.beginTransaction(Database::Mode::Read);
    reader.executeStatement("SELECT count(*) FROM state");
}

QString getRedisDirectory(const RedisServer &redis)
{
    return QString::fromUtf8(redis.executeCommand({"CONFIG", "GET", "dir"})[1].text);
}

} // namespace

class ErasurePurgeTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyContinuousReadersCauseOneVacuum()
    {
        const TestSite site;
        const MemberId member = site.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        const auto observer = requireSuccess(site.dataDirectory.openDatabase());
        const auto reader = requireSuccess(site.dataDirectory.openDatabase());
        const int initialVersion = getSchemaVersion(*observer);
        beginSnapshot(*reader);
        requireSuccess(eraseMember(site.getContext(), member));
        const std::jthread readerThread([&](const std::stop_token &stop) {
            while (reader->finishTransaction() && !stop.stop_requested()) {
                beginSnapshot(*reader);
                std::this_thread::sleep_for(100ms);
            }
        });

        // The check-in thread's poll must not do the work.
        for (int pollCount = 0; pollCount < 10; ++pollCount)
            requireSuccess(site.store->getRevision());
        QCOMPARE(getSchemaVersion(*observer), initialVersion);
        ErasurePurger purger(site.dataDirectory);
        QTRY_VERIFY_WITH_TIMEOUT(!purger.attemptPurge().isPending, purgeTimeoutMs);
        QCOMPARE(getSchemaVersion(*observer), initialVersion + 1);
        QVERIFY(!containsErasedName(site.directory.path()));
    }

    void verifyBlockedPurgeBacksOff()
    {
        const TestSite site;
        const MemberId member = site.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        const auto reader = requireSuccess(site.dataDirectory.openDatabase());
        beginSnapshot(*reader);
        requireSuccess(eraseMember(site.getContext(), member));
        const QString walPath = site.dataDirectory.getDatabasePath() + "-wal"_L1;
        const qint64 walSize = QFileInfo(walPath).size();

        ErasurePurger purger(site.dataDirectory);
        const ErasurePurger::Attempt first = purger.attemptPurge();
        QVERIFY(first.isPending);
        QCOMPARE(purger.attemptPurge().nextDelay, 2 * first.nextDelay);
        QCOMPARE(QFileInfo(walPath).size(), walSize);
        requireSuccess(reader->finishTransaction());
        QVERIFY(!purger.attemptPurge().isPending);
        QVERIFY(!containsErasedName(site.directory.path()));
    }

    void verifyDeferredWriteDatabaseIsPurged()
    {
        const TestSite site;
        const auto writer = requireSuccess(site.dataDirectory.openDatabase());
        writer->beginTransaction(Database::Mode::Write);
        site.scanCode(u"77889900"_s);
        requireSuccess(writer->finishTransaction());
        const MemberId member = site.addMember(u"1"_s, u"Quillon"_s, {u"77889900"_s});
        const QByteArray utf16Badge = QStringEncoder(QStringEncoder::Utf16BE)(u"77889900"_s);
        const auto containsBadge = [&] {
            const QByteArray bytes = readAllFilesLowercased(site.directory.path());
            return bytes.contains("77889900") || bytes.contains(utf16Badge);
        };
        QVERIFY(containsBadge());
        requireSuccess(eraseMember(site.getContext(), member));
        QVERIFY(!containsBadge());
    }

    void verifyCommandPurgesLargeDatabaseInBackground()
    {
        const CliSite site;
        site.runExpectingSuccess(u"members add 2 Zbyszewski"_s);
        const auto database =
            requireSuccess(Database::openFile(site.dataDirectory + "/daymark.sqlite"_L1, 60s));
        // Free pages that hold the name, which only a VACUUM removes.
        database->executeStatement("PRAGMA secure_delete = OFF");
        database->executeStatement(
            "CREATE TABLE padding AS SELECT zeroblob(70000000) || 'Zbyszewski'");
        database->executeStatement("DROP TABLE padding");
        QVERIFY(database->queryValue<qint64>("PRAGMA page_count") > 16'384);

        site.runExpectingSuccess(u"members erase 2"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!requireSuccess(sqlite::isPurgePending(*database)),
                                 purgeTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(!containsErasedName(site.dataDirectory), purgeTimeoutMs);
    }

    void verifyStreamCompletesBlockedPurge()
    {
        const TestSite site;
        const MemberId member = site.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        requireSuccess(requireSuccess(site.dataDirectory.openStore())->runRead([&](Reader &) {
            return eraseMember(site.getContext(), member);
        }));
        QVERIFY(containsErasedName(site.directory.path()));
        const Daymarkctl ctl(site.dataDirectory.getPath());
        const auto stream = ctl.startCommand(u"checkin -"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!containsErasedName(site.directory.path()), purgeTimeoutMs);
        QCOMPARE(ProcessResult::waitForExit(*stream).exitCode, 0);
    }

    void verifyCommandHasAppendOnlyFileRewritten()
    {
        const RedisServer redis;
        const CliSite site;
        site.runExpectingSuccess("share "_L1 + redis.getUrl());
        site.runExpectingSuccess(u"members add 2 Zbyszewski"_s);
        site.runExpectingSuccess(u"sync"_s);
        const QString redisDirectory = getRedisDirectory(redis);
        QVERIFY(containsErasedName(redisDirectory));

        site.runExpectingSuccess(u"members erase 2"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!containsErasedName(redisDirectory), purgeTimeoutMs);
        site.runExpectingSuccess(u"sync"_s);
        site.runExpectingSuccess(u"sync"_s);
        QVERIFY(redis.executeCommand({"INFO", "persistence"}).text.contains("aof_rewrites:1\r"));
    }

    void verifyRewriteThatPredatesErasureIsRepeated()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        const MemberId member = kiosk.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        kiosk.shareSite();
        redis.executeCommand({"CONFIG", "SET", "rdb-key-save-delay", "300000"});
        redis.executeCommand({"BGREWRITEAOF"});
        redis.executeCommand({"CONFIG", "SET", "rdb-key-save-delay", "0"});
        requireSuccess(eraseMember(kiosk.getContext(), member));
        const QString redisDirectory = getRedisDirectory(redis);
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.trySync() && !containsErasedName(redisDirectory),
                                 purgeTimeoutMs);
    }

    void verifyDeniedRewriteWarnsAndResumes()
    {
        const RedisServer redis;
        const TestKiosk kiosk(redis, TestKiosk::InitialState::WithSite);
        const MemberId member = kiosk.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        kiosk.shareSite();
        redis.executeCommand({"ACL", "SETUSER", "daymark", "-bgrewriteaof"});
        requireSuccess(eraseMember(kiosk.getContext(), member));
        kiosk.runSync();
        const auto hasWarning = [&] {
            return kiosk.getStatus().warnings.join(u' ').contains("BGREWRITEAOF"_L1);
        };
        QVERIFY(hasWarning());

        redis.executeCommand({"ACL", "SETUSER", "daymark", "+bgrewriteaof"});
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.trySync() && !hasWarning(), purgeTimeoutMs);
        QVERIFY(!containsErasedName(getRedisDirectory(redis)));
    }
};

DAYMARK_REGISTER_TEST(ErasurePurgeTest)
#include "ErasurePurgeTest.moc"
