#include "models/checkin/ScanProcessor.h"

#include "models/checkin/Candidates.h"
#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/context/ScanChanges.h"
#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/members/Cards.h"
#include "models/members/RemovedMembers.h"
#include "models/members/RevokedCards.h"
#include "models/store/RecordNames.h"
#include "models/store/RetiredYears.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

void recordAttempt(Writer &writer, QLatin1StringView prefix, QJsonObject attempt, Instant timestamp)
{
    attempt.insert("at"_L1, toMilliseconds(timestamp));
    attempt.insert("kiosk"_L1, formatId(writer.getKioskId()));
    writer.saveChanges({.records = {{siteOwner, prefix + formatId(generateRandomId<EntryId>()),
                                     serializeJson(attempt), timestamp}}});
}

/// Reinstates and returns the removed member who holds @p code. Returns an empty list unless there
/// is exactly one, and that member may check in on @p day.
QList<Member> reinstateByCode(Writer &writer, const QString &code, std::optional<Day> day)
{
    QList<Member> members = findRemovedMembers(writer, code);
    if (members.size() != 1)
        return {};
    Member &member = members.first();
    if ((day ? member.profile.getStatusOn(*day) : member.profile.status) != MemberStatus::Active)
        return {};
    writer.saveChanges({.records = {makeReinstatementRecord(member.id)}});
    member.isRemoved = false;
    return members;
}

/// True if staff voided @p member's visit on @p day at or after the scan time @p timestamp.
bool isCoveredByVoid(const Member &member, Day day, Instant timestamp)
{
    if (member.history.visits.contains(day))
        return false;
    const QString name = records::makeCorrectionName(day);
    return std::ranges::any_of(member.records, [&](const Record &record) {
        return record.value == records::voided && record.name == name
               && record.timestamp >= timestamp;
    });
}

} // namespace

ScanProcessor::ScanProcessor(Writer &writer, const Context &context)
    : m_writer(writer)
    , m_context(context)
    , m_calibration(BadgeReaderCalibration::loadCalibration(writer))
    , m_hasCompleteHistory(requireCompleteHistory(writer).has_value())
    , m_trustedNow(advanceTrustedTime(writer, context.clock))
    , m_now{.timestamp = m_trustedNow.value_or(context.clock.getCurrentTime()),
            .isClockTrusted = m_trustedNow.has_value()}
{
    m_now.day = writer.getSite().toDay(m_now.timestamp);
}

Result<ScanProcessor::ScanTime> ScanProcessor::resolveScanTime(const ScanRequest &request) const
{
    if (!request.timestamp)
        return m_now;
    DAYMARK_CHECK(m_trustedNow);
    const Day day = m_writer.getSite().toDay(*request.timestamp);
    DAYMARK_CHECK(validateVisitDay(day, m_now.day));
    return ScanTime{*request.timestamp, day};
}

bool ScanProcessor::isRevokedCard(const ScanRequest &request, const Member &member) const
{
    const QString *code = std::get_if<QString>(&request.memberRef);
    if (!code || request.isStaffOverride
        || (request.method != ScanMethod::Badge && !request.isStreamed))
        return false;
    std::optional<Instant> revokedAt = findNumberCardRevocation(member, *code);
    for (const QString &reading : listScanReadings(m_calibration, *code, request.keys)) {
        if (!revokedAt && reading != *code)
            revokedAt = findNumberCardRevocation(member, reading);
    }
    // A replayed scan from before the revocation was valid.
    return revokedAt && (!request.timestamp || *request.timestamp >= *revokedAt);
}

std::optional<CheckInResult> ScanProcessor::resolveUnmatchedCode(const ScanRequest &request,
                                                                 ScanMatch &scanMatch,
                                                                 const ScanTime &scanTime)
{
    const std::optional<CardRevocation> revocation = findCardRevocation(m_writer, scanMatch.code);
    if (!revocation) {
        scanMatch.members =
            reinstateByCode(m_writer, scanMatch.code,
                            scanTime.isClockTrusted ? std::optional(scanTime.day) : std::nullopt);
        return std::nullopt;
    }
    if (request.timestamp && *request.timestamp < revocation->timestamp) {
        scanMatch.members = {revocation->member}; // The card was valid at the time of the scan.
        return std::nullopt;
    }
    // Version 0.1 offers to assign only the attempts whose reason is "unknown".
    recordAttempt(m_writer, records::attempt,
                  {{u"code"_s, scanMatch.code},
                   {u"reason"_s, u"revoked"_s},
                   {u"undated"_s, !scanTime.isClockTrusted}},
                  scanTime.timestamp);
    return CheckInResult{.outcome = CheckInResult::Outcome::CardRevoked,
                         .day = scanTime.day,
                         .view = MemberView{m_writer.getSite(), revocation->member}};
}

