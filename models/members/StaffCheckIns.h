#pragma once

#include "models/context/Audit.h"

namespace daymark {

/// Whether @p auditEntries, which belong to one member, show that staff made that member's scan at
/// @p scanTime. Such a scan is stored as ScanMethod::NameSearch, because version 0.1 rejects new
/// methods and ScanMethod::Staff marks a visit without an arrival time.
[[nodiscard]] bool isStaffCheckIn(const QList<AuditEntry> &auditEntries, Instant scanTime);

} // namespace daymark
