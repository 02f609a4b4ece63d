#include "models/import/ImportVisits.h"
#include "models/import/UndoImport.h"
#include "models/members/Absences.h"
#include "models/members/Cards.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/rules/Statement.h"
#include "models/store/RecordNames.h"
#include "storage/archive/Archiver.h"
#include "storage/archive/Rebuild.h"
#include "storage/sharing/SharedStore.h"
#include "storage/sqlite/store/SqliteTransaction.h"
#include "tests/support/servers/MariaDbServer.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/sites/RandomSiteGenerator.h"

#include <QRandomGenerator>

using namespace daymark;
using namespace daymark::archive;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// An Archiver in its initial state, as after process start.
struct ArchiverFixture
{
    ArchiverFixture(const TestSite &site, const QString &url)
        : store(requireSuccess(site.dataDirectory.openSharedStore()))
        , connection(
              requireSuccess(Connection::openConnection(requireSuccess(Address::parseUrl(url)))))
        , archiver(*store, *connection)
    {}

    std::unique_ptr<sync::SharedStore> store;
    std::unique_ptr<Connection> connection;
    Archiver archiver;
};

QString formatArchiveReport(const Result<Report> &report)
{
    QStringList parts;
    for (const QMap differences = requireSuccess(report).differences;
         const auto &[table, rows] : differences.asKeyValueRange())
        parts += u"%1 +%2 ~%3 -%4"_s.arg(table)
                     .arg(rows.addedCount)
                     .arg(rows.changedCount)
                     .arg(rows.removedCount);
    return parts.join(", "_L1);
}

QString reconcileTestSite(const TestSite &site, const QString &url)
{
    return formatArchiveReport(ArchiverFixture(site, url).archiver.reconcileAll());
}

Result<ImportReport> rebuildTestSite(const TestSite &site, const QString &url)
{
    return rebuildFromArchive(
        site.dataDirectory,
        *requireSuccess(Connection::openConnection(requireSuccess(Address::parseUrl(url)))), false);
}

QList<Member> loadAllSiteMembers(const TestSite &site)
{
    return requireSuccess(
        requireSuccess(site.dataDirectory.openSharedStore())
            ->readAs<sqlite::SqliteTransaction>([](sqlite::SqliteTransaction &transaction) {
                QMap<MemberId, Member> membersById;
                for (const QList ids = transaction.getIdsByRow();
                     const MemberId id : ids.sliced(1)) {
                    if (const Member member = loadMember(transaction, id); member.id == id)
                        membersById.insert(id, member);
                }
                return Result<QList<Member>>(membersById.values());
            }));
}

/// Returns the expected rows of user_sign and daily_totals, computed from the members' statements
/// and the daily visitor counts.
QStringList computeExpectedArchiveRows(const TestSite &site)
{
    const SiteToday today = requireSuccess(loadToday(site.getContext()));
    QStringList rows;
    DaySet visitedDays;
    for (const QList members = loadAllSiteMembers(site); const Member &member : members) {
        QMap<Day, qint64> points;
        const MemberStats stats = MemberStats::fromHistory(member.history, today.site, today.day);
        for (const QList lines = buildStatement(stats, member.history, today.site);
             const StatementLine &line : lines)
            points[line.day] += line.entry ? 0 : line.points;
        for (const QList days = member.history.visits.toList(); const Day day : days)
            rows +=
                u"%1 %2 %3"_s.arg(qToUnderlying(member.id)).arg(day.toString()).arg(points[day]);
        visitedDays |= member.history.visits;
    }
    requireSuccess(site.store->runRead([&](Reader &reader) -> Result<> {
        for (const QList days = visitedDays.toList(); const Day day : days)
            rows += u"%1 %2"_s.arg(day.toString()).arg(reader.countVisitors(day));
        return {};
    }));
    rows.sort();
    return rows;
}

