#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"
#include "models/rewards/Rewards.h"
#include "models/store/LedgerRecords.h"
#include "tests/support/sites/KioskPair.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using pair::x;
using pair::y;

namespace {

/// "1 0": the coupon balances of x and y.
QString formatCouponBalances(const TestSite &site)
{
    return u"%1 %2"_s.arg(site.loadView(x).stats.getAvailableCount(pair::coupon))
        .arg(site.loadView(y).stats.getAvailableCount(pair::coupon));
}

} // namespace

class MergeTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyHandOverStaysWithTheEarningId()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        kiosks.a.addHistory(y, u"03-02..03-08"_s);
        requireSuccess(mergeMembers(kiosks.a.getContext(), x, y));
        QVERIFY(kiosks.syncAndCompareKiosks());
        requireSuccess(handOverReward(kiosks.a.getContext(), x, pair::coupon));
        // Kiosk B has not synced the hand-over.
        requireSuccess(unmergeMember(kiosks.b.getContext(), kiosks.yId));
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(formatCouponBalances(kiosks.b), u"0 0"_s);
        VERIFY_FAILS(handOverReward(kiosks.b.getContext(), y, pair::coupon), Refused, u"available");
    }

    void verifyUnmergeMovesHandOverStoredOnKeptId()
    {
        const RedisServer redis;
        pair::KioskPair kiosks(redis);
        kiosks.a.addHistory(y, u"03-02..03-08"_s);
        requireSuccess(mergeMembers(kiosks.a.getContext(), x, y));
        // Release 0.1 stores every entry on the kept id.
        const LedgerEntry handOver{.id = generateRandomId<EntryId>(),
                                   .kind = LedgerEntry::Kind::HandOver,
                                   .timestamp = kiosks.a.clock.getCurrentTime(),
                                   .day = pair::today,
                                   .reward = pair::coupon};
        requireSuccess(kiosks.a.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = {makeLedgerRecord(kiosks.xId, handOver)}});
            return {};
        }));
        QVERIFY(kiosks.syncAndCompareKiosks());
        requireSuccess(unmergeMember(kiosks.a.getContext(), kiosks.yId));
        requireSuccess(unmergeMember(kiosks.b.getContext(), kiosks.yId));
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(formatCouponBalances(kiosks.a), u"0 0"_s);
    }

    void verifyUnmergeSplitsPurchasePaidByBoth()
    {
        TestSite site;
        site.addMember(x, u"Xenia"_s);
        const MemberId other = site.addMember(y, u"Xenia W"_s);
        requireSuccess(adjustPoints(site.getContext(), x, 20, u"gift"_s));
        requireSuccess(adjustPoints(site.getContext(), y, 25, u"gift"_s));
        requireSuccess(mergeMembers(site.getContext(), x, y));
        requireSuccess(buyReward(site.getContext(), x, makeUpRewardId));
        requireSuccess(unmergeMember(site.getContext(), other));
        QCOMPARE(site.loadView(x).stats.points, 0);
        QCOMPARE(site.loadView(y).stats.points, 15);
    }

    void verifyUnmergeKeepsReversalsAndEarlierShortfall()
    {
        TestSite site;
        site.addMember(x, u"Xenia"_s);
        const MemberId other = site.addMember(y, u"Xenia W"_s);
        requireSuccess(adjustPoints(site.getContext(), x, -5, u"fine"_s));
        requireSuccess(adjustPoints(site.getContext(), y, 25, u"gift"_s));
        const EntryId grant = requireSuccess(grantReward(site.getContext(), y, pair::coupon))
                                  .member.history.ledger.last()
                                  .id;
        site.clock.advanceBy(1min);
        requireSuccess(mergeMembers(site.getContext(), x, y));
        requireSuccess(reverseEntry(site.getContext(), x, grant, u"mistake"_s));
        requireSuccess(unmergeMember(site.getContext(), other));
        QCOMPARE(formatCouponBalances(site), u"0 0"_s);
        QCOMPARE(site.loadView(y).stats.points, 25);
    }

    void verifyMergeCombinesFieldsAndUnmergeRestoresThem()
    {
        const TestSite site;
        const Member kept =
            requireSuccess(addMember(site.getContext(), {.number = x,
                                                         .name = u"Xenia"_s,
                                                         .email = u"a@x"_s,
                                                         .notes = u"Asthma"_s,
                                                         .expires = makeDay("2026-04-01")}));
        const Member other = requireSuccess(addMember(site.getContext(),
                                                      {.number = y,
                                                       .name = u"Xenia W"_s,
                                                       .email = u"b@x"_s,
                                                       .phone = u"555"_s,
                                                       .notes = u"Owes a towel"_s,
                                                       .status = MemberStatus::Suspended,
                                                       .expires = makeDay("2026-12-31")},
                                                      u"2468"_s));
        Profile expected = kept.profile;
        expected.phone = u"555"_s;
        expected.notes = u"Asthma\nOwes a towel\nOther e-mail: b@x"_s;
        expected.status = MemberStatus::Suspended;
        expected.expires = makeDay("2026-12-31");

        QCOMPARE(requireSuccess(previewMerge(site.getContext(), x, y)).merged.member.profile,
                 expected);
        QCOMPARE(requireSuccess(mergeMembers(site.getContext(), x, y)).profile, expected);
        QCOMPARE(site.scanCode(y).outcome, CheckInResult::Outcome::Refused);
        requireSuccess(verifyPin(site.getContext(), x, u"2468"_s));

        requireSuccess(unmergeMember(site.getContext(), other.id));
        QCOMPARE(site.loadView(x).member.profile, kept.profile);
        QVERIFY(!site.loadView(x).member.hasPin());
        QCOMPARE(site.loadView(y).member.profile, other.profile);
    }

    void verifyUnmergeKeepsEditsAndRemainingMerges()
    {
        const TestSite site;
        site.addMember(x, u"Xenia"_s);
        const Member second =
            requireSuccess(addMember(site.getContext(), {.number = y,
                                                         .name = u"X"_s,
                                                         .email = u"b@x"_s,
                                                         .phone = u"2"_s,
                                                         .notes = u"Second"_s,
                                                         .expires = makeDay("2026-12-31")}));
        const Member third = requireSuccess(addMember(
            site.getContext(),
            {.number = u"3"_s, .name = u"X"_s, .phone = u"3"_s, .expires = makeDay("2026-06-30")}));
        requireSuccess(mergeMembers(site.getContext(), x, y));
        const Profile merged = requireSuccess(mergeMembers(site.getContext(), x, third.id)).profile;
        Profile edited = merged;
        edited.email = u"new@x"_s;
        edited.notes += u"\nTyped later"_s;
        requireSuccess(editMember(site.getContext(), x, merged, edited));

        requireSuccess(unmergeMember(site.getContext(), second.id));
        const Profile profile = site.loadView(x).member.profile;
        QCOMPARE(profile.email, u"new@x"_s);
        QCOMPARE(profile.phone, u"3"_s);
        QCOMPARE(profile.notes, u"Typed later"_s);
        QCOMPARE(profile.expires, makeDay("2026-06-30"));
        requireSuccess(unmergeMember(site.getContext(), third.id));
        QCOMPARE(site.loadView(x).member.profile.phone, QString());
        QVERIFY(!site.loadView(x).member.profile.expires);
    }

    void verifyMergeRefusesToTruncateNotes()
    {
        const TestSite site;
        requireSuccess(addMember(site.getContext(),
                                 {.number = x, .name = u"X"_s, .notes = QString(3000, u'a')}));
        requireSuccess(addMember(site.getContext(),
                                 {.number = y, .name = u"Y"_s, .notes = QString(3000, u'b')}));
        VERIFY_FAILS(mergeMembers(site.getContext(), x, y), Refused, u"notes");
    }
};

DAYMARK_REGISTER_TEST(MergeTest)
#include "MergeTest.moc"
