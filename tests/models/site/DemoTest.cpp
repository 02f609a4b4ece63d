#include "models/site/Demo.h"

#include "models/members/Members.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class DemoTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDemoSiteMatchesSuggestions_data()
    {
        // Tests run at UTC+14, which the demo site uses as its time zone.
        QTest::addColumn<QByteArray>("now");
        QTest::newRow("a Monday, just after midnight") << "2026-03-09T00:05:00+14:00"_ba;
        QTest::newRow("a Sunday evening") << "2026-11-01T21:00:00+14:00"_ba;
    }

    void verifyDemoSiteMatchesSuggestions()
    {
        QFETCH(QByteArray, now);
        TestSite site(std::nullopt);
        site.clock.setWallClock(makeInstant(now.constData()));
        const DemoSite demo = requireSuccess(createDemoSite(site.dataDirectory, site.clock));
        site.reopenStore();

        QVERIFY(authenticateStaff(site.getContext(), demo.staffName, demo.password));
        const SiteToday today = requireSuccess(loadToday(site.getContext()));
        QVERIFY(today.visitorCount > 0);

        QList<MemberStats> suggestedStats;
        for (const DemoSite::Suggestion &suggestion : demo.suggestions) {
            const CheckInResult result = site.scanCode(suggestion.number);
            QCOMPARE(result.outcome, CheckInResult::Outcome::CheckedIn);
            suggestedStats.append(result.view->stats);
        }
        QCOMPARE(suggestedStats.size(), 3);
        QVERIFY(!suggestedStats.at(0).getRewardsEarnedOn(today.day).isEmpty());
        QVERIFY(suggestedStats.at(1).streak > 100);
        QCOMPARE(suggestedStats.at(2).totalVisits, 1);

        int madeUpCount = 0;
        qsizetype holdCount = 0;
        for (const QList ids = requireSuccess(listMembers(site.getContext(), {}));
             const MemberId id : ids) {
            const MemberView view = requireSuccess(loadMemberView(site.getContext(), id));
            QVERIFY(view.stats.points >= 0);
            QCOMPARE(view.member.history.visits, view.stats.attendance.visited);
            for (const RewardBalance &balance : view.stats.rewards)
                QVERIFY(balance.getAvailableCount() >= 0);
            madeUpCount += view.stats.attendance.madeUp.count();
            holdCount += view.member.history.holds.size();
        }
        QVERIFY(madeUpCount > 0 && holdCount > 0);
        QVERIFY(!requireSuccess(searchNames(site.getContext(), u"zhang"_s)).candidates.isEmpty());
    }

    void verifyExistingSiteIsNotModified()
    {
        const TestSite site;
        QVERIFY(!createDemoSite(site.dataDirectory, site.clock));
        QVERIFY(requireSuccess(listMembers(site.getContext(), {})).isEmpty());
    }
};

DAYMARK_REGISTER_TEST(DemoTest)
#include "DemoTest.moc"
