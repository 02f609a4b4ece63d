#pragma once

#include "models/context/Context.h"
#include "models/core/AuditEvent.h"

namespace daymark {

/// One change by staff.
struct AuditEntry
{
    Instant timestamp;
    QString actor;
    KioskId kiosk{};
    QString description; ///< In the language that was current when the entry was read.
    MemberId member = siteOwner;
    std::optional<DayRange> days; ///< The member's days that it changed.
};

/// Records @p event in the audit trail, in the transaction that makes the change. Ledger entries
/// need no audit entry, because the trail lists them directly. @p event survives an erasure, so its
/// arguments must not contain a member's name, codes or notes, or free text about the member. The
/// trail shows @p member and @p days beside it.
void writeAuditEntry(Writer &writer, const Context &context, const AuditEvent &event,
                     MemberId member = siteOwner, std::optional<DayRange> days = {});

/// Overload for callers that have no open store, and so no Context.
void writeAuditEntry(Writer &writer, const Clock &clock, const QString &actor,
                     const AuditEvent &event, MemberId member = siteOwner,
                     std::optional<DayRange> days = {});
/// Records an action that changed no data in a transaction of its own, without waiting for another
/// writer. An export of contact details must not complete if this fails.
Result<> commitAuditEntry(const Context &context, const AuditEvent &event);
/// Records an action that changed no data, such as an export. Ignores write errors, so that a full
/// disk does not prevent the action.
void tryWriteAuditEntry(const Context &context, const AuditEvent &event);

/// Returns the audit entries of @p member, earliest first.
[[nodiscard]] QList<AuditEntry> loadAuditEntries(Reader &reader, const Member &member);

/// Returns std::nullopt if @p record is malformed.
[[nodiscard]] std::optional<AuditEntry> readAuditEntry(const Record &record);

} // namespace daymark
