#include "models/members/StaffCheckIns.h"

namespace daymark {

bool isStaffCheckIn(const QList<AuditEntry> &auditEntries, Instant scanTime)
{
    // One transaction writes both the scan and the entry, but reads the clock for each.
    constexpr std::chrono::seconds timestampTolerance{2};
    return std::ranges::any_of(auditEntries, [&](const AuditEntry &entry) {
        return std::chrono::abs(entry.timestamp - scanTime) <= timestampTolerance
               && (entry.description == AuditEvent(AuditCode::MemberCheckedIn).toString()
                   || entry.description == AuditEvent(AuditCode::MemberAdmitted).toString());
    });
}

} // namespace daymark
