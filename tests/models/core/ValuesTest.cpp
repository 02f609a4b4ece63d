#include "models/core/Names.h"
#include "models/rules/RulesJson.h"
#include "models/rules/Site.h"
#include "tests/support/Check.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <set>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDayMatchesQDate()
    {
        QCOMPARE(Day::getMaxDay().toDate(), QDate(2199, 12, 31));
        for (Day currentDay = Day::getMinDay() - 10; currentDay <= Day::getMaxDay();
             currentDay = currentDay + 13) {
            QCOMPARE(int{currentDay.getWeekday()}, currentDay.toDate().dayOfWeek());
            QCOMPARE(currentDay.getWeekStart(Qt::Saturday).getWeekday(), Qt::Saturday);
            QVERIFY((DayRange{currentDay - 6, currentDay}.contains(
                currentDay.getWeekStart(Qt::Saturday))));
        }
        QCOMPARE(DayRange::getMonthRange(makeDay("2028-02-10")),
                 makeDayRange("2028-02-01..2028-02-29"));
    }

    void verifyDateErrorQuotesInput_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"2026-02-29", "2026/03/09", "2026-3-9", "2026-03-09x",
                                 "1969-12-31", "2200-01-01", "2026-03-09..2026-03-08"}) {
            QTest::newRow(text) << text;
        }
    }

    void verifyDateErrorQuotesInput()
    {
        QFETCH(QString, text);
        VERIFY_FAILS(DayRange::parseRange(text), Invalid, text);
    }

    void verifyZonesRequireIanaNames()
    {
        QCOMPARE(requireSuccess(parseZone(u"asia/shanghai"_s)).id(), "Asia/Shanghai");
        VERIFY_FAILS(parseZone(u"Mars/Olympus"_s), Invalid, u"Mars/Olympus");
        VERIFY_FAILS(parseZone(u"UTC+08:00"_s), Invalid, u"UTC+08:00");
    }

    void verifyTimeWithoutOffsetUsesSiteZone()
    {
        const Site site{{.zone = QTimeZone("America/New_York")}};
        QCOMPARE(requireSuccess(site.parseInstant(u"2026-03-09T08:00:00"_s)),
                 makeInstant("2026-03-09T12:00Z"));
        VERIFY_FAILS(site.parseInstant(u"2026-03-08T02:30:00"_s), Invalid, u"skipped");
        VERIFY_FAILS(site.parseInstant(u"noon"_s), Invalid, u"noon");
    }

    void verifyDaySetMatchesStdSet()
    {
        QRandomGenerator random(1);
        DaySet set;
        std::set<Day> referenceSet;
        for (int step = 0; step < 2000; ++step) {
            const Day first(random.bounded(400));
            const DayRange span{first, first + random.bounded(-1, 140)};
            DaySet other;
            other.insert(span);

            const QList expectedDays(referenceSet.lower_bound(span.first),
                                     referenceSet.upper_bound(span.last));
            QCOMPARE(set.getIntersection(span).toList(), expectedDays);
            QCOMPARE(set.count(span), expectedDays.size());
            QCOMPARE(set.findNthDay(span, 3),
                     expectedDays.size() < 3 ? std::nullopt : std::optional(expectedDays.at(2)));
            QCOMPARE((set.getWordStartingAt(first) >> 63) != 0, referenceSet.contains(first + 63));

            switch (random.bounded(4)) {
            case 0:
                set.insert(first);
                referenceSet.insert(first);
                break;
            case 1:
                set.remove(first);
                referenceSet.erase(first);
                break;
            case 2:
                set |= other;
                for (Day currentDay = span.first; currentDay <= span.last; ++currentDay)
                    referenceSet.insert(currentDay);
                break;
            default:
                set -= other;
                std::erase_if(referenceSet,
                              [&](Day currentDay) { return span.contains(currentDay); });
            }
            DaySet rebuilt;
            for (const Day currentDay : referenceSet)
                rebuilt.insert(currentDay);
            QCOMPARE(set, rebuilt);
            QVERIFY(referenceSet.empty()
                        ? set.getBounds().isEmpty()
                        : set.getBounds()
                              == (DayRange{*referenceSet.begin(), *referenceSet.rbegin()}));
        }
    }

    void verifyCodeKeyIgnoresWidthAndCaseButNotZeros()
    {
        QCOMPARE(normalizeCode(u" ００１２Ab "_s), normalizeCode(u"0012aB"_s));
        QVERIFY(normalizeCode(u"0012345"_s) != normalizeCode(u"12345"_s));
    }

    void verifyNumbersSortInNaturalOrder()
    {
        const QStringList ordered = u"2 007 10 100 A9 a10 B1"_s.split(u' ');
        QVERIFY(std::ranges::is_sorted(ordered, {}, makeNumberSortKey));
    }

    void verifyNamesAreAbbreviated_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("shown");
        QTest::newRow("given, family") << "Maria Lopez" << "Maria" << "Maria L.";
        QTest::newRow("family first") << "Lopez, Maria" << "Maria" << "Maria L.";
        QTest::newRow("title and suffix") << "Dr. Martin King, Jr." << "Martin" << "Martin K.";
        QTest::newRow("one name") << "Ora" << "Ora" << "Ora";
        QTest::newRow("accent") << "Zoë émile" << "Zoë" << "Zoë É.";
        QTest::newRow("Chinese, long family name") << "欧阳娜娜" << "娜娜" << "*娜娜";
        QTest::newRow("Chinese") << "王小明" << "小明" << "*小明";
        QTest::newRow("Uyghur") << "阿依古丽·买买提" << "阿依古丽" << "阿依古丽·买*";
        QTest::newRow("Uyghur, bullet and spaces") << "艾力 • 吐尔逊" << "艾力" << "艾力·吐*";
        QTest::newRow("Catalan middle dot") << "Gal·la Puig" << "Gal·la" << "Gal·la P.";
        QTest::newRow("Japanese") << "田中 花子" << "花子" << "*花子";
        QTest::newRow("only a comma") << "," << "" << "";
    }

    void verifyNamesAreAbbreviated()
    {
        QFETCH(QString, name);
        QTEST(getGivenName(name), "given");
        QTEST(getPublicName(name), "shown");
    }

    void verifyRulesJsonRoundTrip()
    {
        for (const Preset preset : {Preset::DailyHabit, Preset::Gym, Preset::WeeklyClub}) {
            Rules rules = Rules::fromPreset(preset);
            rules.closedWeekdays = {Qt::Monday, Qt::Sunday};
            QCOMPARE(requireSuccess(parseRules(QJsonDocument(toJson(rules)).toJson())), rules);
            QCOMPARE(rules.isWeekStreakPrimary(), preset != Preset::DailyHabit);
        }
    }

    void verifyOmittedRulesKeyUsesDefault()
    {
        const Rules rules = requireSuccess(parseRules("\xEF\xBB\xBF{\r\n\"weeklyGoal\": 2\r\n}"));
        const QList<AuditEvent> differences = describeChanges(Rules::fromPreset(), rules);
        QCOMPARE(differences.size(), 1);
        QCOMPARE(differences.first().toString(), u"weeklyGoal: 3 becomes 2"_s);
    }

    void verifyInvalidRulesFileErrorMessage_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("names");
        QTest::newRow("not JSON") << "{\n\n weeklyGoal: 3}" << "line 3";
        QTest::newRow("a list") << "[]" << "one JSON object";
        QTest::newRow("misspelt key") << R"({"weekGoal": 3})" << "weekGoal";
        QTest::newRow("goal too high") << R"({"weeklyGoal": 8})" << "not 8";
        QTest::newRow("fraction") << R"({"weeklyGoal": 2.5})" << "not 2.5";
        QTest::newRow("quoted number") << R"({"weeklyGoal": "3"})" << "weeklyGoal";
        QTest::newRow("weekday") << R"({"closedWeekdays": ["sunday"]})" << "sunday";
        QTest::newRow("not a list") << R"({"closedWeekdays": "sun"})" << "square brackets";
        QTest::newRow("empty ladder") << R"({"pointsLadder": []})" << "pointsLadder";
        QTest::newRow("negative step") << R"({"pointsLadder": [-1]})" << "not -1";
        QTest::newRow("no id") << R"({"rewards": [{"price": 1}]})" << "“id”";
        QTest::newRow("no trigger") << R"({"rewards": [{"id": "a"}]})" << "exactly one";
        QTest::newRow("two triggers")
            << R"({"rewards": [{"id": "a", "price": 1, "dayStreak": 1}]})" << "exactly one";
        QTest::newRow("zero streak") << R"({"rewards": [{"id": "a", "dayStreak": 0}]})" << "not 0";
        QTest::newRow("one id twice")
            << R"({"rewards": [{"id": "a", "price": 1}, {"id": "a", "price": 2}]})" << "“a”";
    }

    void verifyInvalidRulesFileErrorMessage()
    {
        QFETCH(QString, json);
        QFETCH(QString, names);
        VERIFY_FAILS(parseRules(json.toUtf8()), Invalid, names);
    }
};

DAYMARK_REGISTER_TEST(ValuesTest)
#include "ValuesTest.moc"
