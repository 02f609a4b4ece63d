// Measures the archive's write rate in rows per second. The baseline is single-row INSERT IGNORE
// from 50 clients into a table with the same schema on the same server. Also measures the cost of
// incremental archiving on a small and a large site, for the archiver and for a check-in.

#include "storage/archive/Archiver.h"
#include "storage/archive/Rebuild.h"
#include "storage/sharing/SharedStore.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/sites/LargeSite.h"

#include <QSqlQuery>

#include <cstdio>
#include <latch>
#include <thread>

using namespace daymark;
using namespace daymark::archive;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int clientCount = 50;
constexpr int baselineRowCount = 50'000;

template<typename Operation>
double measureSeconds(Operation operation)
{
    Timings timings;
    timings.measureDuration(operation);
    return timings.getMean() / 1000;
}

int countTableRows(const MariaDbServer &server, const QString &table)
{
    return server.runStatement("SELECT count(*) FROM "_L1 + table).first().toInt();
}

/// Returns the baseline's rows per second. Each client inserts its range of the archive's first
/// rows in key order, with a prepared statement.
double measureBaselineRate(const MariaDbServer &server)
{
    server.runStatement(u"CREATE TABLE peer LIKE user_sign"_s);
    const QStringList rows = server.runStatement(
        u"SELECT * FROM user_sign ORDER BY user_id, sign_date LIMIT %1"_s.arg(baselineRowCount));
    std::latch ready(clientCount + 1);
    std::latch done(clientCount);
    const auto insertClientRows = [&](int clientIndex) {
        QSqlQuery insert(server.openConnection(QString::number(clientIndex)));
        insert.prepare(u"INSERT IGNORE INTO peer VALUES (?, ?, ?)"_s);
        ready.arrive_and_wait();
        for (qsizetype index = rows.size() * clientIndex / clientCount;
             index < rows.size() * (clientIndex + 1) / clientCount; ++index) {
            for (const QStringList cells = rows.at(index).split(u' '); const QString &cell : cells)
                insert.addBindValue(cell);
            insert.exec();
        }
        done.count_down();
    };
    std::vector<std::jthread> threads;
    threads.reserve(clientCount);
    for (int clientIndex = 0; clientIndex < clientCount; ++clientIndex) {
        threads.emplace_back([&, clientIndex] {
            insertClientRows(clientIndex);
            QSqlDatabase::removeDatabase(QString::number(clientIndex));
        });
    }
    ready.arrive_and_wait();
    const double seconds = measureSeconds([&] { done.wait(); });
    if (countTableRows(server, u"peer"_s) != rows.size())
        qFatal("The baseline table has fewer rows than were inserted");
    return static_cast<double>(rows.size()) / seconds;
}

/// Alternates between two identical sites, so both have the same disk conditions. The means include
/// journal compaction.
void measureCheckIns(MariaDbServer &server)
{
    constexpr int memberCount = 4096;
    const TestSite unarchived;
    const TestSite archived;
    populateSite(unarchived, memberCount, 7);
    populateSite(archived, memberCount, 7);
    const auto store = requireSuccess(archived.dataDirectory.openSharedStore());
    const auto connection = requireSuccess(
        Connection::openConnection(requireSuccess(Address::parseUrl(server.createDatabase()))));
    requireSuccess(Archiver(*store, *connection).reconcileAll());

    Timings unarchivedTimings;
    Timings archivedTimings;
    for (int index = 0; index < memberCount; ++index) {
        unarchivedTimings.measureDuration([&] { unarchived.scanCode(getMemberNumber(index)); });
        archivedTimings.measureDuration([&] { archived.scanCode(getMemberNumber(index)); });
    }
    std::printf("a check-in, unarchived       median %.3f ms, mean %.3f ms\n",
                unarchivedTimings.getPercentile(50), unarchivedTimings.getMean());
    std::printf("a check-in, archived         median %.3f ms, mean %.3f ms\n",
                archivedTimings.getPercentile(50), archivedTimings.getMean());
    std::fflush(stdout);
}

void benchmarkArchive(MariaDbServer &server, int memberCount, int dayCount)
{
    TestSite site;
    populateSite(site, memberCount, dayCount);
    std::printf("%d members, %d days of history\n", memberCount, dayCount);

    const auto store = requireSuccess(site.dataDirectory.openSharedStore());
    const auto connection = requireSuccess(
        Connection::openConnection(requireSuccess(Address::parseUrl(server.createDatabase()))));
    Archiver archiver(*store, *connection);
    const double firstPassSeconds =
        measureSeconds([&] { requireSuccess(archiver.reconcileAll()); });
    const int rowCount = countTableRows(server, u"user_sign"_s);
    const double baselineRate = measureBaselineRate(server);
    std::printf("  first pass, all tables     %.1f s, %d rows of user_sign, %.0f a second\n",
                firstPassSeconds, rowCount, rowCount / firstPassSeconds);
    std::printf("  INSERT IGNORE, %d clients  %.0f a second: the archive is %.1f times that\n",
                clientCount, baselineRate, rowCount / firstPassSeconds / baselineRate);
    std::printf("  compare, no difference     %.1f s\n",
                measureSeconds([&] { requireSuccess(archiver.reconcileAll()); }));

    for (int index = 0; index < 1024; ++index)
        site.scanCode(getMemberNumber(index));
    std::printf("  follow 1,024 check-ins     %.0f ms\n",
                1000 * measureSeconds([&] { requireSuccess(archiver.reconcileIncrementally()); }));
    site.clock.advanceBy(24h);
    Timings passTimings;
    for (int index = 0; index < 100; ++index) {
        site.scanCode(getMemberNumber(index));
        passTimings.measureDuration([&] { requireSuccess(archiver.reconcileIncrementally()); });
    }
    std::printf("  follow one check-in        median %.1f ms\n", passTimings.getPercentile(50));
    if (countTableRows(server, u"user_sign"_s) != rowCount + 1124)
        qFatal("Incremental archiving did not add the expected 1124 rows to user_sign");

    const TestSite rebuilt(std::nullopt);
    std::printf("  rebuild                    %.1f s\n", measureSeconds([&] {
                    requireSuccess(rebuildFromArchive(rebuilt.dataDirectory, *connection, false));
                }));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    MariaDbServer server;
    measureCheckIns(server);
    benchmarkArchive(server, 2000, 365);
    benchmarkArchive(server, 20'000, 365);
    return 0;
}
