// Measures three queries on one year of visits of 100,000 members, each against a conventional
// implementation: a streak, a day's visitor count, and the longest streaks. Daymark reads its store
// for every query.

#include "models/reports/Leaderboard.h"
#include "models/rules/MemberStatsCalculator.h"
#include "storage/redis/Connection.h"
#include "tests/support/Timings.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"

#include <sqlite3.h>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int bitmapMemberCount = 100'000;
constexpr int historyDays = 365;

struct VisitDataset
{
    Day today;
    QList<DaySet> visits; ///< Indexed by the member index that getMemberNumber() takes.

    [[nodiscard]] Day getFirstDay() const { return today - historyDays; }
};

/// Alternates between @p runQuery and @p runBaseline, and aborts if their results differ.
template<typename Query, typename BaselineQuery>
void compareWithBaseline(const char *label, int roundCount, int baselineRoundCount, Query runQuery,
                         BaselineQuery runBaseline)
{
    Timings timings;
    Timings baselineTimings;
    decltype(runQuery()) actualResult{};
    decltype(runQuery()) baselineResult{};
    for (int round = 0; round < roundCount; ++round) {
        timings.measureDuration([&] { actualResult = runQuery(); });
        if (round < baselineRoundCount)
            baselineTimings.measureDuration([&] { baselineResult = runBaseline(); });
        if (actualResult != baselineResult)
            qFatal("The result of %s differs from the baseline result", label);
    }
    std::printf("%-26s %10.4f ms   peer %10.3f ms   %.0fx\n", label, timings.getPercentile(50),
                baselineTimings.getPercentile(50),
                baselineTimings.getPercentile(50) / timings.getPercentile(50));
}

/// Writes one key per member, with one bit per day.
void populateRedis(redis::Connection &connection, const VisitDataset &dataset)
{
    for (int index = 0; index < bitmapMemberCount; ++index) {
        QByteArray bits(historyDays / 8 + 1, '\0');
        for (const QList days = dataset.visits.at(index).toList(); const Day day : days) {
            char &byte = bits[(day - dataset.getFirstDay()) / 8];
            byte = static_cast<char>(byte | 0x80 >> (day - dataset.getFirstDay()) % 8);
        }
        connection.sendCommand({"SET", "sign:" + getMemberNumber(index).toLatin1(), bits},
                               [](auto &&) {});
    }
    connection.waitForReplies();
}