CheckInResult ScanProcessor::rejectUnresolvedScan(const ScanRequest &request,
                                                  const ScanMatch &scanMatch,
                                                  const ScanTime &scanTime)
{
    const QList<Member> &matches = scanMatch.members;
    QList<MemberSummary> summaries;
    for (const Member &match : matches) {
        if (!isRevokedCard(request, match))
            summaries.append({match.id, match.profile.number, match.profile.name});
    }
    // Typed text that matches no code may be a password.
    const bool mayBeSecret =
        matches.isEmpty() && (request.method == ScanMethod::Keypad || request.keys.mayBeHandTyped);
    if (std::holds_alternative<QString>(request.memberRef) && !mayBeSecret
        && !scanMatch.isPartial) {
        recordAttempt(m_writer, records::attempt,
                      {{u"code"_s, scanMatch.code.left(maxCodeLength)},
                       {u"reason"_s, matches.isEmpty() ? u"unknown"_s : u"ambiguous"_s},
                       {u"undated"_s, !scanTime.isClockTrusted}},
                      scanTime.timestamp);
    }
    return {.outcome = matches.isEmpty() ? CheckInResult::Outcome::Unknown
                                         : CheckInResult::Outcome::Ambiguous,
            .day = scanTime.day,
            .candidates = buildCandidates(summaries),
            .needsReaderSetup = scanMatch.needsConfirmation && summaries.size() == 1};
}

void ScanProcessor::auditStaffOverride(MemberId member, MemberStatus status,
                                       const ScanTime &scanTime)
{
    const auto &[timestamp, day, isClockTrusted] = scanTime;
    writeAuditEntry(m_writer, m_context,
                    status == MemberStatus::Active ? AuditCode::MemberCheckedIn
                                                   : AuditCode::MemberAdmitted,
                    member, isClockTrusted ? std::optional(DayRange{day, day}) : std::nullopt);
}

Result<CheckInResult> ScanProcessor::processScan(const ScanRequest &request)
{
    if (request.isStaffOverride)
        DAYMARK_CHECK(m_context.requireRole(Role::Desk));
    const Result<ScanTime> scanTime = resolveScanTime(request);
    DAYMARK_CHECK(scanTime);
    const auto &[timestamp, day, isClockTrusted] = *scanTime;
    const Site &site = m_writer.getSite();
    if (!site.settings.isKeypadEnabled && getIdentityProof(request) == IdentityProof::TypedNumber)
        return CheckInResult{.outcome = CheckInResult::Outcome::KeypadDisabled, .day = day};

    const QString *code = std::get_if<QString>(&request.memberRef);
    ScanMatch scanMatch = code ? matchScan(m_writer, m_calibration, *code, request.keys)
                               : ScanMatch{matchMembers(m_writer, request.memberRef)};
    if (code && scanMatch.members.isEmpty() && !scanMatch.isPartial) {
        if (const std::optional refusal = resolveUnmatchedCode(request, scanMatch, *scanTime))
            return *refusal;
    }
    if (!scanMatch.isResolved())
        return rejectUnresolvedScan(request, scanMatch, *scanTime);
    Member &member = scanMatch.members.first();
    if (request.timestamp && isCoveredByVoid(member, day, timestamp)) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The visit of member %1 on %2 was voided after the time of this scan, so "
                   "the scan is ignored. To count the day, add the visit.")
                .arg(member.profile.number, day.toString()));
    }

    // A clock that is years ahead must not expire every membership.
    const MemberStatus status =
        isClockTrusted ? member.profile.getStatusOn(day) : member.profile.status;
    const bool isRevoked = isRevokedCard(request, member);
    if (isRevoked || (status != MemberStatus::Active && !request.isStaffOverride)) {
        // Stores only the id, because this record survives an erasure.
        recordAttempt(m_writer, records::refusal, {{u"member"_s, formatId(member.id)}}, timestamp);
        return CheckInResult{.outcome = isRevoked ? CheckInResult::Outcome::CardRevoked
                                                  : CheckInResult::Outcome::Refused,
                             .day = day,
                             .view = MemberView{site, member}};
    }
    if (request.isStaffOverride)
        auditStaffOverride(member.id, status, *scanTime);

    if (!isClockTrusted) {
        holdScan(m_writer, m_context.clock, member.id, request.method);
        return CheckInResult{.outcome = CheckInResult::Outcome::Undated,
                             .view = MemberView{site, member}};
    }

    const bool isRepeat = member.history.visits.contains(day);
    Changes changes;
    appendScan(changes, member, {member.id, day, timestamp, m_writer.getKioskId(), request.method},
               m_now.timestamp);
    m_writer.saveChanges(changes);
    if (!m_hasCompleteHistory) {
        return CheckInResult{.outcome = CheckInResult::Outcome::Uncounted,
                             .day = day,
                             .view = MemberView{site, member}};
    }
    member.history.visits.insert(day);
    return CheckInResult{.outcome = isRepeat ? CheckInResult::Outcome::AlreadyCheckedIn
                                             : CheckInResult::Outcome::CheckedIn,
                         .day = day,
                         .arrivedAt = isRepeat ? std::nullopt : std::optional(timestamp),
                         .view = MemberView::fromMember(site, member, day)};
}

} // namespace daymark
