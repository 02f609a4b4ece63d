#include "models/members/Members.h"

#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "tests/support/sites/TestSite.h"

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

QStringList searchCandidateNames(const TestSite &site, const QString &text)
{
    QStringList names;
    for (const NameMatches found = requireSuccess(searchNames(site.getContext(), text));
         const Candidate &candidate : found.candidates) {
        names.append(candidate.name + candidate.numberSuffix);
    }
    return names;
}

int countVisitorsToday(const TestSite &site)
{
    return requireSuccess(loadToday(site.getContext())).visitorCount;
}

} // namespace

class MembersTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyProfileIsNormalizedAndNumbered()
    {
        const TestSite site;
        const Member member =
            requireSuccess(addMember(site.getContext(), {.name = u"  Ora \n Klein"_s,
                                                         .badges = {u"ab"_s, u" "_s, u"AB"_s}}));
        QCOMPARE(member.profile.name, u"Ora Klein"_s);
        QCOMPARE(member.profile.badges, {u"ab"_s});
        QCOMPARE(site.loadView(member.profile.number).member.id, member.id);
    }

    void verifyProfileErrorNamesInvalidField_data()
    {
        QTest::addColumn<Profile>("profile");
        QTest::addColumn<QString>("field");
        const QString name = u"Maria"_s;
        QTest::newRow("no name") << Profile{u"2"_s, u" "_s} << "name";
        QTest::newRow("long name") << Profile{u"2"_s, QString(201, u'x')} << "name";
        QTest::newRow("control character") << Profile{u"2"_s, name, u"a\x1b"_s} << "email";
        QTest::newRow("number taken") << Profile{u"１"_s, name} << "number";
        QTest::newRow("number is a badge") << Profile{u"AB"_s, name} << "number";
        QTest::newRow("badge is a number") << Profile{.name = name, .badges = {u"1"_s}} << "badges";
    }

    void verifyProfileErrorNamesInvalidField()
    {
        QFETCH(Profile, profile);
        const TestSite site;
        site.addMember(u"1"_s, u"Ora"_s, {u"ab"_s});
        const Result<Member> added = addMember(site.getContext(), profile);
        QVERIFY(!added);
        QTEST(getFieldKey(added.error().field), "field");
        QCOMPARE(requireSuccess(listMembers(site.getContext(), {})).size(), 1);
    }

    void verifyConcurrentEditsAreMerged()
    {
        const TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Ora"_s, {u"lost"_s});
        const Profile original = site.loadView(u"1"_s).member.profile;
        requireSuccess(
            editMember(site.getContext(), id, original, {u"2"_s, u"Ora"_s, {}, {}, {u"a"_s}}));
        const Member edited =
            requireSuccess(editMember(site.getContext(), id, original,
                                      {u"1"_s, u"Ora Klein"_s, {}, {}, {u"lost"_s, u"b"_s}}));
        QCOMPARE(edited.profile, (Profile{u"2"_s, u"Ora Klein"_s, {}, {}, {u"a"_s, u"b"_s}}));
        QCOMPARE(site.scanCode(u"lost"_s).outcome, CheckInResult::Outcome::Unknown);
        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::Unknown);
    }

    void verifyRepeatScanKeepsFirstArrivalTime()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        const CheckInResult first = site.scanCode(u"1"_s);
        site.clock.advanceBy(90s);
        const CheckInResult second = site.scanCode(u"1"_s);
        QCOMPARE(second.outcome, CheckInResult::Outcome::AlreadyCheckedIn);
        QCOMPARE(second.arrivedAt, first.arrivedAt);
        QCOMPARE(second.view->stats.points, 1);
    }

    void verifyStaffCanAddAndVoidVisits()
    {
        const TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Ora"_s);
        site.scanCode(u"1"_s);
        VERIFY_FAILS(addVisits(site.getContext(), id, makeDayRange("2026-03-01..2026-03-10")),
                     Refused, u"2026-03-10");
        QCOMPARE(
            requireSuccess(addVisits(site.getContext(), id, makeDayRange("2026-03-07..2026-03-09")))
                .visits.count(),
            2);
        QVERIFY(!requireSuccess(voidVisits(site.getContext(), id, makeDayRange("2026-03-09")))
                     .isEmpty());
        QVERIFY(requireSuccess(voidVisits(site.getContext(), id, makeDayRange("2026-03-01")))
                    .isEmpty());
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-07..03-08"_s));
        QCOMPARE(countVisitorsToday(site), 0);

        QCOMPARE(site.scanCode(u"1"_s).outcome, CheckInResult::Outcome::CheckedIn);
        QCOMPARE(countVisitorsToday(site), 1);
    }

    void verifyVoidedScanDoesNotSetArrivalTime()
    {
        TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Ora"_s);
        site.scanCode(u"1"_s);
        requireSuccess(voidVisits(site.getContext(), id, makeDayRange("2026-03-09")));
        site.clock.advanceBy(2h);
        const CheckInResult validScan = site.scanCode(u"1"_s);
        site.clock.advanceBy(1min);
        QCOMPARE(site.scanCode(u"1"_s).arrivedAt, validScan.arrivedAt);
    }

    void verifyHoldsAndClosuresExcuseDays()
    {
        const TestSite site;
        const MemberId id = site.addMember(u"1"_s, u"Ora"_s);
        site.addHistory(u"1"_s, u"03-01 03-09"_s);
        for (int iteration = 0; iteration < 2; ++iteration) {
            requireSuccess(addHold(site.getContext(), id, makeDayRange("2026-03-02..2026-03-06")));
            requireSuccess(addClosure(site.getContext(), makeDayRange("2026-03-07..2026-03-08")));
        }
        MemberView view = site.loadView(u"1"_s);
        QCOMPARE(view.stats.streak, 2);
        QCOMPARE(view.member.history.holds.size(), 1);
        QCOMPARE(view.site.closures.size(), 1);

        requireSuccess(removeHold(site.getContext(), id, makeDayRange("2026-03-04")));
        requireSuccess(removeClosure(site.getContext(), makeDayRange("2026-03-08..2026-03-20")));
        view = site.loadView(u"1"_s);
        QCOMPARE(view.stats.attendance.excusable, makeDaySet(u"03-02..03-03 03-05..03-07"_s));
        VERIFY_FAILS(removeHold(site.getContext(), id, makeDayRange("2026-03-04")), NotFound,
                     u"2026-03-04");
    }

    void verifyMergeLinksMembersAndIsReversible()
    {
        TestSite site;
        const MemberId a = site.addMember(u"1"_s, u"Ora"_s, {u"A"_s});
        const MemberId b = site.addMember(u"2"_s, u"Ora K"_s, {u"B"_s});
        site.clock.advanceBy(48h);
        site.addHistory(u"A"_s, u"03-09..03-10"_s);
        site.addHistory(u"B"_s, u"03-10..03-11"_s);
        requireSuccess(mergeMembers(site.getContext(), a, b));
        VERIFY_FAILS(mergeMembers(site.getContext(), b, a), Refused, u"Ora");
        QCOMPARE(requireSuccess(listMembers(site.getContext(), {})), {a});
        for (const QString &code : {u"A"_s, u"B"_s, u"2"_s}) {
            const MemberView view = *site.scanCode(code).view;
            QCOMPARE(view.member.id, a);
            QCOMPARE(view.stats.streak, 3);
            QCOMPARE(view.stats.points, 6);
        }
        QCOMPARE(countVisitorsToday(site), 1);
        requireSuccess(voidVisits(site.getContext(), a, makeDayRange("2026-03-10")));

        VERIFY_FAILS(unmergeMember(site.getContext(), a), Refused, u"not merged");
        requireSuccess(unmergeMember(site.getContext(), b));
        QCOMPARE(site.loadView(u"B"_s).member.history.visits, makeDaySet(u"03-11"_s));
        QCOMPARE(requireSuccess(listMembers(site.getContext(), {})), (QList{a, b}));
    }

    void verifyErasureKeepsOnlyTotals()
    {
        const TestSite site;
        const MemberId a = site.addMember(u"1"_s, u"Ora Klein"_s, {u"A"_s});
        const MemberId b = site.addMember(u"2"_s, u"Ora K"_s);
        site.scanCode(u"2"_s);
        requireSuccess(adjustPoints(site.getContext(), a, 5, u"Ora's birthday"_s));
        requireSuccess(mergeMembers(site.getContext(), a, b));
        requireSuccess(eraseMember(site.getContext(), u"2"_s));

        QCOMPARE(countVisitorsToday(site), 1);
        QVERIFY(searchCandidateNames(site, u"ora"_s).isEmpty());
        VERIFY_FAILS(loadMemberView(site.getContext(), a), NotFound, u"no longer");
        const QList<Record> remainingRecords =
            requireSuccess(site.store->runRead([&](Reader &reader) -> Result<QList<Record>> {
                return reader.getRecords(a) + reader.getRecords(b);
            }));
        for (const Record &record : remainingRecords)
            QVERIFY(!record.value.contains(u"Ora"));
        QVERIFY(
            addMember(site.getContext(), {.number = u"1"_s, .name = u"New"_s, .badges = {u"A"_s}}));
    }

    void verifyNameSearch_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("found");
        QTest::newRow("empty") << "" << QStringList();
        QTest::newRow("one letter") << "m" << QStringList();
        QTest::newRow("two initials") << "m l" << QStringList();
        QTest::newRow("a number") << "1001" << QStringList();
        QTest::newRow("wildcards") << "%%" << QStringList();
        QTest::newRow("case and accents") << "LOP mari" << QStringList{u"María L."_s};
        QTest::newRow("one character") << "张" << QStringList{u"*伟"_s};
        QTest::newRow("pinyin") << "zhang" << QStringList{u"*伟"_s};
        QTest::newRow("equal initials") << "john" << QStringList{u"John Sm."_s, u"John St."_s};
    }

    void verifyNameSearch()
    {
        QFETCH(QString, text);
        const TestSite site;
        site.addMember(u"1001"_s, u"María López"_s);
        site.addMember(u"1002"_s, u"张伟"_s);
        site.addMember(u"1003"_s, u"John Smith"_s);
        site.addMember(u"1004"_s, u"John Stone"_s);
        QTEST(searchCandidateNames(site, text), "found");
    }

    void verifyNameSearchIsLimitedAndCanBeDisabled()
    {
        const TestSite site;
        for (int number = 1; number <= 8; ++number)
            site.addMember(QString::number(number), u"Maria Lopez"_s);
        const NameMatches matches = requireSuccess(searchNames(site.getContext(), u"maria"_s));
        QCOMPARE(matches.candidates.size(), 6);
        QVERIFY(matches.hasMore);

        requireSuccess(changeSettings(site.getContext(), [](SiteSettings &settings) {
            settings.isNameSearchEnabled = false;
        }));
        QVERIFY(searchCandidateNames(site, u"maria"_s).isEmpty());
    }
};

DAYMARK_REGISTER_TEST(MembersTest)
#include "MembersTest.moc"
