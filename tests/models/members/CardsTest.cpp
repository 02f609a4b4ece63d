#include "models/backup/BackupOperations.h"
#include "models/checkin/Attempts.h"
#include "models/checkin/CheckInBatchProcessor.h"
#include "models/export/Documents.h"
#include "models/import/UndoImport.h"
#include "models/members/Identity.h"
#include "models/members/RevokedCards.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/sites/KioskPair.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

using enum CheckInResult::Outcome;

/// Returns the card code.
QString issueCard(const TestSite &site, const QString &number, OldCardPolicy policy)
{
    const CardSheet sheet = requireSuccess(loadCards(site.getContext(), {number}, {}, policy));
    requireSuccess(saveCards(site.getContext(), sheet.cards, policy));
    return sheet.cards.first().code;
}

QList<UnknownCode> listUnknownCardScans(const TestSite &site)
{
    return requireSuccess(site.store->runRead([&](Reader &reader) -> Result<QList<UnknownCode>> {
        return loadUnknownCodes(reader, site.clock).codes;
    }));
}

} // namespace

class CardsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyReprintKeepsEveryCardValid()
    {
        const TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        const QString code = issueCard(site, u"1001"_s, OldCardPolicy::Keep);
        QVERIFY(isCardCode(code));
        QCOMPARE(issueCard(site, u"1001"_s, OldCardPolicy::Keep), code);
        QCOMPARE(site.scanCode(code).outcome, CheckedIn);
        QCOMPARE(site.scanCode(u"1001"_s).outcome, AlreadyCheckedIn);
        QCOMPARE(getIdentityProof({code, ScanMethod::Keypad}), IdentityProof::ScannedCode);
        QVERIFY(!isCardCode(code.chopped(1) + (code.endsWith(u'0') ? u'1' : u'0')));
    }

    void verifyRevocationAffectsOnlyPrintedCards()
    {
        const TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s, {u"04A3B2C1"_s});
        const QString oldCode = issueCard(site, u"1001"_s, OldCardPolicy::Keep);
        const QString newCode = issueCard(site, u"1001"_s, OldCardPolicy::Revoke);
        QCOMPARE(site.scanCode(oldCode).outcome, CardRevoked);
        QCOMPARE(site.scanCode(u"1001"_s).outcome, CardRevoked);
        QCOMPARE(site.loadView(u"1001"_s).stats.totalVisits, 0);
        QCOMPARE(site.scanCode(newCode).outcome, CheckedIn);
        QCOMPARE(site.scanCode(u"04A3B2C1"_s).outcome, AlreadyCheckedIn);
        for (const ScanMethod method : {ScanMethod::Keypad, ScanMethod::CommandLine})
            QCOMPARE(requireSuccess(checkInMember(site.getContext(), {u"1001"_s, method})).outcome,
                     AlreadyCheckedIn);
    }

    void verifyRevokedCardNamesItsOwnerUntilErasure()
    {
        const TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        const QString oldCode = issueCard(site, u"1001"_s, OldCardPolicy::Keep);
        issueCard(site, u"1001"_s, OldCardPolicy::Revoke);
        site.scanCode(oldCode);
        QCOMPARE(
            listUnknownCardScans(site).value(0).revokedCardOwner.value_or(MemberSummary()).name,
            u"Ora"_s);
        VERIFY_FAILS(assignUnknownCode(site.getContext(), oldCode, u"1001"_s, AssignMode::AsBadge),
                     Refused, u"replaced card of Ora");

        requireSuccess(eraseMember(site.getContext(), u"1001"_s));
        QVERIFY(listUnknownCardScans(site).isEmpty());
        const auto readRevocation = [&](Reader &reader) -> Result<QString> {
            return reader.getRecords(siteOwner, makeRevokedCardName(oldCode)).value(0).value;
        };
        QCOMPARE(requireSuccess(site.store->runRead(readRevocation)), QString());
        QCOMPARE(site.scanCode(oldCode).outcome, Unknown);
    }

    void verifyReplayedScanBeforeRevocationCounts()
    {
        const TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        const QString oldCode = issueCard(site, u"1001"_s, OldCardPolicy::Keep);
        issueCard(site, u"1001"_s, OldCardPolicy::Revoke);
        const ScanRequest request{.memberRef = oldCode,
                                  .timestamp = site.clock.getCurrentTime() - 1h};
        QCOMPARE(requireSuccess(checkInMember(site.getContext(), request)).outcome, CheckedIn);
    }

    void verifyRestoreKeepsRevocationAndCountsItOnce()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        const QString oldCode = issueCard(site, u"1001"_s, OldCardPolicy::Keep);
        const QString path = site.directory.filePath(u"saved"_s);
        requireSuccess(site.services.backups.saveBackupAs(path));
        site.clock.advanceBy(1h);
        issueCard(site, u"1001"_s, OldCardPolicy::Revoke);
        const RestoreResult result =
            requireSuccess(restoreBackup(site.getContext(), site.services.backups, path));
        QCOMPARE(result.summary.value().kept.value(RestoreCategory::Badges).count, 1);
        QCOMPARE(site.scanCode(oldCode).outcome, CardRevoked);
    }

    void verifyPrintedCardDoesNotPreventImportUndo()
    {
        const TestSite site;
        requireSuccess(importText(site, "ID,Name\n1,Ann Lee\n2,Bo Chen\n"));
        const QString code = issueCard(site, u"1"_s, OldCardPolicy::Keep);
        site.scanCode(issueCard(site, u"2"_s, OldCardPolicy::Keep));
        const UndoReport report = requireSuccess(undoImport(site.getContext()));
        QCOMPARE(report.membersRemoved, 1);
        QCOMPARE(report.membersKept, 1);
        requireSuccess(importText(site, "ID,Name\n1,Ann Lee\n"));
        QCOMPARE(site.loadView(u"1"_s).member.profile.badges, QStringList{code});
    }

    void verifyRevocationCoversMergedNumbers()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        site.addMember(u"2"_s, u"Ora"_s);
        const QString duplicateCode = issueCard(site, u"2"_s, OldCardPolicy::Keep);
        requireSuccess(mergeMembers(site.getContext(), u"1"_s, u"2"_s));
        issueCard(site, u"1"_s, OldCardPolicy::Revoke);
        QCOMPARE(site.scanCode(u"2"_s).outcome, CardRevoked);
        QCOMPARE(site.scanCode(duplicateCode).outcome, CardRevoked);
    }

    void verifyBatchedStreamRefusesARevokedNumber()
    {
        TestSite site;
        site.addMember(u"1001"_s, u"Ora"_s);
        const QString code = issueCard(site, u"1001"_s, OldCardPolicy::Revoke);
        ScanRequest request{
            .memberRef = u"1001"_s, .method = ScanMethod::CommandLine, .isStreamed = true};
        QList<ScanRequest> requests(500, request);
        request.timestamp = site.clock.getCurrentTime() - 24h; // Before the revocation.
        requests << request << ScanRequest{.memberRef = code, .isStreamed = true};
        int acceptedCount = 0;
        requireSuccess(
            CheckInBatchProcessor(site.getContext(), CheckInBatchProcessor::DetailLevel::StatsOnly)
                .processBatch(requests, [&](const CheckInBatchProcessor::Response &response) {
                    acceptedCount += std::holds_alternative<CheckInSummary>(response) ? 1 : 0;
                }));
        QCOMPARE(acceptedCount, 2);
    }

    void verifyRevocationReachesOtherKiosks()
    {
        const RedisServer redis;
        const pair::KioskPair kiosks(redis);
        const QString oldCode = issueCard(kiosks.a, pair::x, OldCardPolicy::Keep);
        const QString code = issueCard(kiosks.a, pair::x, OldCardPolicy::Revoke);
        QVERIFY(kiosks.syncAndCompareKiosks());
        QCOMPARE(kiosks.b.scanCode(oldCode).outcome, CardRevoked);
        QCOMPARE(kiosks.b.scanCode(pair::x).outcome, CardRevoked);
        QCOMPARE(kiosks.b.scanCode(code).outcome, CheckedIn);
    }

    void verifyBulkRevocationRequiresAnAdmin()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ora"_s);
        const Context desk{*site.store, site.clock, u"Sam"_s, Role::Desk};
        QVERIFY(loadCards(desk, {u"1"_s}, {}, OldCardPolicy::Revoke));
        VERIFY_FAILS(loadCards(desk, {}, {}, OldCardPolicy::Revoke), Denied, u"admin");
    }
};

DAYMARK_REGISTER_TEST(CardsTest)
#include "CardsTest.moc"
