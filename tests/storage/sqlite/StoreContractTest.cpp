#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"
#include "tests/support/sites/RandomSiteGenerator.h"
#include "tests/support/sites/TestKiosk.h"

#include <QRandomGenerator>

#include <atomic>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const Day currentDay = makeDay("2026-03-09");
constexpr MemberId sampleMemberId{0xfedc'ba98'7654'3210}; // Too large for SQLite's signed integers.

QString formatMemberHistory(MemberId id, const History &history)
{
    QStringList parts;
    for (const QList visits = history.visits.toList(); const Day visit : visits)
        parts.append(visit.toString());
    for (const Absence &hold : history.holds)
        parts.append(u"hold:"_s + hold.days.toString());
    for (const LedgerEntry &entry : history.ledger)
        parts.append(makeLedgerRecord(id, entry).value);
    parts.sort();
    return formatId(id) + u' ' + parts.join(u' ');
}

/// Returns the history of every member within @p days. Anonymous members are formatted with id
/// zero.
QStringList formatAllHistories(Reader &reader, DayRange days)
{
    QStringList lines;
    const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
    bulkReader->forEachMember(
        {.days = days,
         .includeAbsentees = true,
         .includeHolds = true,
         .ledgerScope = BulkReader::LedgerScope::All},
        [&](const BulkMember &bulkMember) {
            const QList<IndexedMember> indexedMembers =
                bulkReader->resolveMembers({bulkMember.memberIndex}, 1);
            lines.append(indexedMembers.isEmpty() == bulkMember.isErased
                             ? formatMemberHistory(indexedMembers.value(0).id, bulkMember.history)
                             : u"wrongly anonymous, or wrongly not"_s);
        });
    return lines;
}

} // namespace

/// Verifies the Store contract against both adapters.
class StoreContractTest : public QObject
{
    Q_OBJECT

    RedisServer m_redis;
    std::unique_ptr<TestKiosk> m_site;
    bool m_isShared = false;

    [[nodiscard]] std::unique_ptr<Store> openStore() const
    {
        if (m_isShared)
            return requireSuccess(m_site->dataDirectory.openStore());
        return std::make_unique<sqlite::SqliteStore>(requireSuccess(
            sqlite::SqliteStore::openDatabase(m_site->dataDirectory.getDatabasePath())));
    }

