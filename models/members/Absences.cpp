#include "models/members/Absences.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"
#include "models/store/SiteRecords.h"

namespace daymark {

namespace {

bool containsAbsenceRange(const QList<Absence> &absences, DayRange days)
{
    return std::ranges::count(absences, days, &Absence::days) > 0;
}

/// Returns the records that subtract @p days from the ranges in @p records.
Result<QList<Record>> buildAbsenceRemovalRecords(const QList<Record> &records,
                                                 QLatin1StringView prefix, DayRange days,
                                                 Instant now)
{
    QList<Record> changes;
    for (const Record &record : records) {
        if (!record.name.startsWith(prefix))
            continue;
        const Result<Absence> absence = readAbsence(record, prefix);
        if (!absence || absence->days.getIntersection(days).isEmpty())
            continue;
        changes.append({record.owner, record.name, {}, now});
        for (const DayRange remainder : absence->days.subtractRange(days)) {
            if (!remainder.isEmpty())
                changes.append(makeAbsenceRecord(record.owner, prefix, remainder, now));
        }
    }
    if (changes.isEmpty()) {
        return makeFailure(Error::Kind::NotFound,
                           Tr::tr("There is nothing to remove on %1.").arg(days.toString()));
    }
    return changes;
}

} // namespace

Record makeAbsenceRecord(MemberId owner, QLatin1StringView prefix, DayRange days, Instant now)
{
    return {owner, prefix + formatId(generateRandomId<EntryId>()), days.toString(), now};
}

Result<UndoableChange> addClosure(const Context &context, DayRange days)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        if (containsAbsenceRange(writer.getSite().closures, days))
            return UndoableChange();
        return saveUndoableChange(writer, context,
                                  {.event = AuditCode::ClosureAdded,
                                   .days = days,
                                   .after = {makeAbsenceRecord(siteOwner, records::closure, days,
                                                               context.clock.getCurrentTime())}});
    });
}

Result<UndoableChange> removeClosure(const Context &context, DayRange days)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        const Result<QList<Record>> removalRecords =
            buildAbsenceRemovalRecords(writer.getRecords(siteOwner, records::closure),
                                       records::closure, days, context.clock.getCurrentTime());
        DAYMARK_CHECK(removalRecords);
        return saveUndoableChange(
            writer, context,
            {.event = AuditCode::ClosureRemoved, .days = days, .after = *removalRecords});
    });
}

Result<UndoableChange> addHold(const Context &context, const MemberRef &memberRef, DayRange days)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        if (containsAbsenceRange(member->history.holds, days))
            return UndoableChange();
        return saveUndoableChange(writer, context,
                                  {.event = AuditCode::HoldAdded,
                                   .member = member->id,
                                   .days = days,
                                   .after = {makeAbsenceRecord(member->id, records::hold, days,
                                                               context.clock.getCurrentTime())}});
    });
}

Result<UndoableChange> removeHold(const Context &context, const MemberRef &memberRef, DayRange days)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        const Result<QList<Record>> removalRecords = buildAbsenceRemovalRecords(
            member->records, records::hold, days, context.clock.getCurrentTime());
        DAYMARK_CHECK(removalRecords);
        return saveUndoableChange(writer, context,
                                  {.event = AuditCode::HoldRemoved,
                                   .member = member->id,
                                   .days = days,
                                   .after = *removalRecords});
    });
}

} // namespace daymark
