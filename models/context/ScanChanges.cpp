#include "models/context/ScanChanges.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

namespace daymark {

Result<> validateVisitDay(Day day, Day today)
{
    if (day > today) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("%1 is in the future. The latest day that can have a visit is %2.")
                .arg(day.toString(), today.toString()));
    }
    if (!day.isSupported()) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 is outside the years 1970 to 2199.").arg(day.toString()));
    }
    return {};
}

void appendScan(Changes &changes, const Member &member, const Scan &scan, Instant now)
{
    changes.scans.append(scan);
    if (member.isRemoved)
        changes.records.append(makeReinstatementRecord(member.id));
    if (member.isVoided(scan.member, scan.day)) {
        changes.records.append(
            {scan.member, records::makeCorrectionName(scan.day), records::visited, now});
    }
}

Record makeReinstatementRecord(MemberId id)
{
    return {id, records::removed};
}

} // namespace daymark
