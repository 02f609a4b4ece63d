#include "models/context/FutureVisits.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/context/ScanChanges.h"
#include "models/context/UndoableChange.h"
#include "models/core/Tr.h"

#include <QHash>

using namespace std::chrono_literals;

namespace daymark {

namespace {

/// Around midnight, ordinary skew between kiosks puts a scan on the next day.
constexpr auto maxKioskSkew = 1h;
/// A longer span suggests that the site's real history lies after a wrongly confirmed clock.
constexpr int maxMovedDayCount = 45;

void moveVisit(Writer &writer, const FutureVisit &visit, Day targetDay, Instant now)
{
    const Member member = loadProfile(writer, visit.member);
    Changes changes;
    for (const MemberId id : member.ids) {
        if (writer.getMarkedDays(id).contains(visit.day))
            changes.records.append(makeVoidRecord(writer, id, visit.day, now));
    }
    appendScan(changes, member, {member.id, targetDay, now, writer.getKioskId(), ScanMethod::Staff},
               now);
    writer.saveChanges(changes);
}

} // namespace

QList<FutureVisit> findFutureVisits(Reader &reader, Instant now)
{
    const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
    QList<Arrival> arrivals;
    QHash<MemberIndex, MemberId> memberIds;
    bulkReader->forEachArrival({reader.getSite().toDay(now) + 1, Day::getMaxDay()},
                               [&](const Arrival &arrival) {
                                   if (arrival.timestamp > now + maxKioskSkew) {
                                       arrivals.append(arrival);
                                       memberIds.insert(arrival.memberIndex, siteOwner);
                                   }
                               });
    if (arrivals.isEmpty())
        return {};
    for (const QList members = bulkReader->resolveMembers(memberIds.keys(), memberIds.size());
         const IndexedMember &member : members)
        memberIds.insert(member.memberIndex, member.id);

    QList<FutureVisit> visits;
    for (const Arrival &arrival : std::as_const(arrivals)) {
        if (const MemberId id = memberIds.value(arrival.memberIndex); id != siteOwner)
            visits.append({id, arrival.day});
    }
    return visits;
}

Result<int> moveFutureVisits(const Context &context, Day lastDay)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<int> {
        const Result<Instant> now = advanceTrustedTime(writer, context.clock);
        DAYMARK_CHECK(now);
        const Day today = writer.getSite().toDay(*now);
        DAYMARK_CHECK(validateVisitDay(lastDay, today));
        const QList<FutureVisit> visits = findFutureVisits(writer, *now);
        if (visits.isEmpty())
            return 0;
        const DayRange sourceDays{visits.first().day, visits.last().day};
        if (sourceDays.getLength() > maxMovedDayCount) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("The visits from %1 to %2 span more than %3 days, so none was "
                       "moved. Check this machine's clock, or void the wrong visits.")
                    .arg(sourceDays.first.toString(), sourceDays.last.toString(),
                         QString::number(maxMovedDayCount)));
        }
        const int shiftDayCount = sourceDays.last - lastDay;
        DAYMARK_CHECK(validateVisitDay(sourceDays.first - shiftDayCount, today));
        for (const FutureVisit &visit : visits)
            moveVisit(writer, visit, visit.day - shiftDayCount, *now);
        writeAuditEntry(writer, context, {AuditCode::FutureVisitsMoved, {sourceDays.toString()}},
                        siteOwner, DayRange{sourceDays.first - shiftDayCount, lastDay});
        return static_cast<int>(visits.size());
    });
}

} // namespace daymark
