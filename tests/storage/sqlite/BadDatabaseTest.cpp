#include "storage/sqlite/store/SqliteStore.h"
#include "tests/support/sites/TestSite.h"

#include <QDir>

#include <sys/resource.h>

#include <csignal>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const QString firstMemberCode = u"1"_s;

QByteArray readRawFileBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<CheckInResult> openAndCheckIn(const TestSite &site)
{
    const Result<std::unique_ptr<Store>> store = site.dataDirectory.openStore();
    DAYMARK_CHECK(store);
    return checkInMember({**store, site.clock}, {firstMemberCode});
}

} // namespace

class BadDatabaseTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyUnusableFileIsNotModified_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("newSize");
        QTest::addColumn<Error::Kind>("kind");
        using enum Error::Kind;
        // The offsets are those of https://sqlite.org/fileformat.html
        QTest::newRow("newer") << 63 << "\x7f"_ba << -1 << NewerFormat;
        QTest::newRow("read-only") << 18 << "\x03"_ba << -1 << ReadOnly;
        QTest::newRow("another program's") << 68 << "XXXX"_ba << -1 << Damaged;
        QTest::newRow("not a database") << 0 << "Dear diary,"_ba << -1 << Damaged;
        QTest::newRow("overwritten pages") << 4096 << QByteArray(40'960, '\xaa') << -1 << Damaged;
        QTest::newRow("cut short") << 0 << QByteArray() << 6000 << Damaged;
        QTest::newRow("empty") << 0 << QByteArray() << 0 << Damaged;
    }

    void verifyUnusableFileIsNotModified()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(int, newSize);
        QFETCH(Error::Kind, kind);
        TestSite site;
        site.addMember(firstMemberCode, u"Ann"_s);
        site.store.reset();
        QFile file(site.dataDirectory.getDatabasePath());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset) && file.write(bytes) >= 0);
        QVERIFY(newSize < 0 || file.resize(newSize));
        file.close();
        const QByteArray before = readRawFileBytes(file.fileName());

        const Result<CheckInResult> result = openAndCheckIn(site);
        QVERIFY(!result);
        QVERIFY2(result.error().kind == kind, qPrintable(result.error().message));
        QVERIFY(result.error().message.contains(file.fileName()));
        VERIFY_FAILS(site.dataDirectory.createSite(
                         requireSuccess(buildInitialRecords(makeDefaultSiteConfig(), site.clock))),
                     Refused, u"already");
        QCOMPARE(readRawFileBytes(file.fileName()), before);
    }

    void verifyWalWithoutDatabaseIsReportedAsDamaged()
    {
        TestSite site;
        site.store.reset();
        QVERIFY(QFile::rename(site.dataDirectory.getDatabasePath(),
                              site.dataDirectory.getDatabasePath() + "-wal"_L1));
        VERIFY_FAILS(site.dataDirectory.openStore().map([](const auto &) {}), Damaged, u"missing");
    }

    void verifyLockedDatabaseAcceptsOnlyCheckIns()
    {
        TestSite site;
        site.addMember(firstMemberCode, u"Ann"_s);
        site.dataDirectory.setLockTimeout(10ms);
        site.reopenStore();
        const auto other =
            requireSuccess(sqlite::SqliteStore::openDatabase(site.dataDirectory.getDatabasePath()));
        other->beginTransaction(sqlite::Database::Mode::Write);
        VERIFY_FAILS(site.store->compactJournal(), Locked, u"locked");
        const qint64 revision = requireSuccess(site.store->getRevision());
        QCOMPARE(site.scanCode(firstMemberCode).outcome, CheckInResult::Outcome::CheckedIn);
        QCOMPARE(site.scanCode(u"9999"_s).outcome, CheckInResult::Outcome::Unknown);
        QVERIFY(requireSuccess(site.store->getRevision()) != revision);
        site.reopenStore();
        site.clock.advanceBy(1min);
        QCOMPARE(site.scanCode(firstMemberCode).outcome, CheckInResult::Outcome::AlreadyCheckedIn);
        QCOMPARE(site.loadView(firstMemberCode).stats.totalVisits, 1);
        const QString deferredQueuePath = site.dataDirectory.getDatabasePath() + "-waiting"_L1;
        QVERIFY(!(QFile::permissions(deferredQueuePath) & (QFile::ReadGroup | QFile::ReadOther)));

        requireSuccess(other->finishTransaction());
        requireSuccess(site.store->getRevision());
        site.store.reset();
        QVERIFY(QFile::remove(deferredQueuePath));
        site.reopenStore();
        const MemberView view = site.loadView(firstMemberCode);
        const QList scans =
            requireSuccess(site.store->runRead([&](Reader &reader) -> Result<QList<Scan>> {
                return reader.getScans(view.member.id, view.stats.attendance.today);
            }));
        QCOMPARE(scans.size(), 2);
        QCOMPARE(other->queryValue<int>("SELECT count(*) FROM records WHERE name GLOB 'attempt/*'"),
                 1);
    }

    void verifyCheckInFailsWhileDiskIsFull()
    {
        TestSite site;
        site.addMember(firstMemberCode, u"Ann"_s);
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit fullDiskLimit{
            static_cast<rlim_t>(QFileInfo(site.dataDirectory.getDatabasePath() + "-wal"_L1).size()
                                + 100),
            originalLimit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &fullDiskLimit);
        const Result<CheckInResult> refused = checkInMember(site.getContext(), {firstMemberCode});
        setrlimit(RLIMIT_FSIZE, &originalLimit);

        VERIFY_FAILS(refused, Io, u"full");
        QCOMPARE(site.loadView(firstMemberCode).stats.totalVisits, 0);
        QCOMPARE(site.scanCode(firstMemberCode).outcome, CheckInResult::Outcome::CheckedIn);
    }

    void verifySiteFilesAreReadableOnlyByOwner()
    {
        const TestSite site;
        site.addMember(firstMemberCode, u"Ann"_s);
        constexpr auto nonOwnerRead = QFile::ReadGroup | QFile::ReadOther;
        QVERIFY(!(QFile::permissions(site.dataDirectory.getPath()) & nonOwnerRead));
        const QFileInfoList files =
            QDir(site.dataDirectory.getPath())
                .entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        QCOMPARE(files.size(), 4); // The database, its WAL, the WAL index and location.json.
        for (const QFileInfo &file : files)
            QVERIFY2(!(file.permissions() & nonOwnerRead), qPrintable(file.fileName()));
    }
};

DAYMARK_REGISTER_TEST(BadDatabaseTest)
#include "BadDatabaseTest.moc"
