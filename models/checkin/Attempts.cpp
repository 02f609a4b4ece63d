#include "models/checkin/Attempts.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/context/ScanChanges.h"
#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/members/Members.h"
#include "models/members/RevokedCards.h"
#include "models/store/RecordNames.h"

#include <QJsonObject>
#include <QSet>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int maxAttemptsRead = 1000;
constexpr int maxListedCodes = 30;
constexpr std::chrono::years maxAttemptAge{1};
constexpr std::chrono::days failedScanRetention{90};
constexpr int expiryBatchSize = 1000;
constexpr int noAttemptLimit = std::numeric_limits<int>::max();

struct ScanAttempt
{
    QString recordName;
    QString code;
    bool wasUnknown = false;
    bool isClockTrusted = false; ///< At the time of the scan.
    Instant timestamp;
    KioskId kiosk{};
};

QList<ScanAttempt> loadScanAttempts(Reader &reader, int limit)
{
    QList<ScanAttempt> list;
    for (const QList attemptRecords = reader.getNewestRecords(records::attempt, limit);
         const Record &record : attemptRecords) {
        const QJsonObject object = parseJsonObject(record.value);
        const QString code = object["code"_L1].toString().left(maxCodeLength);
        const QString reason = object["reason"_L1].toString();
        list.append(
            {.recordName = record.name,
             .code = code,
             .wasUnknown = (reason == "unknown"_L1 || reason == "revoked"_L1) && !code.isEmpty(),
             .isClockTrusted = !object["undated"_L1].toBool(),
             .timestamp = record.timestamp,
             .kiosk = parseId<KioskId>(object["kiosk"_L1].toString()).value_or(KioskId{})});
    }
    return list;
}

/// Removes and returns the attempts that satisfy @p matches.
QList<ScanAttempt> takeScanAttempts(Writer &writer, Instant now,
                                    const std::function<bool(const ScanAttempt &)> &matches)
{
    QList<ScanAttempt> taken = loadScanAttempts(writer, noAttemptLimit);
    taken.removeIf(std::not_fn(matches));
    Changes changes;
    for (const ScanAttempt &attempt : std::as_const(taken))
        changes.records.append({siteOwner, attempt.recordName, {}, now});
    writer.saveChanges(changes);
    return taken;
}

Result<QList<ScanAttempt>> takeUnknownCodeAttempts(Writer &writer, const QString &code, Instant now)
{
    const QString key = normalizeCode(code);
    QList<ScanAttempt> taken = takeScanAttempts(writer, now, [&](const ScanAttempt &attempt) {
        return attempt.wasUnknown && normalizeCode(attempt.code) == key;
    });
    if (taken.isEmpty()) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("“%1” is not among the unknown badges. Someone may have settled it.").arg(code));
    }
    return taken;
}

/// Returns the member whose replaced card has @p code, unless the code is in use again.
std::optional<MemberSummary> findRevokedCardOwner(Reader &reader, const QString &code)
{
    const std::optional<CardRevocation> revocation = findCardRevocation(reader, code);
    if (!revocation || !matchMembers(reader, code).isEmpty())
        return std::nullopt;
    const Member &owner = revocation->member;
    return MemberSummary{owner.id, owner.profile.number, owner.profile.name};
}

/// Tombstones for one batch of expired records.
Result<QList<Record>> planExpiry(Reader &reader, const Clock &clock)
{
    const Result<Instant> now = getTrustedTime(reader, clock);
    DAYMARK_CHECK(now);
    QList<Record> expired;
    for (const QLatin1StringView prefix : {records::attempt, records::refusal}) {
        expired += reader.getNewestRecords(prefix, expiryBatchSize, {*now - failedScanRetention});
        std::ranges::copy_if(
            reader.getNewestRecords(prefix, expiryBatchSize), std::back_inserter(expired),
            [&](const Record &record) { return record.timestamp > *now + failedScanRetention; });
    }
    // Writer::save() raises each stamp by 1 ms, so all kiosks write identical tombstones.
    for (Record &record : expired)
        record.value.clear();
    return expired;
}

} // namespace