void compareStreak(const TestSite &site, redis::Connection &connection, const VisitDataset &dataset)
{
    const auto dailyVisitor = std::ranges::find(dataset.visits, historyDays,
                                                [](const DaySet &days) { return days.count(); });
    const QString code = getMemberNumber(static_cast<int>(dailyVisitor - dataset.visits.begin()));
    const QByteArray digest = requireSuccess(connection.executeCommand({"SCRIPT", "LOAD", R"(
        local day = tonumber(ARGV[1])
        while day >= 0 and redis.call('GETBIT', KEYS[1], day) == 1 do day = day - 1 end
        return ARGV[1] - day)"}))
                                  .text;
    const auto runBaseline = [&] {
        return static_cast<int>(
            requireSuccess(
                connection.executeCommand({"EVALSHA", digest, "1", "sign:" + code.toLatin1(),
                                           QByteArray::number(historyDays - 1)}))
                .integer);
    };
    const auto computeStreak = [&](const History &history, const Site &siteConfig) {
        return MemberStatsCalculator(siteConfig, dataset.today)
            .computeAttendance(history)
            .computeStreakOn(dataset.today);
    };
    compareWithBaseline(
        "a streak, from the store", 2000, 2000,
        [&] {
            return requireSuccess(site.store->runRead([&](Reader &reader) -> Result<int> {
                return findMember(reader, code).map([&](const Member &member) {
                    return computeStreak(member.history, reader.getSite());
                });
            }));
        },
        runBaseline);
    const MemberView view = site.loadView(code);
    compareWithBaseline(
        "a streak, once read", 2000, 2000,
        [&] { return computeStreak(view.member.history, view.site); }, runBaseline);
}

qint64 scanAndGetBits(redis::Connection &connection)
{
    qint64 count = 0;
    QByteArray cursor = "0";
    do {
        const redis::Reply page = requireSuccess(
            connection.executeCommand({"SCAN", cursor, "MATCH", "sign:*", "COUNT", "1000"}));
        cursor = page[0].text;
        for (const redis::Reply &key : page[1].items) {
            connection.sendCommand(
                {"GETBIT", key.text, QByteArray::number(historyDays - 1)},
                [&count](const Result<redis::Reply> &bit) { count += bit->integer; });
        }
    } while (cursor != "0");
    connection.waitForReplies();
    return count;
}

/// An in-memory table with one row per visit, clustered by member and day.
class VisitTable
{
public:
    explicit VisitTable(const VisitDataset &dataset)
    {
        sqlite3_open(":memory:", &m_database);
        sqlite3_exec(
            m_database,
            "CREATE TABLE visits (member, day, PRIMARY KEY (member, day)) WITHOUT ROWID; BEGIN",
            nullptr, nullptr, nullptr);
        sqlite3_stmt *insert = nullptr;
        sqlite3_prepare_v2(m_database, "INSERT INTO visits VALUES (?, ?)", -1, &insert, nullptr);
        for (int index = 0; index < bitmapMemberCount; ++index) {
            for (const QList days = dataset.visits.at(index).toList(); const Day day : days) {
                sqlite3_bind_int(insert, 1, index);
                sqlite3_bind_int(insert, 2, day.getIndex());
                sqlite3_step(insert);
                sqlite3_reset(insert);
            }
        }
        sqlite3_finalize(insert);
        sqlite3_exec(m_database, "COMMIT", nullptr, nullptr, nullptr);
    }
    ~VisitTable() { sqlite3_close(m_database); }
    Q_DISABLE_COPY_MOVE(VisitTable)

    QList<qint64> queryColumn(const QString &query)
    {
        QList<qint64> values;
        sqlite3_stmt *rows = nullptr;
        sqlite3_prepare_v2(m_database, qUtf8Printable(query), -1, &rows, nullptr);
        while (sqlite3_step(rows) == SQLITE_ROW)
            values.append(sqlite3_column_int64(rows, 0));
        sqlite3_finalize(rows);
        return values;
    }

private:
    sqlite3 *m_database = nullptr;
};

void compareLeaderboards(const TestSite &site, const VisitDataset &dataset)
{
    VisitTable table(dataset);
    const auto queryLeaderboard = [&](LeaderboardOptions::Metric metric) {
        QList<qint64> values;
        for (const ReportTable leaderboard = requireSuccess(buildLeaderboardReport(
                 site.getContext(), {RelativeRange::AllTime, {}, 100}, {metric}));
             const ReportTable::Row &row : leaderboard.rows)
            values.append(row.getNumber(2));
        return values;
    };
    // Scans backwards from yesterday to each member's last gap, so it reads only the current
    // streaks.
    compareWithBaseline(
        "100 longest streaks, now", 9, 3,
        [&] { return queryLeaderboard(LeaderboardOptions::Metric::Streak); },
        [&] {
            return table.queryColumn(uR"(
            WITH RECURSIVE everyone(member) AS
                (SELECT 0 UNION ALL SELECT member + 1 FROM everyone WHERE member + 1 < %2)
            SELECT %1 + 1 - (SELECT day FROM visits AS v WHERE v.member = everyone.member AND NOT EXISTS
                (SELECT 1 FROM visits WHERE member = v.member AND day = v.day - 1)
                ORDER BY day DESC LIMIT 1) AS streak
            FROM everyone WHERE EXISTS (SELECT 1 FROM visits WHERE member = everyone.member AND day = %1)
            ORDER BY streak DESC LIMIT 100)"_s.arg(dataset.today.getIndex() - 1)
                                         .arg(bitmapMemberCount));
        });
    compareWithBaseline(
        "100 longest streaks, ever", 9, 1,
        [&] { return queryLeaderboard(LeaderboardOptions::Metric::LongestStreak); },
        [&] {
            return table.queryColumn(uR"(
            SELECT max(length) AS streak FROM
                (SELECT member, count(*) AS length FROM
                    (SELECT member, day - row_number() OVER (ORDER BY member, day) AS run FROM visits)
                 GROUP BY member, run)
            GROUP BY member ORDER BY streak DESC LIMIT 100)"_s);
        });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const TestSite site;
    populateSite(site, bitmapMemberCount, historyDays);
    VisitDataset dataset{requireSuccess(loadToday(site.getContext())).day};
    for (int index = 0; index < bitmapMemberCount; ++index)
        dataset.visits.append(site.loadView(getMemberNumber(index)).member.history.visits);

    const RedisServer redis;
    redis::Connection connection(requireSuccess(
        redis::Address::parseUrl(u"redis://tester:tester@127.0.0.1:%1"_s.arg(redis.getPort()))));
    populateRedis(connection, dataset);
    compareStreak(site, connection, dataset);
    compareWithBaseline(
        "a day's visitors", 21, 5,
        [&] {
            return requireSuccess(site.store->runRead([&](Reader &reader) -> Result<qint64> {
                return reader.countVisitors(dataset.today - 1);
            }));
        },
        [&] { return scanAndGetBits(connection); });
    compareLeaderboards(site, dataset);
    return 0;
}
