#include "models/members/Identity.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/members/MergedFields.h"
#include "models/members/MergedLedger.h"
#include "models/members/RemovedMembers.h"
#include "models/members/RevokedCards.h"
#include "models/store/RecordNames.h"
#include "models/store/RetiredYears.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// Writes both sides of a link with one timestamp, so that sync resolves them identically.
void saveMergeLink(Writer &writer, MemberId primary, MemberId duplicate, bool isLinked, Instant now)
{
    QList<Record> sides{
        {primary, records::link + formatId(duplicate), isLinked ? records::mergedFrom : QString()},
        {duplicate, records::link + formatId(primary), isLinked ? records::mergedInto : QString()}};
    for (const Record &side : std::as_const(sides)) {
        for (const QList storedRecords = writer.getRecords(side.owner, side.name);
             const Record &record : storedRecords)
            now = std::max(now, record.timestamp + Instant::duration(1));
    }
    for (Record &side : sides)
        side.timestamp = now;
    writer.saveChanges({.records = sides});
}

using MemberPair = std::pair<Member, Member>;

Result<MemberPair> findMemberPair(Reader &reader, const MemberRef &primary,
                                  const MemberRef &duplicate)
{
    const Result<Member> primaryMember = findMember(reader, primary);
    DAYMARK_CHECK(primaryMember);
    const Result<Member> duplicateMember = findMember(reader, duplicate);
    DAYMARK_CHECK(duplicateMember);
    if (primaryMember->id == duplicateMember->id) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("Both of these are %1 already.").arg(primaryMember->profile.name));
    }
    return MemberPair(*primaryMember, *duplicateMember);
}

/// Returns tombstones for unknown-code attempts with the codes of @p ids: a badge scanned before it
/// was assigned is recorded as one. Includes their revoked cards, and the attempts with those.
QList<Record> buildAttemptTombstones(Reader &reader, const QList<MemberId> &ids, Instant now)
{
    QSet<QString> codes;
    for (const MemberId id : ids) {
        for (const QList attempts = reader.getRecords(id); const Record &record : attempts) {
            if (!record.value.isEmpty()
                && (record.name == records::number || record.name.startsWith(records::badge)))
                codes.insert(normalizeCode(record.value));
        }
    }
    QList<Record> tombstones;
    QSet<QString> revokedCardNames;
    for (const QList revocations = reader.getRecords(siteOwner, revokedCardPrefix);
         const Record &revocation : revocations) {
        if (ids.contains(parseId<MemberId>(revocation.value).value_or(siteOwner))) {
            revokedCardNames.insert(revocation.name);
            tombstones.append({siteOwner, revocation.name, {}, now});
        }
    }
    for (const QList attempts = reader.getRecords(siteOwner, records::attempt);
         const Record &attempt : attempts) {
        const QString code = parseJsonObject(attempt.value).value("code"_L1).toString();
        if (codes.contains(normalizeCode(code))
            || revokedCardNames.contains(makeRevokedCardName(code)))
            tombstones.append({siteOwner, attempt.name, {}, now});
    }
    return tombstones;
}

void eraseIds(Writer &writer, const QList<MemberId> &ids, Instant now)
{
    Changes changes{buildAttemptTombstones(writer, ids, now)};
    for (const MemberId id : ids) {
        // Erasure propagates along links, so no kiosk may receive it before the removal of an
        // undone merge's link.
        for (const QList links = writer.getRecords(id, records::link); const Record &link : links) {
            if (link.value.isEmpty())
                saveMergeLink(
                    writer, id,
                    parseId<MemberId>(link.name.sliced(records::link.size())).value_or(id), false,
                    link.timestamp);
        }
        changes.records.append({id, records::erased, u"yes"_s, now});
    }
    writer.saveChanges(changes);
}

} // namespace

Result<MergePreview> previewMerge(const Context &context, const MemberRef &primary,
                                  const MemberRef &duplicate)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<MergePreview> {
        const Result<MemberPair> pair = findMemberPair(reader, primary, duplicate);
        DAYMARK_CHECK(pair);
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Result<Day> today = getTrustedDay(reader, context.clock);
        DAYMARK_CHECK(today);
        const auto makeView = [&](const Member &member) {
            return MemberView::fromMember(reader.getSite(), member, *today);
        };
        const Result<QList<Record>> fields =
            planFieldMerge(reader, pair->first.id, pair->second.id, {});
        DAYMARK_CHECK(fields);
        Member merged = loadAsMerged(reader, pair->first.id, pair->second.id);
        for (const Record &field : *fields)
            DAYMARK_CHECK(readMemberRecord(merged, field));
        return MergePreview{makeView(pair->first), makeView(pair->second), makeView(merged)};
    });
}

Result<Member> mergeMembers(const Context &context, const MemberRef &primary,
                            const MemberRef &duplicate)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<Member> {
        const Result<MemberPair> pair = findMemberPair(writer, primary, duplicate);
        DAYMARK_CHECK(pair);
        const MemberId primaryId = pair->first.id;
        const Result<QList<Record>> fields =
            planFieldMerge(writer, primaryId, pair->second.id, context.clock.getCurrentTime());
        DAYMARK_CHECK(fields);
        writer.saveChanges({.records = *fields});
        saveMergeLink(writer, primaryId, pair->second.id, true, context.clock.getCurrentTime());
        writeAuditEntry(writer, context, AuditCode::MemberMerged, primaryId);
        return loadMember(writer, primaryId);
    });
}

Result<> unmergeMember(const Context &context, MemberId id)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const Result<Member> member = findMember(writer, id);
        DAYMARK_CHECK(member);
        bool wasMerged = false;
        for (const Record &record : member->records) {
            // Ids that were merged into this id stay linked to it.
            if (record.owner == id && record.name.startsWith(records::link)
                && record.value == records::mergedInto) {
                const auto primaryId = parseId<MemberId>(record.name.sliced(records::link.size()));
                saveMergeLink(writer, primaryId.value_or(id), id, false,
                              context.clock.getCurrentTime());
                DAYMARK_CHECK(rebalanceLedgers(writer, context.clock, context.actor,
                                               primaryId.value_or(id), id, record.timestamp));
                wasMerged = true;
            }
        }
        if (!wasMerged)
            return makeFailure(Error::Kind::Refused,
                               Tr::tr("That member was not merged into another."));
        writer.saveChanges(
            {.records = planFieldUnmerge(writer, member->ids, context.clock.getCurrentTime())});
        writeAuditEntry(writer, context, AuditCode::MemberUnmerged, id);
        return {};
    });
}

Result<> eraseMember(const Context &context, const MemberRef &memberRef)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        const QList<MemberId> removedIds = RemovedMemberIndex(writer).findEntries(member->profile);
        eraseIds(writer, member->ids + removedIds, context.clock.getCurrentTime());
        writeAuditEntry(writer, context, AuditCode::MemberErased, member->id);
        return {};
    });
}

Result<int> countRemovedMembers(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runRead([](Reader &reader) -> Result<int> {
        return static_cast<int>(reader.createBulkReader()->listRemovedMembers().size());
    });
}

Result<int> eraseRemovedMembers(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        const QList<MemberId> ids = writer.createBulkReader()->listRemovedMembers();
        if (!ids.isEmpty()) {
            eraseIds(writer, ids, context.clock.getCurrentTime());
            writeAuditEntry(writer, context, AuditCode::RemovedMembersErased);
        }
        return static_cast<int>(ids.size());
    });
}

} // namespace daymark
