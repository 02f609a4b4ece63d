#include "tests/support/Check.h"
#include "tests/support/cli/CliSite.h"

using namespace Qt::StringLiterals;
using namespace daymark::test;

class RuleCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyOmittedKeysKeepTheirValues()
    {
        const CliSite site;
        site.writeFile(u"first.json"_s, R"({"closedWeekdays": ["sun"], "pointsLadder": [4, 5],
            "rewards": [{"id": "hat", "name": "Sun hat", "totalVisits": 9}]})");
        site.runExpectingSuccess(u"rules set first.json --from 2021-01-01"_s);
        QJsonObject expected = site.runExpectingSuccess(u"rules show"_s).toObject();

        site.writeFile(u"goal.json"_s, R"({"weeklyGoal": 2})");
        QCOMPARE(site.runExpectingSuccess(u"rules set goal.json --dry-run"_s)[u"changes"]
                     .toArray()
                     .size(),
                 1);
        site.runExpectingSuccess(u"rules set goal.json"_s);
        expected.insert("weeklyGoal"_L1, 2);
        QCOMPARE(site.runExpectingSuccess(u"rules show"_s).toObject(), expected);

        // A list that is given replaces the old one, and a reward keeps its name.
        site.writeFile(u"lists.json"_s, R"({"closedWeekdays": ["mon"],
            "rewards": [{"id": "hat", "totalVisits": 12}]})");
        site.runExpectingSuccess(u"rules set lists.json"_s);
        COMPARE_JSON(site.runExpectingSuccess(u"rules show"_s),
                     R"({"closedWeekdays": ["mon"], "weeklyGoal": 2,
            "rewards": [{"id": "hat", "name": "Sun hat", "totalVisits": 12}]})");

        // With --from, the omitted keys come from the rules of that day.
        site.runExpectingSuccess(u"rules set goal.json --from 2022-01-01"_s);
        QCOMPARE(site.runExpectingSuccess(u"rules show --as-of 2022-01-01"_s).toObject(), expected);
    }
};

DAYMARK_REGISTER_TEST(RuleCommandsTest)
#include "RuleCommandsTest.moc"