    void saveChanges(const Changes &changes) const
    {
        requireSuccess(m_site->store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(changes);
            return {};
        }));
    }

    template<typename Query>
    auto runQuery(Query query, Store *store = nullptr) const
    {
        using QueryResult = std::invoke_result_t<Query, Reader &>;
        return requireSuccess(
            (store ? store : m_site->store.get())
                ->runRead([&](Reader &reader) -> Result<QueryResult> { return query(reader); }));
    }

    [[nodiscard]] DaySet readSampleMemberDays(Store *store = nullptr) const
    {
        return runQuery([](Reader &reader) { return reader.getMarkedDays(sampleMemberId); }, store);
    }

    [[nodiscard]] Scan makeScan(Day day, MemberId member = sampleMemberId) const
    {
        return {member, day, m_site->clock.getCurrentTime(), KioskId{1}, ScanMethod::Keypad};
    }

    [[nodiscard]] QStringList findMemberNumbers(const MemberQuery &query) const
    {
        QStringList numbers;
        for (const QList summaries = runQuery([&](Reader &reader) {
                 return reader.getMemberSummaries(reader.queryMemberIds(query));
             });
             const MemberSummary &member : summaries) {
            numbers.append(member.number);
        }
        return numbers;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("shared");
        QTest::newRow("local") << false;
        QTest::newRow("shared") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, shared);
        m_isShared = shared;
        m_redis.flushAll();
        m_site = std::make_unique<TestKiosk>(m_redis, TestKiosk::InitialState::WithSite);
        if (shared)
            m_site->shareSite();
        m_site->store = openStore();
    }

    /// Verifies the shared adapter's additional guarantee: all data that a test saved is replicated
    /// to another kiosk.
    void cleanup()
    {
        if (m_isShared) {
            m_site->runSync();
            TestKiosk other(m_redis, TestKiosk::InitialState::EmptyDirectory);
            other.joinSite();
            QCOMPARE(other.dumpData(), m_site->dumpData());
        }
        QCOMPARE(m_site->getStatus().pendingCount, 0);
        m_site.reset();
    }

    void verifyRecordIsReplacedWhenClockIsBehind()
    {
        const Instant now = m_site->clock.getCurrentTime();
        saveChanges({.records = {{sampleMemberId, u"email"_s, u"first"_s, now}}});
        saveChanges({.records = {{sampleMemberId, u"email"_s, u"a second"_s, now - 1h}}});
        const QList<Record> expected{{sampleMemberId, u"email"_s, u"a second"_s, now + 1ms}};
        QCOMPARE(runQuery([](Reader &reader) { return reader.getRecords(sampleMemberId); }),
                 expected);
    }

    void verifyRemovalWritesTombstone()
    {
        m_site->addMember(u"1"_s, u"Ann"_s, {u"B"_s});
        const Member member =
            requireSuccess(editMember(m_site->getContext(), u"1"_s, {.badges = {u"B"_s}}, {}));
        const QList<Record> badges =
            runQuery([&](Reader &reader) { return reader.getRecords(member.id, records::badge); });
        QCOMPARE(badges.size(), 1);
        QVERIFY(badges.first().value.isEmpty());
        QVERIFY(
            runQuery([](Reader &reader) { return reader.findMembersByCode(u"B"_s); }).isEmpty());
    }

    void verifySpecialCharactersAreStoredVerbatim()
    {
        const QString specialText = u"O'Connor\"; DROP TABLE records; -- =1+1 %1 \r\n*3 张伟 😀"_s;
        saveChanges({.records = {{sampleMemberId, u"note"_s, specialText,
                                  m_site->clock.getCurrentTime()}}});
        QCOMPARE(runQuery([](Reader &reader) { return reader.getRecords(sampleMemberId); })
                     .first()
                     .value,
                 specialText);
    }

    void verifyFailedTransactionRollsBack()
    {
        const Result<> result = m_site->store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = {{siteOwner, records::siteName, u"Other"_s,
                                             m_site->clock.getCurrentTime()}},
                                .scans = {makeScan(currentDay)},
                                .visits = {{sampleMemberId, makeDaySet(u"01-01"_s)}}});
            writer.setLocalValue(u"k"_s, writer.getSite().settings.name);
            return makeFailure(Error::Kind::Refused, u"no"_s);
        });
        VERIFY_FAILS(result, Refused, u"no");
        QCOMPARE(readSampleMemberDays(), DaySet());
        QCOMPARE(requireSuccess(loadSite(m_site->getContext())).settings.name, u"Riverside Gym"_s);
        QVERIFY(runQuery([](Reader &reader) { return reader.getLocalValue(u"k"_s); }).isEmpty());
    }

    void verifyCommitsAreVisibleToOtherConnections()
    {
        const std::unique_ptr<Store> other = openStore();
        const qint64 before = requireSuccess(other->getRevision());
        QCOMPARE(readSampleMemberDays(other.get()), DaySet());
        QCOMPARE(requireSuccess(other->getRevision()), before);

        saveChanges({.scans = {makeScan(currentDay)}});
        QVERIFY(requireSuccess(other->getRevision()) != before);
        QCOMPARE(readSampleMemberDays(other.get()), makeDaySet(u"03-09"_s));

        requireSuccess(m_site->store->compactJournal());
        saveChanges({.scans = {makeScan(currentDay - 1)}});
        requireSuccess(changeSettings(m_site->getContext(),
                                      [](SiteSettings &settings) { settings.name = u"New"_s; }));
        QCOMPARE(readSampleMemberDays(other.get()), makeDaySet(u"03-08..03-09"_s));
        QCOMPARE(
            runQuery([](Reader &reader) { return reader.getSite().settings.name; }, other.get()),
            u"New"_s);
    }

    void verifyVisitsMatchReferenceAcrossCompactions()
    {
        QRandomGenerator random(7);
        const std::array stores{openStore(), openStore()};
        std::map<MemberId, DaySet> expected;
        for (int step = 0; step < 1200; ++step) {
            // More members than fit in one tile, on days at word and tile range boundaries.
            const MemberId member{random.bounded(quint64{150}) + 1};
            const Day visitDay =
                std::array{Day::getMinDay(), Day(20'160) - 1, Day(20'160), currentDay}.at(
                    random.bounded(4))
                + random.bounded(3);
            expected[member].insert(visitDay);
            Changes changes;
            if (random.bounded(5) == 0)
                changes.visits.append({member, expected[member]});
            else
                changes.scans.append(makeScan(visitDay, member));
            requireSuccess(stores.at(random.bounded(2))->runWrite([&](Writer &writer) -> Result<> {
                writer.saveChanges(changes);
                return {};
            }));
        }
        int visitorCount = 0;
        for (const auto &entry : expected) {
            QCOMPARE(runQuery([&](Reader &reader) { return reader.getMarkedDays(entry.first); }),
                     entry.second);
            visitorCount += entry.second.contains(currentDay) ? 1 : 0;
        }
        QCOMPARE(runQuery([](Reader &reader) { return reader.countVisitors(currentDay); }),
                 visitorCount);
    }

    void verifyVisitLogKeepsRepeatScansInOrder()
    {
        const Scan first = makeScan(currentDay);
        saveChanges({.scans = {first}});
        requireSuccess(m_site->store->compactJournal());
        m_site->clock.advanceBy(90s);
        saveChanges({.scans = {makeScan(currentDay), first}});
        QCOMPARE(
            runQuery([](Reader &reader) { return reader.getScans(sampleMemberId, currentDay); }),
            (QList{first, makeScan(currentDay)}));
    }

    void verifyVisitorCountAppliesVoidsAndMerges()
    {
        for (const QString &number : {u"1"_s, u"2"_s, u"3"_s, u"4"_s}) {
            m_site->addMember(number, u"Member "_s + number);
            m_site->scanCode(number);
        }
        m_site->clock.advanceBy(1min);
        requireSuccess(voidVisits(m_site->getContext(), u"1"_s, {currentDay, currentDay}));
        requireSuccess(mergeMembers(m_site->getContext(), u"2"_s, u"3"_s));
        requireSuccess(eraseMember(m_site->getContext(), u"4"_s));
        QCOMPARE(requireSuccess(loadToday(m_site->getContext())).visitorCount, 2);
    }

    void verifyBulkReaderMatchesLoadMember()
    {
        const QList<Member> members = populateRandomSite(*m_site, {.memberCount = 150});
        for (const DayRange days :
             {DayRange{Day::getMinDay(), Day::getMaxDay()},
              DayRange{currentDay - 70, currentDay - 3}, DayRange{currentDay, currentDay}}) {
            QStringList expected;
            for (const Member &member : members) {
                History history = member.history;
                history.visits = history.visits.getIntersection(days);
                expected.append(
                    formatMemberHistory(member.isErased ? MemberId{} : member.id, history));
            }
            QStringList actual =
                runQuery([&](Reader &reader) { return formatAllHistories(reader, days); });
            expected.sort();
            actual.sort();
            QCOMPARE(actual, expected);
        }
    }

    void verifyBulkReaderCountsScanWithoutMemberRecords()
    {
        saveChanges({.scans = {makeScan(currentDay)}});
        QCOMPARE(runQuery([](Reader &reader) {
                     return formatAllHistories(reader, {currentDay, currentDay});
                 }),
                 QStringList{formatMemberHistory({}, {.visits = makeDaySet(u"03-09"_s)})});
    }

    void verifyMembersAreListedInNaturalOrder()
    {
        for (const QString &number : {u"10"_s, u"9"_s, u"A2"_s, u"a10"_s, u"009"_s})
            m_site->addMember(number, u"Member"_s);
        QCOMPARE(findMemberNumbers({}), u"009 9 10 A2 a10"_s.split(u' '));
        QCOMPARE(findMemberNumbers({.isDescending = true}), u"a10 A2 10 9 009"_s.split(u' '));
    }

    void verifyNameSearchNormalizesInput()
    {
        m_site->addMember(u"1"_s, u"张伟"_s);
        m_site->addMember(u"2"_s, u"Søren Müller-Łęcki"_s, {u"Card-77"_s});
        m_site->addMember(u"3"_s, u"Séan O'Connor"_s);
        for (const QString &text : {u"张"_s, u"伟"_s, u"zhang"_s, u"ZHANG WEI"_s, u"zhangw"_s})
            QCOMPARE(findMemberNumbers({text}), QStringList{u"1"_s});
        for (const QString &text : {u"soren"_s, u"lecki mull"_s, u"MÜLLER"_s})
            QCOMPARE(findMemberNumbers({text}), QStringList{u"2"_s});
        QCOMPARE(findMemberNumbers({u"oconnor"_s}), QStringList{u"3"_s});
        QCOMPARE(findMemberNumbers({.text = u"card-7"_s, .matchCodes = true}), QStringList{u"2"_s});
        QVERIFY(findMemberNumbers({u"card"_s}).isEmpty());
        QVERIFY(findMemberNumbers({u"%"_s}).isEmpty());

        requireSuccess(editMember(m_site->getContext(), u"3"_s, {}, {.name = u"Sean Walsh"_s}));
        QVERIFY(findMemberNumbers({u"oconnor"_s}).isEmpty());
    }

    void verifyErasurePurgesFilesAndBlocksNewRecords()
    {
        const MemberId id = m_site->addMember(u"31337"_s, u"Zebulon Quigley"_s, {u"ZQ-BADGE"_s});
        m_site->scanCode(u"31337"_s);
        requireSuccess(eraseMember(m_site->getContext(), id));
        saveChanges({.records = {{id, records::name, u"Zebulon Again"_s,
                                  m_site->clock.getCurrentTime() + 1h}}});

        QProcess grepProcess; // Closing a database file in this process would release its locks.
        grepProcess.start(
            u"grep"_s, {u"-rliE"_s, u"zebulon|zq-badge|31337"_s, m_site->dataDirectory.getPath()});
        QVERIFY(grepProcess.waitForFinished());
        QCOMPARE(grepProcess.readAll(), QByteArray());
        QCOMPARE(grepProcess.exitCode(), 1);
    }

    void verifyByteOrderMarkIsStrippedFromCode()
    {
        const MemberId id = m_site->addMember(u"1"_s, u"Ann"_s);
        for (int iteration = 0; iteration < 2; ++iteration)
            saveChanges({.records = {{id, records::number, u"\uFEFF 12"_s,
                                      m_site->clock.getCurrentTime()}}});
        QCOMPARE(m_site->loadView(u"12"_s).member.id, id);
        saveChanges({.records = {{id, records::number, u"13"_s, m_site->clock.getCurrentTime()}}});
        QCOMPARE(m_site->scanCode(u"12"_s).outcome, CheckInResult::Outcome::Unknown);
    }

    void verifyOnlyOneConcurrentSpendSucceeds()
    {
        m_site->addMember(u"1"_s, u"Ann"_s);
        requireSuccess(grantReward(m_site->getContext(), u"1"_s, u"coupon"_s));
        std::atomic<int> handOverCount = 0;
        std::array<std::unique_ptr<QThread>, 4> threads;
        for (std::unique_ptr<QThread> &spendThread : threads) {
            spendThread.reset(QThread::create([&] {
                if (handOverReward({*openStore(), m_site->clock, {}, Role::Admin}, u"1"_s,
                                   u"coupon"_s))
                    ++handOverCount;
            }));
            spendThread->start();
        }
        for (const std::unique_ptr<QThread> &spendThread : threads)
            spendThread->wait();
        QCOMPARE(handOverCount.load(), 1);
        QCOMPARE(m_site->loadView(u"1"_s).stats.getAvailableCount(u"coupon"_s), 0);
    }
};

DAYMARK_REGISTER_TEST(StoreContractTest)
#include "StoreContractTest.moc"
