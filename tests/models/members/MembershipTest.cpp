#include "models/checkin/reader/ReaderSetup.h"
#include "models/members/Identity.h"
#include "models/members/MemberList.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"
#include "models/store/RecordNames.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;
using enum CheckInResult::Outcome;

namespace {

QString listMatchingNumbers(const TestSite &site, const MemberQuery &query)
{
    QString numbers;
    for (const MemberListing listing =
             requireSuccess(readMemberList(site.getContext(), query, 0, 100));
         const MemberSummary &member : listing.slice.members) {
        numbers += member.number;
    }
    return numbers;
}

Context makeKioskContext(const TestSite &site)
{
    return {*site.store, site.clock};
}

} // namespace

class MembershipTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRefusalByStatusAndExpiry_data()
    {
        QTest::addColumn<Profile>("profile");
        QTest::addColumn<bool>("refused");
        QTest::newRow("on the last day") << Profile{.expires = makeDay("2026-03-09")} << false;
        QTest::newRow("the day after") << Profile{.expires = makeDay("2026-03-08")} << true;
        QTest::newRow("suspended") << Profile{.status = MemberStatus::Suspended} << true;
        QTest::newRow("archived") << Profile{.status = MemberStatus::Archived} << true;
    }
    void verifyRefusalByStatusAndExpiry()
    {
        QFETCH(Profile, profile);
        QFETCH(bool, refused);
        const TestSite site;
        requireSuccess(
            editMember(site.getContext(), site.addMember(u"1"_s, u"Ora"_s), {}, profile));
        QCOMPARE(site.scanCode(u"1"_s).outcome, refused ? Refused : CheckedIn);
        QCOMPARE(site.loadView(u"1"_s).member.history.visits.isEmpty(), refused);
        QCOMPARE(requireSuccess(site.store->runRead([](Reader &reader) -> Result<qsizetype> {
                     return reader.getRecords(siteOwner, records::refusal).size();
                 })),
                 refused ? 1 : 0);

        const ScanRequest overrideRequest{.memberRef = u"1"_s, .isStaffOverride = true};
        VERIFY_FAILS(checkInMember(makeKioskContext(site), overrideRequest), Denied, u"");
        QVERIFY(requireSuccess(checkInMember(site.getContext(), overrideRequest)).isDated());
        QCOMPARE(site.loadView(u"1"_s).member.history.visits, makeDaySet(u"03-09"_s));
    }

    void verifyFutureClockDoesNotExpireMembers()
    {
        TestSite site;
        requireSuccess(
            addMember(site.getContext(),
                      {.number = u"1"_s, .name = u"Ora"_s, .expires = makeDay("2026-12-31")}));
        site.scanCode(u"1"_s);
        site.clock.setWallClock(makeInstant("2035-01-01T00:00:00Z"));
        QCOMPARE(site.scanCode(u"1"_s).outcome, Undated);
    }

    void verifyPinsAreHashedAndAttemptsThrottled()
    {
        TestSite site;
        const MemberId ora = site.addMember(u"1"_s, u"Ora"_s);
        const Context kioskContext = makeKioskContext(site);
        VERIFY_FAILS(verifyPin(kioskContext, ora, {}), Refused, u"No PIN");
        VERIFY_FAILS(setPin(kioskContext, ora, u"2468"_s), Denied, u"");
        VERIFY_FAILS(setPin(site.getContext(), ora, u"12a4"_s), Invalid, u"digits");
        requireSuccess(setPin(site.getContext(), ora, u"2468"_s));
        QVERIFY(site.loadView(u"1"_s).member.pinHash.startsWith(u"$argon2id$"));
        for (int attempt = 0; attempt < 3; ++attempt)
            VERIFY_FAILS(verifyPin(kioskContext, ora, u"0000"_s), Denied, u"wrong");
        VERIFY_FAILS(verifyPin(kioskContext, ora, u"2468"_s), Denied, u"Too many");
        site.clock.advanceBy(5s);
        QVERIFY(verifyPin(kioskContext, ora, u"2468"_s));
    }

    void verifyListFiltersAndSortsByEachColumn()
    {
        using enum MemberQuery::SortKey;
        using enum MemberStatus;
        const TestSite site;
        for (const Profile &profile : QList<Profile>{
                 {u"1"_s, u"Dora Lee"_s, u"b@x"_s, {}, {u"K2"_s}, {u"Yoga"_s}, {}, Suspended},
                 {u"2"_s,
                  u"Cy Lee"_s,
                  u"A@x"_s,
                  {},
                  {},
                  {u"yoga"_s, u"Boxing"_s},
                  {},
                  Active,
                  makeDay("2026-03-08")},
                 {u"3"_s, u"Bo Ng"_s, {}, {}, {u"K1"_s}, {}, {}, Archived, makeDay("2026-01-01")},
                 {u"4"_s, u"Al Lee"_s}}) {
            requireSuccess(addMember(site.getContext(), profile));
        }
        for (const auto &[order, expectedAscending, expectedDescending] :
             {std::tuple(Number, "1234", "4321"),
              {Name, "4321", "1234"},
              {Status, "4213", "3124"},
              {Groups, "2143", "1243"},
              {Expiry, "3241", "2341"},
              {Badges, "3142", "1342"},
              {Email, "2143", "1243"}}) {
            QCOMPARE(listMatchingNumbers(site, {.sortKey = order}),
                     QLatin1StringView(expectedAscending));
            QCOMPARE(listMatchingNumbers(site, {.sortKey = order, .isDescending = true}),
                     QLatin1StringView(expectedDescending));
        }
        QCOMPARE(listMatchingNumbers(site, {.group = u"YOGA"_s}), u"12"_s);
        QCOMPARE(listMatchingNumbers(site, {.statuses = {Expired}}), u"2"_s);
        QCOMPARE(listMatchingNumbers(
                     site, {.text = u"lee"_s, .group = u"yoga"_s, .statuses = {Active, Suspended}}),
                 u"1"_s);
        QCOMPARE(listMatchingNumbers(site, {.text = u"a@"_s, .matchCodes = true}), u"24"_s);
        QCOMPARE(requireSuccess(listGroups(site.getContext())),
                 (QStringList{u"Boxing"_s, u"Yoga"_s}));
        QVERIFY(requireSuccess(searchNames(site.getContext(), u"bo ng"_s)).candidates.isEmpty());

        const MemberQuery byBadge{.text = u"k1"_s, .matchCodes = true};
        QCOMPARE(listMatchingNumbers(site, byBadge), u"3"_s);
        requireSuccess(mergeMembers(site.getContext(), u"4"_s, u"3"_s));
        QCOMPARE(listMatchingNumbers(site, byBadge), u"4"_s);
    }

    void verifyMergeMatchesPreview()
    {
        const TestSite site;
        requireSuccess(
            addMember(site.getContext(), {.number = u"1"_s, .name = u"Ora"_s, .groups = {u"A"_s}}));
        requireSuccess(addMember(site.getContext(), {.number = u"2"_s,
                                                     .name = u"Ora K"_s,
                                                     .badges = {u"K"_s},
                                                     .groups = {u"B"_s},
                                                     .joined = makeDay("2025-05-05")}));
        site.addHistory(u"1"_s, u"03-07 03-08"_s);
        site.addHistory(u"2"_s, u"03-08 03-09"_s);
        const MergePreview preview =
            requireSuccess(previewMerge(site.getContext(), u"1"_s, u"2"_s));
        QCOMPARE(listMatchingNumbers(site, {}), u"12"_s);
        QCOMPARE(preview.merged.stats.streak, 3);
        QCOMPARE(preview.merged.member.profile.groups, (QStringList{u"A"_s, u"B"_s}));
        QCOMPARE(preview.merged.member.getJoinDay(), makeDay("2025-05-05"));

        const Member merged = requireSuccess(mergeMembers(site.getContext(), u"1"_s, u"2"_s));
        QCOMPARE(merged.profile, preview.merged.member.profile);
        QCOMPARE(merged.history, preview.merged.member.history);
    }

    void verifyOneCardCalibratesAllDigits_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("digits");
        QTest::newRow("plain") << "0012" << "1234567890";
        QTest::newRow("magnetic stripe") << ";0012?" << ";1234567890?";
        QTest::newRow("symbology identifier") << "]C00012" << "]C01234567890";
        QTest::newRow("Belgian") << "àà&é" << "&é\"'(§è!çà";
        QTest::newRow("Belgian with Caps Lock") << "àà&é" << "&É\"'(§È!ÇÀ";
        QTest::newRow("Belgian stripe") << "màà&é+" << "m&é\"'(§è!çà+";
        QTest::newRow("French") << "àà&é" << "&é\"'(-è_çà";
        QTest::newRow("Czech") << "éé+ě" << "+ěščřžýáíé";
        QTest::newRow("a French reader on a US computer") << "))!@" << "!@#$%^&*()";
    }
    void verifyOneCardCalibratesAllDigits()
    {
        QFETCH(QString, card);
        QFETCH(QString, digits);
        const TestSite site;
        site.addMember(u"1"_s, u"Ora"_s, {u"0012"_s});
        const MemberId maria = site.addMember(u"2"_s, u"Maria"_s, {u"1234567890"_s});
        requireSuccess(calibrateBadgeReader(site.getContext(), u"0012"_s, card));
        QCOMPARE(requireSuccess(identifyScan(site.getContext(), digits)).code, u"1234567890"_s);
        QCOMPARE(site.scanCode(digits).view.value().member.id, maria);
        QCOMPARE(site.scanCode(u"2"_s).outcome, AlreadyCheckedIn);
        QCOMPARE(requireSuccess(identifyScan(site.getContext(), u"9876"_s)).code, u"9876"_s);
    }

    void verifyCalibrationNeverMatchesAnotherMember()
    {
        const TestSite site;
        site.addMember(u"12"_s, u"Ora"_s);
        site.addMember(u"34"_s, u"Maria"_s);
        site.addMember(u"A34"_s, u"Nia"_s);
        VERIFY_FAILS(calibrateBadgeReader(site.getContext(), u"12"_s, u"0012"_s), Invalid,
                     u"right card");
        VERIFY_FAILS(calibrateBadgeReader(site.getContext(), u"12"_s, u"12-12"_s), Invalid,
                     u"more than one");
        VERIFY_FAILS(calibrateBadgeReader(site.getContext(), u"34"_s, u"A34"_s), Refused, u"Nia");
        VERIFY_FAILS(calibrateBadgeReader(site.getContext(), u"56"_s, u"A56"_s), NotFound, u"56");

        requireSuccess(calibrateBadgeReader(site.getContext(), u"12"_s, u"A12"_s));
        QCOMPARE(site.scanCode(u"A34"_s).outcome, Ambiguous);
        QCOMPARE(site.scanCode(u"A012"_s).outcome, Unknown);
        requireSuccess(resetReaderCalibration(site.getContext()));
        QCOMPARE(site.scanCode(u"A12"_s).outcome, Unknown);
    }
};

DAYMARK_REGISTER_TEST(MembershipTest)
#include "MembershipTest.moc"
