#include "models/members/Visits.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/context/ScanChanges.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

/// Fills in an UndoableChange's `event` and its visits, and returns the changes to save.
using VisitCorrectionPlanner =
    std::function<Changes(Writer &, const Member &, Instant now, UndoableChange &)>;

enum class FutureDays { Refuse, AllowIfVisited };

Result<UndoableChange> applyVisitCorrection(const Context &context, const MemberRef &memberRef,
                                            DayRange days, FutureDays futureDays,
                                            const VisitCorrectionPlanner &planCorrection)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        const Result<Member> member = findMember(writer, memberRef);
        DAYMARK_CHECK(member);
        const Result<Instant> now = getTrustedTime(writer, context.clock);
        DAYMARK_CHECK(now);
        const Day today = writer.getSite().toDay(*now);
        const bool hasFutureVisit =
            member->history.visits.count(days.getIntersection({today + 1, Day::getMaxDay()})) > 0;
        if (futureDays == FutureDays::Refuse || !hasFutureVisit)
            DAYMARK_CHECK(validateVisitDay(days.last, today));

        UndoableChange undoableChange{.member = member->id, .days = days};
        const Changes changes = planCorrection(writer, *member, *now, undoableChange);
        writer.saveChanges(changes);
        if (!undoableChange.isEmpty())
            undoableChange.days = undoableChange.visits.getBounds();
        if (!changes.isEmpty())
            writeAuditEntry(writer, context, undoableChange.event, member->id, undoableChange.days);
        return undoableChange;
    });
}

/// Records in @p undoableChange that the visit of @p id on @p day is about to be added or voided.
void recordVisitCorrection(UndoableChange &undoableChange, Reader &reader, MemberId id, Day day,
                           bool isAdded)
{
    const QString name = records::makeCorrectionName(day);
    undoableChange.before.append({id, name, isAdded ? records::voided : records::visited});
    undoableChange.after.append({id, name, isAdded ? records::visited : records::voided});
    undoableChange.visits.insert(day);
    undoableChange.scans += reader.getScans(id, day);
}

} // namespace

Result<UndoableChange> addVisits(const Context &context, const MemberRef &memberRef, DayRange days)
{
    const auto planCorrection = [&](Writer &writer, const Member &member, Instant now,
                                    UndoableChange &undoableChange) {
        Changes changes;
        for (Day day = days.first; day <= days.last; ++day) {
            if (member.history.visits.contains(day))
                continue;
            appendScan(changes, member,
                       {member.id, day, now, writer.getKioskId(), ScanMethod::Staff}, now);
            recordVisitCorrection(undoableChange, writer, member.id, day, true);
        }
        undoableChange.event =
            changes.scans.size() > 1 ? AuditCode::VisitsAdded : AuditCode::VisitAdded;
        return changes;
    };
    return applyVisitCorrection(context, memberRef, days, FutureDays::Refuse, planCorrection);
}

Result<UndoableChange> voidVisits(const Context &context, const MemberRef &memberRef, DayRange days)
{
    const auto planCorrection = [&](Writer &writer, const Member &member, Instant now,
                                    UndoableChange &undoableChange) {
        const QList<Day> targetDays = days.getLength() == 1
                                          ? QList{days.first}
                                          : member.history.visits.getIntersection(days).toList();
        Changes changes;
        for (const MemberId id : member.ids) {
            const DaySet markedDays = writer.getMarkedDays(id);
            for (const Day day : targetDays) {
                changes.records.append(makeVoidRecord(writer, id, day, now));
                if (markedDays.contains(day) && !member.isVoided(id, day))
                    recordVisitCorrection(undoableChange, writer, id, day, false);
            }
        }
        undoableChange.event =
            targetDays.size() > 1 ? AuditCode::VisitsVoided : AuditCode::VisitVoided;
        return changes;
    };
    return applyVisitCorrection(context, memberRef, days, FutureDays::AllowIfVisited,
                                planCorrection);
}

} // namespace daymark