void applyRandomSiteChange(TestSite &site, QRandomGenerator &random)
{
    const Context context = site.getContext();
    const auto pickCode = [&] { return getMemberNumber(random.bounded(12)); };
    const Day randomDay = requireSuccess(loadToday(context)).day - random.bounded(20);
    Rules rules = Rules::fromPreset();
    rules.pointsLadder = {random.bounded(1, 4), 5, 9};
    const auto unmergeRandomIds = [&] {
        for (const QList members = loadAllSiteMembers(site); const Member &member : members)
            std::ignore = unmergeMember(context, member.ids.at(random.bounded(member.ids.size())));
    };
    const auto applyMakeUp = [&](const QString &memberRef) {
        std::ignore = grantReward(context, memberRef, makeUpRewardId);
        std::ignore = makeUpDay(context, memberRef, randomDay);
    };
    const auto readVisits = [&](VisitSink &sink, const Progress &) {
        return sink.addVisits(1, {pickCode()}, randomDay);
    };
    const QList<std::function<void()>> changes{
        [&] { std::ignore = checkInMember(context, {pickCode()}); },
        [&] { std::ignore = checkInMember(context, {pickCode()}); },
        [&] { site.clock.advanceBy(24h); },
        [&] { requireSuccess(site.store->compactJournal()); },
        [&] { std::ignore = addVisits(context, pickCode(), {randomDay - 2, randomDay}); },
        [&] { std::ignore = voidVisits(context, pickCode(), {randomDay, randomDay}); },
        [&] { std::ignore = addHold(context, pickCode(), {randomDay - 1, randomDay}); },
        [&] { std::ignore = addClosure(context, {randomDay, randomDay}); },
        [&] { std::ignore = setRules(context, rules, randomDay); },
        [&] { std::ignore = mergeMembers(context, pickCode(), pickCode()); },
        [&] {
            std::ignore = random.bounded(4) == 0 ? eraseMember(context, pickCode()) : Result<>();
        },
        [&] { applyMakeUp(pickCode()); },
        [&] { requireSuccess(importVisits(context, readVisits, {})); },
        [&] { std::ignore = undoImport(context); },
        unmergeRandomIds};
    changes.at(random.bounded(changes.size()))();
}

} // namespace

class ArchiveTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QStringList queryArchivedRows() const
    {
        QStringList rows = m_server.runStatement(u"SELECT * FROM user_sign"_s)
                           + m_server.runStatement(u"SELECT * FROM daily_totals"_s);
        rows.sort();
        return rows;
    }

    [[nodiscard]] QString queryArchivedPoints() const
    {
        return m_server.runStatement(u"SELECT points FROM user_sign ORDER BY sign_date"_s)
            .join(u' ');
    }

    MariaDbServer m_server;
    QString m_url;

