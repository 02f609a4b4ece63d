#include "models/alerts/StaffAlerts.h"

#include "models/core/Tr.h"
#include "models/sharing/SharingOperations.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {

constexpr auto maxToleratedClockDrift = 2min;

QString formatMemberWithNumber(const MemberSummary &member)
{
    return Tr::tr("%1 (%2)").arg(member.name, member.number);
}

} // namespace

qsizetype StaffAlerts::count() const
{
    return (clock.needsStaff() ? 1 : 0) + driftingKiosks.size() + conflicts.duplicateCodes.size()
           + conflicts.doubleSpends.size() + unknownCodes.codes.size() + backupWarnings.size();
}

QString StaffAlerts::describeClock() const
{
    if (clock.isTrusted && clock.undatedScanCount == 0) {
        return Tr::tr("Visits that a wrong clock dated in the future, up to %1: %2.")
            .arg(clock.lastFutureDay.toString(), QString::number(clock.futureVisitCount));
    }
    if (clock.isTrusted)
        return Tr::tr("Scans that were saved while the clock was wrong have no day yet: %1.")
            .arg(clock.undatedScanCount);
    return Tr::
        tr("This machine's clock says %1, which looks wrong. Set it, or confirm that it is right.")
            .arg(site.toLocalTime(clock.now).toString(u"yyyy-MM-dd HH:mm"));
}

QString StaffAlerts::describeAlert(const KioskStatus &kiosk)
{
    return Tr::tr("By the server's time, the clock of %1 is %2. Set whichever of the two is wrong.")
        .arg(kiosk.name, describeClockOffset(kiosk.clockOffset));
}

QString StaffAlerts::describeAlert(const Conflicts::DuplicateCode &duplicateCode)
{
    QStringList names;
    std::ranges::transform(duplicateCode.members, std::back_inserter(names),
                           formatMemberWithNumber);
    return Tr::
        tr("“%1” was given to %2. Take it from all but one, or merge them if they are one person.")
            .arg(duplicateCode.code, QLocale().createSeparatedList(names));
}

QString StaffAlerts::describeAlert(const Conflicts::DoubleSpend &spend)
{
    QStringList missing = spend.rewards;
    if (spend.points > 0)
        missing.append(Tr::tr("points (%1)").arg(spend.points));
    return Tr::
        tr("%1 spent more than they had: %2. Reverse one spend, or let later earnings cover it.")
            .arg(formatMemberWithNumber(spend.member), missing.join(", "_L1));
}

Result<StaffAlerts> loadStaffAlerts(const Context &context, const Sharing &sharing,
                                    const Backups &backupWarnings)
{
    const Result<Conflicts> conflicts = loadConflicts(context);
    DAYMARK_CHECK(conflicts);
    const Result<ClockStatus> clock = checkClock(context);
    DAYMARK_CHECK(clock);
    Result<SharingStatus> status = sharing.getStatus();
    DAYMARK_CHECK(status);
    status->kiosks.removeIf(
        [](const KioskStatus &kiosk) { return abs(kiosk.clockOffset) < maxToleratedClockDrift; });
    return context.store.runRead([&](Reader &reader) -> Result<StaffAlerts> {
        return StaffAlerts{
            reader.getSite(),
            *clock,
            status->kiosks,
            *conflicts,
            loadUnknownCodes(reader, context.clock),
            buildBackupWarnings(backupWarnings.getStatus(), reader.getSite(), clock->now)};
    });
}

} // namespace daymark
