#include "models/members/Absences.h"
#include "models/members/DayDetail.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "models/rewards/OutstandingRewards.h"
#include "models/rewards/Rewards.h"
#include "models/rules/Statement.h"
#include "models/rules/StreakExplanation.h"
#include "models/site/SitePreview.h"
#include "tests/support/sites/TestSite.h"

#include <QSysInfo>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const QString orasNumber = u"1"_s;
const QString couponId = u"coupon"_s;

/// The current day is Monday, 03-09.
struct MemberHistoryFixture : TestSite
{
    explicit MemberHistoryFixture(const char *visited)
    {
        addMember(orasNumber, u"Ora"_s);
        addHistory(orasNumber, QString::fromUtf8(visited));
    }

    [[nodiscard]] DaySet getVisits() const { return loadView(orasNumber).member.history.visits; }
    [[nodiscard]] StreakExplanation explainStreak() const
    {
        const MemberView currentView = loadView(orasNumber);
        return StreakExplanation::fromStats(currentView.stats, currentView.member.history,
                                            currentView.site);
    }
};

Rules makeSundayClosureRules()
{
    Rules rules = Rules::fromPreset();
    rules.closedWeekdays = {Qt::Sunday};
    return rules;
}

} // namespace

class MemberHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyStreakExplanationListsMissedAndExcusedDays()
    {
        const MemberHistoryFixture fixture("02-20..02-24 03-01..03-02 03-07");
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-02-25")));
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-03-08")));
        requireSuccess(
            addHold(fixture.getContext(), orasNumber, makeDayRange("2026-03-02..2026-03-05")));
        requireSuccess(grantReward(fixture.getContext(), orasNumber, makeUpRewardId));
        requireSuccess(makeUpDay(fixture.getContext(), orasNumber, makeDay("2026-03-06")));

        const StreakExplanation explanation = fixture.explainStreak();
        QCOMPARE(explanation.streak, 4);
        QCOMPARE(explanation.startDay, makeDay("2026-03-01"));
        QCOMPARE(explanation.closed, makeDaySet(u"03-08"_s));
        QCOMPARE(explanation.onHold, makeDaySet(u"03-03..03-05"_s));
        QCOMPARE(explanation.madeUp, makeDaySet(u"03-06"_s));
        QCOMPARE(explanation.getBreakDay(), makeDay("2026-02-26"));
        QCOMPARE(explanation.missed, makeDaySet(u"02-26..02-28"_s));
        QCOMPARE(explanation.endedStreak, 5);
    }

    void verifyEndedStreakReportsBreakDate()
    {
        const StreakExplanation explanation =
            MemberHistoryFixture("02-16..02-18 02-23").explainStreak();
        QVERIFY(!explanation.startDay);
        QCOMPARE(explanation.getBreakDay(), makeDay("2026-02-24"));
        QCOMPARE(explanation.brokenWeek.value_or(Week()).start, makeDay("2026-02-23"));
        QCOMPARE(explanation.endedWeekStreak, 1);
        QVERIFY(!MemberHistoryFixture("").explainStreak().getBreakDay());
    }

    void verifyStatementSumsToBalance()
    {
        const MemberHistoryFixture fixture("03-01..03-08");
        const MemberView bought =
            requireSuccess(buyReward(fixture.getContext(), orasNumber, makeUpRewardId));
        requireSuccess(reverseEntry(fixture.getContext(), orasNumber,
                                    bought.member.history.ledger.last().id, u"Slip"_s));
        const MemberView view =
            requireSuccess(adjustPoints(fixture.getContext(), orasNumber, -4, u"Towel"_s));

        const QList<StatementLine> lines =
            buildStatement(view.stats, view.member.history, view.site);
        QCOMPARE(lines.size(), 11);
        QVERIFY(lines.at(6).description.contains(u"Coupon"));
        QCOMPARE(lines.at(7).balance, 35);
        QCOMPARE(lines.last().points, 30);
        QCOMPARE(lines.last().balance, 31);
        QCOMPARE(view.stats.points, 31);
        QCOMPARE(std::ranges::count(lines, true, &StatementLine::isReversible), 1);
    }

    void verifyDayDetailHasTimeKioskMethodAndActor()
    {
        MemberHistoryFixture fixture("");
        fixture.scanCode(orasNumber);
        fixture.clock.advanceBy(1h);
        requireSuccess(voidVisits(fixture.getContext(), orasNumber, makeDayRange("2026-03-09")));
        const DayDetail detail =
            requireSuccess(loadDayDetail(fixture.getContext(), orasNumber, makeDay("2026-03-09")));
        QCOMPARE(detail.events.size(), 2);
        QCOMPARE(detail.events.at(0).timestamp.time(), QTime(8, 0));
        QCOMPARE(detail.events.at(0).description, u"Checked in by badge");
        QCOMPARE(detail.events.at(0).kioskName, QSysInfo::machineHostName());
        QCOMPARE(detail.events.at(1).description, u"Voided a visit");
        QCOMPARE(detail.events.at(1).actor, u"test");
    }

    void verifyUndoAffectsOnlyChangedDays()
    {
        const MemberHistoryFixture fixture("03-03 03-05");
        const DayRange week = makeDayRange("2026-03-02..2026-03-06");
        const UndoableChange added =
            requireSuccess(addVisits(fixture.getContext(), orasNumber, week));
        const UndoableChange voided = requireSuccess(
            voidVisits(fixture.getContext(), orasNumber, makeDayRange("2026-03-01..2026-03-03")));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-04..03-06"_s));
        requireSuccess(undoChange(fixture.getContext(), voided));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-02..03-06"_s));
        requireSuccess(undoChange(fixture.getContext(), added));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-03 03-05"_s));
        requireSuccess(redoChange(fixture.getContext(), added));
        requireSuccess(redoChange(fixture.getContext(), voided));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-04..03-06"_s));
    }

    void verifyUndoKeepsLaterScannedVisit()
    {
        const MemberHistoryFixture fixture("");
        const UndoableChange added = requireSuccess(
            addVisits(fixture.getContext(), orasNumber, makeDayRange("2026-03-08..2026-03-09")));
        fixture.scanCode(orasNumber);
        requireSuccess(undoChange(fixture.getContext(), added));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-09"_s));
    }

    void verifyUndoneVoidRestoresDaysPerMergedId()
    {
        const MemberHistoryFixture fixture("03-02");
        const MemberId duplicateId = fixture.addMember(u"2"_s, u"Ora K"_s);
        fixture.addHistory(u"2"_s, u"03-03"_s);
        requireSuccess(mergeMembers(fixture.getContext(), orasNumber, duplicateId));
        requireSuccess(
            undoChange(fixture.getContext(),
                       requireSuccess(voidVisits(fixture.getContext(), orasNumber,
                                                 makeDayRange("2026-03-02..2026-03-03")))));
        requireSuccess(unmergeMember(fixture.getContext(), duplicateId));
        QCOMPARE(fixture.getVisits(), makeDaySet(u"03-02"_s));
    }

    void verifyUndoRestoresOverlappingHolds()
    {
        const MemberHistoryFixture fixture("");
        requireSuccess(
            addHold(fixture.getContext(), orasNumber, makeDayRange("2026-03-01..2026-03-10")));
        const QList<Absence> before = fixture.loadView(orasNumber).member.history.holds;
        const UndoableChange holdAdded = requireSuccess(
            addHold(fixture.getContext(), orasNumber, makeDayRange("2026-03-08..2026-03-20")));
        const UndoableChange holdRemoved = requireSuccess(
            removeHold(fixture.getContext(), orasNumber, makeDayRange("2026-03-09")));
        VERIFY_FAILS(undoChange(fixture.getContext(), holdAdded), Refused, u"changed this since");
        requireSuccess(undoChange(fixture.getContext(), holdRemoved));
        requireSuccess(undoChange(fixture.getContext(), holdAdded));
        QVERIFY(fixture.loadView(orasNumber).member.history.holds == before);
    }

    void verifyOutstandingRewardsIncludeShortfalls()
    {
        const MemberHistoryFixture fixture("02-20..03-08");
        for (const QString &number : {u"2"_s, u"3"_s, u"4"_s})
            fixture.addMember(number, u"Other"_s);
        fixture.addHistory(u"2"_s, u"03-01..03-07"_s);
        requireSuccess(handOverReward(fixture.getContext(), u"2"_s, couponId));
        requireSuccess(voidVisits(fixture.getContext(), u"2"_s, makeDayRange("2026-03-04")));
        requireSuccess(grantReward(fixture.getContext(), u"3"_s, couponId));
        requireSuccess(grantReward(fixture.getContext(), u"4"_s, makeUpRewardId));

        const OutstandingRewards outstanding =
            requireSuccess(loadOutstandingRewards(fixture.getContext(), 2));
        QCOMPARE(outstanding.memberCount, 3);
        QCOMPARE(describeOutstandingItems(outstanding.totals), u"3 × Coupon");
        QCOMPARE(outstanding.rows.size(), 2);
        QCOMPARE(describeOutstandingItems(outstanding.rows.at(0).items), u"2 × Coupon");
        QCOMPARE(describeOutstandingItems(outstanding.rows.at(1).items), u"Coupon short");
    }

    void verifyRulesPreviewMatchesSavedResult()
    {
        const MemberHistoryFixture fixture("02-24..02-28 03-02..03-07");
        Rules previousRules = Rules::fromPreset();
        previousRules.weeklyGoal = 2;
        requireSuccess(setRules(fixture.getContext(), previousRules, makeDay("2026-03-04")));
        const Rules rules = makeSundayClosureRules();
        QCOMPARE(requireSuccess(
                     previewRules(fixture.getContext(), rules, {}, ClosedWeekdayScope::FromDate))
                     .impact.memberCount,
                 0);

        const MemberStats before = fixture.loadView(orasNumber).stats;
        const ChangeImpact impact = requireSuccess(previewRules(fixture.getContext(), rules, {},
                                                                ClosedWeekdayScope::AllHistory))
                                        .impact;
        QCOMPARE(fixture.loadView(orasNumber).stats.streak, 0);
        const RulesChange change = requireSuccess(
            setRules(fixture.getContext(), rules, {}, ClosedWeekdayScope::AllHistory));
        const MemberView after = fixture.loadView(orasNumber);
        QCOMPARE(after.stats.streak, 11);
        QCOMPARE(impact.streaks.gained, 11);
        QCOMPARE(impact.points.gained, after.stats.points - before.points);
        QCOMPARE(impact.rewards.gained, 1);
        QCOMPARE(after.site.rules.getRulesOn(makeDay("2026-03-05")).weeklyGoal, 2);

        requireSuccess(undoChange(fixture.getContext(), change.undoableChange));
        QCOMPARE(fixture.loadView(orasNumber).stats.points, before.points);
        QCOMPARE(fixture.loadView(orasNumber).site.rules.getVersions().size(), 2);
    }

    void verifyClosureRemovalPreviewReportsShortfalls()
    {
        const MemberHistoryFixture fixture("03-01..03-03 03-05..03-08");
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-03-04")));
        requireSuccess(handOverReward(fixture.getContext(), orasNumber, couponId));
        const ChangeImpact impact = requireSuccess(previewClosure(
            fixture.getContext(), makeDayRange("2026-03-04"), ClosureAction::Remove));
        QCOMPARE(impact.streaks.lost, 3);
        QCOMPARE(impact.shortfallCount, 1);
    }

    void verifyMemberViewLoadsWithUntrustedClock()
    {
        MemberHistoryFixture fixture("03-07..03-08");
        fixture.scanCode(orasNumber);
        fixture.clock.simulateReboot(makeInstant("1970-01-02T00:00:00Z"));
        const LatestMemberView latest =
            requireSuccess(loadLatestMemberView(fixture.getContext(), orasNumber));
        QVERIFY(!latest.isClockTrusted);
        QCOMPARE(latest.view.stats.attendance.today, makeDay("2026-03-09"));
        QCOMPARE(latest.view.stats.streak, 3);
    }
};

DAYMARK_REGISTER_TEST(MemberHistoryTest)
#include "MemberHistoryTest.moc"
