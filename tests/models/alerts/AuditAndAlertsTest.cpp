#include "models/alerts/StaffAlerts.h"
#include "models/checkin/CheckInBatchProcessor.h"
#include "models/import/ImportMembers.h"
#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/sharing/SharingOperations.h"
#include "models/staff/AuditTrail.h"
#include "models/store/RecordNames.h"
#include "storage/files/FileTableReader.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

const QString annsNumber = u"1"_s;
const QString annsCard = u"CARD-77"_s;
const QString staffPassword = u"long enough"_s;

struct AuditFixture : TestSite
{
    AuditFixture() { addMember(annsNumber, u"Ann Example"_s); }

    [[nodiscard]] Context makeContextWithRole(std::optional<Role> role) const
    {
        return {*store, clock, u"Sam"_s, role};
    }
    [[nodiscard]] StaffAlerts loadAlerts() const
    {
        return requireSuccess(loadStaffAlerts(getContext(), services.sharing, services.backups));
    }

    [[nodiscard]] QStringList loadAuditLines(int pageSize = 100) const
    {
        QStringList lines;
        for (std::optional cursor = RecordCursor(); cursor;) {
            const AuditPage page = requireSuccess(loadAuditTrail(getContext(), pageSize, *cursor));
            for (const AuditLine &line : page.lines)
                lines.append(QStringList{line.actor, line.memberName, line.description}.join(u'|'));
            cursor = page.nextCursor;
        }
        return lines;
    }

    [[nodiscard]] bool hasSiteRecordContaining(const QString &text) const
    {
        return requireSuccess(store->runRead([&](Reader &reader) -> Result<bool> {
            return std::ranges::any_of(reader.getRecords(siteOwner), [&](const Record &record) {
                return record.value.contains(text);
            });
        }));
    }
};

template<typename T>
bool isDenied(const Result<T> &result)
{
    return !result && result.error().kind == Error::Kind::Denied;
}

} // namespace

class AuditAndAlertsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRolesAreEnforced_data()
    {
        QTest::addColumn<int>("level");
        QTest::newRow("nobody") << -1;
        QTest::newRow("desk") << static_cast<int>(Role::Desk);
        QTest::newRow("admin") << static_cast<int>(Role::Admin);
    }

    void verifyRolesAreEnforced()
    {
        QFETCH(int, level);
        const AuditFixture fixture;
        const Context actorContext = fixture.makeContextWithRole(
            level < 0 ? std::nullopt : std::optional(static_cast<Role>(level)));
        const DayRange days = makeDayRange("2026-03-02");
        const QString coupon = u"coupon"_s;
        QVERIFY(checkInMember(actorContext, {annsNumber}));

        const QList deskActionsDenied{
            isDenied(loadMemberView(actorContext, annsNumber)),
            isDenied(listMembers(actorContext, {})),
            isDenied(addMember(actorContext, {.name = u"Bo"_s})),
            isDenied(addVisits(actorContext, annsNumber, days)),
            isDenied(voidVisits(actorContext, annsNumber, days)),
            isDenied(addHold(actorContext, annsNumber, days)),
            isDenied(grantReward(actorContext, annsNumber, coupon)),
            isDenied(handOverReward(actorContext, annsNumber, coupon)),
            isDenied(confirmClock(actorContext)),
            isDenied(dismissListedCodes(actorContext, {})),
            isDenied(
                loadStaffAlerts(actorContext, fixture.services.sharing, fixture.services.backups))};
        QCOMPARE(deskActionsDenied, QList<bool>(deskActionsDenied.size(), !actorContext.role));

        const QList adminActionsDenied{
            isDenied(handOverReward(actorContext, annsNumber, coupon, SpendValidationScope::Local)),
            isDenied(setRules(actorContext, Rules::fromPreset())),
            isDenied(addClosure(actorContext, days)),
            isDenied(changeSettings(actorContext, [](SiteSettings &) {})),
            isDenied(addStaff(actorContext, {u"Eve"_s}, staffPassword)),
            isDenied(removeStaff(actorContext, u"Eve"_s)),
            isDenied(changeStaff(actorContext, u"Eve"_s, {})),
            isDenied(importMembers(actorContext, FileTableReader(), {})),
            isDenied(leaveSharedSite(actorContext, fixture.services.sharing,
                                     Sharing::PendingChangesPolicy::Refuse)),
            isDenied(loadAuditTrail(actorContext, 1)),
            isDenied(eraseMember(actorContext, annsNumber))};
        QCOMPARE(adminActionsDenied,
                 QList<bool>(adminActionsDenied.size(), actorContext.role != Role::Admin));
    }

    void verifyAuditTrailOrderAndErasureRedaction()
    {
        AuditFixture fixture;
        const Context deskContext = fixture.makeContextWithRole(Role::Desk);
        requireSuccess(addVisits(deskContext, annsNumber, makeDayRange("2026-03-02")));
        QVERIFY(!removeHold(deskContext, annsNumber, makeDayRange("2026-03-02")));
        fixture.clock.advanceBy(1min);
        requireSuccess(adjustPoints(deskContext, annsNumber, 5, u"Ann's birthday"_s));
        fixture.clock.advanceBy(1min);
        requireSuccess(addClosure(fixture.getContext(), makeDayRange("2026-04-01")));
        const QStringList expected{u"test||Added a closure: 2026-04-01"_s,
                                   u"Sam|Ann Example|Adjusted points by +5: Ann's birthday"_s,
                                   u"Sam|Ann Example|Added a visit: 2026-03-02"_s,
                                   u"test|Ann Example|Added the member"_s};
        for (const int pageSize : {1, 2, 3, 100})
            QCOMPARE(fixture.loadAuditLines(pageSize), expected);

        requireSuccess(eraseMember(fixture.getContext(), annsNumber));
        QCOMPARE(fixture.loadAuditLines().first(), u"test|(erased)|Erased the member"_s);
        QVERIFY(!fixture.loadAuditLines().join(u' ').contains("Ann"_L1));
        QVERIFY(!fixture.hasSiteRecordContaining(u"Ann"_s));
    }

    void verifyLastAdminCannotBeRemoved()
    {
        const AuditFixture fixture;
        const Context context = fixture.getContext();
        requireSuccess(addStaff(context, {u"Dana"_s, Role::Admin}, staffPassword));
        requireSuccess(addStaff(context, {u"Sam"_s, Role::Desk}, staffPassword));
        VERIFY_FAILS(removeStaff(context, u"dana"_s), Refused, u"only admin"_s);
        VERIFY_FAILS(changeStaff(context, u"Dana"_s, {.role = Role::Desk}), Refused,
                     u"only admin"_s);
        requireSuccess(changeStaff(context, u"Sam"_s, {.role = Role::Admin}));
        requireSuccess(removeStaff(context, u"Dana"_s));
        QCOMPARE(requireSuccess(authenticateStaff(context, u"Sam"_s, staffPassword)).role,
                 Role::Admin);
        QVERIFY(!authenticateStaff(context, u"Dana"_s, staffPassword));
    }

    void verifyAssignedBadgeAddsVisitsOnScanDays()
    {
        AuditFixture fixture;
        for (const auto delay : {1h, 23h, 48h}) {
            fixture.scanCode(annsCard);
            fixture.clock.advanceBy(delay);
        }
        QCOMPARE(fixture.loadAlerts().unknownCodes.codes.first().scanCount, 3);
        QCOMPARE(requireSuccess(assignUnknownCode(fixture.getContext(), annsCard, annsNumber,
                                                  AssignMode::AsBadge)),
                 2);
        QCOMPARE(fixture.loadView(annsCard).member.history.visits, makeDaySet(u"03-09..03-10"_s));
        QCOMPARE(fixture.loadAlerts().count(), 0);
        VERIFY_FAILS(
            assignUnknownCode(fixture.getContext(), annsCard, annsNumber, AssignMode::AsBadge),
            NotFound, annsCard);
    }

    void verifyVisitOnlyAssignmentAddsNoBadge()
    {
        const AuditFixture fixture;
        fixture.scanCode(u"11"_s);
        QCOMPARE(requireSuccess(assignUnknownCode(fixture.getContext(), u"11"_s, annsNumber,
                                                  AssignMode::VisitOnly)),
                 1);
        QVERIFY(fixture.loadView(annsNumber).member.profile.badges.isEmpty());
    }

    void verifyUnknownScanWithUntrustedClockAddsNoVisit_data()
    {
        QTest::addColumn<int>("daysBehind");
        QTest::newRow("a dead battery") << 9000;
        QTest::newRow("a month") << 30;
    }

    void verifyUnknownScanWithUntrustedClockAddsNoVisit()
    {
        QFETCH(const int, daysBehind);
        AuditFixture fixture;
        fixture.scanCode(annsNumber);
        const Instant now = fixture.clock.getCurrentTime();
        fixture.clock.setWallClock(now - std::chrono::days(daysBehind));
        fixture.scanCode(annsCard);
        QVERIFY(fixture.loadAlerts().clock.needsStaff());
        fixture.clock.setWallClock(now);
        QCOMPARE(requireSuccess(assignUnknownCode(fixture.getContext(), annsCard, annsNumber,
                                                  AssignMode::AsBadge)),
                 0);
    }

    void verifyUnknownScanAlertsAreBounded()
    {
        const AuditFixture fixture;
        QList<ScanRequest> scans;
        for (int index = 0; index < 1500; ++index)
            scans.append({u"X%1"_s.arg(index)});
        requireSuccess(CheckInBatchProcessor(fixture.getContext(),
                                             CheckInBatchProcessor::DetailLevel::StatsOnly)
                           .processBatch(scans, [](const CheckInBatchProcessor::Response &) {}));
        QCOMPARE(fixture.loadAlerts().count(), 30);
        QVERIFY(fixture.loadAlerts().unknownCodes.hasMore);
        QCOMPARE(requireSuccess(dismissUnknownCode(fixture.getContext(), u"x7"_s)), 1);
        QCOMPARE(requireSuccess(dismissListedCodes(fixture.getContext(),
                                                   fixture.loadAlerts().unknownCodes.codes)),
                 30);
        QCOMPARE(fixture.loadAlerts().count(), 30);
    }

    void verifyRefusalsDoNotEvictUnknownCodes()
    {
        AuditFixture fixture;
        fixture.scanCode(annsCard);
        fixture.clock.advanceBy(1min);
        requireSuccess(setMemberStatus(fixture.getContext(), annsNumber, MemberStatus::Suspended));
        requireSuccess(CheckInBatchProcessor(fixture.getContext(),
                                             CheckInBatchProcessor::DetailLevel::StatsOnly)
                           .processBatch(QList<ScanRequest>(1500, {annsNumber}),
                                         [](const CheckInBatchProcessor::Response &) {}));
        QCOMPARE(fixture.loadAlerts().unknownCodes.codes.size(), 1);
    }

    void verifyMalformedRecordsAreSkipped()
    {
        const AuditFixture fixture;
        requireSuccess(fixture.store->runWrite([&](Writer &writer) -> Result<> {
            for (const QLatin1StringView prefix : {records::audit, records::attempt})
                writer.saveChanges({.records = {{siteOwner, prefix + u'x', u"[1"_s,
                                                 fixture.clock.getCurrentTime()}}});
            return {};
        }));
        QCOMPARE(fixture.loadAuditLines().size(), 1);
        QCOMPARE(fixture.loadAlerts().count(), 0);
    }
};

DAYMARK_REGISTER_TEST(AuditAndAlertsTest)
#include "AuditAndAlertsTest.moc"