UnknownCodes loadUnknownCodes(Reader &reader, const Clock &clock)
{
    QList<ScanAttempt> latest = loadScanAttempts(reader, maxAttemptsRead);
    if (const Result<Instant> now = getTrustedTime(reader, clock)) {
        latest.removeIf([&](const ScanAttempt &attempt) {
            return attempt.isClockTrusted && *now - attempt.timestamp > failedScanRetention;
        });
    }
    UnknownCodes found;
    QStringList keys;
    for (const ScanAttempt &attempt : latest) {
        if (!attempt.wasUnknown)
            continue;
        const QString key = normalizeCode(attempt.code);
        if (const qsizetype index = keys.indexOf(key); index >= 0) {
            ++found.codes[index].scanCount;
            found.codes[index].recordNames.append(attempt.recordName);
        } else if (keys.size() < maxListedCodes) {
            keys.append(key);
            found.codes.append({attempt.code, 1, attempt.timestamp, {}, {attempt.recordName}});
        } else {
            found.hasMore = true;
        }
    }
    for (UnknownCode &unknown : found.codes) {
        if (const QList<Member> holders = matchMembers(reader, unknown.code); holders.size() == 1) {
            const Member &holder = holders.first();
            unknown.holder = {holder.id, holder.profile.number, holder.profile.name};
        }
        unknown.revokedCardOwner = findRevokedCardOwner(reader, unknown.code);
    }
    return found;
}

Result<int> assignUnknownCode(const Context &context, const QString &code,
                              const MemberRef &memberRef, AssignMode mode)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        if (const std::optional<MemberSummary> owner = findRevokedCardOwner(writer, code)) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("“%1” is the replaced card of %2 (number %3), so it cannot be assigned.")
                    .arg(code, owner->name, owner->number));
        }
        const Result<Instant> now = getTrustedTime(writer, context.clock);
        DAYMARK_CHECK(now);
        const Result<QList<ScanAttempt>> taken = takeUnknownCodeAttempts(writer, code, *now);
        DAYMARK_CHECK(taken);
        if (mode == AssignMode::AsBadge
            && normalizeCode(code) != normalizeCode(member->profile.number)) {
            Profile profile = member->profile;
            profile.badges.append(code);
            DAYMARK_CHECK(saveProfile(writer, *member, profile, *now));
            writeAuditEntry(writer, context, AuditCode::UnknownBadgeAssigned, member->id);
        }

        Changes changes;
        int newDayCount = 0;
        for (const ScanAttempt &attempt : *taken) {
            // An attempt with an untrusted or implausible timestamp cannot be assigned to a day.
            const Day day = writer.getSite().toDay(attempt.timestamp);
            if (!attempt.isClockTrusted || *now - attempt.timestamp > maxAttemptAge
                || day > writer.getSite().toDay(*now))
                continue;
            appendScan(changes, *member, {member->id, day, attempt.timestamp, attempt.kiosk}, *now);
            if (!member->history.visits.contains(day)) {
                member->history.visits.insert(day);
                ++newDayCount;
                writeAuditEntry(writer, context, AuditCode::UnknownScanCounted, member->id,
                                DayRange{day, day});
            }
        }
        writer.saveChanges(changes);
        return newDayCount;
    });
}

Result<int> dismissUnknownCode(const Context &context, const QString &code)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        const Result<QList<ScanAttempt>> taken =
            takeUnknownCodeAttempts(writer, code, context.clock.getCurrentTime());
        DAYMARK_CHECK(taken);
        writeAuditEntry(writer, context, AuditCode::UnknownBadgeDismissed);
        return static_cast<int>(taken->size());
    });
}

Result<int> dismissListedCodes(const Context &context, const QList<UnknownCode> &listedCodes)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    QSet<QString> recordNames;
    for (const UnknownCode &listed : listedCodes)
        recordNames.unite({listed.recordNames.begin(), listed.recordNames.end()});
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        const QList<ScanAttempt> taken = takeScanAttempts(
            writer, context.clock.getCurrentTime(),
            [&](const ScanAttempt &attempt) { return recordNames.contains(attempt.recordName); });
        if (!taken.isEmpty()) {
            writeAuditEntry(writer, context,
                            listedCodes.size() == 1 ? AuditCode::UnknownBadgeDismissed
                                                    : AuditCode::UnknownBadgesDismissed);
        }
        return static_cast<int>(taken.size());
    });
}

Result<int> expireFailedScans(const Context &context)
{
    for (int expiredCount = 0;;) {
        // Planned on a snapshot, so that the write lock is taken only if something has expired.
        const Result<QList<Record>> tombstones = context.store.runRead(
            [&](Reader &reader) { return planExpiry(reader, context.clock); });
        DAYMARK_CHECK(tombstones);
        if (tombstones->isEmpty())
            return expiredCount;
        DAYMARK_CHECK(context.store.runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges({.records = *tombstones});
            return {};
        }));
        expiredCount += static_cast<int>(tombstones->size());
    }
}

} // namespace daymark
