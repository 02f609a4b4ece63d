#include "models/members/DayDetail.h"

#include "models/context/Audit.h"
#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"
#include "models/members/StaffCheckIns.h"
#include "models/rules/Statement.h"
#include "models/sharing/KioskNames.h"

namespace daymark {

namespace {

QString describeScanMethod(ScanMethod method)
{
    switch (method) {
    case ScanMethod::Badge:
        return Tr::tr("Checked in by badge");
    case ScanMethod::Keypad:
        return Tr::tr("Checked in by number");
    case ScanMethod::NameSearch:
        return Tr::tr("Checked in by name search");
    case ScanMethod::CommandLine:
        return Tr::tr("Checked in from the command line");
    case ScanMethod::Staff:
        return Tr::tr("Entered by staff");
    }
    return Tr::tr("Checked in");
}

QList<DayDetail::Event> collectDayEvents(Reader &reader, const MemberView &view, Day day)
{
    QList<DayDetail::Event> auditEvents;
    const auto makeEvent = [&](Instant timestamp, const QString &description, KioskId kiosk,
                               const QString &actor) {
        return DayDetail::Event{view.site.toLocalTime(timestamp), description,
                                getKioskName(reader, kiosk), actor};
    };
    const QList<AuditEntry> auditEntries = loadAuditEntries(reader, view.member);
    for (const AuditEntry &entry : auditEntries) {
        if (!entry.days || !entry.days->contains(day))
            continue;
        const QString description =
            entry.days->getLength() == 1
                ? entry.description
                : Tr::tr("%1, %2").arg(entry.description,
                                       formatDays(*entry.days, view.stats.attendance.today));
        auditEvents += makeEvent(entry.timestamp, description, entry.kiosk, entry.actor);
    }

    QList<DayDetail::Event> events;
    for (const MemberId id : view.member.ids) {
        for (const QList scans = reader.getScans(id, day); const Scan &scan : scans) {
            // The audit trail has an entry for the same change, which also names the actor.
            const bool isByStaff = scan.method == ScanMethod::Staff
                                   || (scan.method == ScanMethod::NameSearch
                                       && isStaffCheckIn(auditEntries, scan.timestamp));
            if (!isByStaff || auditEvents.isEmpty())
                events +=
                    makeEvent(scan.timestamp, describeScanMethod(scan.method), scan.kiosk, {});
        }
    }
    events += auditEvents;

    QList<EntryId> listedIds;
    for (const QList lines =
             buildLedgerStatement(view.stats.attendance, view.member.history, view.site);
         const StatementLine &line : lines) {
        if (line.entry->day != day && !listedIds.contains(line.entry->reversedEntryId))
            continue;
        listedIds += line.entry->id;
        events += makeEvent(line.entry->timestamp, line.description, line.entry->kiosk,
                            line.entry->actor);
    }
    std::ranges::stable_sort(events, {}, &DayDetail::Event::timestamp);
    return events;
}

} // namespace

QString describeDay(const CalendarDay &day, Day today)
{
    switch (day.kind) {
    case CalendarDay::Kind::Visited:
        return Tr::tr("Visited, day %1 of a streak").arg(day.streak);
    case CalendarDay::Kind::MadeUp:
        return Tr::tr("Made up, day %1 of a streak").arg(day.streak);
    case CalendarDay::Kind::Closed:
        return Tr::tr("Closed, so excused");
    case CalendarDay::Kind::OnHold:
        return Tr::tr("On hold, so excused");
    case CalendarDay::Kind::Missed:
        return Tr::tr("Missed");
    case CalendarDay::Kind::Blank:
        break;
    }
    if (day.day == today)
        return Tr::tr("No visit yet");
    return day.day > today ? Tr::tr("Still to come") : Tr::tr("Before the first visit");
}

Result<DayDetail> loadDayDetail(const Context &context, const MemberRef &memberRef, Day day)
{
    const Result<MemberView> view =
        loadLatestMemberView(context, memberRef).map(&LatestMemberView::view);
    DAYMARK_CHECK(view);
    const MemberStats &stats = view->stats;
    DayDetail detail{
        .day = buildCalendarDays({day, day}, stats, view->member.history, view->site).first(),
        .points = computePointsEarned(stats.attendance, view->site, {day, day})};
    detail.summary = describeDay(detail.day, stats.attendance.today);
    for (const QList earned = stats.getRewardsEarnedOn(day); const Reward &reward : earned)
        detail.rewards += reward.name;
    return context.store.runRead([&](Reader &reader) -> Result<DayDetail> {
        detail.events = collectDayEvents(reader, *view, day);
        return detail;
    });
}

} // namespace daymark
