#include "models/rules/Calendar.h"
#include "models/rules/MemberStatsCalculator.h"
#include "models/rules/Statement.h"
#include "tests/models/rules/ReferenceRules.h"
#include "tests/support/Check.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int historyDayCount = 420;

const QStringList &getRewardIds()
{
    static const QStringList ids{u"a"_s, u"b"_s, u"c"_s, u"d"_s, u"e"_s, makeUpRewardId};
    return ids;
}

class HistoryGenerator
{
public:
    explicit HistoryGenerator(quint32 seed)
        : m_random(seed)
        , m_start(drawBelow(10) == 0 ? Day::getMinDay() : makeDay("2023-01-01") + drawBelow(900))
    {}

    [[nodiscard]] Day getStartDay() const { return m_start; }
    Day pickRandomDay() { return m_start + drawBelow(historyDayCount); }

    ReferenceHistory generateHistory()
    {
        ReferenceHistory reference{.versions = {{m_start, generateRules()}},
                                   .closures = generateAbsences(),
                                   .firstWeekday = Qt::DayOfWeek(1 + drawBelow(7)),
                                   .rewardsFrom = drawBelow(2) == 0 ? m_start : pickRandomDay(),
                                   .holds = generateAbsences()};
        for (int count = drawBelow(4); count > 0; --count)
            reference.versions.append(
                {reference.versions.last().first + 1 + drawBelow(150), generateRules()});
        // Runs of daily visits cross word boundaries, and runs without visits leave words empty.
        for (Day day = m_start; day < m_start + historyDayCount;) {
            const int percent = QList{0, 15, 50, 90, 100}.at(drawBelow(5));
            for (const Day end = day + 1 + drawBelow(140); day < end; ++day) {
                if (drawBelow(100) < percent)
                    reference.visits.insert(day);
            }
        }
        for (int count = drawBelow(25); count > 0; --count)
            addEntry(reference.ledger);
        return reference;
    }

private:
    int drawBelow(int limit) { return m_random.bounded(limit); }

    Rules generateRules()
    {
        Rules rules{.weeklyGoal = 1 + drawBelow(7)};
        for (int count = drawBelow(2) * drawBelow(9); count > 0; --count)
            rules.closedWeekdays.insert(Qt::DayOfWeek(1 + drawBelow(7)));
        for (int count = 1 + drawBelow(9); count > 0; --count)
            rules.pointsLadder.append(drawBelow(10));
        for (const QString &id : getRewardIds()) {
            if (drawBelow(4) != 0)
                rules.rewards.append(
                    {id, id, Reward::Trigger(drawBelow(5)), 1 + drawBelow(1 + drawBelow(30))});
        }
        return rules;
    }

    QList<Absence> generateAbsences()
    {
        QList<Absence> list;
        for (int count = drawBelow(4); count > 0; --count) {
            const Day first = pickRandomDay();
            list.append({{}, {first, first + drawBelow(1 + drawBelow(90))}});
        }
        return list;
    }

    void addEntry(QList<LedgerEntry> &ledger)
    {
        using enum LedgerEntry::Kind;
        LedgerEntry entry{.id = EntryId(ledger.size() + 1),
                          .kind = LedgerEntry::Kind(drawBelow(6)),
                          .day = pickRandomDay()};
        if (entry.kind == Reversal) {
            const LedgerEntry target = ledger.value(drawBelow(8));
            if (target.id == EntryId{} || target.kind == Reversal)
                return;
            entry.reversedEntryId = target.id;
            entry.day = target.day + drawBelow(30);
        } else if (entry.kind == Adjustment) {
            entry.points = drawBelow(100) - 50;
        } else if (entry.kind == MakeUp) {
            // A day is never made up twice.
            if (std::ranges::count(ledger, entry.day, &LedgerEntry::day) > 0)
                return;
            entry.reward = makeUpRewardId;
        } else {
            entry.reward = getRewardIds().at(drawBelow(6));
            entry.points = entry.kind == Purchase ? -1 - drawBelow(30) : 0;
        }
        ledger.append(entry);
    }

    QRandomGenerator m_random;
    Day m_start;
};