private slots:
    void init() { m_url = m_server.createDatabase(); }

    void verifyArchiveMatchesRules()
    {
        const TestSite site;
        populateRandomSite(site, {.memberCount = 230, .dayCount = 80});
        QVERIFY(reconcileTestSite(site, m_url).contains("visit_log +920 ~0 -0"_L1));
        QCOMPARE(queryArchivedRows(), computeExpectedArchiveRows(site));
        QCOMPARE(reconcileTestSite(site, m_url), QString());
    }

    void verifyLaterPointsAreRecomputed()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Maria"_s);
        site.addHistory(u"1"_s, u"03-02..03-06"_s);
        ArchiverFixture fixture(site, m_url);
        const auto getPointsAfter = [&](const auto &change) {
            requireSuccess(change);
            requireSuccess(fixture.archiver.reconcileIncrementally());
            return queryArchivedPoints();
        };
        QCOMPARE(getPointsAfter(Result<>()), u"1 2 3 4 5"_s);
        QCOMPARE(getPointsAfter(voidVisits(site.getContext(), u"1"_s, makeDayRange("2026-03-04"))),
                 u"1 2 1 2"_s);
        QCOMPARE(getPointsAfter(addHold(site.getContext(), u"1"_s, makeDayRange("2026-03-04"))),
                 u"1 2 3 4"_s);
        Rules rules = Rules::fromPreset();
        rules.pointsLadder = {10, 20, 30};
        QCOMPARE(getPointsAfter(setRules(site.getContext(), rules, makeDay("2026-03-05"))),
                 u"1 2 30 30"_s);
    }

    void verifyUndoneImportIsRemovedFromArchive()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Maria"_s);
        const auto readVisits = [](VisitSink &sink, const Progress &) {
            return sink.addVisits(1, {u"1"_s}, makeDaySet(u"03-02..03-04"_s));
        };
        requireSuccess(importVisits(site.getContext(), readVisits, {}));
        reconcileTestSite(site, m_url);
        QCOMPARE(queryArchivedPoints(), u"1 2 3"_s);
        requireSuccess(undoImport(site.getContext()));
        requireSuccess(ArchiverFixture(site, m_url).archiver.reconcileIncrementally());
        QCOMPARE(queryArchivedRows(), QStringList());
    }

    void verifyIncrementalArchiveMatchesFullReconcile_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 3; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void verifyIncrementalArchiveMatchesFullReconcile()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        TestSite site;
        populateSite(site, 12, 20, seed);
        std::optional<ArchiverFixture> fixture;
        for (int round = 0; round < 30; ++round) {
            if (round % 7 == 0)
                fixture.emplace(site, m_url);
            for (int count = random.bounded(1, 5); count > 0; --count)
                applyRandomSiteChange(site, random);
            requireSuccess(fixture->archiver.reconcileIncrementally());
            QCOMPARE(formatArchiveReport(
                         fixture->archiver.reconcileAll(TableReconciler::Mode::CompareOnly)),
                     QString());
        }
        QCOMPARE(queryArchivedRows(), computeExpectedArchiveRows(site));
    }

    void verifyIncrementalArchiveReadsFewRows()
    {
        const TestSite site;
        populateSite(site, 300, 60);
        reconcileTestSite(site, m_url);
        site.scanCode(getMemberNumber(1));
        requireSuccess(voidVisits(site.getContext(), getMemberNumber(2),
                                  makeDayRange("2026-03-01..2026-03-08")));
        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-12-25")));
        requireSuccess(site.store->compactJournal());

        ArchiverFixture fixture(site, m_url);
        QVERIFY(formatArchiveReport(fixture.archiver.reconcileIncrementally())
                    .contains("visit_log +1 ~0 -0"_L1));
        QVERIFY(fixture.connection
                    ->queryInteger("SELECT variable_value FROM information_schema.session_status "
                                   "WHERE variable_name = 'Rows_read'")
                    .value()
                < 200);
        QCOMPARE(queryArchivedRows(), computeExpectedArchiveRows(site));
    }

    void verifyDifferencesAreReportedAndRepaired()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"O'Connor \\ 张 🙂"_s);
        site.addHistory(u"1"_s, u"03-02..03-06"_s);
        reconcileTestSite(site, m_url);
        const QStringList before = m_server.dumpRows();
        QVERIFY(before.join(u' ').contains(u"O'Connor \\ 张 🙂"_s));
        for (const char *tamperingSql :
             {"DELETE FROM user_sign WHERE sign_date = '2026-03-02'",
              "UPDATE user_sign SET points = 99 WHERE points > 3",
              "INSERT INTO user_sign VALUES (0, '2026-01-01', 1)",
              "UPDATE daily_totals SET visitors = 7 LIMIT 1",
              "UPDATE records SET value = 'Zed' WHERE name = 'name'",
              "UPDATE marked_days SET bits = x'ffffffffffffffff'", "DELETE FROM members"}) {
            m_server.runStatement(QLatin1StringView(tamperingSql));
        }
        const QString expectedDifferences =
            u"daily_totals +0 ~1 -0, marked_days +0 ~1 -0, members +1 ~0 -0, "
            "records +0 ~1 -0, user_sign +1 ~2 -1"_s;
        VERIFY_FAILS(rebuildTestSite(TestSite(std::nullopt), m_url), Damaged, "altered"_L1);
        QCOMPARE(
            formatArchiveReport(ArchiverFixture(site, m_url)
                                    .archiver.reconcileAll(TableReconciler::Mode::CompareOnly)),
            expectedDifferences);
        QCOMPARE(reconcileTestSite(site, m_url), expectedDifferences);
        QCOMPARE(m_server.dumpRows(), before);

        m_server.runStatement(u"DROP TABLE user_sign"_s);
        requireSuccess(ArchiverFixture(site, m_url).archiver.reconcileIncrementally());
        QCOMPARE(m_server.dumpRows(), before);
    }

    void verifyStaleDirectoryRemovesNoData()
    {
        TestSite site;
        TestSite stale(std::nullopt);
        site.addMember(u"1"_s, u"Maria Lopez"_s);
        site.addMember(u"2"_s, u"Tom Baker"_s, {u"BADGE-OF-TOM"_s});
        site.addHistory(u"1"_s, u"03-02..03-06"_s);
        site.addHistory(u"2"_s, u"03-02..03-06"_s);
        reconcileTestSite(site, m_url);
        site.store.reset();
        QVERIFY(QDir().mkpath(stale.dataDirectory.getPath()));
        QVERIFY(QFile::copy(site.dataDirectory.getDatabasePath(),
                            stale.dataDirectory.getDatabasePath()));
        site.reopenStore();
        stale.reopenStore();

        site.addMember(u"3"_s, u"Ana"_s);
        site.scanCode(u"3"_s);
        requireSuccess(voidVisits(site.getContext(), u"1"_s, makeDayRange("2026-03-03")));
        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-03-07..2026-03-08")));
        requireSuccess(eraseMember(site.getContext(), u"2"_s));
        requireSuccess(ArchiverFixture(site, m_url).archiver.reconcileIncrementally());
        const QStringList before = m_server.dumpRows();
        QVERIFY(!before.join(u' ').contains("tom"_L1, Qt::CaseInsensitive));
        QVERIFY(before.contains("daily_totals 2026-03-02 2"_L1));

        QCOMPARE(requireSuccess(ArchiverFixture(stale, m_url).archiver.reconcileIncrementally())
                     .newerInArchiveCount,
                 4);
        QCOMPARE(m_server.dumpRows(), before);

        // A visit that exists only in the stale directory is added, and its points are computed
        // with data that exists only in the archive.
        stale.scanCode(u"1"_s);
        requireSuccess(ArchiverFixture(stale, m_url).archiver.reconcileIncrementally());
        site.scanCode(u"1"_s);
        QCOMPARE(queryArchivedRows(), computeExpectedArchiveRows(site));
        requireSuccess(rebuildTestSite(stale, m_url));
        QCOMPARE(computeExpectedArchiveRows(stale), computeExpectedArchiveRows(site));
    }

    void verifySecretsAreNotArchived()
    {
        const TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Maria"_s);
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(
                {.records = {{id, records::pin, u"hash-of-pin"_s},
                             {siteOwner, records::staff + u"dana"_s, u"hash-of-staff"_s}}});
            return {};
        }));
        reconcileTestSite(site, m_url);
        QVERIFY(m_server.dumpRows().join(u' ').contains("Maria"_L1));
        QVERIFY(!m_server.dumpRows().join(u' ').contains("hash-of"_L1));
    }

    void verifyRebuildReproducesSite_data()
    {
        QTest::addColumn<bool>("wasSetUp");
        QTest::newRow("into an empty folder") << false;
        QTest::newRow("over a site without members") << true;
    }

    void verifyRebuildReproducesSite()
    {
        QFETCH(bool, wasSetUp);
        const TestSite site;
        populateRandomSite(site, {.memberCount = 60});
        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-03-04")));
        reconcileTestSite(site, m_url);

        NewSiteConfig other = makeDefaultSiteConfig();
        other.rules = Rules::fromPreset(Preset::Gym);
        TestSite rebuilt(wasSetUp ? std::optional(other) : std::nullopt);
        QVERIFY(requireSuccess(rebuildTestSite(rebuilt, m_url)).addedCount > 50);
        rebuilt.reopenStore();
        QCOMPARE(computeExpectedArchiveRows(rebuilt), computeExpectedArchiveRows(site));
        QVERIFY(std::ranges::equal(loadAllSiteMembers(site), loadAllSiteMembers(rebuilt), {},
                                   &Member::records, &Member::records));
        QCOMPARE(requireSuccess(rebuildTestSite(rebuilt, m_url)).updatedCount, 0);
        QCOMPARE(reconcileTestSite(rebuilt, m_url), QString());

        const QStringList first = m_server.dumpRows();
        reconcileTestSite(rebuilt, m_server.createDatabase());
        QCOMPARE(m_server.dumpRows(), first);
    }

    void verifyRebuildKeepsNumberCardRevoked()
    {
        const TestSite site;
        const QString number = u"1001"_s;
        const MemberId id = site.addMember(number, u"Maria"_s);
        const MemberCard card = planCard({.id = id, .number = number}, OldCardPolicy::Revoke);
        requireSuccess(saveCards(site.getContext(), {card}, OldCardPolicy::Revoke));
        QCOMPARE(site.scanCode(number).outcome, CheckInResult::Outcome::CardRevoked);
        reconcileTestSite(site, m_url);

        TestSite rebuilt(std::nullopt);
        requireSuccess(rebuildTestSite(rebuilt, m_url));
        rebuilt.reopenStore();
        QCOMPARE(rebuilt.scanCode(number).outcome, CheckInResult::Outcome::CardRevoked);
        QCOMPARE(rebuilt.scanCode(card.code).outcome, CheckInResult::Outcome::CheckedIn);
    }

    void verifyArchiveRejectsAnotherSite()
    {
        const TestSite site;
        const TestSite other;
        site.addMember(u"1"_s, u"Maria"_s);
        other.addMember(u"1"_s, u"Tom"_s);
        reconcileTestSite(site, m_url);
        const QStringList before = m_server.dumpRows();
        VERIFY_FAILS(ArchiverFixture(other, m_url).archiver.reconcileAll(), Refused,
                     "another site"_L1);
        VERIFY_FAILS(rebuildTestSite(other, m_url), Refused, "another site"_L1);
        QCOMPARE(m_server.dumpRows(), before);
        QCOMPARE(other.loadView(u"1"_s).member.profile.name, u"Tom"_s);
    }

    void verifyForeignTableIsNotModified()
    {
        m_server.runStatement(u"CREATE TABLE user_sign AS SELECT 7 AS user_id, 'x' AS sign_date"_s);
        VERIFY_FAILS(ArchiverFixture(TestSite(), m_url).archiver.reconcileAll(), Refused,
                     u"“user_sign”"_s);
        QCOMPARE(m_server.runStatement(u"SHOW TABLES"_s), QStringList{u"user_sign"_s});
        QCOMPARE(m_server.dumpRows(), QStringList{u"user_sign 7 x"_s});
    }

    void verifyNewerSchemaIsRejected()
    {
        const TestSite site;
        reconcileTestSite(site, m_url);
        m_server.runStatement(u"UPDATE daymark_archive SET format = 2"_s);
        site.addMember(u"1"_s, u"Maria"_s);
        const TestSite empty(std::nullopt);
        VERIFY_FAILS(ArchiverFixture(site, m_url).archiver.reconcileIncrementally(), NewerFormat,
                     "schema version 2"_L1);
        VERIFY_FAILS(rebuildTestSite(empty, m_url), NewerFormat, "schema version 2"_L1);
        QVERIFY(m_server.runStatement(u"SELECT * FROM members"_s).isEmpty());
        QVERIFY(empty.dataDirectory.requireEmpty());
    }

    void verifyMissingPermissionWritesNothing_data()
    {
        QTest::addColumn<QByteArray>("granted");
        QTest::newRow("CREATE") << QByteArray("SELECT, INSERT, UPDATE, DELETE");
        QTest::newRow("INSERT") << QByteArray("SELECT, UPDATE, DELETE, CREATE");
        QTest::newRow("UPDATE") << QByteArray("SELECT, INSERT, DELETE, CREATE");
        QTest::newRow("DELETE") << QByteArray("SELECT, INSERT, UPDATE, CREATE");
        QTest::newRow("SELECT") << QByteArray("INSERT, UPDATE, DELETE, CREATE");
    }

    void verifyMissingPermissionWritesNothing()
    {
        QFETCH(QByteArray, granted);
        const QString url = m_server.createDatabase(granted.constData());
        VERIFY_FAILS(ArchiverFixture(TestSite(), url).archiver.reconcileAll(), Denied,
                     QLatin1StringView(QTest::currentDataTag()));
        QCOMPARE(m_server.runStatement(u"SHOW TABLES"_s), QStringList());
    }

    void verifyInterruptedPassIsResumed()
    {
        const TestSite site;
        ArchiverFixture fixture(site, m_url);
        requireSuccess(fixture.archiver.reconcileAll());
        populateSite(site, 450, 10);
        // The constraint accepts about half of the member ids.
        m_server.runStatement(
            u"ALTER TABLE user_sign ADD CONSTRAINT half CHECK (user_id < 12e18)"_s);
        VERIFY_FAILS(fixture.archiver.reconcileAll(), Io, "half"_L1);
        QCOMPARE(m_server.runStatement(u"SELECT count(*) FROM members"_s).first(), u"200"_s);
        m_server.runStatement(u"ALTER TABLE user_sign DROP CONSTRAINT half"_s);
        requireSuccess(fixture.archiver.reconcileIncrementally());
        QCOMPARE(queryArchivedRows(), computeExpectedArchiveRows(site));
    }
};

DAYMARK_REGISTER_TEST(ArchiveTest)
#include "ArchiveTest.moc"
