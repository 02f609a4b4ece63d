#include "models/sharing/SharingOperations.h"

#include "models/context/Audit.h"
#include "models/core/Tr.h"

using namespace std::chrono;

namespace daymark {

namespace {

Result<> commitSharingAuditEntry(const Context &context, const AuditEvent &event)
{
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        writeAuditEntry(writer, context, event);
        return {};
    });
}

} // namespace

Result<ServerReport> testServer(const Context &context, const Sharing &sharing,
                                const ServerLogin &login)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return sharing.testConnection(login);
}

Result<ServerReport> shareSite(const Context &context, const Sharing &sharing,
                               const ServerLogin &login)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<SharingStatus> before = sharing.getStatus();
    DAYMARK_CHECK(before);
    Result<ServerReport> report = sharing.publishSite(login);
    const Result<SharingStatus> after = sharing.getStatus();
    DAYMARK_CHECK(after);
    // The site is shared even if publishing was interrupted.
    if (report || after->url != before->url) {
        DAYMARK_CHECK(commitSharingAuditEntry(
            context, {before->isShared ? AuditCode::ServerLoginChanged : AuditCode::SiteShared,
                      {after->url}}));
    }
    if (report)
        std::ignore =
            sharing.trySendPendingChanges(); // Otherwise the audit entry is sent by the next sync.
    return report;
}

Result<> syncSite(const Context &context, const Sharing &sharing, Sharing::SyncMode syncMode)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return sharing.runSync(syncMode);
}

Result<> leaveSharedSite(const Context &context, const Sharing &sharing,
                         Sharing::PendingChangesPolicy pendingPolicy)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    DAYMARK_CHECK(sharing.leaveSite(pendingPolicy));
    return commitSharingAuditEntry(context, AuditCode::SharedSiteLeft);
}

Result<> retireKiosk(const Context &context, const Sharing &sharing, const QString &kioskId)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    DAYMARK_CHECK(sharing.unregisterKiosk(kioskId));
    return commitSharingAuditEntry(context, {AuditCode::KioskRetired, {kioskId}});
}

Result<> dismissDataWarnings(const Context &context, const Sharing &sharing)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return sharing.dismissWarnings();
}

QString describeClockOffset(milliseconds offset)
{
    const milliseconds absoluteOffset = abs(offset);
    if (absoluteOffset < 2s)
        return Tr::tr("on time");
    QString amount = Tr::tr("%L1 h").arg(round<hours>(absoluteOffset).count());
    if (absoluteOffset < 2min)
        amount = Tr::tr("%1 s").arg(round<seconds>(absoluteOffset).count());
    else if (absoluteOffset < 2h)
        amount = Tr::tr("%1 min").arg(round<minutes>(absoluteOffset).count());
    return (offset > 0s ? Tr::tr("%1 ahead") : Tr::tr("%1 behind")).arg(amount);
}

} // namespace daymark
