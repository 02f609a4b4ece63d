#include "tests/support/ui/KioskFixture.h"

#include <QFile>
#include <QScopeGuard>
#include <QSemaphore>

#include <sys/resource.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

QByteArray readSiteDatabaseBytes(const TestSite &site)
{
    QFile file(site.dataDirectory.getDatabasePath());
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void overwriteSiteDatabase(const TestSite &site, qint64 offset, const QByteArray &bytes)
{
    QFile file(site.dataDirectory.getDatabasePath());
    QVERIFY(file.open(QFile::ReadWrite) && file.seek(offset) && file.write(bytes) == bytes.size());
}

void verifyRefusal(KioskFixture &fixture, const QString &cause)
{
    fixture.scanCode(u"1001\n"_s);
    QCOMPARE(fixture.getLabelText("title"), u"Not checked in. Please see the desk."_s);
    QVERIFY2(fixture.getLabelText("detail").contains(cause),
             qPrintable(fixture.getLabelText("detail")));
    fixture.tapButton(u"back"_s);
    QTRY_COMPARE(fixture.getLabelText("title"), u"Check-ins cannot be saved"_s);
    QVERIFY2(fixture.getLabelText("detail").contains(cause),
             qPrintable(fixture.getLabelText("detail")));
}

void verifyRecovery(KioskFixture &fixture)
{
    QTRY_COMPARE_WITH_TIMEOUT(fixture.getLabelText("title"), u"Scan your badge to check in"_s,
                              60'000);
    fixture.scanCode(u"1001\n"_s);
    QCOMPARE(fixture.getLabelText("title"), u"Welcome, Ora"_s);
}

} // namespace

class KioskFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyUnusableFileIsReportedAndNotModified_data()
    {
        // Offsets into SQLite's file header. Unlike file permissions, these faults also apply to
        // root.
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("damaged") << 0 << "not a database"_ba << u"damaged"_s;
        QTest::newRow("read-only") << 18 << "\x03"_ba << u"read-only"_s;
        QTest::newRow("newer") << 63 << "z"_ba << u"newer Daymark"_s;
    }
    void verifyUnusableFileIsReportedAndNotModified()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.store.reset();
        const QByteArray originalBytes = readSiteDatabaseBytes(site).mid(offset, bytes.size());
        overwriteSiteDatabase(site, offset, bytes);
        const QByteArray corruptBytes = readSiteDatabaseBytes(site);

        KioskFixture fixture(site);
        QCOMPARE(fixture.getLabelText("title"), u"Check-ins cannot be saved"_s);
        verifyRefusal(fixture, cause);
        QCOMPARE(readSiteDatabaseBytes(site), corruptBytes);
        overwriteSiteDatabase(site, offset, originalBytes);
        verifyRecovery(fixture);
    }

    void verifyLongWriteDoesNotBlockCheckIn()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        const int visitCount = site.loadView(u"1001"_s).stats.totalVisits;
        requireSuccess(site.store->runWrite([&](Writer &) -> Result<> {
            verifyRecovery(fixture);
            return {};
        }));
        QCOMPARE(site.loadView(u"1001"_s).stats.totalVisits, visitCount + 1);
    }

    void verifyIdleScreenUnderForeignWriteLock()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.clock.advanceTo(makeInstant("2026-03-20T16:00Z")); // The clock's anchor is now stale.
        requireSuccess(site.store->runWrite([&](Writer &) -> Result<> {
            KioskFixture fixture(site);
            [&] {
                QCOMPARE(fixture.getLabelText("title"), u"Scan your badge to check in"_s);
                site.clock.advanceBy(5min);
                QTRY_COMPARE(fixture.getLabelText("time"), u"12:05"_s);
                verifyRecovery(fixture);
                QTRY_VERIFY(fixture.collectAllText().contains("1 check-in today"_L1));
            }();
            return {};
        }));
        QVERIFY(site.loadView(u"1001"_s).member.history.visits.contains(makeDay("2026-03-20")));
    }

    void verifyIdleScreenUpdatesDuringBackgroundJob()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        site.clock.advanceTo(makeInstant("2026-03-20T16:00Z"));
        QSemaphore jobRelease;
        KioskFixture fixture(site);
        const QSemaphoreReleaser releaser(jobRelease);
        fixture.backend.runJob(
            Backend::WorkQueue::Background, &fixture.window,
            [&](const Context &) -> Result<> {
                jobRelease.acquire();
                return {};
            },
            [](const Result<> &) {});
        site.clock.advanceBy(5min);
        site.scanCode(u"1001"_s);
        QTRY_COMPARE(fixture.getLabelText("time"), u"12:05"_s);
        QTRY_COMPARE(fixture.getLabelText("count"), u"1 check-in today"_s);
    }

    void verifyFullDiskErrorAndRecovery()
    {
        TestSite site;
        KioskFixture::addDefaultMembers(site);
        KioskFixture fixture(site);
        {
            rlimit originalLimit{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &originalLimit), 0);
            const auto limitGuard = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &originalLimit); });
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit fullDiskLimit{0, originalLimit.rlim_max};
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &fullDiskLimit), 0);
            verifyRefusal(fixture, u"full"_s);
        }
        verifyRecovery(fixture);
    }
};

DAYMARK_REGISTER_TEST(KioskFaultsTest)
#include "KioskFaultsTest.moc"
