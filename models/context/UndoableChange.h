#pragma once

#include "models/context/Context.h"
#include "models/core/AuditEvent.h"

namespace daymark {

/// A change to a member's days or to the site, with the data needed to undo it. It is kept in
/// memory only.
struct UndoableChange
{
    AuditEvent event;
    MemberId member = siteOwner;
    std::optional<DayRange> days;

    QList<Record> before; ///< One record for each record of `after`.
    QList<Record> after;
    DaySet visits;     ///< The days that it added or voided.
    QList<Scan> scans; ///< The scans that `visits` had at the time of the change.

    [[nodiscard]] bool isEmpty() const { return after.isEmpty(); }
};

/// Restores the previous values. Fails with Error::Kind::Refused if the same records have changed
/// since, and never voids a day on which the member has checked in since.
Result<> undoChange(const Context &context, const UndoableChange &change);
Result<> redoChange(const Context &context, const UndoableChange &change);

// For other use cases:

/// Saves and audits the `after` records of @p change, if any, and fills in its `before` records.
UndoableChange saveUndoableChange(Writer &writer, const Context &context, UndoableChange change);

/// Makes a void with a timestamp above every locally stored scan of @p day, so that only a later
/// scan can override it.
[[nodiscard]] Record makeVoidRecord(Reader &reader, MemberId id, Day day, Instant now);

} // namespace daymark
