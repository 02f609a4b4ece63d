#pragma once

#include "models/context/Audit.h"

#include <QDateTime>

namespace daymark {

/// An audit or ledger entry, formatted for display.
struct AuditLine
{
    QDateTime timestamp; ///< In the site's time zone.
    QString actor;
    QString description;
    MemberId member = siteOwner; ///< siteOwner unless the entry refers to an existing member.
    QString memberNumber;
    QString memberName; ///< "(erased)" for an erased member.
};

struct AuditPage
{
    QList<AuditLine> lines;
    std::optional<RecordCursor> nextCursor; ///< The start of the next page, if there is one.
};

/// Returns up to @p limit entries older than @p before, newest first. The cost is independent of
/// the trail's length.
Result<AuditPage> loadAuditTrail(const Context &context, int limit,
                                 const RecordCursor &before = {});

} // namespace daymark