Site makeSiteForHistory(const ReferenceHistory &reference)
{
    Site site{.settings = {.zone = QTimeZone::utc(),
                           .firstWeekday = reference.firstWeekday,
                           .rewardsFrom = reference.rewardsFrom},
              .rules = VersionedRules(reference.versions.first().second),
              .closures = reference.closures};
    // Insert the versions in reverse order: the insertion order must not affect the result.
    for (qsizetype index = reference.versions.size() - 1; index > 0; --index)
        site.rules.insert(reference.versions.at(index).first, reference.versions.at(index).second);
    return site;
}

void compareWithReference(const ReferenceHistory &reference, Day start, Day today)
{
    const Site site = makeSiteForHistory(reference);
    History history{.holds = reference.holds, .ledger = reference.ledger};
    for (const Day day : reference.visits)
        history.visits.insert(day);
    // Reuse the calculator as a bulk pass does, after another member whose visits may be earlier or
    // later.
    MemberStatsCalculator calculator(site, today);
    History other;
    other.visits.insert(start + static_cast<int>(reference.visits.size()) - 20);
    std::ignore = calculator.computeMemberStats(other);
    const MemberStats actual = calculator.computeMemberStats(history);
    const ReferenceStats expected = ReferenceRules::computeStats(reference, start, today);

    QCOMPARE(actual.streak, expected.streak);
    QCOMPARE(actual.longestStreak, expected.longestStreak);
    QCOMPARE(actual.currentWeek.streak, expected.weekStreak);
    QCOMPARE(actual.longestWeekStreak, expected.longestWeekStreak);
    QCOMPARE(actual.currentWeek.visits, expected.weekVisits);
    QCOMPARE(actual.currentWeek.requiredVisits, expected.requiredWeekVisits);
    QCOMPARE(actual.monthVisits, expected.monthVisits);
    QCOMPARE(actual.totalVisits, expected.totalVisits);
    QCOMPARE(actual.points, expected.points);
    QCOMPARE(actual.pointsToday, expected.pointsToday);

    std::multiset<std::pair<Day, QString>> awards;
    for (const Award &award : actual.awards)
        awards.emplace(award.day, award.reward);
    QVERIFY(awards == expected.awards);
    for (const RewardBalance &balance : actual.rewards)
        QCOMPARE(balance.getAvailableCount(), expected.available.value(balance.reward.id));
    for (const QList rewards = site.rules.getAllRewards(today); const Reward &reward : rewards)
        QCOMPARE(actual.getAvailableCount(reward.id), expected.available.value(reward.id));
    QVERIFY(std::ranges::equal(calculator.computeRewardBalances(history), actual.rewards, {},
                               &RewardBalance::getAvailableCount,
                               &RewardBalance::getAvailableCount));

    QList<StatementLine> entries = buildStatement(actual, history, site);
    entries.removeIf([](const StatementLine &line) { return !line.entry; });
    const auto getComparisonKey = [](const StatementLine &line) {
        return std::pair(line.description, line.balance);
    };
    QVERIFY(std::ranges::equal(buildLedgerStatement(actual.attendance, history, site), entries, {},
                               getComparisonKey, getComparisonKey));

    for (const QList month =
             buildCalendarDays(DayRange::getMonthRange(today), actual, history, site);
         const CalendarDay &cell : month) {
        QCOMPARE(cell.streak, expected.streakByDay.value(cell.day));
        const auto award = awards.lower_bound({cell.day, {}});
        QCOMPARE(cell.hasEarnedReward, award != awards.end() && award->first == cell.day);
    }
}

} // namespace

class RandomHistoriesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyStatsMatchDayByDayReference()
    {
        for (quint32 seed = 1; seed <= 600; ++seed) {
            HistoryGenerator generator(seed);
            const ReferenceHistory reference = generator.generateHistory();
            for (const Day today : {generator.pickRandomDay(), generator.pickRandomDay(),
                                    generator.pickRandomDay() + 200}) {
                compareWithReference(reference, generator.getStartDay(), today);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(u"seed %1, as of %2"_s.arg(seed).arg(today.toString())));
            }
        }
    }
};

DAYMARK_REGISTER_TEST(RandomHistoriesTest)
#include "RandomHistoriesTest.moc"
